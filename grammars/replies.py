"""What the host says: a key and values, put into words."""

import re
from collections.abc import Mapping
from string import Formatter
from typing import Any

from msgspec import Struct

from grammars.templates.files import Conventions, Form, Wording, as_list
from grammars.text.folding import fold_word
from grammars.text.spelling import Spelling


class Line(Struct, frozen=True):
    """`key` is FILE.NAME. A value is a name, a number, another Line, or a list of those."""

    key: str
    values: dict[str, Any] = {}

    def revived(self) -> "Line":
        """After JSON, in which each Line among its values became a dict."""
        return Line(self.key, {name: _revived(value) for name, value in self.values.items()})


def _revived(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_revived, value))
    return Line(**value).revived() if isinstance(value, dict) else value


def line(key: str, /, **values: Any) -> Line:
    return Line(key, values)


class Phrasebook(Formatter):
    """Fills wordings. Numbers are always written out, since voices misread digits and signs.

    {n} un · {n:f} une · {n:signed} plus un · {names} Léa, Hugo et Inès · {names:commas} Léa, Hugo, Inès ·
    {name:de} d'Inès, for any word under `elisions`
    """

    def __init__(self, wordings: Mapping[str, Wording], conventions: Conventions, spelling: Spelling) -> None:
        self.wordings = wordings
        self._conventions = conventions
        self._spelling = spelling

    def forms(self, key: str) -> list[Form]:
        """Every way of wording a line. The first is the plain one, or the full one if it has a `first`."""
        return _forms(self.wordings[key])

    def explains(self, key: str) -> bool:
        """Whether its first form is for the first time only."""
        return isinstance(wording := self.wordings[key], dict) and "first" in wording

    def all_wordings(self) -> list[str]:
        """Each text of each form of each line, with its fields unfilled."""
        forms = (form for key in self.wordings for form in self.forms(key))
        return [text for form in forms for text in (form.values() if isinstance(form, dict) else as_list(form))]

    def can_say(self, line: Line) -> bool:
        """Whether it has a wording, and a value for each of its fields."""
        try:
            self.say(line)
        except KeyError:
            return False
        return True

    def say(self, line: Line, form: int = 0) -> list[str]:
        """The line's sentences, as they are shown."""
        wordings = self._choose(line, form)
        texts = [self._contracted(self.vformat(wording, (), line.values)) for wording in wordings]
        # A name keeps its own case, but a number that opens a sentence takes a capital.
        return [text if self._opens_with_name(text, line) else text[:1].upper() + text[1:] for text in texts]

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in self._conventions.elisions:
            text = self.format_field(value, "")
            elides = re.match(self._conventions.elide_before, fold_word(text))
            return (self._conventions.elisions[format_spec] if elides else f"{format_spec} ") + text
        if isinstance(value, Line):
            return " ".join(self.vformat(wording, (), value.values) for wording in self._choose(value))
        if isinstance(value, list | tuple):
            items = [self.format_field(item, format_spec) for item in value]
            if format_spec == "commas" or len(items) < 2:
                return ", ".join(items)
            last = f" {self._conventions.conjunction} "
            is_of_teams = any(last in item for item in items)  # « Papi et Mamie, et Julien et Camille ».
            return ", ".join(items[:-1]) + "," * is_of_teams + last + items[-1]
        if isinstance(value, int):
            words = self._spelling.number(abs(value), format_spec == "f")
            if value < 0 or format_spec == "signed":
                return f"{self._spelling.signs['-' if value < 0 else '+']} {words}"
            return words
        return str(value)

    def _contracted(self, text: str) -> str:
        for apart, together in self._conventions.contractions.items():
            text = text.replace(apart, together)
        return text

    def _choose(self, line: Line, form: int = 0) -> list[str]:
        wording = self.forms(line.key)[form]
        if isinstance(wording, dict):
            count = line.values["count"] if "count" in line.values else len(line.values["players"])
            return [wording.get({0: "zero", 1: "one"}.get(count, "other"), wording["other"])]
        return as_list(wording)

    @staticmethod
    def _opens_with_name(text: str, line: Line) -> bool:
        values = [item for value in line.values.values() for item in (value if isinstance(value, list) else [value])]
        return any(isinstance(value, str) and text.startswith(value) for value in values)


def _forms(wording: Wording) -> list[Form]:
    if isinstance(wording, dict) and "first" in wording:
        return [wording["first"], *_forms(wording["then"])]
    return wording["either"] if isinstance(wording, dict) and "either" in wording else [wording]
