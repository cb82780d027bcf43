"""The shape of a language's YAML files."""

from pathlib import Path
from typing import TypeVar

import msgspec
import yaml
from msgspec import Struct

from grammars.compiler import TemplateError

Templates = str | list[str]
Wording = str | list[str] | dict[str, str]  # One line; several in a row; or by count: zero, one, other.

T = TypeVar("T")


class Intent(Struct, forbid_unknown_fields=True):
    say: list[str]
    examples: list[str] = []  # Tests want one for each template.


class Topic(Struct, forbid_unknown_fields=True):
    """A card or rule that players may ask about, during any game."""

    answer: str
    about: Templates = []  # Its names, as in « c'est quoi, … ».
    ask: Templates = []  # Whole questions.
    examples: list[str] = []


class Sentences(Struct, forbid_unknown_fields=True):
    """party.yaml, or a game's file."""

    title: str = ""
    called: Templates = []  # How players ask for the game.
    include: list[str] = []  # Other files whose rules, lists and intents it shares.
    rules: dict[str, Templates] = {}
    lists: dict[str, dict[str, Templates]] = {}
    intents: dict[str, Intent] = {}
    decoys: list[str] = []
    topics: dict[str, Topic] = {}
    lines: dict[str, Wording] = {}


class Conventions(Struct, forbid_unknown_fields=True):
    """language.yaml: what holds in every game."""

    wake: list[str]
    signs: dict[str, str]
    conjunction: str
    fillers: list[str] = []
    openers: list[str] = []
    closers: list[str] = []
    hedges: list[str] = []
    numbers: dict[int, list[str]] = {}
    elisions: dict[str, str] = {}
    elide_before: str = ""
    introductions: list[str] = []
    titles: list[str] = []
    clitics: list[str] = []
    word_like_names: list[str] = []
    nicknames: list[str] = []
    respell: dict[str, str] = {}


class Words(Struct):
    """words.yaml."""

    frequent: str = ""


def read_file(path: Path, shape: type[T]) -> T:
    # The base loader keeps every scalar as text, so that « no » and « on » stay words.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        return msgspec.convert(yaml.load(path.read_text("utf-8-sig"), loader), shape, strict=False, str_keys=True)
    except (yaml.YAMLError, msgspec.ValidationError, UnicodeDecodeError, OSError) as error:
        raise TemplateError(f"{path}: {' '.join(str(error).split())}") from error


def as_list(templates: Templates) -> list[str]:
    return [templates] if isinstance(templates, str) else templates
