"""The state of a score sheet: its rounds, and all that follows from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from itertools import chain, groupby, repeat
from math import inf

from msgspec import Struct

from host.games import base
from host.games.ardoise.entries import Entry
from host.games.ardoise.rules import Rules, Target, Winner
from host.games.ardoise.tarot_deal import TarotDeal

Cell = tuple[int, str]  # A round's index, and a player.


class Phase(StrEnum):
    PLAYING = "playing"
    OVER = "over"


class Settings(Struct):
    preset: str | None = None
    presets: str | None = None
    target: Target | None = None
    winner: Winner | None = None


class Options(base.Options):
    rules: Rules
    presets: list[Rules] = []  # The games that the sheet may yet be named after, the user's own first.
    own: int = 0  # How many of them are the user's.


class Round(Struct, omit_defaults=True, gc=False):
    cells: dict[str, int] = {}  # A blank has no key.
    belote: str | None = None  # The team that held it.
    bonuses: dict[str, int] = {}  # At belote, the part of a cell that the cards did not win.
    counted_by: tuple[str, ...] = ()  # At belote, the teams whose count was said, and not worked out.
    taken: tuple[str, int] | None = None  # At belote, the taker and their count, which a belote may yet rescue.
    tarot: TarotDeal | None = None


class Board(base.Board):
    phase: Phase = Phase.PLAYING
    rounds: list[Round] = []
    closed: bool = False  # The last round takes no more scores, though it may have blanks.
    dealer: Cell | None = None  # Who deals in one round. The others follow in turn.
    first: str | None = None  # Who plays first, if not the first seated.
    newcomers: list[str] = []  # Those who joined late, and have no starting score yet.
    joined: dict[str, int] = {}  # For each who came late, the index of their first round.
    left: list[str] = []  # Those who have left the table, and may have come back.
    end_offered: bool = False
    draft: TarotDeal | None = None  # A deal of which something is yet to be said.


@dataclass(frozen=True)
class LastMove:
    """What « non, trente » takes back and writes again."""

    entries: list[Entry]
    replaced: dict[int, Round]  # The rounds that it changed, as they were.
    length: int  # Of the sheet before it.
    closed: bool
    ended: float


@dataclass(frozen=True)
class Asked:
    """The blanks that the host has just named, so that a bare number fills one."""

    cells: list[Cell]
    at: float
    to_end: bool = False  # The winner is named once they are filled.
    to_join: bool = False  # It is a newcomer's starting score.


class Sheet(base.Game[Board, base.Deal, Options]):
    def forget_talk(self) -> None:
        self.last_move: LastMove | None = None
        self.asked: Asked | None = None
        self.has_new_teams = False  # The party is about to seat them.
        self.named_turn_at = -inf
        self.counted_at = -inf  # When a deal was last counted.
        self.roles_named: list[str] = []  # At tarot, those that the last sentence gave to someone.

    @property
    def rules(self) -> Rules:
        return self.options.rules

    @property
    def rounds(self) -> list[Round]:
        return self.board.rounds

    @property
    def is_belote(self) -> bool:
        return self.rules.counting == "belote" and len(self.seats) == 2

    @property
    def needs_teams(self) -> bool:
        return self.rules.teams and len(self.seats) == 4

    def title(self) -> str | None:
        return self.rules.title

    def seat_limits(self) -> tuple[int, int]:
        if self.rules.teams:
            return 2, len(self.seats) if self.is_belote and self.rounds else 4
        return (3, 5) if self.rules.counting == "tarot" else (1, 12)

    def limits(self) -> range:
        """Of one cell."""
        return range(0 if self.rules.counts_down else self.rules.least, self.rules.most + 1)

    def totals(self, players: list[str], rounds: int | None = None) -> dict[str, int]:
        """After so many rounds, or after all."""
        rows, rules = [round_.cells for round_ in self.rounds[:rounds]], self.rules
        if rules.is_a_race:
            return {it: reduce(rules.after, [row[it] for row in rows if it in row], rules.start) for it in players}
        return {it: rules.start + sum(map(dict.get, rows, repeat(it), repeat(0))) for it in players}

    def running_totals(self, players: list[str], first: int = 0, end: int | None = None) -> Iterator[dict[str, int]]:
        """Before the first of these rounds, then after each."""
        yield (totals := self.totals(players, first))
        for cells in (round_.cells for round_ in self.rounds[first:end]):
            yield (totals := {it: self.rules.after(n, cells[it]) if it in cells else n for it, n in totals.items()})

    def scores(self) -> dict[str, int]:
        return self.totals(self.seats)

    def leavers(self) -> dict[str, int]:
        """They have no place, as the rounds that they missed would win or lose by themselves."""
        return self.totals([it for it in self.former_players() if it in self.board.left]) if self.board.left else {}

    def former_players(self) -> list[str]:
        counted = dict.fromkeys(chain.from_iterable([round_.cells for round_ in self.rounds]))
        return [player for player in counted if player not in self.seats]

    def progress(self) -> list[dict[str, int]]:
        return [*self.running_totals([*self.final_scores()])][1:] or [self.scores()]

    def total_before(self, index: int, player: str) -> int:
        return self.totals([player], index)[player]

    def sheet(self) -> list[dict[str, int]]:
        """The rounds as they count. A visit that went below zero is kept as said, as a correction may revive it."""
        if not self.rules.counts_down:
            return [round_.cells for round_ in self.rounds]
        rows = [dict(round_.cells) for round_ in self.rounds]
        left: dict[str, int] = {}
        for row in rows:
            for player, points in row.items():
                before = left.get(player, self.rules.start)
                left[player] = self.rules.after(before, points)
                row[player] = before - left[player]
        return rows

    def latest_round_of(self, player: str) -> int | None:
        return next((index for index in reversed(range(len(self.rounds))) if player in self.rounds[index].cells), None)

    def out(self) -> list[str]:
        """Those who have missed too often running."""
        if not (misses := self.rules.misses):
            return []
        played = [row.cells for row in self.rounds]
        throws = {it: [row[it] for row in played[self.board.joined.get(it, 0) :] if it in row] for it in self.seats}
        return [
            it
            for it in self.seats
            if any(not points and len(list(run)) >= misses for points, run in groupby(throws[it]))
        ]

    def playing(self) -> list[str]:
        out = self.out()
        return [player for player in self.seats if player not in out]

    def missing(self) -> list[str]:
        """Those who have no cell in the last round, where a blank is not a zero."""
        if not self.rounds or self.rules.blanks_are_zeros:
            return []
        return [player for player in self.playing() if player not in self.rounds[-1].cells]

    def blanks(self) -> list[Cell]:
        players = [] if self.rules.blanks_are_zeros else self.playing()
        return [(index, it) for index, row in enumerate(self.rounds) for it in players if it not in row.cells]

    def open_round(self) -> int:
        """The index of the round being filled, or about to be."""
        return len(self.rounds) - (not self.board.closed and bool(self.missing()))

    def round_number(self) -> int:
        return max(len(self.rounds), 1) if self.over else self.open_round() + 1

    def next_to_play(self) -> str | None:
        """The player after the last one who scored."""
        if not (self.rules.turns and self.seats) or self.over:
            return None
        scored = [player for player in self.rounds[-1].cells if player in self.seats] if self.rounds else []
        first = self.seats.index(self.board.first) if self.board.first in self.seats else 0
        waiting = self.missing() if self.open_round() < len(self.rounds) else []
        if scored and (waiting or not (self.board.closed or self.board.first in self.seats)):
            first = self.seats.index(scored[-1]) + 1
        due = waiting or self.playing()
        return next((player for player in self.seats[first:] + self.seats[:first] if player in due), None)

    def due(self) -> list[str]:
        """Those whose score is awaited."""
        return [player] if (player := self.next_to_play()) else self.missing()

    def dealer(self) -> str | None:
        if self.board.dealer is None or self.board.dealer[1] not in self.seats or self.over:
            return None
        index, player = self.board.dealer
        return self.seats[(self.seats.index(player) + self.open_round() - index) % len(self.seats)]

    def turn(self) -> str | None:
        return self.next_to_play() or self.dealer()

    def merits(self) -> dict[str, int]:
        """The lowest is the best. Someone who is out, or whose points were never given, has none."""
        counted = {player for player in self.seats if self.latest_round_of(player) is not None}
        if counted and (self.rules.blanks_are_zeros or self.rules.is_a_race):
            counted = set(self.seats)
        sign, scores = 1 if self.rules.lowest_wins else -1, self.scores()
        merits = {player: sign * scores[player] for player in self.playing() if player in counted}
        is_beaten_by_blanks = len(merits) == 1 < len(self.playing()) and min(merits.values()) >= sign * self.rules.start
        return {} if is_beaten_by_blanks else merits

    def leaders(self) -> list[str]:
        merits = self.merits()
        return [player for player, merit in merits.items() if merit == min(merits.values())]

    def winners(self) -> list[str]:
        return self.leaders() if self.over else []

    def at_target(self) -> list[str]:
        if (goal := self.rules.goal) is None or not self.rounds:
            return []
        return [it for it, total in self.scores().items() if (total == goal if self.rules.is_a_race else total >= goal)]

    def is_played_out(self) -> bool:
        """Whether its rules end it, once the round is whole."""
        if self.out() and len(self.playing()) < 2:
            return True
        is_due = bool(self.at_target()) or (self.rules.rounds is not None and len(self.rounds) >= self.rules.rounds)
        best = sorted(self.merits().values()) if is_due and self.rules.lead else []
        return is_due and (len(best) < 2 or best[1] - best[0] >= (self.rules.lead or 0))
