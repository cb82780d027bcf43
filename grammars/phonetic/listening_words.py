"""What only the recognisers need: a language's words.yaml, and the `hearing` section of each game."""

from functools import lru_cache

import msgspec
from msgspec import Struct

from grammars.language import Language
from grammars.parsing.grammar import Grammar
from grammars.templates.compiler import TemplateError
from grammars.templates.files import read_optional
from grammars.templates.tree import Choice

SPELL = "spell"
SEATING_ONLY = (SPELL, "bare_names")  # Letters and lone names fit any sound, so these intents wait for seating.


class ListeningWords(Struct, forbid_unknown_fields=True):
    """words.yaml."""

    frequent: str = ""
    negations: str = ""
    pronunciations: dict[str, list[str]] = {}
    spellings: dict[str, list[str]] = {}
    first_names: str = ""
    inventions: list[str] = []


class GameHearing(Struct, forbid_unknown_fields=True):
    """A game's `hearing` section. A game is heard without one, only less well."""

    hint: str = ""
    awaiting: dict[str, str] = {}  # Hints that take its place while the host waits for an intent.
    answers: dict[str, list[str]] = {}  # By awaited intent, templates of the few short things that may be said.
    usual: list[str] = []
    decoys: list[str] = []


@lru_cache(maxsize=4)
def listening_words(language: Language) -> ListeningWords:
    return read_optional(language.folder / "words.yaml", ListeningWords)


def negation_words(language: Language) -> set[str]:
    return set(language.spelling.fold(listening_words(language).negations))


def host_name(language: Language) -> str:
    """The last word of the wake phrase."""
    return language.wake[0].split()[-1].title()


def in_force(language: Language, game: str | None) -> list[GameHearing]:
    """The sections that apply during a game, its own first."""
    return [_section(language, name) for name in language.files_for(game)]


def sound_alike_decoys(grammar: Grammar) -> Choice:
    """Talk that no parser would take for a move, but that a recogniser might."""
    sections = in_force(grammar.language, grammar.game)
    return grammar.compiler.any_of([template for section in sections for template in section.decoys])


def usual_sentences(grammar: Grammar) -> Choice:
    sections = in_force(grammar.language, grammar.game)
    return grammar.compiler.any_of([template for section in sections for template in section.usual])


def _section(language: Language, name: str) -> GameHearing:
    try:
        return msgspec.convert(language.files[name].hearing, GameHearing)
    except msgspec.ValidationError as error:
        raise TemplateError(f"{language.folder / name}: hearing: {error}") from error
