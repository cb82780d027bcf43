"""What only the recognisers need: a language's words.yaml, and the `hearing` section of each game."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

import msgspec
from msgspec import Struct

from grammars.language import Language
from grammars.parsing.grammar import Grammar
from grammars.templates.compiler import TemplateError
from grammars.templates.files import read_optional
from grammars.templates.tree import Choice, Node

SPELL = "spell"
SEATING_ONLY = (SPELL, "bare_names")  # Letters and lone names fit any sound, so these intents wait for seating.
_PUNCTUATION = re.compile(r"[,.!?](?= |$)")


class ListeningWords(Struct, forbid_unknown_fields=True):
    """words.yaml."""

    frequent: str = ""
    negations: str = ""
    pronunciations: dict[str, list[str]] = {}
    spellings: dict[str, list[str]] = {}
    first_names: str = ""
    inventions: list[str] = []
    miswritten: dict[str, str] = {}


class GameHearing(Struct, forbid_unknown_fields=True):
    """A game's `hearing` section. A game is heard without one, only less well."""

    hint: str = ""
    awaiting: dict[str, str] = {}  # Hints that take its place while the host waits for an intent.
    answers: dict[str, list[str]] = {}  # By awaited intent, the few short things that may be said.
    standing: list[str] = []  # Intents that it awaits all game long, which must not draw talk as an answer would.
    fallbacks: list[str] = []  # Intents that may fit the very words of another, and then add no meaning of their own.
    usual: list[str] = []  # Like the answers, whole sentences with their punctuation.
    decoys: list[str] = []

    def __post_init__(self) -> None:
        answers = list(chain(*self.answers.values()))
        for pattern in self.usual + answers:
            if re.search(r"[(\[<]", pattern) or (pattern in answers and re.search(r"\{(?!player|\d+\.\.)", pattern)):
                raise ValueError(f"{pattern!r} must be one sentence with no choices; an answer's numbers, a range")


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


def just_asked(grammar: Grammar, awaited: frozenset[str]) -> frozenset[str]:
    return awaited.difference(*(section.standing for section in in_force(grammar.language, grammar.game)))


def sound_alike_decoys(grammar: Grammar) -> Choice:
    """Talk that no parser would take for a move, but that a recogniser might."""
    sections = in_force(grammar.language, grammar.game)
    return grammar.compiler.any_of([template for section in sections for template in section.decoys])


def usual_sentences(grammar: Grammar, with_answers: bool = False) -> dict[str, Node]:
    """Each as it is written, with its template."""
    sections = in_force(grammar.language, grammar.game)
    patterns = [pattern for section in sections for pattern in section.usual]
    patterns += awaited_answers(grammar, {intent for one in sections for intent in one.answers if with_answers})
    return {pattern: grammar.compiler.template(_PUNCTUATION.sub("", pattern.lower())) for pattern in patterns}


def awaited_answers(grammar: Grammar, awaited: Iterable[str]) -> list[str]:
    """For each awaited intent, those of the first section that has any."""
    sections = in_force(grammar.language, grammar.game)
    by_intent = (next((s.answers[intent] for s in sections if intent in s.answers), []) for intent in sorted(awaited))
    return [pattern for patterns in by_intent for pattern in patterns]


@lru_cache(maxsize=16)
def _section(language: Language, name: str) -> GameHearing:
    try:
        return msgspec.convert(language.files[name].hearing, GameHearing)
    except msgspec.ValidationError as error:
        raise TemplateError(f"{language.folder / name}: hearing: {error}") from error
