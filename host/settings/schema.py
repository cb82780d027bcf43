"""What settings there are, and the type of each. Their defaults and meanings are in config.yaml."""

from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import platformdirs
from msgspec import Meta, Struct

from audio.settings import AudioSettings, HearingSettings, ModelSettings, VoiceSettings
from grammars.language import language_codes
from host.games import all_games
from host.games.base import Options

# The options that name a file, and the built-in file of each.
GAME_FILES = {
    f"{name}.{option}": built_in for name, game in all_games().items() for option, built_in in game.option_files.items()
}

Schema = dict[str, Any]  # The annotation of each dotted key.


class WebSettings(Struct, frozen=True):
    enabled: bool
    host: str
    port: Annotated[int, Meta(ge=0, le=65535)]


class Settings(Struct, frozen=True):
    language: str
    engine: Literal["auto", "vosk", "parakeet", "whisper"]
    seed: int | None
    chatty: bool
    data_dir: str | None
    audio: AudioSettings
    voice: VoiceSettings
    hearing: HearingSettings
    models: ModelSettings
    web: WebSettings
    games: dict[str, Options] = {}  # Each game's section, by its id.
    chosen: frozenset[str] = frozenset()  # The keys that the user set.

    @property
    def data_folder(self) -> Path:
        return Path(self.data_dir) if self.data_dir else platformdirs.user_data_path("troubadour")


def build_schema() -> Schema:
    top = {name: kind for name, kind in _fields(Settings).items() if name not in ("games", "chosen")}
    top |= {name: game.settings_type or game.options_type for name, game in all_games().items()}
    schema: Schema = {}
    for name, kind in top.items():
        is_section = isinstance(kind, type) and issubclass(kind, Struct)
        schema |= {f"{name}.{key}": leaf for key, leaf in _fields(kind).items()} if is_section else {name: kind}
    schema["language"] = Literal[tuple(language_codes())]
    return schema | dict.fromkeys(GAME_FILES, str | None)


def keys_in(section: str, schema: Schema) -> list[str]:
    return [key for key in schema if key.startswith(f"{section}.")]


def nearest_key(key: str, schema: Schema) -> str:
    same_name = [known for known in schema if known.rpartition(".")[2] == key.rpartition(".")[2]]
    return (get_close_matches(key, schema, 1, 0.8) or same_name or get_close_matches(key, schema, 1, 0))[0]


def _fields(kind: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(kind)}
