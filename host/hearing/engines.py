"""The table of engines. Chooses among them, and loads them as ears."""

import contextlib
import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np

from audio.errors import AudioError
from audio.files.recordings import read_recording
from audio.models import ModelStore
from audio.native import import_ctranslate2, import_onnxruntime, import_vosk
from audio.recognizers import Recognizer
from audio.recognizers.parakeet import NO_SOUND, Parakeet
from audio.recognizers.vosk import VoskRecognizer
from audio.recognizers.whisper import WhisperRecognizer
from grammars.language import Language
from grammars.phonetic.listening_words import listening_words
from host.hearing import self_check
from host.hearing.careful import CarefulEar
from host.hearing.quick import QuickEar
from host.settings import Settings

log = logging.getLogger(__name__)

Name = Literal["vosk", "parakeet", "whisper"]

LEAD_IN = "lead-in.flac"  # In a language's folder. English needs none, as Parakeet leans that way.
PATIENCE = 0.75  # Of `hearing.stale`: the quick ear's own answer must still come in time.


class Engine(NamedTuple):
    import_library: Callable[[], object]
    load_as_quick_ear: Callable[[Path, Language], Recognizer] | None  # None for the careful ear.


# In the order that `auto` prefers.
ENGINES: dict[Name, Engine] = {
    "vosk": Engine(import_vosk, lambda folder, language: VoskRecognizer(folder, listening_words(language).spellings)),
    "parakeet": Engine(import_onnxruntime, None),
    "whisper": Engine(import_ctranslate2, lambda folder, language: WhisperRecognizer(folder, language.code)),
}


def open_ears(settings: Settings, language: Language, live: bool) -> tuple[Name, QuickEar | None, CarefulEar | None]:
    """Under `auto`, Parakeet joins the first engine as soon as its model is on disk. It is never downloaded here."""
    name, folder = prepare_engine(settings, language)
    if (load := ENGINES[name].load_as_quick_ear) is None:
        return name, None, CarefulEar(lambda: 0.0, lambda: load_parakeet(folder, language), live=live, patience=None)
    quick, store = QuickEar(load(folder, language)), ModelStore(settings.models)
    if settings.engine != "auto":
        return name, quick, None

    def load_from_disk() -> Parakeet:
        if found := store.find("parakeet", language.code):
            return load_parakeet(found, language)
        raise AudioError("Its model is damaged. Run: troubadour models download parakeet")

    def stamp() -> float | None:
        with contextlib.suppress(OSError):  # It is being replaced.
            if store.has("parakeet", language.code):
                return (store.folder / str(store.name("parakeet", language.code))).stat().st_mtime
        return None

    return name, quick, CarefulEar(stamp, load_from_disk, live=live, patience=PATIENCE * settings.hearing.stale)


def prepare_engine(settings: Settings, language: Language) -> tuple[Name, Path]:
    """Downloads and checks what play needs. Under `auto`, a Vosk model must pass its self-check."""
    store = ModelStore(settings.models)
    name, folder = choose_engine(settings.engine, store, language.code)
    if name != "vosk" or settings.engine != "auto" or not (obstacle := _distrust(folder, language)):
        return name, folder
    try:
        name, folder = _on_disk(store, language.code, but="vosk")[0] or _fetch("whisper", store, language.code)
    except AudioError as error:
        log.warning(f"hearing with Vosk, for want of Whisper. {obstacle} {error}")
    else:
        log.warning(f"hearing with {name.capitalize()} instead of Vosk. {obstacle}")
    return name, folder


def choose_engine(wanted: str, store: ModelStore, language: str) -> tuple[Name, Path]:
    """`auto` takes Vosk, downloaded unless Whisper is all there is on disk. Failing that, it says why."""
    for name in ENGINES:
        if wanted == name:
            return _fetch(name, store, language)
    found, obstacle = _on_disk(store, language)
    if found and found[0] != "parakeet":
        if obstacle:
            log.warning(f"hearing with {found[0].capitalize()} instead of {obstacle}")
        return found
    try:
        return _fetch("vosk", store, language)
    except AudioError as error:
        log.warning(f"hearing with {'Parakeet' if found else 'Whisper'} instead of Vosk. {error}")
    return found or _fetch("whisper", store, language)


def _on_disk(store: ModelStore, language: str, but: Name | None = None) -> tuple[tuple[Name, Path] | None, str]:
    """The first that can run, and what keeps a better one from it."""
    obstacle = ""
    for name, engine in ENGINES.items():
        try:
            if name != but and (folder := store.verify(name, language)):
                engine.import_library()
                return (name, folder), obstacle
        except AudioError as error:
            obstacle = obstacle or f"{name.capitalize()}. {error}"
    return None, obstacle


def load_parakeet(folder: Path, language: Language, threads: int | None = None) -> Parakeet:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    threads = threads or min(cores, 3)  # A fourth core is left to the sound.
    lead_in = language.folder / LEAD_IN
    return Parakeet(folder, threads, np.concatenate([NO_SOUND, *(read_recording(lead_in) if lead_in.exists() else ())]))


def _distrust(model: Path, language: Language) -> str | None:
    try:
        result = self_check.check(model, language)
    except AudioError as error:
        return str(error)
    return f"The model in {model} failed its self-check: {result.fault}." if result and result.fault else None


def _fetch(name: Name, store: ModelStore, language: str) -> tuple[Name, Path]:
    ENGINES[name].import_library()  # No download for an engine that cannot run.
    return name, store.ensure(name, language)
