"""Finds when a sound really began, on a speaker that starts each one a little early or late, as a networked one does.

The canceller knows what the sound's echo will be. Of all the starts, the true one is that which removes most from
what has been heard. That is plain from the echo's first frame, so players are heard over the whole sound.
"""

import numpy as np

from audio.sound import FRAME, RATE, Samples

SLACK = round(0.35 * RATE)  # How far from its expected start a sound is looked for, each way.
SETTLING = round(0.6 * RATE)  # For how long its start may still be corrected: past a cue, whose periods are alike.
_HEAD = 2 * SLACK + SETTLING + 2 * FRAME
_TRANSFORM = 1 << (2 * SLACK + FRAME).bit_length()


class OnsetSearch:
    """Positions are in the microphone's samples."""

    def __init__(self, sound: Samples, response: Samples, expected: int) -> None:
        size = 1 << (_HEAD + len(response)).bit_length()
        echo = np.fft.irfft(np.fft.rfft(sound[:_HEAD], size) * np.fft.rfft(response, size))[:_HEAD]
        self._echo = np.concatenate([np.zeros(2 * SLACK + FRAME), echo, np.zeros(2 * SLACK)])
        self._earliest = expected - SLACK
        self._removed = np.zeros(2 * SLACK + 1)  # The energy that each start would have removed, earliest first.
        self.is_settled = False

    def follow(self, frame: Samples, position: int) -> float:
        """Where the echo begins, as far as this frame shows. Just after the frame, if it has not begun."""
        begun = position + FRAME - self._earliest  # How many of the starts lie before the frame's end.
        if begun <= 0:
            return self._earliest
        echoes = self._echo[min(begun, _HEAD) :][: 2 * SLACK + FRAME]
        products = np.fft.irfft(np.fft.rfft(echoes, _TRANSFORM) * np.fft.rfft(frame, _TRANSFORM).conj())
        energies = np.concatenate([[0], np.cumsum(echoes**2)])
        self._removed += (2 * products[: 2 * SLACK + 1] - energies[FRAME:] + energies[:-FRAME])[::-1]
        best = int(self._removed[: begun + 1].argmax())
        self.is_settled = begun - best > SETTLING
        if not 0 < best < 2 * SLACK:
            return self._earliest + best
        before, peak, after = self._removed[best - 1 : best + 2]
        curve = float(before - 2 * peak + after)
        return self._earliest + best + (float(before - after) / (2 * curve) if curve < 0 else 0.0)
