"""A recogniser's text as words that have a sound. Case and punctuation are dropped, as Vosk writes neither."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from grammars.language import Language
from grammars.phonetic.espeak import pronounce
from grammars.phonetic.phonemes import Phonemes
from grammars.templates.tree import Key
from grammars.text.folding import GROUPED_DIGITS, tidy

# A signed number, a sign, or a word with its apostrophes and hyphens.
_WORD = re.compile(rf"(?:[+\-−–] ?)?(?:{GROUPED_DIGITS}|\d+)(?:[,.]\d+)?|[+×=*&]|[^\W\d_]+(?:['-][^\W\d_]+)*'?")
_DECIMAL = re.compile(r"\d[,.]\d")  # In words, it would read as two numbers.


class HeardWord(NamedTuple):
    spelling: str
    key: Key
    sounds: Phonemes


HeardWords = tuple[HeardWord, ...]


def heard_words(language: Language, text: str) -> HeardWords:
    words = (_word(language, spelling) for spelling in _WORD.findall(tidy(text).lower()))
    return tuple(word for word in words if word.key and word.sounds)


def written(spellings: Iterable[str]) -> str:
    return " ".join(spellings).replace("' ", "'").replace(" -", "-")


def sounds_of(words: Iterable[HeardWord]) -> Phonemes:
    return tuple(sound for word in words for sound in word.sounds)


def text_sounds(language: Language, text: str) -> Phonemes:
    return sounds_of(heard_words(language, text))


@lru_cache(maxsize=8192)
def _word(language: Language, spelling: str) -> HeardWord:
    is_word = spelling[0].isalpha()
    key = language.spelling.fold(re.sub(r"(?<=[+\-−–]) ", "", spelling))
    said = [spelling] if is_word else key  # Digits and signs are said as the fold writes them.
    sounds = tuple(sound for part in said for sound in pronounce(part, language))
    return HeardWord(spelling if is_word or _DECIMAL.search(spelling) else " ".join(key), key, sounds)
