"""Chooses the recogniser, and loads it."""

import logging
from pathlib import Path
from typing import Literal

from audio.errors import AudioError
from audio.models import ModelStore
from audio.native import import_ctranslate2, import_vosk
from audio.recognizers import Recognizer
from audio.recognizers.vosk import VoskRecognizer
from audio.recognizers.whisper import WhisperRecognizer
from grammars.language import Language
from grammars.phonetic.listening_words import listening_words

log = logging.getLogger(__name__)

Engine = Literal["vosk", "whisper"]
_ENGINES: tuple[Engine, ...] = ("vosk", "whisper")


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


def load_recognizer(engine: Engine, folder: Path, language: Language) -> Recognizer:
    if engine == "vosk":
        return VoskRecognizer(folder, listening_words(language).spellings)
    return WhisperRecognizer(folder, language.code)


def _fetch(engine: Engine, store: ModelStore, language: str) -> Path:
    _import_library(engine)  # No download for an engine that cannot run.
    return store.ensure(engine, language)


def _import_library(engine: Engine) -> None:
    (import_vosk if engine == "vosk" else import_ctranslate2)()
