"""Speech to words: what every engine is told, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from audio.sound import Samples

UNKNOWN = "[unk]"  # Stands for words that an engine heard and could not write.


@dataclass(frozen=True)
class Expectation:
    """What is likely to be said. Each engine takes what it can use."""

    hint: str  # A few words, written as the engine should write them.
    phrases: Callable[[], Sequence[str]]  # A sample of all that can be said.
    rivals: Sequence[str]  # Frequent words, which talk is made of.


@dataclass(frozen=True)
class Transcript:
    """An engine's words for one utterance, and the ways that it has of checking them."""

    text: str
    log_likelihood: Callable[[str], float] | None = None  # Of any sentence, given the sound.
    surprise: float = 0.0  # Minus the log-likelihood of `text`.
    against_rivals: Callable[[], str] | None = None  # The words again, with frequent words competing.
    closer: "Callable[[], Transcript] | None" = None  # The words again, with more care and time.
    unprompted: "Callable[[], Transcript] | None" = None  # The words again, with no grammar and no hint.


class Recognizer(Protocol):
    def expect(self, expectation: Expectation) -> None: ...

    def transcribe(self, sound: Samples) -> Transcript: ...

    def knows(self, word: str) -> bool: ...
