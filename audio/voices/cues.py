"""The host's sounds that are not speech, and how loud it plays."""

from functools import cache

import numpy as np

from audio.sound import VOICE_RATE, Samples

# Each note is a pitch in hertz and a length in seconds.
TUNES = {
    "card": [(880, 0.11)],
    "go": [(523, 0.3), (523, 0.3), (1047, 0.45)],
    "win": [(523, 0.13), (659, 0.13), (784, 0.13), (1047, 0.4)],
}
GAP_AFTER_CUE = 0.06
DECIBELS_PER_STEP = 3


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * VOICE_RATE), np.float32)


@cache
def cue(name: str) -> Samples:
    return np.concatenate([*(_note(*note) for note in TUNES[name]), silence(GAP_AFTER_CUE)])


def gain(volume: int) -> float:
    """From a volume of 1 to 10, in steps that sound equal."""
    return float(10 ** ((volume - 10) * DECIBELS_PER_STEP / 20))


def _note(pitch: float, seconds: float) -> Samples:
    """Like a small bell: a quick rise, an octave above, and a fade to nothing so that it does not click."""
    time = np.arange(round(seconds * VOICE_RATE)) / VOICE_RATE
    tone = np.sin(2 * np.pi * pitch * time) + 0.3 * np.sin(4 * np.pi * pitch * time)
    envelope = np.minimum(time / 0.004, 1) * (1 - time / seconds) ** 2
    return (0.45 * tone * envelope).astype(np.float32)
