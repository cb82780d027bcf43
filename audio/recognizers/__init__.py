"""Speech to words. An engine is primed, fed a segment's sound as it comes, and finished."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from audio.sound import Samples

UNKNOWN = "[unk]"  # In a phrase, stands for any words at all.


@dataclass(frozen=True)
class Priming:
    """What is likely to be said. Each engine takes what it can use."""

    hint: str  # A few words, written as the engine should write them.
    phrases: Callable[[], Sequence[str]]  # A sample of what is said at the table, talk included.
    answers: tuple[str, ...] = ()  # The short answers to what the host has just asked.


class Hypothesis(NamedTuple):
    text: str  # Empty for a sound with no words in it. « … » stands for words that were not made out.
    weight: float  # Its share among the transcript's hypotheses that are, like it, forced or not.
    forced: bool = False  # It is the engine's choice among the awaited answers, with nothing else on offer.


Transcript = tuple[Hypothesis, ...]  # The likeliest first.


class Recognizer(Protocol):
    def prime(self, priming: Priming) -> None:
        """Only between two segments."""

    def feed(self, sound: Samples) -> None:
        """The next part of a segment, at the microphone's own level."""

    def finish(self) -> Transcript:
        """Ends the segment."""

    def abandon(self) -> None:
        """Forgets the segment under way."""

    def knows(self, word: str) -> bool: ...


def weighted(scored: Iterable[tuple[str, float]], *, forced: bool = False) -> list[Hypothesis]:
    """From texts and their log likelihoods. Only the differences count, as each model has its own offset."""
    ranked = sorted(scored, key=lambda text: -text[1])
    odds = [math.exp(score - ranked[0][1]) for _, score in ranked]
    return [Hypothesis(text, odd / sum(odds), forced) for (text, _), odd in zip(ranked, odds, strict=True)]
