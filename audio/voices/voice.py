"""Text to samples, a sentence at a time: lines share sentences, and a long line can start before it is all rendered."""

import contextlib
import io
import logging
import re
import textwrap
import threading
from collections.abc import Iterable, Iterator

import numpy as np
import soundfile
import soxr

from audio.errors import AudioError
from audio.settings import ModelSettings, VoiceSettings
from audio.sound import VOICE_RATE, Samples
from audio.voices.cache import users_cache
from audio.voices.choice import Engine, piper_engine, system_engine
from audio.voices.cues import silence

log = logging.getLogger(__name__)

SENTENCE_GAP = 0.22  # Seconds.
MAX_SENTENCE = 300  # Characters. An engine's time and memory grow with the length.
PEAK = 0.9


class Voice:
    """The engine is chosen at first use, which may download a voice."""

    def __init__(self, settings: VoiceSettings, models: ModelSettings, language: str) -> None:
        self._settings = settings
        self._models = models
        self._language = language
        self._cache = users_cache()
        self._chosen: Engine | None = None
        self._choosing = threading.Lock()
        self._rendering = threading.Lock()

    @property
    def name(self) -> str:
        """Such as "system fr" or "piper fr_FR-siwis-medium"."""
        return self._engine.name

    def render(self, text: str) -> Samples:
        """The whole text at VOICE_RATE, with no silence at either end. Raises AudioError."""
        parts = list(self.stream(text))
        return np.concatenate(parts) if parts else silence(0)

    def stream(self, text: str) -> Iterator[Samples]:
        """The same as `render`, one sentence at a time."""
        for index, sentence in enumerate(sentences(text)):
            yield np.concatenate([silence(SENTENCE_GAP if index else 0), self._sound_of(sentence)])

    def holds(self, text: str) -> bool:
        """Whether all of it is in the cache. It never waits for the engine, nor chooses one."""
        return self._chosen is not None and all(self._cache.holds(self._key(part)) for part in sentences(text))

    def prepare(self, text: str) -> None:
        for sentence in sentences(text):
            if not self._cache.holds(self._key(sentence)):
                self._sound_of(sentence)

    def warm_up(self) -> None:
        """Starts the engine now, so that the first line that is not in the cache does not wait for it."""
        with self._rendering:
            self._engine.process.start()

    def forget(self) -> None:
        self._cache.clear()

    def close(self) -> None:
        if self._chosen:
            self._chosen.process.close()

    @property
    def _engine(self) -> Engine:
        if self._chosen is None:
            with self._choosing:
                self._chosen = (
                    self._chosen
                    or piper_engine(self._settings, self._models, self._language)
                    or system_engine(self._language, self._settings.speed)
                )
        return self._chosen

    def _key(self, sentence: str) -> str:
        return f"{self.name}\n{self._settings.speed:g}\n{sentence}"

    def _sound_of(self, sentence: str) -> Samples:
        sound = self._cache.get(self._key(sentence))
        if sound is None:
            with self._rendering:
                sound = self._cache.get(self._key(sentence))  # Another thread may have been rendering it.
                if sound is None:
                    sound = np.round(_tidy(self._synthesise(sentence)) * 32767).astype("<i2").tobytes()
                    self._cache.put(self._key(sentence), sound)
        return np.asarray(np.frombuffer(sound, "<i2") / 32767, np.float32)

    def _synthesise(self, sentence: str) -> bytes:
        engine = self._engine
        try:
            return engine.process.synthesise(sentence)
        except AudioError as error:
            if self._settings.engine != "auto" or not engine.name.startswith("piper") or engine.process.closed:
                raise AudioError(f"The voice ({engine.name}) cannot speak: {error}") from error
            log.warning("Piper failed (%s), so the system's voice speaks.", error)
            self._chosen = system_engine(self._language, self._settings.speed)
            return self._synthesise(sentence)


def sentences(text: str) -> list[str]:
    """Those with something to pronounce: engines fail on the rest."""
    split = re.split(r"(?<=[.!?…])\s+(?=[^\W\d_])", re.sub(r"[\x00-\x1f\[\]\ud800-\udfff]", " ", text))
    parts = (part for sentence in split for part in textwrap.wrap(sentence, MAX_SENTENCE))
    return [part for part in parts if re.search(r"[^\W_]", part)]


def render_ahead(settings: VoiceSettings, models: ModelSettings, language: str, lines: Iterable[str]) -> None:
    """Fills the cache, so that these lines start at once from then on. Raises AudioError."""
    with contextlib.closing(Voice(settings, models, language)) as voice:
        for line in lines:
            voice.prepare(line)


def _tidy(file: bytes) -> Samples:
    """One rate, one level, and no silence at the ends: silence at the start would delay every reply."""
    try:
        channels, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise AudioError("The voice made a sound that cannot be read") from error
    sound: Samples = channels[:, 0] if rate == VOICE_RATE else soxr.resample(channels[:, 0], rate, VOICE_RATE)
    peak = float(np.abs(sound).max(initial=0))
    if peak == 0:
        return silence(0.01)
    loud = np.flatnonzero(np.abs(sound) > peak / 100)
    lead, tail = round(0.005 * VOICE_RATE), round(0.02 * VOICE_RATE)
    return sound[max(0, loud[0] - lead) : loud[-1] + tail] * np.float32(PEAK / peak)
