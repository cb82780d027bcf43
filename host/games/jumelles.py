"""Les cartes jumelles: a race to take each card's twin, then a count that must come to the whole pack."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from host.games import base
from host.games.box.quiz import quiz_rows
from host.games.box.race import Race, ask_for_the_start, give_the_signal
from host.games.display import Button, button, player_button
from host.machine import Move, QuestionError, RefusalError, Row, says

PACK = 36
TALLIED = "tallied"


class Phase(StrEnum):
    READY = "ready"
    RACING = "racing"
    COUNTING = "counting"
    OVER = "over"


READY, RACING, COUNTING, OVER = Phase


class Board(base.Board):
    phase: Phase = READY
    counts: dict[str, int] = {}


def finish(game: "Jumelles", move: Move) -> None:
    move.record("jumelles.move_finished")


def count(game: "Jumelles", move: Move) -> None:
    players = move.reading.texts("player") or game.uncounted[:1]
    slots = move.reading.slots
    counts = [said * (2 if slot == "pairs" else 1) for slot, said in slots if isinstance(said, int)]
    if not players:
        raise QuestionError("player", "race.who")
    if len(players) == 1:
        counts = counts[-1:]
    if len(counts) != len(players):
        raise RefusalError("party.which_number")
    if max(counts) > PACK:
        raise RefusalError("jumelles.too_many", count=PACK)
    told = dict(zip(players, counts, strict=True))
    if not told.items() <= game.board.counts.items():
        move.record("jumelles.move_count", players=players)
    game.board.counts |= told
    for player, cards in told.items():
        move.say("jumelles.noted", player=player, count=cards)
    game.fire(TALLIED, move)


def ask_for_counts(game: "Jumelles", move: Move) -> None:
    total = sum(game.scores().values())
    if game.odd:
        move.say("jumelles.odd", players=game.odd)
    if game.uncounted:
        move.say("jumelles.ask_count", player=game.uncounted[0])
    elif total != PACK:
        move.say("jumelles.missing" if total < PACK else "jumelles.extra", count=abs(total - PACK), pack=PACK)


def all_adds_up(game: "Jumelles", move: Move) -> bool:
    return not game.uncounted and not game.odd and sum(game.scores().values()) == PACK


def someone_is_uncounted(game: "Jumelles", move: Move) -> bool:
    return bool(game.uncounted)


def names_a_player(game: "Jumelles", move: Move) -> bool:
    return move.reading.has("player")


def is_no_single_catch(game: "Jumelles", move: Move) -> bool:
    """During the race, « une paire pour Tom » is commentary."""
    return names_a_player(game, move) and move.reading.numbers("pairs") != [1]


class Jumelles(Race[Board]):
    id = "jumelles"
    board_type = Board
    rows = (
        Row("start", [READY], RACING, give_the_signal, flow=True),
        Row("finished", [RACING], COUNTING, finish),
        Row("count", [COUNTING], COUNTING, count),
        Row("count", [RACING], COUNTING, count, when=is_no_single_catch),
        Row("count", [OVER], COUNTING, count, when=names_a_player),
        Row("number", [COUNTING], COUNTING, count, when=someone_is_uncounted),
        Row("set_score", [RACING, COUNTING, OVER], COUNTING, count, needs_name=True),
        Row("all_good", [COUNTING], COUNTING),
        Row("mistake", [COUNTING, OVER], None, says("jumelles.help")),
        Row(TALLIED, [COUNTING], OVER, when=all_adds_up),
        *quiz_rows(READY),
    )
    prompts = {READY: ask_for_the_start, COUNTING: ask_for_counts, OVER: Race.tell_result}

    @property
    def uncounted(self) -> list[str]:
        return [player for player in self.seats if player not in self.board.counts]

    @property
    def odd(self) -> list[str]:
        return [player for player, cards in self.scores().items() if cards % 2]

    def scores(self) -> dict[str, int]:
        return {player: self.board.counts.get(player, 0) for player in self.seats}

    def buttons(self) -> Iterator[Button]:
        yield button("main", "start")
        if self.phase == RACING:
            yield from (player_button(player, "finished") for player in self.seats)
        elif self.phase == COUNTING:
            yield from (replace(player_button(player, "count"), field="number") for player in self.seats)

    def awaited(self) -> frozenset[str]:
        return frozenset({READY: ["start"], RACING: ["finished"], COUNTING: ["count", "number"]}.get(self.phase, []))

    def remove_player(self, name: str, move: Move) -> None:
        super().remove_player(name, move)
        self.board.counts.pop(name, None)
        self.fire(TALLIED, move)


GAME = Jumelles
