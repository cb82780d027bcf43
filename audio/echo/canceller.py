"""Predicts the echo: a partitioned frequency-domain Kalman filter, on a reference that follows the clocks' drift.

A Kalman filter learns in about a second, and slows by itself while a player talks, so it needs no double-talk detector.
"""

import numpy as np
from numpy.typing import NDArray

from audio.echo.tracks import Played
from audio.sound import FRAME, Samples

PARTITIONS = 10  # Frames of reverberation that it models: 320 ms.
HEADROOM = 96  # Samples modelled before the loudest path.
PROCESS_NOISE = 1e-4  # The share of the room's response that is expected to change in a frame.
MAX_DRIFT = 500e-6 * FRAME  # Samples a frame.
_FADING = (0.45 ** np.arange(PARTITIONS, dtype=np.float32))[:, None]
_SLOPE = (2j * np.pi * np.fft.rfftfreq(2 * FRAME)).astype(np.complex64)


class Canceller:
    def __init__(self, played: Played, delay: float, power_gain: float) -> None:
        self.delay = delay
        self.expected_error = 0.0  # The echo power that it expected to miss in the last frame: high for a new sound.
        self._played = played
        self._drift = 0.0
        self._power_gain = power_gain
        self._position: int | None = None  # Where the next frame is expected.
        self._spectra = np.zeros((PARTITIONS, FRAME + 1), np.complex64)  # Of the reference, newest first.
        self._weights = np.zeros_like(self._spectra)
        self._variance = np.zeros(self._spectra.shape, np.float32)
        self._noise = np.zeros(FRAME + 1, np.float32)
        self._slope_power = 0.0
        self.raise_variance(1)

    @property
    def response(self) -> Samples:
        """The room's, as learnt so far. It starts HEADROOM samples before the delay."""
        return np.fft.irfft(self._weights)[:, :FRAME].ravel().astype(np.float32)

    def raise_variance(self, share: float) -> None:
        """Makes it quick to learn again."""
        self._variance = np.maximum(self._variance, share * self._power_gain * _FADING)

    def move_to(self, delay: float) -> None:
        """After a device lost or gained samples: the room is the same, and only the delay is new."""
        self.delay, self._position = delay, None

    def cancel(self, frame: Samples, position: int) -> tuple[Samples, Samples]:
        """The frame without its echo, and that echo."""
        self._advance_to(position)
        spectrum = (self._weights * self._spectra).sum(axis=0)
        echo = np.fft.irfft(spectrum)[FRAME:].astype(np.float32)
        rest = frame - echo
        self._follow_drift(rest, np.fft.irfft(spectrum * _SLOPE)[FRAME:].astype(np.float32))
        self._learn(np.fft.rfft(np.concatenate([np.zeros_like(rest), rest])).astype(np.complex64))
        return rest, echo

    def _advance_to(self, position: int) -> None:
        new = PARTITIONS
        if self._position is not None:
            self.delay += self._drift * (1 + (position - self._position) / FRAME)
            new = 1 if position == self._position else PARTITIONS
        self._position = position + FRAME
        self._spectra[1:] = self._spectra[:-1]
        for age in range(new):
            begin = position - self.delay + HEADROOM - (age + 1) * FRAME
            self._spectra[age] = np.fft.rfft(self._played.read_between_samples(begin, 2 * FRAME))

    def _follow_drift(self, rest: Samples, slope: Samples) -> None:
        """A phase-locked loop: an echo predicted slightly early or late leaves its own slope behind."""
        slope_power = float(slope @ slope)
        self._slope_power += 0.1 * (slope_power - self._slope_power)
        late = -float(rest @ slope) / (slope_power + 0.1 * self._slope_power + 2 * float(rest @ rest) + 1e-12)
        self.delay += 0.6 * late
        self._drift = max(-MAX_DRIFT, min(MAX_DRIFT, self._drift + 0.03 * late))

    def _learn(self, error: NDArray[np.complex64]) -> None:
        self._noise += 0.2 * (_power(error) - self._noise)
        power = _power(self._spectra)
        expected_error = (self._variance * power).sum(axis=0)
        self.expected_error = float(expected_error.mean()) / (2 * FRAME)
        step = self._variance / (expected_error + 2 * self._noise + 1e-9)
        change = np.fft.irfft(step * self._spectra.conj() * error)
        self._weights += np.fft.rfft(change[:, :FRAME], 2 * FRAME)
        # 0.5 in theory, but the frames of a steady vowel repeat each other and teach less than they seem to.
        self._variance *= 1 - 0.2 * step * power
        self._variance += PROCESS_NOISE * (_power(self._weights) - self._variance).clip(0)


def _power(spectrum: NDArray[np.complex64]) -> Samples:
    return spectrum.real**2 + spectrum.imag**2
