"""What the synthetic players say: grammars/LANG/demo/scenes.yaml, and the clips beside it."""

from pathlib import Path

from msgspec import Struct

from grammars.language import Language
from grammars.templates.files import read_file
from host.errors import HostError


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    clip: str  # A file beside scenes.yaml.
    voice: str  # As bench/speak.py names it.
    says: str
    after_card: int = 0  # It waits until this many cards have been read.


class Scene(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    players: list[str]
    steps: list[Step]
    settings: list[str] = []  # As for --set. The steps are written for these rules, whatever the user's own are.


def clips_folder(language: Language) -> Path:
    return language.folder / "demo"


def read_scenes(language: Language) -> list[Scene]:
    path = clips_folder(language) / "scenes.yaml"
    if not path.exists():
        raise HostError(f"the language {language.code} has no demo clips: {path} is missing")
    return read_file(path, list[Scene])
