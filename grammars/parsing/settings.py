"""The `parsing` section of the sentence files: what may stand around a clause, and how words may vary."""

from typing import Any

import msgspec
from msgspec import Struct

from grammars.language import Language
from grammars.templates.compiler import TemplateError


class ParsingSettings(Struct, forbid_unknown_fields=True):
    """Lists hold templates. Plain strings hold words, with spaces between them."""

    asides: list[str] = []  # Phrases that change nothing, on either side of a clause.
    vetoes: list[str] = []  # Conditions, other times, reported speech and protests: a move beside one is talk.
    essentials: list[str] = []  # Words that, like a number, a `whole` intent may not leave over.
    retractions: list[str] = []  # They take back the clause before them.
    clause_starts: list[str] = []  # Unknown words that begin so are a clause of their own.
    step_starts: list[str] = []  # The same, after a set-up step only.
    binds_next: str = ""  # The words after one of these belong to its phrase.
    binds_previous: str = ""  # One of these carries on the phrase before it.
    neutral: str = ""  # Words that may stand among the cues of any intent.
    padding: str = ""  # Words that a `whole` intent may pass over, wherever they stand, and still be sure.
    negations: str = ""  # Words that may not.
    same: dict[str, str] = {}  # Elisions and regional forms, with the words that they stand for.
    endings: dict[str, str] = {}  # Patterns of inflection, and what replaces each, applied in order.
    pronouns: dict[str, list[str]] = {}  # For {pronoun}: what else stands for a team of this name, as « on » for Nous.
    articles: str = ""  # A name that begins with one may be said without it.
    word_endings: str = ""  # A word that ends so is no new name, unless it is a known one or written as one.
    pet_endings: str = ""  # They turn the start of a first name into a pet name.


def parsing_settings(language: Language, game: str | None) -> ParsingSettings:
    """The party's settings, with what the game's files add to them."""
    merged: dict[str, Any] = {}
    for name in reversed(language.files_for(game)):
        section = language.files[name].parsing
        try:
            msgspec.convert(section, ParsingSettings)
        except msgspec.ValidationError as error:
            raise TemplateError(f"{language.folder / name}: parsing: {error}") from error
        for key, value in section.items():
            if isinstance(value, dict):
                merged[key] = merged.get(key, {}) | value
            else:
                merged[key] = (
                    merged.get(key, []) + value if isinstance(value, list) else f"{merged.get(key, '')} {value}"
                )
    return ParsingSettings(**merged)
