"""What reaches the party, and what it gives back."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from grammars.parsing.grammar import Grammar
from grammars.parsing.reading import Reading
from grammars.replies import Line


@dataclass(frozen=True, eq=False)
class Say:
    line: Line
    cue: str | None = None  # A sound played first: card, go or win.
    timed: bool = False  # The game's wait counts from the end of this line.
    interruptible: bool = False  # An explanation, which a command may cut short.
    remark: bool = False  # An aside, which may be left out.
    form: int | None = None  # Which of the line's wordings, once the compère has chosen.


@dataclass(frozen=True)
class Heard:
    """One utterance, understood or not."""

    text: str | None  # None for laughter and noise.
    readings: tuple[Reading, ...]  # Best first.
    began: float
    ended: float
    addressed: bool = False
    typed: bool = False
    why: str = ""  # The rule that decided, for --trace.


@dataclass(frozen=True)
class Spoken:
    """A line has ended, or was cut short."""

    say: Say
    at: float


@dataclass(frozen=True)
class Timeout:
    at: float


Event = Heard | Spoken | Timeout


@dataclass
class Reply:
    says: list[Say] = field(default_factory=list)
    intent: str | None = None


class Date(NamedTuple):
    """By the machine's clock."""

    text: str  # ISO 8601, with the time zone.
    seconds: float  # Since 1970.


class WaitKind(Enum):
    PLAIN = auto()
    PACE = auto()  # Until the next card. A host that can only answer leaves this to « suivante ».
    DRAMATIC = auto()  # Only for suspense. A host that can only answer skips it.


@dataclass(frozen=True)
class Wait:
    """A game's wish to get a timeout, so long after its last timed line."""

    seconds: float
    kind: WaitKind = WaitKind.PLAIN


@dataclass(frozen=True)
class Listening:
    """What the ears need to know. Nothing here may depend on a secret answer."""

    grammar: Grammar
    patience: float | None = None  # Seconds that a speaker may pause inside an answer.
    new_name: bool = False  # A first name from outside the grammar is likely.
    awaited: frozenset[str] = frozenset()  # Intents that would answer what the host has just asked.
