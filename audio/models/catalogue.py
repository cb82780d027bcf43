"""The list of models, read from catalogue.yaml."""

import os
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from audio.settings import ModelSettings

Kind = Literal["vosk", "parakeet", "whisper", "piper"]
KINDS: tuple[Kind, ...] = ("vosk", "parakeet", "whisper", "piper")
ANY_LANGUAGE = "any"
HUGGING_FACE = "https://huggingface.co"


class Model(msgspec.Struct, frozen=True):
    name: str
    files: dict[str, str]  # Each download's path on its server, and its SHA-256.
    repository: str | None = None
    download_gb: float = 0  # These three are given for a model so big that a machine may be short of room for it.
    converted_gb: float = 0
    memory_gb: float = 0  # That the machine must have.


Catalogue = dict[Kind, dict[str, Model]]


@cache
def built_in_catalogue() -> Catalogue:
    return msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes(), type=Catalogue)


def addresses(model: Model, file: str, language: str, settings: ModelSettings) -> list[str]:
    if model.repository is None:
        return [url.replace("{name}", model.name).replace("{language}", language) for url in settings.vosk_urls]
    hub = settings.hub_url or os.environ.get("HF_ENDPOINT") or HUGGING_FACE
    return [f"{hub.rstrip('/')}/{model.repository}/resolve/main/{file}"]
