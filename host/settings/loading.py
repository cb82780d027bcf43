"""Settings in layers: config.yaml, then the user's file, --config, --set, and flags, each over the one before."""

import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import platformdirs
from msgspec.inspect import DictType, type_info

from host.errors import UsageError
from host.games import all_games
from host.games.base import OptionFile
from host.settings import user_files
from host.settings.schema import GAME_FILES, Schema, Settings, build_schema, keys_in, nearest_key
from host.settings.values import Written, parse_value
from host.settings.yaml_file import read_entries

DEFAULTS = Path(__file__).parents[1] / "config.yaml"
PATH_KEYS = ("data_dir", "models.folder", *GAME_FILES)

Assignment = tuple[str, Any]  # A dotted key, and its checked value.


def user_file() -> Path:
    return platformdirs.user_config_path("troubadour") / "config.yaml"


def load_settings(
    config: Path | None = None, assignments: Iterable[str] = (), flags: Mapping[str, str] | None = None
) -> Settings:
    """`assignments` are KEY=VALUE; `flags` are values by key."""
    schema = build_schema()
    files = [*([user_file()] if user_file().is_file() else []), *([config] if config else [])]
    chosen = [assignment for path in files for assignment in _from_file(path, schema)]
    chosen += [_from_set_flag(assignment, schema) for assignment in assignments]
    chosen += [_checked("command line", key, text, schema, Path()) for key, text in (flags or {}).items()]
    values: dict[str, Any] = {}
    for key, value in (*_defaults(), *chosen):
        values[key] = values.get(key, {}) | value if isinstance(value, dict) else value
    for key, built_in in GAME_FILES.items():
        paths, what = (Path(values.get(key) or built_in), Path(built_in)), f"{key.rpartition('.')[2]} file"
        values[key] = OptionFile(paths[0], *(user_files.read_text(path, what) for path in paths))
    return msgspec.structs.replace(_assembled(values), chosen=frozenset(key for key, _ in chosen))


@cache
def _defaults() -> list[Assignment]:
    return list(_from_file(DEFAULTS, build_schema()))


def _assembled(values: dict[str, Any]) -> Settings:
    tree: dict[str, Any] = {}
    for key, value in values.items():
        section, _, name = key.rpartition(".")
        (tree.setdefault(section, {}) if section else tree)[name] = value
    games = {}
    for name, game in all_games().items():
        try:
            games[name] = game.load_options(tree.pop(name, {}))
        except msgspec.ValidationError as error:
            raise UsageError(f"the settings of {name}: {error}") from error
    try:
        return msgspec.structs.replace(msgspec.convert(tree, Settings), games=games)
    except msgspec.ValidationError as error:  # Each value has its type by now, so this is a section's own check.
        raise UsageError(str(error.__cause__)) from error


def _from_file(path: Path, schema: Schema) -> Iterator[Assignment]:
    seen: dict[str, Any] = {}
    for entry in read_entries(path):
        if entry.value == "" and keys_in(entry.key.lower(), schema):
            continue  # A section whose lines are all commented out.
        key, value = _checked(f"{path}, line {entry.line}", entry.key, entry.value, schema, path.parent)
        parts = {f"{key}.{name}": item for name, item in value.items()} if isinstance(value, dict) else {key: value}
        for part, item in parts.items():
            if seen.setdefault(part, item) != item:
                raise UsageError(f"{path}, line {entry.line}: {part} is set twice, to different values")
        yield key, value


def _from_set_flag(assignment: str, schema: Schema) -> Assignment:
    key, equals, text = user_files.from_command_line(assignment).partition("=")
    if not equals:
        raise UsageError(f"--set wants KEY=VALUE, as in trou.pace=2, not {assignment!r}")
    # A path keeps the bytes that the system gave, whatever they spell.
    return _checked("--set", key, assignment.partition("=")[2] if key in PATH_KEYS else text, schema, Path())


def _checked(source: str, written_key: str, written: Written, schema: Schema, folder: Path) -> Assignment:
    key = written_key.strip().lower()
    for known, kind in schema.items():
        if key.startswith(f"{known}.") and isinstance(type_info(kind), DictType):
            key, written = known, {written_key.strip()[len(known) + 1 :]: written}  # The user's own key keeps its case.
    if inside := keys_in(key, schema):
        raise UsageError(f"{source}: {key} is a section; it holds {', '.join(inside)}")
    if key not in schema:
        raise UsageError(f"{source}: unknown setting {written_key[:80]!r}; did you mean {nearest_key(key, schema)}?")
    try:
        value = parse_value(written, schema[key])
    except ValueError as error:
        raise UsageError(f"{source}: {key} {error}") from error
    if key in PATH_KEYS and value is not None:
        value = str((folder / os.path.expanduser(value)).absolute())  # noqa: PTH111 - pathlib's raises on an unknown user
    return key, value
