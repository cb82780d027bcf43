"""The state of a game of Chacun son trou, and what follows from it."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import inf
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from grammars.replies import Line, line
from host.events import Say, Wait, WaitKind
from host.games import base
from host.games.trou import cards
from host.machine import Move

MAX_FINGERS = 5
CARDS_PER_FINGER = 5
MIN_REACTION_TIME = 0.7  # Nobody calls this soon after a card: such a call is about the one before.
DEFAULT_PACE = 3.0
PRACTICE_PACE = 4.0


class Phase(StrEnum):
    READY = "ready"
    PRACTICE = "practice"
    JUDGING = "judging"
    ASKING = "asking"  # The host has asked « Qui ? ».
    REAL_CARDS = "real_cards"  # A person reads.
    OVER = "over"


READING = (Phase.JUDGING, Phase.ASKING)
IN_ROUND = (*READING, Phase.REAL_CARDS)


class Options(base.Options):
    reader: Literal["host", "table"]
    judge: Literal["table", "rotating"]
    rounds: Annotated[int, Meta(ge=1, le=100)] | None
    pace: Annotated[float, Meta(gt=0, le=600)] | Literal["manual"]
    deck: list[str]


class Penalty(Struct, frozen=True, array_like=True):
    player: str
    round: int  # From 1.
    card: int | None  # Its place in the round, from 0. None when the host did not read it.


class Absence(Struct, array_like=True):
    """Someone left in mid-round. `since` and `until` count its cards."""

    player: str
    round: int
    since: int
    until: int | None = None


class Board(base.Board):
    penalties: list[Penalty] = []
    absences: list[Absence] = []


class Round(Struct):
    judge: str | None
    players: list[str]
    cards: list[str]  # Empty when a person reads.
    played: int = 0


class Deal(base.Deal):
    phase: Phase = Phase.READY
    rounds: list[Round] = []
    practice_card: int = 0
    called: bool = False  # Someone has spoken up about the current card.
    ignored: int = 0  # How many times running « Qui ? » got no answer.


@dataclass(frozen=True)
class Call:
    players: list[str]
    card: int | None
    ended: float


class TrouState(base.Game[Board, Deal, Options]):
    def __init__(self, options: Options, board: Board, deal: Deal, stopped: bool = False) -> None:
        self.read_at: dict[int, float] = {}  # When each card of the round was first read to its end.
        self.asked_about: int | None = None
        self.silent_cards = 0
        super().__init__(options, board, deal, stopped)

    def forget_talk(self) -> None:
        self.last_call: Call | None = None
        self.called_at: dict[str, float] = {}

    def heard_sound(self) -> None:
        self.silent_cards = 0

    def spoken(self, say: Say, at: float) -> None:
        if say.cue == "card":
            self.read_at = {card: at if read == inf else read for card, read in self.read_at.items()}

    @property
    def phase(self) -> Phase:
        return self.deal.phase

    @phase.setter
    def phase(self, phase: Phase) -> None:
        self.deal.phase = phase

    @property
    def round(self) -> Round:
        """The round under way, or the one just played."""
        return self.deal.rounds[-1]

    @property
    def round_count(self) -> int:
        return self.options.rounds or len(self.seats)

    @property
    def card(self) -> str | None:
        rounds = (round_ for round_ in reversed(self.deal.rounds) if round_.cards)
        return next((round_.cards[round_.played - 1] for round_ in rounds), None)

    def card_called_at(self, began: float) -> int | None:
        if not self.round.cards:
            return None
        card = self.round.played - 1
        while card > 0 and round(began - self.read_at.get(card, -inf), 6) < MIN_REACTION_TIME:
            card -= 1
        return card

    def has_judge(self) -> bool:
        return self.options.judge == "rotating" or self.options.reader == "table" or len(self.seats) > MAX_FINGERS

    def next_lineup(self) -> tuple[str | None, list[str]]:
        """The next round's judge, and who plays it."""
        seats, rounds = self.seats, self.deal.rounds
        if not seats or not self.has_judge():
            return None, list(seats)
        place = 0
        if rounds and rounds[-1].judge in seats:
            place = (seats.index(rounds[-1].judge) + 1) % len(seats)
        elif rounds:  # The judge has left, or there was none: the round's players are in seating order after them.
            place = next((seats.index(player) for player in rounds[-1].players if player in seats), 0)
        return seats[place], (seats[place + 1 :] + seats[:place])[:MAX_FINGERS]

    def seat_limits(self) -> tuple[int, int]:
        return (3 if self.options.judge == "rotating" or self.options.reader == "table" else 2), 12

    def scores(self) -> dict[str, int]:
        return self._scores_after(inf)

    def progress(self) -> list[dict[str, int]]:
        return [self._scores_after(number + 1) for number in range(len(self.deal.rounds))]

    def _scores_after(self, round_number: float) -> dict[str, int]:
        counts = Counter(penalty.player for penalty in self.board.penalties if penalty.round <= round_number)
        return {player: counts[player] for player in self.seats}

    def cards_played(self) -> dict[str, int]:
        """For those who played any."""
        played = {p: sum(round_.played for round_ in self.deal.rounds if p in round_.players) for p in self.seats}
        for away in self.board.absences:
            until = self.deal.rounds[away.round - 1].played if away.until is None else away.until
            played[away.player] = played.get(away.player, 0) - (until - away.since)
        return {player: count for player, count in played.items() if count > 0}

    def add_player(self, name: str, move: Move) -> None:
        super().add_player(name, move)
        for away in self.board.absences:
            if (away.player, away.round, away.until) == (name, len(self.deal.rounds), None):
                away.until = self.round.played

    def remove_player(self, name: str, move: Move) -> None:
        super().remove_player(name, move)
        if self.phase in READING and name in self.round.players:
            self.board.absences.append(Absence(name, len(self.deal.rounds), self.round.played))

    def winners(self) -> list[str]:
        if not self.over:
            return []
        scores = self.scores()
        rates = {player: Fraction(scores[player], count) for player, count in self.cards_played().items()}
        return [player for player, rate in rates.items() if rate == min(rates.values())]

    def wait(self) -> Wait | None:
        if self.options.pace == "manual" or self.phase not in (*READING, Phase.PRACTICE):
            return None
        return Wait(max(self.options.pace, PRACTICE_PACE if self.phase == Phase.PRACTICE else 0), WaitKind.PACE)

    def awaited(self) -> frozenset[str]:
        if self.phase == Phase.ASKING:
            return frozenset({"players", "culprits", "nobody"})
        return frozenset({"start"} if self.phase == Phase.READY else ())

    def view(self) -> dict[str, Any]:
        begun = self.phase in IN_ROUND or (self.over and bool(self.deal.rounds))
        return {
            "round": len(self.deal.rounds) + (0 if begun else 1),
            "judge": self.round.judge if begun else self.next_lineup()[0],
            "card": self.card,
            "cards_read": self.round.played if self.phase in READING else 0,
        }

    def detail(self) -> dict[str, Any]:
        card = cards.PRACTICE[self.deal.practice_card] if self.phase == Phase.PRACTICE else None
        if self.phase in READING:
            card = self.card
        return {
            "rounds": max(self.round_count, len(self.deal.rounds)),
            "playing": self.round.players if self.phase in IN_ROUND else self.next_lineup()[1],
            "cards": len(self.round.cards) if self.phase in READING else 0,
            "card": card,
            "card_line": cards.wording(card) if card else None,
        }

    def likely_lines(self) -> list[Line]:
        next_counts = [line("trou.count", player=player, count=count + 1) for player, count in self.scores().items()]
        coming = self.round.cards[self.round.played :][:2] if self.phase in READING else []
        fixed = [line("trou.already_counted"), line("trou.who")]
        return [
            *next_counts,
            *map(cards.wording, coming),
            *fixed,
            *map(cards.wording, dict.fromkeys(self.options.deck)),
        ]

    def tell_scores(self, move: Move, players: list[str]) -> None:
        scores = self.scores()
        if len(players) == 1:
            move.say("trou.count", player=players[0], count=scores[players[0]])
        else:
            ranked = sorted(players, key=lambda player: scores[player])
            move.explain("trou.scores", scores=[line("trou.score", player=p, count=scores[p]) for p in ranked])

    def tell_result(self, move: Move) -> None:
        self.tell_scores(move, self.seats)
        played = self.cards_played()
        if len({played.get(player, 0) for player in self.seats}) > 1:
            move.explain("trou.by_rate")
        move.celebrate("trou.winners", players=self.winners())

    def restored(self, move: Move, winners_before: list[str]) -> None:
        if self.winners() != winners_before:
            move.celebrate("trou.winners", players=self.winners())
