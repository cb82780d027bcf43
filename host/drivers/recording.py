"""The host's speech, written to a WAV file on the virtual clock."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import soxr

from audio.files.tape import Tape
from audio.sound import RATE, VOICE_RATE, Samples
from audio.voices.cues import cue, gain
from audio.voices.voice import Voice
from host.session.loop import Speech
from host.settings import Settings

LINE_GAP = 0.25  # Seconds between two lines in a row.


class RecordedMouth:
    """Raises BadRecordingError for a file that cannot be written, and AudioError for a voice that cannot speak."""

    def __init__(self, settings: Settings, language_code: str, path: Path | str) -> None:
        self._tape = Tape(Path(path))
        self._voice = Voice(settings.voice, settings.models, language_code)
        self._gain = gain(settings.audio.volume)
        self._free_at = 0.0

    def say(self, speech: Speech) -> None:
        self.play(speech, 0)

    def play(self, speech: Speech, at: float) -> float:
        """Places the line at `at`, or after the line before if that is later. Returns its length in seconds."""
        sound = self._voice.render(speech.text)
        if speech.cue:
            sound = np.concatenate([cue(speech.cue), sound])
        start, length = max(at, self._free_at), len(sound) / VOICE_RATE
        self._tape.mix(sound * np.float32(self._gain), start)
        self._free_at = start + length + LINE_GAP
        return length

    def add(self, samples: Samples, at: float) -> None:
        """Mixes in other sound, at the microphone's rate."""
        self._tape.mix(soxr.resample(samples, RATE, VOICE_RATE), at)

    def hush(self) -> None:
        """A line is written whole as soon as it is said, so there is none to stop."""

    def prepare(self, texts: Iterable[str]) -> None:
        """Nobody waits for a file."""

    def set_volume(self, volume: int) -> None:
        self._gain = gain(volume)

    def forget(self) -> None:
        self._voice.forget()

    def close(self) -> None:
        self._voice.close()
