"""The state of a game of Chacun son trou: its rounds, who judges and plays each, and the penalties."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from math import inf
from typing import Annotated, Literal

from msgspec import Meta, Struct

from grammars.replies import Line, line
from host.events import Say
from host.games import base
from host.games.trou.cards import PRACTICE, require_known

MIN_FINGERS, MAX_FINGERS = 2, 5
MAX_SEATS = 12
CARDS_PER_FINGER = 5
MIN_REACTION_TIME = 0.7  # Seconds. A call that begins sooner after a card is about the card before.
DEFAULT_PACE = 3.0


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

    def __post_init__(self) -> None:
        require_known(self.deck)


class Penalty(Struct, frozen=True, array_like=True):
    player: str
    round: int  # From 1.
    card: int | None  # Its place in the round, from 0. None when the host did not read it.


class Absence(Struct, array_like=True):
    """Someone left in mid-round, once `since` of its cards were played, and was back in it after `until`."""

    player: str
    round: int
    since: int
    until: int | None = None


class NamedJudge(Struct, frozen=True):
    """The table's choice for one round."""

    player: str
    round: int


class Board(base.Board):
    penalties: list[Penalty] = []
    absences: list[Absence] = []
    named_judge: NamedJudge | None = None


class Round(Struct):
    judge: str | None
    players: list[str]
    cards: list[str]  # Empty when a person reads.
    played: int = 0  # When a person reads, the number of cards that they were told to take.

    def __post_init__(self) -> None:
        require_known(self.cards)


class Deal(base.Deal):
    phase: Phase = Phase.READY
    rounds: list[Round] = []
    practice_card: int = 0
    practice_is_answered: bool = False  # The host has said what was right on that card.
    called: bool = False  # Someone has made a call on the current card.
    ignored: int = 0  # How many times running « Qui ? » got no answer.


@dataclass(frozen=True)
class Call:
    """Who was named, and for which card."""

    players: list[str]
    round: int
    card: int | None
    ended: float


class TrouState(base.Game[Board, Deal, Options]):
    def __init__(self, options: Options, board: Board, deal: Deal, stopped: bool = False) -> None:
        self.read_at: dict[int, float] = {}  # When each card of the round was first read to its end.
        self.asked_about: int | None = None  # The card for which the host asked « Qui ? ».
        self.silent_cards = 0
        self.penalties_at_last_remark = len(board.penalties)
        self.seats_last_seen = list(board.seats)  # Shows whether an undo has moved anyone.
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
        """The deal keeps it, because undo never rewinds the cards."""
        return self.deal.phase

    @phase.setter
    def phase(self, phase: Phase) -> None:
        self.deal.phase = phase

    @property
    def round(self) -> Round:
        """The round under way, or the one just played."""
        return self.deal.rounds[-1]

    @property
    def round_number(self) -> int:
        """Of the round under way, or about to start."""
        begun = self.phase in IN_ROUND or (self.over and bool(self.deal.rounds))
        return len(self.deal.rounds) + (0 if begun else 1)

    @property
    def rounds_due(self) -> int:
        """One a person, unless the table chose. A round judged by someone who has left is nobody else's turn."""
        return self.options.rounds or len(self.seats) + sum(
            round_.judge is not None and round_.judge not in self.seats for round_ in self.deal.rounds
        )

    @property
    def round_count(self) -> int:
        return max(self.rounds_due, self.round_number)

    @property
    def judge(self) -> str | None:
        """Of the round under way, or about to start."""
        judge = self.round.judge if self.round_number == len(self.deal.rounds) else self.next_lineup()[0]
        return judge if judge in self.seats else None

    @property
    def card(self) -> str | None:
        if self.phase == Phase.PRACTICE:
            return PRACTICE[self.deal.practice_card]
        rounds = (round_ for round_ in reversed(self.deal.rounds) if round_.cards)
        return next((round_.cards[round_.played - 1] for round_ in rounds), None)

    def card_called_at(self, began: float) -> int | None:
        if not self.round.cards:
            return None
        card = self.round.played - 1
        while card > 0 and round(began - self.read_at.get(card, -inf), 6) < MIN_REACTION_TIME:
            card -= 1
        return card

    def judge_was_chosen(self) -> bool:
        return self.options.judge == "rotating" or self.options.reader == "table"

    def has_judge(self) -> bool:
        return self.judge_was_chosen() or len(self.seats) > MAX_FINGERS

    def next_lineup(self) -> tuple[str | None, list[str]]:
        """Unless the table has named one, the judge is the next clockwise of those who judged least."""
        seats, rounds, named = self.seats, self.deal.rounds, self.board.named_judge
        if not seats or not self.has_judge():
            return None, list(seats)
        if named and named.round == len(rounds) + 1 and named.player in seats:
            return named.player, self.players_judged_by(named.player)
        after_last_judge = rounds[-1].players if rounds else []
        start = next((seats.index(player) for player in after_last_judge if player in seats), 0)
        turns = Counter(round_.judge for round_ in rounds)
        judge = min(seats[start:] + seats[:start], key=lambda player: turns[player])
        return judge, self.players_judged_by(judge)

    def players_judged_by(self, judge: str) -> list[str]:
        place = self.seats.index(judge)
        return (self.seats[place + 1 :] + self.seats[:place])[:MAX_FINGERS]

    def seat_limits(self) -> tuple[int, int]:
        return MIN_FINGERS + self.judge_was_chosen(), MAX_SEATS

    def too_few(self) -> Line:
        if not self.judge_was_chosen():
            return super().too_few()
        return line("trou.three_for_real_cards" if self.options.reader == "table" else "trou.three_for_a_judge")

    def scores(self) -> dict[str, int]:
        counts = self.penalty_counts()
        return {player: counts[player] for player in self.seats}

    def penalty_counts(self, last_round: int | None = None) -> Counter[str]:
        """The leavers' too."""
        return Counter(it.player for it in self.board.penalties if last_round is None or it.round <= last_round)
