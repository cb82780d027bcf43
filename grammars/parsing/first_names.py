"""Names as people give them: written another way, spelt out, or taken back."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from grammars.language import Language
from grammars.parsing.reading import Reading


def same_name(language: Language, name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that differs from `name` only by case, accents or punctuation."""
    fold = language.spelling.fold
    return next((other for other in names if fold(other) == fold(name)), None)


def spelt(reading: Reading) -> str:
    letters, times = "", 1
    for slot, value in reading.slots:
        if slot == "letter":
            letters, times = letters + str(value) * times, 1
        elif slot == "double":
            times = 2
    return letters.title()


def last_said(reading: Reading) -> Reading:
    """In « Seb, enfin Sébastien », the second name replaces the first."""
    pairs = pairwise((*reading.slots, ("", "")))
    return replace(reading, slots=tuple(slot for slot, then in pairs if (slot[0], then[0]) != ("name", "taken_back")))
