"""A WAV file onto which sounds are mixed at given times. It is never held in memory, and is valid after each sound."""

import struct
from pathlib import Path

import numpy as np

from audio.errors import BadRecordingError
from audio.sound import VOICE_RATE, Samples

MAX_SILENCE = 600  # Seconds. On a virtual clock a year can pass at once, and would fill the disk.
HEADER = struct.Struct("<4sI8sIHHIIHH4sI")  # Written here because libsndfile cannot go back over every kind of file.
MAX_LENGTH = (2**32 - HEADER.size) // 2  # Samples.


class Tape:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._length = 0
        self._skipped = 0  # Samples of silence left out.
        self._write("w+b", np.zeros(0, np.float32), 0)

    def mix(self, samples: Samples, at: float) -> None:
        wanted = max(0, round(at * VOICE_RATE) - self._skipped)
        start = min(wanted, self._length + MAX_SILENCE * VOICE_RATE)
        self._skipped += wanted - start
        if start + len(samples) > MAX_LENGTH:
            raise BadRecordingError(f"Cannot write {self._path}: it is as long as a WAV file can be.")
        if len(samples):
            self._length = max(self._length, start + len(samples))
            self._write("r+b", samples, start)

    def _write(self, mode: str, samples: Samples, start: int) -> None:
        size = 2 * self._length
        pcm_mono = (16, 1, 1, VOICE_RATE, 2 * VOICE_RATE, 2, 16)
        try:
            with self._path.open(mode) as file:
                file.write(HEADER.pack(b"RIFF", HEADER.size - 8 + size, b"WAVEfmt ", *pcm_mono, b"data", size))
                file.seek(HEADER.size + 2 * start)
                before = np.frombuffer(file.read(2 * len(samples)).ljust(2 * len(samples), b"\0"), "<i2")
                file.seek(HEADER.size + 2 * start)
                file.write(np.clip(np.round(samples * 32767) + before, -32767, 32767).astype("<i2").tobytes())
        except OSError as error:
            raise BadRecordingError(f"Cannot write {self._path}: {error.strerror or error}") from error
