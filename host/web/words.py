"""The words of the page and of the history, from a language's page.yaml."""

from msgspec import Struct

from grammars.language import HOME, Language
from grammars.templates.files import read_file

FILE_NAME = "page.yaml"
FALLBACK = HOME / "en" / FILE_NAME


class TapWords(Struct, forbid_unknown_fields=True):
    label: str
    says: str  # The sentence that would do the same. It becomes the caption.
    says_one: str = ""  # Instead, when its number is 1.


class Sections(Struct, forbid_unknown_fields=True):
    shown: dict[str, str] = {}
    headlines: dict[str, str] = {}
    taps: dict[str, TapWords] = {}


class PageWords:
    def __init__(self, language: Language) -> None:
        self.language = language
        path = language.folder / FILE_NAME
        own = read_file(path, Sections) if path.exists() else Sections()
        english = own if path == FALLBACK else read_file(FALLBACK, Sections)
        self.shown = english.shown | own.shown
        self.headlines = english.headlines | own.headlines
        self.taps = english.taps | own.taps

    def fill(self, wording: str, **values: object) -> str:
        return self.language.phrasebook.vformat(wording, (), values)

    def title(self, game: str) -> str:
        """A stored game may outlive its code."""
        file = self.language.files.get(game)
        return file.title if file and file.title else game
