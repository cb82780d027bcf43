"""A sound file, heard as the microphone would deliver it."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from audio.errors import BadRecordingError
from audio.sound import FRAME, RATE, Samples

_MIN_RATE = 1000  # Below it there is no speech, and a few bytes would last for hours.
_BLOCK = 8192


def read_recording(path: Path | str) -> Iterator[Samples]:
    """Frames of FRAME samples at RATE, in mono, read as they are needed. The last is padded with silence."""
    try:
        with Path(path).open("rb"):
            pass  # For the system's own reason, which libsndfile hides.
        file = soundfile.SoundFile(path)
    except OSError as error:
        raise BadRecordingError(f"Cannot read the recording {path}: {error.strerror}.") from error
    except (soundfile.SoundFileError, TypeError, ValueError) as error:
        raise BadRecordingError(f"Cannot read the recording {path}: it is not a WAV, FLAC or Ogg file.") from error
    if file.samplerate < _MIN_RATE:
        file.close()
        raise BadRecordingError(f"Cannot read the recording {path}: {file.samplerate} Hz is too low a rate for speech.")
    return _frames(_resampled(file))


def _resampled(file: soundfile.SoundFile) -> Iterator[Samples]:
    resampler = soxr.ResampleStream(file.samplerate, RATE, 1, dtype="float32")
    with file:
        while True:
            try:
                block = file.read(_BLOCK, dtype="float32", always_2d=True)
            except soundfile.SoundFileError as error:
                raise BadRecordingError(f"Cannot read the recording {file.name} to its end: it is damaged.") from error
            mono = _to_mono(np.clip(np.nan_to_num(block), -1, 1))
            yield mono if file.samplerate == RATE else resampler.resample_chunk(mono, last=not len(block))
            if not len(block):
                return


def _to_mono(block: Samples) -> Samples:
    """The channels' mean, unless they cancel out, as when one is wired backwards."""
    mono: Samples = block.mean(axis=1)
    if block.shape[1] == 1 or not len(block):
        return mono
    levels = block.std(axis=0)
    if mono.std() < 0.5 * levels.max() / block.shape[1]:
        return np.ascontiguousarray(block[:, levels.argmax()])
    return mono


def _frames(blocks: Iterator[Samples]) -> Iterator[Samples]:
    rest: Samples = np.zeros(0, np.float32)
    for block in blocks:
        rest = np.concatenate([rest, block])
        whole = len(rest) - len(rest) % FRAME
        yield from rest[:whole].reshape(-1, FRAME)
        rest = rest[whole:]
    if len(rest):
        yield np.pad(rest, (0, FRAME - len(rest)))
