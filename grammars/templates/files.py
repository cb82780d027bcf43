"""The shape of a language's YAML files."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml
from msgspec import Struct

from grammars.templates.compiler import TemplateError

Templates = str | list[str]
Form = str | list[str] | dict[str, str]  # One sentence; several in a row; or by count: zero, one, other.
Wording = str | list[str] | dict[str, Any]  # A form; `either` of several; or one form at `first`, and `then` a wording.

T = TypeVar("T")


class Intent(Struct, forbid_unknown_fields=True):
    say: list[str] = []
    maybe: list[str] = []  # Templates that the host asks about.
    cues: list[str] = []  # Key words, for a sentence that no template reads.
    kind: str = ""  # move, order, question, answer or setup: see Kind in parsing/syntax.py.
    whole: bool = False  # A number or a name that is left over marks its reading as incomplete.
    anywhere: bool = False  # It is heard in every game, and between games.
    examples: list[str] = []  # Tests want one for each template.


class Topic(Struct, forbid_unknown_fields=True):
    """A card or rule that players may ask about, during any game."""

    answer: str
    about: Templates = []  # Its names, as in « c'est quoi, … ».
    ask: Templates = []  # Whole questions.
    examples: list[str] = []


class Sentences(Struct, forbid_unknown_fields=True):
    """The party's YAML, or a game's."""

    title: str = ""
    called: Templates = []  # How players ask for the game.
    include: list[str] = []  # Other files whose rules, lists and intents it shares.
    rules: dict[str, Templates] = {}
    lists: dict[str, dict[str, Templates]] = {}
    intents: dict[str, Intent] = {}
    decoys: list[str] = []
    reserved_names: list[str] = []  # Words that no player may be called, as calls for them would misfire.
    topics: dict[str, Topic] = {}
    lines: dict[str, Wording] = {}
    hearing: dict[str, Any] = {}  # For the recognisers, which give it its shape.
    parsing: dict[str, Any] = {}  # For the parser, likewise.
    page: dict[str, Any] = {}  # For the table page, likewise.


class Conventions(Struct, forbid_unknown_fields=True):
    """language.yaml: what holds in every game."""

    wake: list[str]
    signs: dict[str, str]
    conjunction: str
    decimal_mark: str = "."
    fillers: list[str] = []
    openers: list[str] = []
    closers: list[str] = []
    hedges: list[str] = []
    numbers: dict[int, list[str]] = {}
    zero_digit: str = ""
    elisions: dict[str, str] = {}
    contractions: dict[str, str] = {}
    elide_before: str = ""
    introductions: list[str] = []
    titles: list[str] = []
    clitics: list[str] = []
    word_like_names: list[str] = []
    nicknames: list[str] = []


class VoiceWords(Struct, forbid_unknown_fields=True):
    """voice.yaml."""

    respell: dict[str, str] = {}
    names: dict[str, str] = {}
    letters: dict[str, str] = {}


class Words(Struct):
    """words.yaml."""

    frequent: str = ""
    first_names: str = ""


def read_file(path: Path, shape: type[T]) -> T:
    """A folder stands for all its YAML files, merged in the order of their names."""
    # The base loader keeps every scalar as text, so that « no » and « on » stay words.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    content: Any = None
    try:
        for part in sorted(path.glob("*.yaml")) if path.is_dir() else [path]:
            with part.open(encoding="utf-8-sig") as file:
                content = _merged(content, yaml.load(file, loader))
        return msgspec.convert(content, shape, strict=False, str_keys=True)
    except (yaml.YAMLError, ValueError, msgspec.ValidationError, OSError) as error:
        raise TemplateError(f"{path}: {' '.join(str(error).split())}") from error


def read_optional(path: Path, shape: type[T]) -> T:
    return read_file(path, shape) if path.exists() else shape()


def _merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    if isinstance(old, list) and isinstance(new, list):
        return old + new
    if old is not None:
        raise ValueError(f"two files set one key, to {old!r} and {new!r}")
    return new


def as_list(templates: Templates) -> list[str]:
    return [templates] if isinstance(templates, str) else templates
