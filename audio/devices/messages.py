"""What the host and a device's process tell each other."""

from enum import Enum, auto
from typing import Any, NamedTuple

OUTPUT_BLOCK = 0.02  # Seconds. A whole number of samples at every usual rate keeps the echo's reference aligned.
RETRY = 1.0  # Seconds between two searches for a missing device.
MICROPHONE, SPEAKER = "microphone", "speaker"


class Kind(Enum):
    OPENED = auto()  # With a Format.
    MISSING = auto()  # With the reason. The process keeps looking.
    UNUSABLE = auto()  # The same, but sent only when the reason is a new one, which the user should see.
    FATAL = auto()  # With the reason. The process ends.
    SUPERSEDED = auto()  # A better sound card has been plugged in. The process ends.
    LISTED = auto()  # With every Device.
    HEARD = auto()  # With a block of sound.
    ALIVE = auto()
    STARTED = auto()
    ENDED = auto()
    PLAY = auto()  # From the host, with the sound.
    STOP = auto()  # From the host.


class Message(NamedTuple):
    kind: Kind
    block: int | None = 0  # How many blocks the device took or gave before. None if it does not count them.
    at: float = 0.0  # On the monotonic clock, which processes share.
    data: Any = None
    role: str | None = None  # MICROPHONE or SPEAKER, where one process serves both.


class Device(NamedTuple):
    name: str
    inputs: int
    outputs: int
    rate: int
    default_input: bool
    default_output: bool


class Format(NamedTuple):
    name: str
    rate: int
    channels: int
