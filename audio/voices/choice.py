"""Which speech engine to use, and how to start it."""

import contextlib
import hashlib
import importlib.util
import logging
from pathlib import Path
from typing import NamedTuple

import platformdirs

from audio.errors import AudioError
from audio.models import ModelStore
from audio.native import python_command
from audio.settings import ModelSettings, VoiceSettings
from audio.voices.process import EngineProcess

log = logging.getLogger(__name__)


class Engine(NamedTuple):
    name: str
    process: EngineProcess


def system_engine(language: str, speed: float) -> Engine:
    return Engine(f"system {language}", EngineProcess(_command("system", language, speed), time_limit=10))


def piper_engine(settings: VoiceSettings, models: ModelSettings, language: str) -> Engine | None:
    """Piper, if the settings want it and it can be had. Where they insist on it, not having it is an error."""
    if settings.engine == "system":
        return None
    if importlib.util.find_spec("piper") is None:
        if settings.engine == "piper":
            raise AudioError("voice.engine is piper, but Piper is not installed: install the piper extra")
        return None
    store = ModelStore(models)
    model = store.ensure("piper", language) if settings.engine == "piper" else _try_once(store, models, language)
    if model is None:
        return None
    return Engine(f"piper {model.stem}", EngineProcess(_command("piper", str(model), settings.speed), time_limit=60))


def _try_once(store: ModelStore, models: ModelSettings, language: str) -> Path | None:
    """A failed download is remembered, so that later starts leave the network alone."""
    if model := store.find("piper", language):
        return model
    source = hashlib.sha256(f"{models.hub_url} {models.folder}".encode(errors="replace")).hexdigest()[:8]
    failure = platformdirs.user_cache_path("troubadour") / f"no-piper-{language}-{source}"
    with contextlib.suppress(OSError):
        if failure.exists():
            return None
    try:
        return store.ensure("piper", language)
    except AudioError as error:
        log.warning(f"the system's voice speaks until `troubadour models download` gets Piper's. {error}")
        with contextlib.suppress(OSError):
            failure.parent.mkdir(parents=True, exist_ok=True)
            failure.touch()
        return None


def _command(module: str, voice: str, speed: float) -> list[str]:
    return python_command("-m", f"audio.voices.{module}", voice, str(speed))
