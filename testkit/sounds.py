from pathlib import Path

import numpy as np

from audio.files.recordings import read_recording
from audio.sound import FRAME, RATE
from audio.speech.segmenter import FRAME_SECONDS

CLIPS = Path(__file__).parent / "clips/fr"


def clip(name, folder=CLIPS):
    return np.concatenate(list(read_recording(folder / f"{name}.ogg")))


def scene(*parts):
    """Frames of a quiet room. A part is a clip's name, samples, or seconds of silence."""
    sounds = [
        clip(part) if isinstance(part, str) else part if isinstance(part, np.ndarray) else np.zeros(int(part * RATE))
        for part in parts
    ]
    sound = np.concatenate(sounds)
    sound = np.pad(sound, (0, -len(sound) % FRAME))
    return (sound + np.random.default_rng(0).normal(0, 2e-4, len(sound))).astype(np.float32).reshape(-1, FRAME)


def listen(ears, frames, masked=lambda at: False):
    heard = []
    for index, frame in enumerate(frames):
        heard += ears.feed(frame, index * FRAME_SECONDS, masked=masked(index * FRAME_SECONDS))
    return heard + ears.flush(len(frames) * FRAME_SECONDS)


def meanings(heard, asked=False):
    """What the party would act on at once. With `asked`, also what it would ask about."""
    best = [utterance.readings[0] for utterance in heard if utterance.readings]
    best = [reading for reading in best if asked or not reading.unsure]
    return [(reading.intent, *(value for _, value in reading.slots)) for reading in best]


def penalised(heard, asked=False):
    return [name for intent, *names in meanings(heard, asked) if intent in ("penalty", "also") for name in names]
