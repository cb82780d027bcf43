"""A language's words.yaml: what only the recognisers need."""

from functools import lru_cache

from msgspec import Struct

from grammars.language import Language
from grammars.parsing.grammar import Grammar
from grammars.templates.files import read_file
from grammars.templates.tree import Choice


class ListeningWords(Struct, forbid_unknown_fields=True):
    frequent: str = ""
    weighty: str = ""
    pronunciations: dict[str, list[str]] = {}
    spellings: dict[str, list[str]] = {}
    hints: dict[str, str] = {}
    first_names: str = ""
    decoys: dict[str, list[str]] = {}
    usual: dict[str, list[str]] = {}
    inventions: list[str] = []


@lru_cache(maxsize=4)
def listening_words(language: Language) -> ListeningWords:
    path = language.folder / "words.yaml"
    return read_file(path, ListeningWords) if path.exists() else ListeningWords()


def sound_alike_decoys(grammar: Grammar) -> Choice:
    """Talk that no parser would take for a move, but that a recogniser might."""
    return _in_force(grammar, listening_words(grammar.language).decoys)


def usual_sentences(grammar: Grammar) -> Choice:
    return _in_force(grammar, listening_words(grammar.language).usual)


def _in_force(grammar: Grammar, by_file: dict[str, list[str]]) -> Choice:
    files = grammar.language.files_for(grammar.game)
    return grammar.compiler.any_of([template for name in files for template in by_file.get(name, [])])
