"""A language's words.yaml: what only the recognisers need."""

from functools import lru_cache

from msgspec import Struct

from grammars.files import read_file
from grammars.language import Language


class ListeningWords(Struct, forbid_unknown_fields=True):
    frequent: str = ""
    weighty: str = ""
    pronunciations: dict[str, list[str]] = {}
    spellings: dict[str, list[str]] = {}
    hints: dict[str, str] = {}
    first_names: str = ""
    inventions: list[str] = []


@lru_cache(maxsize=4)
def listening_words(language: Language) -> ListeningWords:
    path = language.folder / "words.yaml"
    return read_file(path, ListeningWords) if path.exists() else ListeningWords()
