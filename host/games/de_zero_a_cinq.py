"""De 0 à 5: two players race to sort their cards by value, over two legs and perhaps a decider."""

from collections.abc import Iterator
from enum import StrEnum

from grammars.replies import Line, line
from host.games import base
from host.games.box.race import Race, ask_for_the_start, give_the_signal, race_rows, urge_on
from host.games.box.readings import may_be_about
from host.games.display import Button, Display, Tag, button, player_button, text
from host.machine import Move, RefusalError, Row, says

LEGS = 2
SCORED = "leg_scored"


class Phase(StrEnum):
    READY = "ready"
    RACING = "racing"
    CHECKING = "checking"
    LEVEL = "level"  # One leg each: a decider is on offer.
    OVER = "over"


READY, RACING, CHECKING, LEVEL, OVER = Phase


class Board(base.Board):
    phase: Phase = READY
    first: str | None = None  # Who finished this leg first.
    legs: list[str] = []  # Who won each.


def finish(game: "DeZeroACinq", move: Move) -> None:
    game.board.first = game.finisher(move, game.seats)[0]
    move.record("race.move_finished", players=[game.board.first])


def finish_second(game: "DeZeroACinq", move: Move) -> None:
    raise RefusalError("de-0-a-5.was_first", player=game.board.first)


def check(game: "DeZeroACinq", move: Move) -> None:
    first = game.board.first
    winner = next(player for player in game.seats if (player == first) != (move.reading.intent in ("mistake", "no")))
    game.board.legs.append(winner)
    move.record("race.move_check", player=first or winner)
    move.say("de-0-a-5.leg", player=winner)
    game.fire(SCORED, move)


def share(game: "DeZeroACinq", move: Move) -> None:
    move.record("de-0-a-5.move_share")


def share_out(game: "DeZeroACinq", move: Move) -> None:
    digits, fingers = game.hands
    move.explain("de-0-a-5.hands", digits=digits, fingers=fingers)
    ask_for_the_start(game, move)


def ask_for_check(game: "DeZeroACinq", move: Move) -> None:
    move.say("de-0-a-5.check", player=game.board.first)


def blames_the_first(game: "DeZeroACinq", move: Move) -> bool:
    return may_be_about(move, game.board.first)


def legs_remain(game: "DeZeroACinq", move: Move) -> bool:
    return len(game.board.legs) < LEGS


def is_level(game: "DeZeroACinq", move: Move) -> bool:
    return len(set(game.scores().values())) == 1


class DeZeroACinq(Race[Board]):
    id = "de-0-a-5"
    board_type = Board
    rows = (
        Row("start", [READY], RACING, give_the_signal, flow=True),
        Row("finished", [RACING], CHECKING, finish),
        Row("finished", [CHECKING], None, finish_second),
        Row("correct", [CHECKING], CHECKING, finish),
        Row("all_good", [CHECKING], None, check),
        Row("yes", [CHECKING], None, check, needs_name=True),
        Row("mistake", [CHECKING], None, check, when=blames_the_first),
        Row("no", [CHECKING], None, check, needs_name=True),
        Row(SCORED, [CHECKING], READY, when=legs_remain),
        Row(SCORED, [CHECKING], LEVEL, when=is_level),
        Row(SCORED, [CHECKING], OVER),
        *(Row(on, [LEVEL], READY) for on in ("yes", "decider", "start")),  # The cards are to be swapped first.
        Row("no", [LEVEL], OVER, share),
        *race_rows(READY),
    )
    prompts = {
        READY: share_out,
        RACING: urge_on,
        CHECKING: ask_for_check,
        LEVEL: says("de-0-a-5.offer_decider"),
        OVER: Race.tell_result,
    }

    @property
    def hands(self) -> list[str]:
        """Who has the digits in this leg, then who has the fingers."""
        return self.seats[:: -1 if len(self.board.legs) % 2 else 1]

    def seat_limits(self) -> tuple[int, int]:
        return 2, 2

    def scores(self) -> dict[str, int]:
        return self._scores_of(self.board.legs)

    def progress(self) -> list[dict[str, int]]:
        return [self._scores_of(self.board.legs[: played + 1]) for played in range(len(self.board.legs))]

    def _scores_of(self, legs: list[str]) -> dict[str, int]:
        return {player: legs.count(player) for player in self.seats}

    def view(self) -> dict[str, int]:
        return {"round": max(len(self.board.legs) + (self.phase != OVER), 1)}

    def awaited(self) -> frozenset[str]:
        answers = {RACING: ["finished"], CHECKING: ["all_good", "mistake"], LEVEL: ["yes", "no"]}
        return super().awaited() if self.phase == READY else frozenset(answers.get(self.phase, []))

    def likely_lines(self) -> list[Line]:
        return [line(key, player=player) for key in ("de-0-a-5.check", "de-0-a-5.leg") for player in self.seats]

    def race_buttons(self) -> Iterator[Button]:
        if self.phase == RACING:
            yield from (player_button(player, "finished", tone="gold") for player in self.seats)
        elif self.phase == LEVEL:
            yield from (button("main", "decider"), button("main", "no", name="share", tone="plain"))
        elif self.phase == CHECKING:
            yield from (button("main", "all_good"), button("main", "mistake", tone="plain"))

    def race_display(self) -> Display:
        first, notes = self.board.first, [text("leg", round=self.view()["round"])]
        if self.phase == CHECKING:
            return Display(text("checking_cards", player=first), notes, active=first)
        if self.phase in (LEVEL, OVER):
            return Display(text("level") if self.phase == LEVEL else None)
        tags = {player: [Tag(text(kind))] for player, kind in zip(self.hands, ("digits", "fingers"), strict=False)}
        return Display(text("ready" if self.phase == READY else "racing"), notes, tags=tags)


GAME = DeZeroACinq
