"""What a game offers the table page."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from grammars.parsing.reading import Reading
from grammars.templates.tree import Slots, Value


@dataclass(frozen=True)
class Button:
    """It stands for a sentence, and brings its reading, so that no name is ever parsed."""

    group: str  # Where the page puts it.
    name: str  # Its words, in the page's YAML.
    reading: Reading
    player: str | None = None
    choice: Value | None = None  # A number or a game, among several buttons of one name.
    field: Literal["name", "number"] | None = None  # The slot that the user types.
    chosen: bool | None = None

    @property
    def id(self) -> str:
        return ":".join(str(part) for part in (self.name, self.choice, self.player) if part is not None)


def button(group: str, intent: str, slots: Slots = ()) -> Button:
    return Button(group, intent, Reading(intent, slots))


def player_button(player: str, intent: str, group: str = "player") -> Button:
    return replace(button(group, intent, (("player", player),)), player=player)


def number_buttons(name: str, intent: str, slot: str, choices: range, current: int | None = None) -> Iterator[Button]:
    for number in choices:
        yield Button(name, name, Reading(intent, ((slot, number),)), choice=number, chosen=number == current)
