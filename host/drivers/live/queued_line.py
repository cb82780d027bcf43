"""A line on its way through the live mouth."""

from collections import deque
from dataclasses import dataclass, field
from math import inf

from audio.voices.voice import sentences
from host.session.loop import Speech

STARTING_CUES = ("card", "go")  # Players act on these lines, so their timing matters.


@dataclass
class QueuedLine:
    """Times are on the monotonic clock."""

    speech: Speech
    queued: float
    wanted: float  # Earlier than `queued` for a line whose deadline was held.
    began: float = inf
    ended: float = inf
    sounds_until: float = inf  # When the piece that is playing will end.
    expires: float = inf  # For a remark with a card behind it: when it must be over.
    hushed: bool = False
    rendered: bool = False  # The voice has no more to do for it.
    unrendered: deque[str] = field(init=False)  # The sentences that are left to render ahead.

    def __post_init__(self) -> None:
        self.unrendered = deque(sentences(self.speech.text))

    @property
    def is_card(self) -> bool:
        return self.speech.cue in STARTING_CUES
