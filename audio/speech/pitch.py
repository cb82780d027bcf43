"""The pitch of a voice, which helps to tell one speaker from the next."""

from collections.abc import Sequence

import numpy as np

from audio.sound import FRAME, RATE, Samples

MIN_HERTZ, MAX_HERTZ = 75, 600
MIN_PERIODICITY = 0.5  # Of a frame's autocorrelation. Below it, the frame is a consonant or noise.
_LAGS = slice(RATE // MAX_HERTZ, RATE // MIN_HERTZ)


def median_pitch(frames: Sequence[Samples]) -> float | None:
    """In hertz, or None if no frame has a pitch."""
    correlation = np.fft.irfft(np.abs(np.fft.rfft(np.stack(frames), 2 * FRAME)) ** 2)
    peaks = correlation[:, _LAGS]
    lags = (_LAGS.start + peaks.argmax(axis=1))[peaks.max(axis=1) > MIN_PERIODICITY * correlation[:, 0]]
    return RATE / float(np.median(lags)) if len(lags) else None
