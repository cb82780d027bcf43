"""The state of a score sheet: a list of entries, and what follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from host.games import base

MAX_POINTS = 9_999  # In one entry.
MAX_TARGET = 100_000


class Phase(StrEnum):
    PLAYING = "playing"
    OVER = "over"


class Options(base.Options):
    target: Annotated[int, Meta(ge=1, le=MAX_TARGET)] | None = None
    winner: Literal["highest", "lowest"] = "highest"


class Entry(Struct, frozen=True, array_like=True):
    player: str
    points: int


class Board(base.Board):
    phase: Phase = Phase.PLAYING
    entries: list[Entry] = []


@dataclass(frozen=True)
class LastMove:
    """The entries at the end of the sheet that a correction would replace."""

    entries: list[Entry]
    ended: float


class Sheet(base.Game[Board, base.Deal, Options]):
    def forget_talk(self) -> None:
        self.last_move: LastMove | None = None

    def seat_limits(self) -> tuple[int, int]:
        return 1, 12

    def totals(self, entries: Sequence[Entry]) -> dict[str, int]:
        """For the seated players who have any of these entries."""
        totals: dict[str, int] = {}
        for entry in entries:
            totals[entry.player] = totals.get(entry.player, 0) + entry.points
        return {player: totals[player] for player in self.seats if player in totals}

    def scores(self) -> dict[str, int]:
        return dict.fromkeys(self.seats, 0) | self.totals(self.board.entries)

    def merits(self, entries: Sequence[Entry]) -> dict[str, int]:
        """The lowest is the best. Someone whose points were never given has none."""
        sign = 1 if self.options.winner == "lowest" else -1
        merits = {player: sign * total for player, total in self.totals(entries).items()}
        beaten_by_blanks = len(merits) == 1 < len(self.seats) and min(merits.values()) >= 0
        return {} if beaten_by_blanks else merits

    def leaders(self, entries: Sequence[Entry]) -> list[str]:
        merits = self.merits(entries)
        return [player for player, merit in merits.items() if merit == min(merits.values())]

    def winners(self) -> list[str]:
        return self.leaders(self.board.entries) if self.over else []

    def at_target(self, entries: Sequence[Entry]) -> list[str]:
        target = self.options.target
        return [player for player, total in self.totals(entries).items() if target is not None and total >= target]
