"""Finds when a sound really began, on a speaker that starts each one a little early or late, as a networked one does.

The canceller knows what the sound's echo will be. Of all the starts, the true one is that which removes most from
what has been heard. That is plain from the echo's first frame, so players are heard over the whole sound.
"""

import numpy as np

from audio.sound import FRAME, RATE, Samples

SETTLING = round(0.6 * RATE)  # For how long a start may still be corrected: past a cue, whose periods are alike.


class OnsetSearch:
    """Positions are in the microphone's samples."""

    def __init__(self, sound: Samples, response: Samples, earliest: int, latest: int) -> None:
        self.is_settled = False
        self._earliest, self._span = earliest, latest - earliest
        self._removed = np.zeros(self._span + 1)  # The energy that each start would have removed, earliest first.
        self._needed = self._span + SETTLING + 2 * FRAME
        size = 1 << (self._needed + len(response)).bit_length()
        echo = np.fft.irfft(np.fft.rfft(sound[: self._needed], size) * np.fft.rfft(response, size))
        self._echo = np.pad(echo[: self._needed].astype(np.float64), (self._span + FRAME, 0))

    def follow(self, frame: Samples, position: int) -> float:
        """Where the echo begins, as far as this frame shows. Just after the frame, if it has not begun."""
        span, begun = self._span, position + FRAME - self._earliest  # So many of the starts lie before the frame's end.
        if begun <= 0:
            return self._earliest
        echoes, size = self._echo[min(begun, self._needed) :][: span + FRAME], 1 << (span + FRAME).bit_length()
        products = np.fft.irfft(np.fft.rfft(echoes, size) * np.fft.rfft(frame, size).conj())
        energies = np.concatenate([[0], np.cumsum(echoes**2)])
        self._removed += (2 * products[: span + 1] - energies[FRAME:] + energies[:-FRAME])[::-1]
        best = int(self._removed[: begun + 1].argmax())
        self.is_settled = begun - best > SETTLING
        if not 0 < best < span:
            return self._earliest + best
        before, peak, after = self._removed[best - 1 : best + 2]
        curve = float(before - 2 * peak + after)
        return self._earliest + best + (float(before - after) / (2 * curve) if curve < 0 else 0.0)
