"""Chooses the recogniser, and loads it."""

import logging
from pathlib import Path
from typing import Literal, NamedTuple

from audio.errors import AudioError
from audio.models import ModelStore
from audio.native import import_ctranslate2, import_vosk
from audio.recognizers import Recognizer
from audio.recognizers.vosk import VoskRecognizer
from audio.recognizers.whisper import WhisperRecognizer
from grammars.language import Language
from grammars.phonetic.listening_words import listening_words
from host.hearing import self_check
from host.settings import Settings

log = logging.getLogger(__name__)

Engine = Literal["vosk", "whisper"]
_ENGINES: tuple[Engine, ...] = ("vosk", "whisper")


class Choice(NamedTuple):
    engine: Engine
    folder: Path
    tolerance: float  # To use in place of hearing.vosk_tolerance.


def open_engine(settings: Settings, language: Language) -> tuple[Engine, Recognizer, float]:
    engine, folder, tolerance = prepare_engine(settings, language)
    return engine, _load(engine, folder, language), tolerance


def prepare_engine(settings: Settings, language: Language) -> Choice:
    """Downloads and checks what play needs. Under `auto`, a Vosk model must pass its self-check."""
    store, tolerance = ModelStore(settings.models), settings.hearing.vosk_tolerance
    engine, folder = choose_engine(settings.engine, store, language.code)
    if engine == "whisper":
        return Choice(engine, folder, tolerance)
    if settings.engine == "vosk":
        result, obstacle = self_check.remembered(folder, language), None
    else:
        result, obstacle = _check(folder, language)
    if obstacle:
        try:
            whisper = _fetch("whisper", store, language.code)
        except AudioError as error:
            log.warning(f"hearing with Vosk, for want of Whisper. {obstacle} {error}")
        else:
            log.warning(f"hearing with Whisper instead of Vosk. {obstacle}")
            return Choice("whisper", whisper, tolerance)
    if result and result.trial and not result.fault and "hearing.vosk_tolerance" not in settings.chosen:
        tolerance = result.trial.tolerance
    return Choice(engine, folder, tolerance)


def choose_engine(wanted: str, store: ModelStore, language: str) -> tuple[Engine, Path]:
    """`auto` takes a model that is on disk, Vosk first; else downloads Vosk's; else says why and takes Whisper."""
    for engine in _ENGINES:
        if wanted == engine:
            return engine, _fetch(engine, store, language)
    obstacle = None
    for engine in _ENGINES:
        try:
            if folder := store.verify(engine, language):
                _import_library(engine)
                if obstacle:
                    log.warning(f"hearing with Whisper instead of Vosk. {obstacle}")
                return engine, folder
        except AudioError as error:
            obstacle = error
    try:
        return "vosk", _fetch("vosk", store, language)
    except AudioError as error:
        log.warning(f"hearing with Whisper instead of Vosk. {error}")
    return "whisper", _fetch("whisper", store, language)


def _load(engine: Engine, folder: Path, language: Language) -> Recognizer:
    if engine == "vosk":
        return VoskRecognizer(folder, listening_words(language).spellings)
    return WhisperRecognizer(folder, language.code)


def _check(model: Path, language: Language) -> tuple[self_check.Result | None, str | None]:
    """The result, and the reason not to trust the model."""
    try:
        result = self_check.check(model, language)
    except AudioError as error:
        return None, str(error)
    if result and result.fault:
        return result, f"The model in {model} failed its self-check: {result.fault}."
    return result, None


def _fetch(engine: Engine, store: ModelStore, language: str) -> Path:
    _import_library(engine)  # No download for an engine that cannot run.
    return store.ensure(engine, language)


def _import_library(engine: Engine) -> None:
    (import_vosk if engine == "vosk" else import_ctranslate2)()
