"""The microphone, and the list of sound devices."""

from collections import deque
from collections.abc import Callable

import numpy as np
import soxr
from numpy.typing import NDArray

from audio.devices.link import OPENING_LIMIT, Link, OnChange, device_process
from audio.devices.messages import Device, Format, Kind, Message
from audio.errors import AudioError
from audio.sound import FRAME, RATE, Samples

__all__ = ["Device", "Framer", "Microphone", "list_devices"]

CHANNEL_SWITCH_RATIO = 4  # How many times more level makes another channel the one to hear.


class Microphone:
    """Gives mono frames at RATE, each with the time of its start on the monotonic clock, from its own thread."""

    def __init__(self, link: Link, on_frame: Callable[[Samples, float], None], on_change: OnChange) -> None:
        self._on_frame = on_frame
        self._on_change = on_change
        self._framer: Framer | None = None
        self._link = link
        link.start(self._hear, self._change)

    @property
    def format(self) -> Format | None:
        return self._link.format

    def close(self) -> None:
        self._link.close()

    def _change(self, problem: str | None) -> None:
        self._framer = None
        self._on_change(problem)

    def _hear(self, message: Message) -> None:
        assert self.format
        if self._framer is None or message.block == 0:  # A smart speaker's stream may stop, and start again.
            self._framer = Framer(self.format.rate, self.format.channels)
        for frame, at in self._framer.add(message.data, message.at):
            self._on_frame(frame, at)


class Framer:
    """Turns a device's blocks, at any rate and with any channels, into the host's frames."""

    def __init__(self, rate: int, channels: int) -> None:
        self._rate = rate
        self._levels = np.zeros(channels)
        self._channel = 0
        self._resampler = None if rate == RATE else soxr.ResampleStream(rate, RATE, 1, dtype="float32")
        self._rest = np.zeros(0, np.float32)
        self._taken = 0
        self._given = 0
        self._origins: deque[float] = deque(maxlen=32)

    def add(self, block: bytes, arrived: float) -> list[tuple[Samples, float]]:
        channels = np.frombuffer(block, np.int16).reshape(-1, len(self._levels))
        sound = self._loudest_channel(channels).astype(np.float32) / 32768
        self._taken += len(sound)
        # Blocks arrive late by varying amounts. The least late of the last second dates them all.
        self._origins.append(arrived - self._taken / self._rate)
        origin = min(self._origins)
        self._rest = np.concatenate([self._rest, self._resampler.resample_chunk(sound) if self._resampler else sound])
        frames = []
        while len(self._rest) >= FRAME:
            frames.append((self._rest[:FRAME], origin + self._given / RATE))
            self._rest = self._rest[FRAME:]
            self._given += FRAME
        return frames

    def _loudest_channel(self, channels: NDArray[np.int16]) -> NDArray[np.int16]:
        """One channel, not their mean, which a dead one halves and an inverted one silences."""
        if len(self._levels) > 1:
            sparse = channels[::8].astype(np.float32)
            movement = np.abs(sparse[1:] - sparse[:-1]).sum(axis=0)  # A dead channel may sit at any steady value.
            self._levels += 0.1 * (movement - self._levels)
            best = int(self._levels.argmax())
            if self._levels[best] > CHANNEL_SWITCH_RATIO * self._levels[self._channel]:
                self._channel = best
        return channels[:, self._channel]


def list_devices() -> list[Device]:
    """Raises AudioError when PortAudio is missing or the sound system does not answer."""
    process = device_process("list")
    try:
        message: Message = process.receive(OPENING_LIMIT)
    except (TimeoutError, EOFError):
        raise AudioError("The sound system does not answer") from None
    finally:
        process.kill()
    if message.kind != Kind.LISTED:
        raise AudioError(message.data)
    return list(message.data)
