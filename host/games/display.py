"""What a game gives the table page: its buttons, and what is displayed. The page knows nothing else of a game.

Words are keys into the `page:` section of the game's YAML. Pictures are the ids of symbols in any SVG file under
host/games/, and the symbol `game-ID` is the game's emblem.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from grammars.parsing.reading import Reading
from grammars.replies import Line
from grammars.templates.tree import Slots, Value

Tone = Literal["plain", "gold", "green", "orange", "red", "violet", "blue"]


@dataclass(frozen=True)
class Text:
    """A key under `shown`, and the values for its wording. Numbers are shown as digits."""

    key: str
    values: Mapping[str, Any] = field(default_factory=dict)


def text(key: str, /, **values: Any) -> Text:
    return Text(key, values)


@dataclass(frozen=True)
class Choice:
    """One answer to a field. A Text is said as `says_KEY`."""

    label: Text | Value  # Words, a player or a number.
    slots: Slots

    @property
    def key(self) -> str:
        return self.label.key if isinstance(self.label, Text) else str(self.label)


@dataclass(frozen=True)
class Field:
    """One question of a form, headed `field_NAME`. It takes one of its choices, or a number for the slot of its name.

    A player or a number is said as `says_NAME`, with a `{value}`. The caption is `form_BUTTON`, whose `{answers}` are
    what the fields say.
    """

    name: str
    choices: Sequence[Choice] = ()
    limits: range = range(0)  # Of the number, if it takes one.
    optional: bool = False  # Only for choices.


@dataclass(frozen=True)
class Button:
    """A button stands for a sentence and brings its reading, so that no name is ever parsed.

    `group` places it. "main" is always in view, "player" is on its player's tile (two at most), and "more" is in the
    menu. Any other group is a row of choices, under the heading `group_GROUP`.
    """

    group: str
    name: str  # Its key under `taps`.
    reading: Reading
    player: str | None = None
    choice: Value | None = None  # A number or a game, among several buttons of one name.
    key: int | None = None  # Tells apart buttons whose choices read alike.
    field: str | None = None  # The slot that the user types: "name" takes text, any other a whole number.
    limits: range = range(200)  # Of that number.
    form: tuple[Field, ...] = ()  # The questions that it opens. Their answers are added to its reading.
    chosen: bool | None = None  # Whether it is the option in force.
    tone: Tone | None = None  # By default, "main" is gold and the others are plain.
    folded: bool = False  # Its row of choices opens from one button, which bears the heading.
    lasting: bool = False  # Its reading says all that it is about, so a tap still counts once the display has changed.
    final: bool = False  # It ends a round or clears a result, so it is kept apart from the button that moves play on.
    setting: bool = False  # Its row of choices is among the settings, which open from the menu.
    first: "Button | None" = None  # A tap on it does this one first, and goes no further if that is refused.

    @property
    def id(self) -> str:
        return ":".join(str(part) for part in (self.name, self.key or self.choice, self.player) if part is not None)


def button(group: str, intent: str, slots: Slots = (), **details: Any) -> Button:
    """`details` are other fields of Button."""
    return Button(**{"group": group, "name": intent, "reading": Reading(intent, slots), **details})


def player_button(player: str, intent: str, group: str = "player", slots: Slots = (), **details: Any) -> Button:
    return button(group, intent, (("player", player), *slots), **{"player": player, "lasting": True, **details})


def number_buttons(
    name: str, intent: str, slot: str, choices: Iterable[int], current: int | None = None, **details: Any
) -> Iterator[Button]:
    """A row of choices, in the group `name`."""
    for number in choices:
        yield button(name, intent, ((slot, number),), name=name, choice=number, chosen=number == current, **details)


@dataclass(frozen=True)
class Tag:
    """A word or two in a coloured pill."""

    text: Text
    tone: Tone = "plain"


@dataclass(frozen=True)
class Term:
    """One large figure or sign of a sum, over its caption."""

    figure: str
    caption: Text | None = None
    boxed: bool = False


@dataclass(frozen=True)
class Display:
    """What the page shows of a game under way. It must hold no secret.

    A tap on a button that is not `lasting` does nothing if the headline, the notes or the terms have changed since.
    """

    headline: Text | Line | None = None  # A Line is one of the host's. By default, the game's title.
    notes: Sequence[Text] = ()  # Small, at the top: the round, the target.
    badge: Tag | None = None
    tone: Tone = "plain"
    pictures: Sequence[Sequence[str]] = ()  # Side by side, each a stack of symbols. By default, the emblem.
    terms: Sequence[Term] = ()
    tags: Mapping[str, Sequence[Tag]] = field(default_factory=dict)  # By player.
    active: str | None = None  # The player whom the table is waiting for.
    resting: Sequence[str] = ()  # Players who are out, or who sit this round out.
    explanation: Text | Line | None = None  # A sentence under the headline, such as the rule of a practice card.


@dataclass(frozen=True)
class Lesson:
    """One entry of the page's help: a kind of card, a step of play, or how to lay this table."""

    heading: Text | Line
    rule: Text | Line
    pictures: Sequence[Sequence[str]] = ()  # As in a Display.
    tone: Tone = "plain"


@dataclass(frozen=True)
class Round:
    number: int  # From 1.
    cells: Mapping[str, int]  # By player, like the rest. A blank has no entry.
    totals: Mapping[str, int]  # Once it is played.
    missing: Sequence[str] = ()  # The blanks that the table still owes.
    notes: Mapping[str, Text] = field(default_factory=dict)  # A word under a cell.
    answers: Mapping[str, str] = field(default_factory=dict)  # By field: what a form about this round opens with.


@dataclass(frozen=True)
class Grid:
    """Some rounds of a sheet, which has a cell for each player in each.

    A blank cell of the open round leads to its player's button in the group "next_cell", if there is one. Any other
    cell leads to the form of the first button in the group "cell", over the group's other buttons. The cell that was
    tapped answers their fields "round" and "column", whose choices are the players.
    """

    rounds: Sequence[Round]  # Those asked for. The open round comes after the last, even while it is blank.
    count: int  # Of all the rounds that have a cell.
    open: int | None  # The round being filled, or about to be.
    before: Mapping[str, int]  # The totals before the first of `rounds`.
