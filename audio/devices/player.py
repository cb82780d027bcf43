"""The speaker: plays one sound at a time, and says when it was really heard."""

import threading
import time
from collections.abc import Callable

import numpy as np
import soxr

from audio.devices.link import Link, OnChange
from audio.devices.messages import OUTPUT_BLOCK, Format, Kind, Message
from audio.sound import RATE, VOICE_RATE, Samples

BLOCK = round(OUTPUT_BLOCK * RATE)


class Playback:
    """One sound on its way out. Its times are on the monotonic clock, and allow for the device's own delay."""

    def __init__(self, reference: Samples) -> None:
        self.reference = reference  # The sound at RATE, for the echo canceller. Cut short if it is stopped.
        self.position: int | None = 0  # Where it starts among all that the speaker has played, if that is known.
        self.began: float | None = None
        self.ended = 0.0
        self._over = threading.Event()

    def wait(self) -> float:
        """Waits until the speaker has all of it, or has gone, and returns when it ends in the room."""
        self._over.wait()
        return self.ended

    def finish(self, at: float) -> None:
        self.ended = at
        self._over.set()


class Player:
    """`on_sound` is told of each sound when it starts, and again if it is cut short, from the player's own thread."""

    def __init__(self, link: Link, on_change: OnChange, on_sound: Callable[[Playback], None] = lambda _: None) -> None:
        self._on_change = on_change
        self._on_sound = on_sound
        self._current: Playback | None = None
        self._link = link
        link.start(self._follow, self._change)

    @property
    def format(self) -> Format | None:
        return self._link.format

    def play(self, sound: Samples) -> Playback:
        """Starts a sound at VOICE_RATE, after waiting for the one before. With no speaker it ends at once."""
        if self._current:
            self._current.wait()
        playback = self._current = Playback(soxr.resample(sound, VOICE_RATE, RATE))
        device = self.format
        if device is None or not len(playback.reference):
            playback.finish(time.monotonic())
            return playback
        mono = np.clip(soxr.resample(sound, VOICE_RATE, device.rate), -1, 1) * 32767
        self._link.send(Message(Kind.PLAY, data=mono.astype(np.int16).repeat(device.channels).tobytes()))
        return playback

    def stop(self) -> None:
        self._link.send(Message(Kind.STOP))

    def close(self) -> None:
        self._link.close()

    def _follow(self, message: Message) -> None:
        playback = self._current
        if playback is None:
            return
        position = None if message.block is None else message.block * BLOCK
        if message.kind == Kind.STARTED:
            playback.position, playback.began = position, message.at
            self._on_sound(playback)
        elif message.kind == Kind.ENDED and playback.began is not None:
            if position is None or playback.position is None:
                played = round((message.at - playback.began) * RATE)
            else:
                played = position - playback.position
            if played < len(playback.reference) - 1:
                playback.reference = playback.reference[:played]
                self._on_sound(playback)
            playback.finish(message.at)

    def _change(self, problem: str | None) -> None:
        if problem and self._current:
            self._current.finish(time.monotonic())
        self._on_change(problem)
