"""Spares the speech detector the long stretches in which nothing at all happens in the room."""

from audio.sound import Samples

STIR = 1.5  # Times the room's usual power. Speech that adds less is too far below the noise to be understood.
FRAMES_TO_SETTLE = 100
SILENCE = 1e-7  # A frame's energy at 16-bit rounding.


class Stillness:
    def __init__(self) -> None:
        self._usual = [0.0, 0.0]
        self._frames = 0

    def disturb(self) -> None:
        self._frames = 0

    def holds(self, frame: Samples) -> bool:
        """Whether this frame, like the last three seconds, is only the room's steady noise."""
        self._frames += 1
        # Hum hides a voice in the frame itself, and hiss hides it in the frame's slope, but seldom both.
        for index, part in enumerate((frame, frame[1:] - frame[:-1])):
            energy = float(part @ part)
            if energy > STIR * self._usual[index] + SILENCE:
                self._frames = 0
            self._usual[index] += 0.05 * (energy - self._usual[index])
        return self._frames > FRAMES_TO_SETTLE
