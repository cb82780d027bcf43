"""The sound that reaches the microphone for one utterance: the voice, with a room around it."""

from pathlib import Path

import numpy as np

from audio.files.recordings import read_recording
from audio.sound import FRAME, RATE, Samples

BEFORE, AFTER = 1.0, 1.5  # Seconds of room around the voice.
_ROOM_NOISE = 3e-4  # No microphone is silent.
_LOUDNESS_FRAME = 2048


def read_whole(path: Path) -> Samples:
    return np.concatenate(list(read_recording(path)))


def in_room(voice: Samples, seed: int, noise: Samples | None = None, decibels: float = 6.0) -> Samples:
    """With `noise`, the ratio compares the loudest 2,048 samples of each, as Picovoice's benchmark does."""
    chance = np.random.default_rng(seed)
    sound = np.pad(voice, (int(BEFORE * RATE), int(AFTER * RATE)))
    sound = np.pad(sound, (0, -len(sound) % FRAME))
    if noise is None:
        return sound + chance.normal(0, _ROOM_NOISE, len(sound)).astype(np.float32)
    start = chance.integers(len(noise) - len(sound))
    excerpt = noise[start : start + len(sound)]
    return sound + excerpt * np.float32(np.sqrt(_loudest(voice) / _loudest(excerpt) / 10 ** (decibels / 10)))


def _loudest(sound: Samples) -> float:
    frames = np.pad(sound, (0, -len(sound) % _LOUDNESS_FRAME)).reshape(-1, _LOUDNESS_FRAME)
    return float((frames**2).sum(axis=1).max())
