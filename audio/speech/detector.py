"""Tells, frame by frame, someone at the table from the room behind them."""

from collections import deque
from statistics import median
from typing import NamedTuple

import numpy as np

from audio.native import import_silero
from audio.sound import FRAME, RATE, Samples

# Silero's probability of speech. It hears distant talk too, so short of SURE a frame must also stand out.
_BEGINS, _GOES_ON, SURE = 0.5, 0.35, 0.95
_STANDS_OUT = 2.5  # Times the room's level.
_MAYBE, _LOUD = 0.12, 3.5  # In noise it misses short words, so a loud frame needs little.
_ROOM_FRAMES, _MIN_ROOM_FRAMES = 90, 8
_PEAK, _MAX_GAIN, _PEAK_DECAY = 0.3, 100.0, 0.995  # Silero gets a steady level, however faint the microphone.
_VOICE_BAND = slice(250 * FRAME // RATE, 4000 * FRAME // RATE)
_FULL_BAND = slice(120 * FRAME // RATE, None)
_WINDOW = np.hanning(FRAME).astype(np.float32)


class Judgement(NamedTuple):
    sound: Samples  # The frame, without the constant offset that cheap microphones add.
    voiced: bool
    probability: float
    level: float  # In the band of vowels, where hum and hiss matter least.
    full_level: float  # With the hiss of an « s » too.


class SpeechDetector:
    def __init__(self) -> None:
        self._silero = import_silero().SileroVoiceActivityDetector()
        self._room: deque[float] = deque(maxlen=_ROOM_FRAMES)
        self._offset: float | None = None
        self._peak = 0.0

    @property
    def room_level(self) -> float:
        return median(self._room) if len(self._room) >= _MIN_ROOM_FRAMES else 0.0

    def judge(self, frame: Samples, in_speech: bool) -> Judgement:
        frame = self._centred(frame)
        self._peak = max(float(np.abs(frame).max()), self._peak * _PEAK_DECAY, _PEAK / _MAX_GAIN)
        probability = self._silero.process_samples((frame * (_PEAK / self._peak)).tolist())
        spectrum = np.abs(np.fft.rfft(frame * _WINDOW))
        level, full_level = (float(np.linalg.norm(spectrum[band])) for band in (_VOICE_BAND, _FULL_BAND))
        if probability < _BEGINS:
            self._room.append(level)
        likely, sure = probability >= (_GOES_ON if in_speech else _BEGINS), probability >= SURE
        room = self.room_level
        stands_out = (likely and level > _STANDS_OUT * room) or (probability >= _MAYBE and level > _LOUD * room > 0)
        return Judgement(frame, sure or stands_out, probability, level, full_level)

    def skip(self) -> None:
        """The next frame does not follow the last one."""
        self._silero.reset()

    def forget(self) -> None:
        """The next frame comes from another room."""
        self.skip()
        self._room.clear()
        self._offset, self._peak = None, 0.0

    def _centred(self, frame: Samples) -> Samples:
        if len(frame) != FRAME or not np.isfinite(frame).all():
            frame = np.nan_to_num(np.pad(frame[:FRAME], (0, max(FRAME - len(frame), 0))), posinf=1, neginf=-1)
        mean = float(frame.mean())
        if self._offset is None or abs(mean - self._offset) > float(frame.std()):
            self._offset = mean
        self._offset += 0.05 * (mean - self._offset)
        return frame - np.float32(self._offset)
