"""A recogniser's text as words that have a sound."""

import re
from typing import NamedTuple

from grammars.language import Language
from grammars.phonetic.espeak import pronounce
from grammars.phonetic.phonemes import Phonemes
from grammars.templates.tree import Key
from grammars.text.folding import tidy

# A signed number, a plus, or a word with its apostrophes and hyphens; then any punctuation.
_WORD = re.compile(r"((?:[+\-−–] ?)?\d+|\+|[^\W\d_]+(?:['-][^\W\d_]+)*'?)(?: ?([,.!?…]+))?")


class HeardWord(NamedTuple):
    spelling: str
    key: Key
    sounds: Phonemes
    mark: str  # The punctuation after it.


def heard_words(language: Language, text: str) -> list[HeardWord]:
    words = []
    for spelling, mark in _WORD.findall(tidy(text)):
        is_word = spelling[0].isalpha()
        key = language.spelling.fold(spelling if is_word else spelling.replace(" ", ""))
        said = [spelling] if is_word else key  # Digits and signs are said as the fold writes them.
        if key and (sounds := tuple(sound for part in said for sound in pronounce(part, language.code))):
            words.append(HeardWord(spelling, key, sounds, mark))
    return words


def written(words: list[HeardWord]) -> str:
    return " ".join(word.spelling + word.mark for word in words)


def sounds_of(words: list[HeardWord]) -> Phonemes:
    return tuple(sound for word in words for sound in word.sounds)
