"""The state of a game of Kartatrou, and what follows from it."""

from collections import Counter
from copy import deepcopy
from enum import StrEnum
from math import inf
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from grammars.replies import Line, line
from host.games import base
from host.games.box.game import BoxGame
from host.machine import Move

PILE = 10
TARGETS = range(30, 101, PILE)
PILES_IN_PREPARATION = 2
REFILL_DOUBT = 60.0  # Seconds after a move in which « je pioche » may still be its refill.


class Phase(StrEnum):
    PREPARATION = "preparation"
    TURN = "turn"
    THREATENED = "threatened"  # A red has just landed on the next player, who may still answer with a green.
    GUESSING = "guessing"
    OVER = "over"


class Options(base.Options):
    target: Annotated[int, Meta(ge=TARGETS[0], le=TARGETS[-1], multiple_of=PILE)]
    turns: bool


class Guess(Struct):
    guesser: str | None  # Unknown when the host keeps no turns.
    holder: str
    holes: int | None = None
    value: int | None = None
    guess: int | None = None
    sign: int | None = None  # Half a guess: « moins… », or « deux » with no sign.
    size: int | None = None
    hinted: bool = False
    hints: int = 0
    abandoned: bool = False  # Play went on without the second try that a replay allows.
    printed: int | None = None
    verdict: Literal["right", "wrong", "replay"] | None = None

    @property
    def card_is_known(self) -> bool:
        return self.holes is not None and self.value is not None

    @property
    def complete(self) -> bool:
        return self.card_is_known and self.guess is not None

    @property
    def guesser_name(self) -> str | Line:
        return self.guesser or line("kartatrou.the_guesser")


class LastMove(Struct):
    """Enough to play the last move again for someone else, or to judge a guess anew."""

    kind: Literal["pile", "wrong_pile", "swap", "red", "green", "violet", "verdict", "given_up"]
    player: str | None
    before: "Board"
    count: int = 1  # Piles laid, or what a wrong one came to.
    added_up: bool = False


class Absence(Struct):
    """What a player who has left would come back to."""

    seat: int
    piles: int
    red: bool


class Board(base.Board):
    phase: Phase = Phase.PREPARATION
    piles: list[str] = []  # Their owners, in the order laid.
    turn: str | None = None  # None until someone has moved.
    reds: list[str] = []  # Who has a live one, the newest last.
    guess: Guess | None = None
    last: LastMove | None = None
    away: dict[str, Absence] = {}
    streaks: dict[str, int] = {}  # Right guesses in a row, by guesser.


class Deal(base.Deal):
    starter: str | None = None
    started: bool = False  # « C'est parti » is not a move, so undo leaves it alone.


class WrongPile(NamedTuple):
    player: str
    cards: list[int]
    at: float


class Refill(NamedTuple):
    """The last move left this player a card short."""

    player: str | None
    at: float
    doubt_time: float
    may_have_swapped: str | None = None  # Who was up at a « je pioche » that nobody has explained.


class KartatrouState(BoxGame[Board, Deal, Options]):
    def forget_talk(self) -> None:
        super().forget_talk()
        self.pile_at: dict[str, float] = {}
        self.wrong_pile: WrongPile | None = None
        self.refill: Refill | None = None
        self.draw_asked_at = -inf  # When the host asked if « je pioche » was a swap, if it has said nothing since.
        self.called_at: float | None = None  # When the host last named who is up.
        self.talked_for = 0.0  # Seconds from then to the last words of anyone, the host included.

    def note_talk(self, at: float) -> None:
        self.talked_for = 0.0 if self.called_at is None else at - self.called_at

    def expect_refill(self, player: str | None, move: Move) -> None:
        self.refill = Refill(player, move.began, REFILL_DOUBT)

    @property
    def guess(self) -> Guess:
        """The current or latest « Je devine », for rows that only apply when there is one."""
        assert self.board.guess is not None
        return self.board.guess

    @property
    def starter(self) -> str:
        return self.deal.starter if self.deal.starter in self.seats and self.deal.starter else self.seats[0]

    @property
    def turn(self) -> str | None:
        if not self.options.turns or self.phase == Phase.PREPARATION or self.over:
            return None
        return self.board.turn or self.starter

    @property
    def preparing(self) -> bool:
        """Without turns there may be no « c'est parti », so a pile past the limit shows that play has begun."""
        last = self.board.last
        laid = self.board.piles.count(last.player) if last and last.kind == "pile" and last.player else 0
        return self.phase == Phase.PREPARATION and not self.deal.started and laid <= PILES_IN_PREPARATION

    @property
    def open_guess(self) -> Guess | None:
        guess = self.board.guess
        replaying = guess and guess.verdict == "replay" and self.phase == Phase.GUESSING and not guess.abandoned
        return guess if guess and (guess.verdict is None or replaying) else None

    @property
    def active(self) -> list[str]:
        finished = self.winners()
        return [player for player in self.seats if player not in finished]

    def after(self, player: str) -> list[str]:
        """Everyone in turn order, from the next seat round to the player's own."""
        place = self.seats.index(player) + 1
        return self.seats[place:] + self.seats[:place]

    def snapshot(self) -> Board:
        return deepcopy(replace(self.board, last=None))

    def seat_limits(self) -> tuple[int, int]:
        return 2, 8

    def scores(self) -> dict[str, int]:
        return self._scores_of(self.board.piles)

    def progress(self) -> list[dict[str, int]]:
        return [self._scores_of(self.board.piles[: laid + 1]) for laid in range(len(self.board.piles))]

    def _scores_of(self, piles: list[str]) -> dict[str, int]:
        return {player: PILE * piles.count(player) for player in self.seats}

    def winners(self) -> list[str]:
        laid: Counter[str] = Counter()
        finishers = []
        for owner in self.board.piles:
            laid[owner] += PILE
            if laid[owner] == self.options.target:
                finishers.append(owner)
        return finishers

    def champions(self) -> list[str]:
        return self.winners()[:1]

    def standings(self) -> list[base.Standing]:
        """The finishers in their order, then the others by points. Nobody has a place before the first pile."""
        scores, finishers = self.scores(), self.winners()
        arrival = {player: place for place, player in enumerate(finishers)}
        merit = {player: (arrival.get(player, len(finishers)), -score) for player, score in scores.items()}
        return self.ranked(merit if self.board.piles else {})

    def leavers(self) -> dict[str, int]:
        """They have no place, as they did not finish."""
        return {player: PILE * away.piles for player, away in self.board.away.items() if away.piles}

    def view(self) -> dict[str, Any]:
        guess = self.board.guess
        shown = guess and {"guesser": guess.guesser, "holder": guess.holder, "verdict": guess.verdict}
        return {"turn": self.turn, "guess": shown}

    def tell_scores(self, move: Move, players: list[str]) -> None:
        scores = self.final_scores()
        ranked = sorted(players, key=lambda player: -scores[player])
        move.explain("kartatrou.scores", scores=[line("kartatrou.score", player=p, count=scores[p]) for p in ranked])

    def tell_result(self, move: Move) -> None:
        if self.winners():
            move.say("kartatrou.result", players=self.winners())
        else:
            self.tell_scores(move, list(self.final_scores()))
