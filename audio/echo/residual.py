"""Measures whether the echo is really gone, and tells a player's voice from what is left of it."""

from collections import deque
from statistics import median

from audio.sound import Samples

NOISE_FLOOR = 1e-9  # The power of 16-bit rounding, and a little more.
MAX_RESIDUAL = 10 ** (-18 / 10)  # What may be left of the echo's power.
FRAMES_TO_TRUST = 20
FRAMES_TO_DISTRUST = 90  # Longer than a call: a player talking over the host also leaves a lot behind.
VOICE_OVER_RESIDUAL = 20
VOICE_OVER_ERROR = 4
MIN_VOICE = 10 ** (-18 / 10)  # Of the echo.
VOICE_FADE = 0.6  # In a frame: the gate stays open over the weak sounds inside a word.


def power(sound: Samples) -> float:
    return float(sound @ sound) / len(sound)


class ResidualMonitor:
    def __init__(self) -> None:
        self.trusted = False
        self._ambient: deque[float] = deque([NOISE_FLOOR], maxlen=90)
        self._clean: deque[bool] = deque(maxlen=FRAMES_TO_DISTRUST)
        self._leaks: deque[float] = deque([MAX_RESIDUAL], maxlen=60)
        self._echo = 0.0  # Its power, falling no faster than a room's reverberation.
        self._heard = 0.0
        self._left = 0.0
        self._voice = 0.0

    def note_room(self, frame: Samples) -> None:
        """A frame from while the host was silent."""
        self._ambient.append(power(frame))
        self._echo = self._heard = self._left = 0.0

    def distrust(self) -> None:
        self.trusted = False
        self._clean.clear()

    def update(self, heard: float, echo: float, left: float, expected_error: float, host_is_loud: bool) -> float:
        """Takes a frame's powers, and returns the gain that keeps a player's voice and hides the echo's residual."""
        ambient = median(self._ambient) + NOISE_FLOOR
        self._echo = max(echo, self._echo * 0.6)
        self._heard += 0.5 * (heard - self._heard)
        self._left += 0.5 * (left - self._left)
        if self._left > 1.4 * self._heard + 3 * ambient and self._left > MAX_RESIDUAL * self._echo:
            self.distrust()  # Subtracting made it louder: the delay or the room has changed.
        elif host_is_loud:
            self._count(left < MAX_RESIDUAL * self._echo + 3 * ambient)
            if self._echo > ambient:
                self._leaks.append(min(MAX_RESIDUAL, left / self._echo))

        residual = sorted(self._leaks)[len(self._leaks) // 3] * self._echo
        threshold = max(VOICE_OVER_RESIDUAL * residual, VOICE_OVER_ERROR * expected_error, MIN_VOICE * self._echo)
        self._voice = max(left if left > threshold else 0.0, self._voice * VOICE_FADE)
        return 1.0 if self._voice > threshold or not self._echo else min(1.0, ambient / (left + NOISE_FLOOR))

    def _count(self, clean: bool) -> None:
        self._clean.append(clean)
        latest = list(self._clean)[-FRAMES_TO_TRUST:]
        if sum(latest) >= 0.75 * FRAMES_TO_TRUST:
            self.trusted = True
        elif len(self._clean) == FRAMES_TO_DISTRUST and sum(self._clean) < 0.15 * FRAMES_TO_DISTRUST:
            self.distrust()
