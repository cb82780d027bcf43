"""Settings: config.yaml, then the user's file, --config, --set, and flags, each over the one before."""

import os
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import platformdirs
import yaml
from msgspec import Meta, Struct
from msgspec import inspect as types

from audio.settings import AudioSettings, HearingSettings, ModelSettings, VoiceSettings
from grammars.language import language_codes
from host.errors import UsageError
from host.games import all_games
from host.games.base import OptionFile, Options
from host.settings import user_files
from host.settings.values import understand

DEFAULTS = Path(__file__).parents[1] / "config.yaml"
LARGEST_FILE = 64 * 1024
DEEPEST = 3
GAME_FILES = {
    f"{name}.{option}": built_in for name, game in all_games().items() for option, built_in in game.option_files.items()
}
PATH_KEYS = ("data_dir", "models.folder", *GAME_FILES)


class WebSettings(Struct, frozen=True):
    enabled: bool
    host: str
    port: Annotated[int, Meta(ge=0, le=65535)]


class Settings(Struct, frozen=True):
    language: str
    engine: Literal["auto", "vosk", "whisper"]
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


def user_file() -> Path:
    return platformdirs.user_config_path("troubadour") / "config.yaml"


def load_settings(
    config: Path | None = None, assignments: Iterable[str] = (), flags: Mapping[str, str] | None = None
) -> Settings:
    """`assignments` are KEY=VALUE; `flags` are values by key."""
    schema = _schema()
    values = dict(_read_file(DEFAULTS, schema))
    chosen: dict[str, Any] = {}
    for path in [*([user_file()] if user_file().is_file() else []), *([config] if config else [])]:
        chosen.update(_read_file(path, schema))
    for assignment in assignments:
        key, equals, text = assignment.partition("=")
        if not equals:
            raise UsageError(f"--set wants KEY=VALUE, as in trou.pace=2, not {assignment!r}")
        chosen.update([_checked("--set", key, text, schema, Path())])
    chosen.update(_checked("command line", key, text, schema, Path()) for key, text in (flags or {}).items())
    values |= chosen
    for key, built_in in GAME_FILES.items():
        path = Path(values.get(key) or built_in)
        values[key] = OptionFile(path, user_files.read_text(path, key.rpartition(".")[2], LARGEST_FILE))

    tree: dict[str, Any] = {}
    for key, value in values.items():
        section, _, name = key.rpartition(".")
        (tree.setdefault(section, {}) if section else tree)[name] = value
    games = {name: game.load_options(tree.pop(name, {})) for name, game in all_games().items()}
    return msgspec.structs.replace(msgspec.convert(tree, Settings), games=games, chosen=frozenset(chosen))


def _schema() -> dict[str, types.Type]:
    """The type of each dotted key."""
    top = {name: kind for name, kind in _fields(types.type_info(Settings)) if name not in ("games", "chosen")}
    top |= {name: types.type_info(game.options_type) for name, game in all_games().items()}
    schema: dict[str, types.Type] = {}
    for name, kind in top.items():
        is_section = isinstance(kind, types.StructType)
        schema |= {f"{name}.{key}": leaf for key, leaf in _fields(kind)} if is_section else {name: kind}
    schema["language"] = types.LiteralType(tuple(language_codes()))
    return schema | dict.fromkeys(GAME_FILES, types.type_info(str | None))


def _fields(kind: types.Type) -> list[tuple[str, types.Type]]:
    assert isinstance(kind, types.StructType)
    return [(field.name, field.type) for field in kind.fields]


def _read_file(path: Path, schema: dict[str, types.Type]) -> Iterator[tuple[str, Any]]:
    text = user_files.read_text(path, "settings file", LARGEST_FILE)
    # People indent with tabs, paste no-break spaces, and mark a value with typographic quotes.
    text = text.expandtabs(2).translate(str.maketrans("\u00a0\u202f“”", '  ""'))
    try:
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        place = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UsageError(f"{path}{place}: not valid YAML ({error.problem})") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise UsageError(f"{path}: not valid YAML") from error
    if root is None:
        return
    if not isinstance(root, yaml.MappingNode):
        raise UsageError(f"{path}: settings are written as 'key: value', with a space after the colon")
    seen: dict[str, Any] = {}
    for written, line, raw in _leaves(root, ""):
        if raw == "" and any(key.startswith(f"{written.lower()}.") for key in schema):
            continue  # A section whose lines are all commented out.
        key, value = _checked(f"{path}, line {line}", written, raw, schema, path.parent)
        if seen.setdefault(key, value) != value:
            raise UsageError(f"{path}, line {line}: {key} is set twice, to different values")
        yield key, value


def _leaves(mapping: yaml.MappingNode, prefix: str) -> Iterator[tuple[str, int, str | list[str] | None]]:
    for key_node, node in mapping.value:
        key = prefix + (key_node.value if isinstance(key_node, yaml.ScalarNode) else "?")
        line = key_node.start_mark.line + 1
        if isinstance(node, yaml.MappingNode) and key.count(".") < DEEPEST:
            yield from _leaves(node, f"{key}.")
        elif isinstance(node, yaml.SequenceNode) and all(isinstance(item, yaml.ScalarNode) for item in node.value):
            yield key, line, [item.value for item in node.value]
        else:
            yield key, line, node.value if isinstance(node, yaml.ScalarNode) else None


def _checked(
    source: str, written: str, raw: str | list[str] | None, schema: dict[str, types.Type], folder: Path
) -> tuple[str, Any]:
    key = written.strip().lower()
    if key not in schema:
        inside = [known for known in schema if known.startswith(f"{key}.")]
        if inside:
            raise UsageError(f"{source}: {key} is a section; it holds {', '.join(inside)}")
        same_name = [known for known in schema if known.rpartition(".")[2] == key.rpartition(".")[2]]
        nearest = get_close_matches(key, schema, 1, 0.8) or same_name or get_close_matches(key, schema, 1, 0)
        raise UsageError(f"{source}: unknown setting {written[:80]!r}; did you mean {nearest[0]}?")
    try:
        value = understand(raw, schema[key])
    except ValueError as error:
        raise UsageError(f"{source}: {key} {error}") from error
    if key in PATH_KEYS and value is not None:
        value = str((folder / os.path.expanduser(value)).absolute())  # noqa: PTH111 - pathlib's raises on an unknown user
    return key, value
