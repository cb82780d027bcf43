"""Speech to words. An engine is primed, fed a segment's sound as it comes, and finished."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from audio.sound import Samples

UNKNOWN = "[unk]"  # In a phrase, stands for any words at all.


@dataclass(frozen=True)
class Priming:
    """What is likely to be said. Each engine takes what it can use."""

    hint: str  # A few words, written as the engine should write them.
    phrases: Callable[[], Sequence[str]]  # A sample of what is said at the table, talk included.


class Hypothesis(NamedTuple):
    text: str  # Empty for a sound with no words in it. « … » stands for words that were not made out.
    score: float  # A log likelihood. Only the differences within one decode count.


Transcript = tuple[Hypothesis, ...]  # The likeliest first.


class Recognizer(Protocol):
    def prime(self, priming: Priming) -> None:
        """Only between two segments."""

    def feed(self, sound: Samples) -> None:
        """The next part of a segment, at the microphone's own level."""

    def finish(self) -> Transcript:
        """Ends the segment."""

    def rescore(self, sound: Samples, sentences: Sequence[tuple[str, str]], rivals: Transcript) -> Transcript:
        """How well the sound fits some sentences and what `finish` wrote, on one scale. It may keep to the first few.

        Each sentence is given twice: with its numbers in words, and in digits.
        """

    def decode_again(self, sound: Samples, phrases: Sequence[str]) -> Transcript:
        """With these phrases as its whole language. Nothing, from an engine that cannot be held to one."""

    def abandon(self) -> None:
        """Forgets the segment under way."""

    def knows(self, word: str) -> bool: ...
