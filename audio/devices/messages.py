"""What the host and a device's process tell each other."""

from enum import Enum, auto
from typing import Any, NamedTuple

OUTPUT_BLOCK = 0.02  # Seconds. A whole number of samples at every usual rate keeps the echo's reference aligned.
RETRY = 1.0  # Seconds between two searches for a missing device.


class Kind(Enum):
    OPENED = auto()  # With a Format.
    MISSING = auto()  # With the reason. The process keeps looking.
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
    block: int = 0  # How many blocks the device took or gave before.
    at: float = 0.0  # On the monotonic clock, which processes share.
    data: Any = None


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
