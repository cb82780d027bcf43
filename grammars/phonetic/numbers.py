"""The numbers in a sentence."""

import re
from functools import lru_cache
from itertools import pairwise

from grammars.language import Language
from grammars.parsing.reading import Reading
from grammars.phonetic.heard_words import HeardWord, HeardWords, text_sounds
from grammars.phonetic.listening_words import listening_words
from grammars.phonetic.phonemes import Phonemes, cost_between
from grammars.phonetic.tuning import TUNING
from grammars.templates.tree import Key


def numbers_in(reading: Reading) -> list[int]:
    return [value for _, value in reading.slots if isinstance(value, int) and not isinstance(value, bool)]


def in_digits(language: Language, text: str, reading: Reading) -> str:
    for number in sorted(set(map(abs, numbers_in(reading))), reverse=True):
        text = _written(language, number).sub(str(number), text)
    return text


def scraps_by_numbers(language: Language, words: HeardWords) -> set[tuple[Phonemes, Phonemes]]:
    """Words that may be a lost part of the number beside them: « dis huit », « cent ben trois », « vingt cette »."""
    return {
        (first.sounds, second.sounds)
        for first, second in pairwise(words)
        for scrap, other in ((first, second), (second, first))
        if is_number(language, other) and not is_number(language, scrap)
        if len(scrap.sounds) <= TUNING.slight_words
        or scrap.spelling in language.fillers
        or _is_like_a_number(language, scrap)
    }


def may_hold_other_numbers(language: Language, rival: HeardWords, words: HeardWords) -> bool:
    """Also when the rival goes on after the number that ends the words: « quarante et » may be « quarante et un »."""
    goes_on = _ends_on_number(language, words) and not _ends_on_number(language, rival)
    return goes_on or number_words(language, rival) != number_words(language, words)


def number_words(language: Language, words: HeardWords) -> Key:
    """With their signs. The same for « 81 », « quatre-vingt-une » and « quatre vingts un »."""
    fold, spelling = language.spelling.fold, language.spelling
    one = dict.fromkeys(fold(spelling.number(1, feminine=True)), fold(spelling.number(1))[0])
    said = (one.get(part, part) for word in words for part in word.key)
    return tuple(part.removesuffix("s") for part in said if part in language.number_words or part in fold("+1 -1"))


def as_meant(language: Language, text: str) -> str:
    """With the numbers that the engine is known to write in other digits."""
    for pattern, replacement in listening_words(language).miswritten.items():
        text = re.sub(pattern, replacement, text)
    return text


def have_same_numbers(language: Language, rival: HeardWords, words: HeardWords) -> bool:
    """With no further word beside one that may be a part of it."""
    is_same = number_words(language, rival) == number_words(language, words) != ()
    return is_same and scraps_by_numbers(language, rival) <= scraps_by_numbers(language, words)


def is_number(language: Language, word: HeardWord) -> bool:
    return word.key[0] in language.number_words


@lru_cache(maxsize=1024)
def _is_like_a_number(language: Language, word: HeardWord) -> bool:
    numbers = (text_sounds(language, number) for number in language.number_words)
    return any(cost_between(word.sounds, sounds) <= TUNING.homophone for sounds in numbers)


def _ends_on_number(language: Language, words: HeardWords) -> bool:
    return bool(words) and is_number(language, words[-1])


def _written(language: Language, number: int) -> re.Pattern[str]:
    """In words, with or without hyphens, and with or without a plural's s."""
    words = (word.removesuffix("s") + "s?" for word in re.split("[- ]", language.spelling.number(number)))
    return re.compile(rf"\b{'[- ]'.join(words)}\b", re.IGNORECASE)
