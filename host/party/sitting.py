"""One game being played, with its undo stack: all that the store keeps."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import msgspec

from grammars.replies import Line
from host.games.base import AnyGame
from host.machine import Move, RefusalError

MOST_STEPS = 1000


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
            del self.done[:-MOST_STEPS]
            self.undone.clear()
            move.label = None

    def undo(self) -> Line:
        return self._cross(self.done, self.undone)

    def redo(self) -> Line:
        return self._cross(self.undone, self.done)

    def _cross(self, source: list[Step], target: list[Step]) -> Line:
        step, game = source.pop(), self.game
        target.append(Step(step.number, step.label, msgspec.json.encode(game.board)))
        game.board = msgspec.json.decode(step.board, type=game.board_type)
        game.forget_talk()
        return step.label
