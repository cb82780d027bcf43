"""What was played and what was heard, both read by position in the microphone's samples."""

import numpy as np

from audio.sound import RATE, Samples

SINC_REACH = 16  # Samples on each side from which a sample between two others is worked out.
_TAPS = np.arange(-SINC_REACH + 1, SINC_REACH + 1)


class Played:
    """The host's recent sounds, and silence between them."""

    def __init__(self) -> None:
        self._sounds: dict[int, Samples] = {}

    def put(self, start: int, sound: Samples) -> None:
        self._sounds[start] = sound

    def move_latest(self, start: int) -> None:
        self._sounds[start] = self._sounds.popitem()[1]

    def cut_latest(self, length: int) -> None:
        start, sound = self._sounds.popitem()
        self._sounds[start] = sound[:length]

    @property
    def latest_start(self) -> int:
        return next(reversed(self._sounds))

    def forget_before(self, position: int) -> None:
        self._sounds = {start: sound for start, sound in self._sounds.items() if start + len(sound) > position}

    def shift(self, samples: int) -> None:
        self._sounds = {start + samples: sound for start, sound in self._sounds.items()}

    def overlaps(self, begin: float, end: float) -> bool:
        return any(start < end and start + len(sound) > begin for start, sound in self._sounds.items())

    def read(self, begin: int, length: int) -> Samples:
        result = np.zeros(length, np.float32)
        for start, sound in self._sounds.items():
            first, last = max(begin, start), min(begin + length, start + len(sound))
            if first < last:
                result[first - begin : last - begin] += sound[first - start : last - start]
        return result

    def read_between_samples(self, begin: float, length: int) -> Samples:
        whole = int(np.floor(begin))
        distance = _TAPS - (begin - whole)
        kernel = np.sinc(distance) * np.cos(np.pi * distance / (2 * SINC_REACH)) ** 2
        around = self.read(whole - SINC_REACH + 1, length + 2 * SINC_REACH - 1)
        return np.correlate(around, kernel.astype(np.float32), "valid")


class Recent:
    """The last seconds of a stream."""

    def __init__(self, seconds: int) -> None:
        self._ring = np.zeros(seconds * RATE, np.float32)
        self.end = 0

    def append(self, frame: Samples) -> None:
        at = self.end % len(self._ring)
        fits = min(len(frame), len(self._ring) - at)
        self._ring[at : at + fits] = frame[:fits]
        self._ring[: len(frame) - fits] = frame[fits:]
        self.end += len(frame)

    def read(self, begin: int, length: int) -> Samples:
        positions = np.arange(begin, begin + length)
        kept = (positions >= self.end - len(self._ring)) & (positions < self.end)
        result: Samples = self._ring.take(positions % len(self._ring)) * kept
        return result
