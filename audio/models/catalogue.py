"""The list of models, read from catalogue.yaml."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

Kind = Literal["vosk", "whisper", "piper"]
KINDS: tuple[Kind, ...] = ("vosk", "whisper", "piper")
ANY_LANGUAGE = "any"


class Model(msgspec.Struct, frozen=True):
    name: str
    files: dict[str, str]  # Each download's path on its server, and its SHA-256.
    repository: str | None = None


Catalogue = dict[Kind, dict[str, Model]]


@cache
def built_in_catalogue() -> Catalogue:
    return msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes(), type=Catalogue)
