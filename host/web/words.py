"""The words of the page and of the history: a language's page.yaml, then the `page:` section of a game's YAML."""

from dataclasses import dataclass

import msgspec
from msgspec import Struct

from grammars.language import HOME, Language
from grammars.replies import Line
from grammars.templates.files import read_file, read_optional
from host.games.display import Button, Text

FILE_NAME = "page.yaml"
FALLBACK = HOME / "en" / FILE_NAME


class TapWords(Struct, forbid_unknown_fields=True):
    label: str
    says: str = ""  # The sentence that would do the same. It becomes the caption.
    says_one: str = ""  # Instead, when its number is 1.
    says_negative: str = ""  # Instead, when its number is below 0. It gets the number without its sign.


class Sections(Struct, forbid_unknown_fields=True):
    shown: dict[str, str] = {}
    taps: dict[str, TapWords] = {}


@dataclass(frozen=True)
class GameWords:
    """The words in force during one game. A key that has no wording is shown as it is."""

    language: Language
    shown: dict[str, str]
    taps: dict[str, TapWords]

    def title(self, game: str) -> str:
        """A stored game may outlive its code."""
        file = self.language.files.get(game)
        return file.title if file and file.title else game

    def show(self, text: Text | Line) -> str:
        if isinstance(text, Line):
            return " ".join(self.language.phrasebook.say(text))
        singular = self.shown.get(f"{text.key}_one") if text.values.get("count") == 1 else None
        return self._fill(singular or self.shown.get(text.key, text.key), **text.values)

    def label(self, button: Button) -> str:
        return self._fill_for(button, self._own(button).label, button.choice)

    def sentence(self, button: Button) -> str:
        own, choice = self._own(button), button.choice
        if button.form and choice is not None:
            return str(choice)
        if isinstance(choice, int) and choice < 0 and own.says_negative:
            return self._fill_for(button, own.says_negative, -choice)
        return self._fill_for(button, (choice == 1 and own.says_one) or own.says or own.label, choice)

    def _own(self, button: Button) -> TapWords:
        return self.taps.get(button.name) or TapWords(button.name if button.choice is None else "{number}")

    def _fill_for(self, button: Button, wording: str, choice: object) -> str:
        chosen = "…" if choice is None else str(choice)
        return self._fill(wording, player=button.player, number=chosen, name=chosen, game=self.title(chosen))

    def _fill(self, wording: str, /, **values: object) -> str:
        digits = {name: str(value) for name, value in values.items() if isinstance(value, int)}
        return self.language.phrasebook.vformat(wording, (), values | digits)


class PageWords(GameWords):
    """The words that hold with no game."""

    def __init__(self, language: Language) -> None:
        english, own = read_file(FALLBACK, Sections), read_optional(language.folder / FILE_NAME, Sections)
        super().__init__(language, english.shown | own.shown, english.taps | own.taps)

    def during(self, game: str | None) -> GameWords:
        shown, taps = dict(self.shown), dict(self.taps)
        for name in reversed(self.language.files_for(game)):
            own = msgspec.convert(self.language.files[name].page, Sections)
            shown |= own.shown
            taps |= own.taps
        return GameWords(self.language, shown, taps)

    def for_history(self, game: str) -> dict[str, str]:
        shown = self.during(game).shown
        return {"title": self.title(game)} | {key: shown[key] for key in ("scores", "by_average", "chart")}
