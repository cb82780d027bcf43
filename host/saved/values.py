"""The games and the people. These shapes are a file format: see docs/storage.md.

A game knows its players only as seats, such as "<s1>". A seat points to a person, and only a person has a name.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from dataclasses import replace as replace_dataclass
from heapq import merge
from itertools import repeat
from typing import Any, Literal, Self, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import astuple, replace

from grammars.replies import Line
from grammars.text.folding import fold_word, tidy
from host.games import all_games
from host.games.base import AnyGame, Result
from host.games.pieces import Patch, Pieces

T = TypeVar("T")
SEAT = re.compile(r"<s\d+>")
KEPT_OPEN = 2  # The latest game, and the one that undo may lead back to.


class Step(Struct, frozen=True, omit_defaults=True):
    """A move, and what leads to its other side: to before it while it stands, and to after it once undone."""

    label: Line
    pieces: Patch | None = None  # None for a move that left the game itself alone.
    players: dict[str, int] = {}  # The person in a seat.
    people: dict[int, str] = {}  # A person's name.
    drops: int | None = None  # The game that it dropped.
    leads_to: int | None = None  # The game that is on the table on its other side.


class Sitting(Struct, frozen=True, omit_defaults=True):
    """One game, from its seating to its place in the history."""

    id: int
    game: str
    language: str
    started: str
    played: float  # When it last changed, in seconds since 1970.
    order: int  # In which the games were last on the table. A Pi may not know the date.
    players: dict[str, int] = {}  # The person in each seat, also one that has been left.
    result: Result | None = None  # None while players are being seated.
    fate: Literal["kept", "dropped", "undone"] = "kept"  # An undone rematch waits for redo, and is in no history.
    pieces: Pieces = {}  # Empty once nothing can bring it back.
    details: dict[str, Any] = {}  # For the history, once it no longer changes.
    done: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()  # The next to redo is last.

    @property
    def seats(self) -> list[str]:
        return self.result.seats if self.result else []

    @property
    def title(self) -> str | None:
        return self.result.title if self.result else None

    @property
    def can_open(self) -> bool:
        return bool(self.pieces) and self.game in all_games()

    @property
    def is_unfinished(self) -> bool:
        return self.fate == "kept" and self.result is not None and not self.is_over

    @property
    def is_over(self) -> bool:
        return self.result is not None and self.result.status != "unfinished"

    def open(self) -> AnyGame:
        return all_games()[self.game].from_pieces(self.pieces)

    def closed(self) -> Self:
        """Only what the history shows. A game whose code is gone is left as it is."""
        if not self.can_open:
            return self
        return replace(self, pieces={}, details=self.details or self.open().details(), done=(), undone=())

    def left(self) -> Self:
        """Undo no longer leads to the game before it, nor gives back a name that someone else may since have taken."""

        def own(steps: tuple[Step, ...]) -> tuple[Step, ...]:
            return tuple(replace(step, people={}) if step.people else step for step in steps if not step.leads_to)

        return replace(self, done=own(self.done), undone=own(self.undone))


class Past(Struct, frozen=True, gc=False):
    """A closed game. It stays as JSON but for a question about the past, a rename, or a score that may be a record."""

    order: int
    title: str | None
    sitting: Raw

    def read(self) -> Sitting:
        return msgspec.json.decode(self.sitting, type=Sitting)


class Saved(Struct, frozen=True):
    games: dict[int, Sitting] = {}  # By id, in their `order`. All that can still be played are here, and the latest.
    past: dict[int, Past] = {}  # The others, likewise.
    people: tuple[str, ...] = ()  # Their names. A person is an index.
    waiting: tuple[str, ...] = ()  # Names that were given before a game was chosen.
    volume: int | None = None  # Once the table has chosen one.
    erasures: int = 0  # Since the host started.

    @property
    def latest(self) -> Sitting | None:
        return next(reversed(self.games.values()), None)

    @property
    def titles(self) -> set[str | None]:
        return {past.title for past in self.past.values()} | {game.title for game in self._kept}

    @property
    def next_id(self) -> int:
        return 1 + max([0, *self.past, *(game.id for game in self._kept)])

    @property
    def history_size(self) -> int:
        return len(self._kept) + len(self.past)

    @property
    def _kept(self) -> list[Sitting]:
        return [game for game in self.games.values() if game.result and game.fate != "undone"]

    def every_game(self) -> Iterator[Sitting]:
        """The latest first."""
        past = map(Past.read, reversed(self.past.values()))
        return merge(reversed(self.games.values()), past, key=lambda game: -game.order)

    def results(self) -> Iterator[tuple[Sitting, Result]]:
        """The history's games, the latest first."""
        return ((game, game.result) for game in self.every_game() if game.result and game.fate != "undone")

    def names(self, sitting: Sitting) -> dict[str, str]:
        """By seat."""
        return {seat: self.people[person] for seat, person in sitting.players.items()}

    def with_game(self, sitting: Sitting, **changes: Any) -> Self:
        return replace(self, games=self.games | {sitting.id: replace(sitting, **changes)})

    def with_person(self, name: str) -> tuple[Self, int]:
        if name in self.people:
            return self, self.people.index(name)
        return replace(self, people=(*self.people, name)), len(self.people)

    def with_latest(self, sitting: Sitting) -> Self:
        """Moves a game to the end of the order."""
        order = self.latest.order + 1 if self.latest else 1
        others = {id_: game for id_, game in self.games.items() if id_ != sitting.id}
        return replace(self, games=others | {sitting.id: replace(sitting, order=order)})

    def on_table(self, sitting: Sitting) -> Self:
        """Turns to another game. Undo can lead back to the one that it replaces, and to none before that."""
        if sitting is self.latest:
            return self
        kept = self._kept
        revivable = {step.drops for game in kept for step in game.done + game.undone if step.drops != game.id}
        over = {game.id for game in kept if game.is_over or (game.fate == "dropped" and game.id not in revivable)}
        games = {game.id: game.closed() if game.id in over else game for game in kept[:-1]}
        saved = replace(self, games=games | {game.id: game.left() for game in kept[-1:]})
        return saved.with_latest(sitting).archived()

    def archived(self) -> Self:
        """Moves the closed games to the past."""
        if not (closed := [game for game in list(self.games.values())[:-KEPT_OPEN] if not game.pieces]):
            return self
        past = {game.id: Past(game.order, game.title, Raw(msgspec.json.encode(game))) for game in closed}
        games = {id_: game for id_, game in self.games.items() if id_ not in past}
        in_order = sorted((self.past | past).items(), key=lambda pair: pair[1].order)
        return replace(self, games=games, past=dict(in_order))


def name_key(name: str) -> str:
    """« Léa » typed one evening and « lea » heard on another have one record."""
    return fold_word(tidy(name)).replace("-", " ")


def named(value: T, names: Mapping[str, str]) -> T:
    """The same value, with a name in place of each seat, however deep."""
    item: Any = value
    if isinstance(item, dict):
        item = {names.get(key, key): it if type(it) is int else named(it, names) for key, it in item.items()}
    elif isinstance(item, str):
        item = names.get(item, item)
    elif type(item) in (list, tuple):
        item = type(item)(map(named, item, repeat(names)))
    elif isinstance(item, Struct):
        item = type(item)(*named(astuple(item), names))
    elif is_dataclass(item) and not isinstance(item, type):
        item = replace_dataclass(item, **{part.name: named(getattr(item, part.name), names) for part in fields(item)})
    return item  # type: ignore[no-any-return]
