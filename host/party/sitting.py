"""One game being played, with its undo stack: all that the store keeps."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, get_args, get_origin

import msgspec

from grammars.replies import Line
from host.games.base import AnyGame, Board
from host.machine import Move, RefusalError

MAX_STEPS = 1000


@dataclass(frozen=True, eq=False)
class Step:
    """A move, and the board on its other side: before it while it stands, after it once undone."""

    number: int
    label: Line
    board: bytes


@dataclass(eq=False)
class Sitting:
    game: AnyGame
    language: str
    done: list[Step] = field(default_factory=list)
    undone: list[Step] = field(default_factory=list)  # The next to redo is last.
    id: int | None = None  # Its row in the store.
    steps_since_stop: int = 0  # Corrections made after the stop, which undo takes back before the stop itself.

    @property
    def stop_is_last(self) -> bool:
        return self.game.stopped and self.steps_since_stop == 0

    @property
    def position(self) -> bytes:
        return msgspec.json.encode((self.game.board, self.game.deal))

    @contextmanager
    def attempt(self, move: Move) -> Iterator[None]:
        """Puts everything back if the move is refused, and on the undo stack if it records itself."""
        game = self.game
        board, deal, options = map(msgspec.json.encode, (game.board, game.deal, game.options))
        try:
            yield
        except RefusalError:
            game.board = msgspec.json.decode(board, type=game.board_type)
            game.deal = msgspec.json.decode(deal, type=game.deal_type)
            game.options = msgspec.json.decode(options, type=game.options_type)
            raise
        if move.label is not None:
            if move.joins and self.done and self.done[-1].label.key == move.label.key:
                board = self.done.pop().board
            self.done.append(Step(self.done[-1].number + 1 if self.done else 0, move.label, board))
            del self.done[:-MAX_STEPS]
            self.undone.clear()
            self.steps_since_stop += game.stopped
            move.label = None

    def undo(self) -> Line:
        self.steps_since_stop -= self.game.stopped
        return self._cross(self.done, self.undone)

    def redo(self) -> Line:
        self.steps_since_stop += self.game.stopped
        return self._cross(self.undone, self.done)

    def everyone(self) -> set[str]:
        """The players, and those whom undo or redo would seat again."""
        boards = (msgspec.json.decode(step.board, type=Board) for step in (*self.done, *self.undone))
        return {*self.game.seats, *self.game.former_players(), *(player for board in boards for player in board.seats)}

    def rename(self, old: str, new: str) -> None:
        """Everywhere, the undo stack included, as if the player had always been called so."""
        game = self.game
        game.board, game.deal = _renamed(game.board, old, new), _renamed(game.deal, old, new)
        game.forget_talk()
        for steps in (self.done, self.undone):
            for index, step in enumerate(steps):
                board = _renamed(msgspec.json.decode(step.board, type=game.board_type), old, new)
                label = Line(step.label.key, _renamed_values(step.label.values, old, new))
                steps[index] = Step(step.number, label, msgspec.json.encode(board))

    def _cross(self, source: list[Step], target: list[Step]) -> Line:
        step, game = source.pop(), self.game
        target.append(Step(step.number, step.label, msgspec.json.encode(game.board)))
        game.board = msgspec.json.decode(step.board, type=game.board_type)
        game.forget_talk()
        return step.label


def _renamed_values(values: dict[str, Any], old: str, new: str) -> dict[str, Any]:
    return {field: _renamed(value, old, new) for field, value in values.items()}


def _renamed(value: Any, old: str, new: str) -> Any:
    """Any plain string may be a name. Enums and Literal fields are not, so a player may be called « red »."""
    if isinstance(value, msgspec.Struct):
        fields = (part for part in msgspec.structs.fields(value) if not _is_literal(part.type))
        changes = {part.name: _renamed(getattr(value, part.name), old, new) for part in fields}
        return msgspec.structs.replace(value, **changes)
    if isinstance(value, dict):
        return {_renamed(key, old, new): _renamed(item, old, new) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return type(value)(_renamed(item, old, new) for item in value)
    return new if type(value) is str and value == old else value


def _is_literal(kind: Any) -> bool:
    return any(get_origin(part) is Literal for part in (kind, *get_args(kind)))
