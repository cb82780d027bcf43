"""The sound that reaches the microphone for one utterance: the voice, with a room around it."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from audio.files.recordings import read_recording
from audio.sound import FRAME, RATE, Samples

BEFORE, AFTER = 1.0, 1.5  # Seconds of room around the voice.
_MICROPHONE_NOISE = 3e-4
_LOUDNESS_FRAME = 2048
_AUDIBLE = 0.02  # Of the peak.


@dataclass(frozen=True, eq=False)
class Ambience:
    """`decibels` compares the loudest 2,048 samples of the voice and of the noise, as Picovoice's benchmark does."""

    noises: Sequence[Samples] = ()
    decibels: float = 0.0
    room_response: Samples | None = None

    def around(self, voice: Samples, seed: str) -> Samples:
        chance = np.random.default_rng(zlib.crc32(seed.encode()))
        sound = np.pad(voice, (int(BEFORE * RATE), int(AFTER * RATE)))
        sound = np.pad(sound, (0, -len(sound) % FRAME))
        if self.room_response is not None:
            size = len(sound) + len(self.room_response)
            echoed = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(self.room_response, size), size)[: len(sound)]
            sound = echoed * (abs(sound).max() / abs(echoed).max())
        if self.noises:
            noise = self.noises[chance.integers(len(self.noises))]
            excerpt = np.take(noise, chance.integers(len(noise)) + np.arange(len(sound)), mode="wrap")
            sound = sound + excerpt * np.sqrt(_loudest(sound) / _loudest(excerpt) / 10 ** (self.decibels / 10))
        return np.clip(sound + chance.normal(0, _MICROPHONE_NOISE, len(sound)), -1, 1).astype(np.float32)


QUIET = Ambience()


def read_whole(path: Path) -> Samples:
    return np.concatenate(list(read_recording(path)))


def trimmed(sound: Samples) -> Samples:
    audible = np.flatnonzero(abs(sound) > _AUDIBLE * abs(sound).max())
    return sound[audible[0] : audible[-1] + 1]


def in_turn(first: Samples, seconds: float, second: Samples) -> Samples:
    """With so much silence between them, and the same peak."""
    first = trimmed(first) * (abs(second).max() / abs(first).max())
    return np.concatenate([first, np.zeros(round(seconds * RATE), np.float32), trimmed(second)])


def together(voices: Sequence[Samples], lag: float) -> Samples:
    """Each voice starts `lag` seconds after the one before."""
    late = [np.pad(voice, (round(index * lag * RATE), 0)) for index, voice in enumerate(voices)]
    length = max(map(len, late))
    return np.asarray(np.sum([np.pad(voice, (0, length - len(voice))) for voice in late], axis=0) * 0.7, np.float32)


def _loudest(sound: Samples) -> float:
    frames = np.pad(sound, (0, -len(sound) % _LOUDNESS_FRAME)).reshape(-1, _LOUDNESS_FRAME)
    return float((frames**2).sum(axis=1).max())
