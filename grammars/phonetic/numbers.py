"""The numbers in a sentence."""

import re
from itertools import pairwise

from grammars.language import Language
from grammars.parsing.reading import Reading
from grammars.phonetic.heard_words import HeardWord, HeardWords, sounds_of
from grammars.phonetic.phonemes import Phonemes
from grammars.phonetic.tuning import TUNING


def numbers_in(reading: Reading) -> list[int]:
    return [value for _, value in reading.slots if isinstance(value, int) and not isinstance(value, bool)]


def in_digits(language: Language, text: str, reading: Reading) -> str:
    for number in sorted(set(map(abs, numbers_in(reading))), reverse=True):
        text = _written(language, number).sub(str(number), text)
    return text


def has_scrap_by_number(language: Language, words: HeardWords) -> bool:
    """A short word may be the lost half of the number next to it: « dis huit »."""
    pairs = (pair for neighbours in pairwise(words) for pair in (neighbours, neighbours[::-1]))
    return any(
        len(one.sounds) <= TUNING.slight_words and is_number(language, other) > is_number(language, one)
        for one, other in pairs
    )


def may_hold_other_numbers(language: Language, rival: HeardWords, words: HeardWords) -> bool:
    """Also when the rival goes on after the number that ends the words: « quarante et » may be « quarante et un »."""
    goes_on = _ends_on_number(language, words) and not _ends_on_number(language, rival)
    return goes_on or _number_sounds(language, rival) != _number_sounds(language, words)


def is_number(language: Language, word: HeardWord) -> bool:
    return word.key[0] in language.number_words


def _number_sounds(language: Language, words: HeardWords) -> Phonemes:
    return sounds_of(word for word in words if is_number(language, word))


def _ends_on_number(language: Language, words: HeardWords) -> bool:
    return bool(words) and is_number(language, words[-1])


def _written(language: Language, number: int) -> re.Pattern[str]:
    """In words, with or without hyphens, and with or without a plural's s."""
    words = (word.removesuffix("s") + "s?" for word in re.split("[- ]", language.spelling.number(number)))
    return re.compile(rf"\b{'[- ]'.join(words)}\b", re.IGNORECASE)
