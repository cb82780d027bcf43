"""Mes 10 et plus: the first to lay every card, and to announce a total that holds, wins."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from grammars.replies import Line, line
from host.games import base
from host.games.box.game import NumberQuestion
from host.games.box.race import Race, ask_for_the_start, give_the_signal, race_rows, urge_on
from host.games.box.readings import confirm_if_unsure, is_unmistakable, may_be_about
from host.games.display import Button, Display, Tag, button, player_button, text
from host.machine import Move, QuestionError, RefusalError, Row

PILE = 10
NEXT_UP = "next_up"


class Phase(StrEnum):
    READY = "ready"
    RACING = "racing"
    ANNOUNCING = "announcing"  # The earliest finisher still in owes a total.
    CHECKING = "checking"  # The table is checking the piles.
    OVER = "over"


READY, RACING, ANNOUNCING, CHECKING, OVER = Phase
UNDER_WAY = (RACING, ANNOUNCING, CHECKING)


class Board(base.Board):
    phase: Phase = READY
    finishers: list[str] = []
    out: list[str] = []  # Someone who leaves and comes back is still out.
    totals: dict[str, int] = {}
    winner: str | None = None


def finish(game: "MesDix", move: Move) -> None:
    racing = [player for player in game.seats if player not in game.board.finishers]
    players = [player for player in game.finisher(move, racing) if player in racing] if racing else []
    if not players:
        raise RefusalError("race.already_noted")
    game.board.finishers += players
    move.record("race.move_finished", players=players)
    if others := [player for player in players if player != game.waiting[0]]:  # The prompt names the first.
        move.say("mes-10.finished", players=others)


def correct_finisher(game: "MesDix", move: Move) -> None:
    player = move.reading.texts("player")[0]
    if player in game.board.finishers:
        raise RefusalError("race.already_noted")
    game.board.finishers[-1] = player
    move.record("race.move_finished", players=[player])
    move.say("mes-10.finished", players=[player])
    if game.waiting == [player]:
        game.reenter(move)


def announce(game: "MesDix", move: Move) -> None:
    reading, named = move.reading, move.reading.text("player")
    if named is None and not game.waiting:
        raise QuestionError("player", "race.who")
    if named is not None and named not in game.board.finishers:
        game.board.finishers.append(named)
    player = game.waiting[0] if game.waiting else named
    if named in game.board.out:
        raise RefusalError("mes-10.is_out", player=named)
    if player is None or named not in (None, player):
        raise RefusalError("mes-10.not_first", player=player)
    piles, rest = reading.number("piles"), reading.number("rest")
    total = _total(piles, rest, reading.number("number"))
    confirm_if_unsure(move, total)
    game.board.totals[player] = total
    move.record("mes-10.move_total", player=player)
    if piles is not None and total != PILE * piles + (rest or 0):
        move.say("mes-10.wrong_sum", total=PILE * piles + (rest or 0), said=total)
        lose(game, move)
    elif piles is None and rest is not None and (total - rest) % PILE:
        move.say("mes-10.wrong_rest", rest=rest, said=total)
        lose(game, move)


def _total(piles: int | None, rest: int | None, said: int | None) -> int:
    if rest is not None and rest > PILE:
        raise RefusalError("mes-10.bad_rest")
    if said is None and piles is not None and rest is not None:
        return PILE * piles + rest
    if said is None:
        raise QuestionError("number", "mes-10.how_many")
    if piles is not None and rest is None and 0 < said - PILE * piles < PILE:
        raise QuestionError("number", "mes-10.ask_rest", slot="rest")
    return said


def find_mistake(game: "MesDix", move: Move) -> None:
    move.record("race.move_check", player=game.waiting[0])
    lose(game, move)


def lose(game: "MesDix", move: Move) -> None:
    move.say("mes-10.loses", player=game.waiting[0])
    game.board.out.append(game.waiting[0])
    game.fire(NEXT_UP, move)


def win(game: "MesDix", move: Move) -> None:
    game.board.winner = game.waiting[0]
    move.record("race.move_check", player=game.waiting[0])


def ask_for_total(game: "MesDix", move: Move) -> None:
    move.say("mes-10.ask_total", player=game.waiting[0])


def ask_for_check(game: "MesDix", move: Move) -> None:
    move.say("mes-10.check", player=game.waiting[0], total=game.board.totals[game.waiting[0]])


def someone_is_waiting(game: "MesDix", move: Move) -> bool:
    return bool(game.waiting)


def everyone_is_out(game: "MesDix", move: Move) -> bool:
    return set(game.seats) <= set(game.board.out)


def last_finisher_is_unheard(game: "MesDix", move: Move) -> bool:
    return game.board.finishers[-1] not in {*game.board.totals, *game.board.out}


def blames_who_is_up(game: "MesDix", move: Move) -> bool:
    return may_be_about(move, game.waiting[0])


def clearly_blames_who_is_up(game: "MesDix", move: Move) -> bool:
    return blames_who_is_up(game, move) and is_unmistakable(move)


def is_no_single_pile(game: "MesDix", move: Move) -> bool:
    """During the check, « ça fait dix » is about one pile."""
    return (move.reading.number("number") or PILE + 1) > PILE or move.reading.has("player")


def names_a_player(game: "MesDix", move: Move) -> bool:
    return move.reading.has("player") or move.addressed


class MesDix(Race[Board]):
    id = "mes-10"
    board_type = Board
    rows = (
        Row("start", [READY], RACING, give_the_signal, flow=True),
        Row("finished", [RACING], ANNOUNCING, finish),
        Row("finished", [ANNOUNCING, CHECKING], None, finish),
        Row("correct", [ANNOUNCING, CHECKING], None, correct_finisher, when=last_finisher_is_unheard),
        Row("total", [ANNOUNCING], CHECKING, announce),
        Row("total", [CHECKING], CHECKING, announce, when=is_no_single_pile),
        Row("total", [RACING], CHECKING, announce, when=names_a_player),
        Row("number", [ANNOUNCING], CHECKING, announce),
        Row("all_good", [CHECKING], OVER, win),
        Row("yes", [CHECKING], OVER, win, needs_name=True),
        Row("all_good", [ANNOUNCING], ANNOUNCING),
        Row("mistake", [ANNOUNCING], None, find_mistake, when=clearly_blames_who_is_up),
        Row("mistake", [CHECKING], None, find_mistake, when=blames_who_is_up),
        Row("no", [CHECKING], None, find_mistake, needs_name=True),
        Row(NEXT_UP, UNDER_WAY, ANNOUNCING, when=someone_is_waiting),
        Row(NEXT_UP, UNDER_WAY, OVER, when=everyone_is_out),
        Row(NEXT_UP, UNDER_WAY, RACING),
        *race_rows(READY),
    )
    prompts = {
        READY: ask_for_the_start,
        RACING: urge_on,
        ANNOUNCING: ask_for_total,
        CHECKING: ask_for_check,
        OVER: Race.tell_result,
    }

    @property
    def waiting(self) -> list[str]:
        """The finishers who are still in, earliest first."""
        return [player for player in self.board.finishers if player not in self.board.out]

    def scores(self) -> dict[str, int]:
        return {player: self.board.totals.get(player, 0) for player in self.seats}

    def standings(self) -> list[base.Standing]:
        """The order of finishing decides, whatever the totals, but only once a total has held."""
        order = {player: place for place, player in enumerate(self.waiting)} if self.board.winner else {}
        standings = self.ranked(order)
        for standing in standings:
            standing.out = standing.player in self.board.out
        return sorted(standings, key=lambda standing: standing.out)

    def score_in_words(self, player: str) -> Line:
        return line("mes-10.out", player=player) if player in self.board.out else super().score_in_words(player)

    def records(self) -> dict[str, int]:
        """Only the winner's total has been checked."""
        return {player: self.board.totals[player] for player in self.winners()}

    def leavers(self) -> dict[str, int]:
        return {player: self.board.totals.get(player, 0) for player in self.former_players()}

    def former_players(self) -> list[str]:
        return [player for player in self.board.out if player not in self.seats]

    def remove_player(self, name: str, move: Move) -> None:
        was_up = self.waiting[:1] == [name]
        super().remove_player(name, move)
        if name in self.waiting:
            self.board.finishers.remove(name)
            self.board.totals.pop(name, None)
        if was_up or self.phase == RACING:
            self.fire(NEXT_UP, move)

    def number_question(self) -> NumberQuestion | None:
        if self.phase == ANNOUNCING:
            return NumberQuestion(line("mes-10.ask_total", player=self.waiting[0]), line("mes-10.say_total"))
        return super().number_question()

    def awaited(self) -> frozenset[str]:
        answers = {RACING: ["finished"], ANNOUNCING: ["total", "number"], CHECKING: ["all_good", "mistake"]}
        return super().awaited() if self.phase == READY else frozenset(answers.get(self.phase, []))

    def likely_lines(self) -> list[Line]:
        racing = [player for player in self.seats if player not in self.board.finishers]
        lines = [line("mes-10.finished", players=[player]) for player in racing]
        return lines + [line("mes-10.ask_total", player=player) for player in (*self.waiting, *racing)]

    def race_buttons(self) -> Iterator[Button]:
        racing = (player for player in self.seats if player not in self.board.finishers)
        yield from (player_button(player, "finished", tone="gold") for player in racing)
        if self.phase == ANNOUNCING:
            yield button("main", "total", field="number")
        elif self.phase == CHECKING:
            yield from (button("main", "all_good"), button("main", "mistake", tone="plain"))
            yield button("more", "total", name="correct_total", field="number", limits=range(PILE + 1, 200))

    def race_display(self) -> Display:
        board = self.board
        tags = {player: [Tag(text("finished", count=place), "gold")] for place, player in enumerate(board.finishers, 1)}
        tags |= {player: [Tag(text("out"), "red")] for player in board.out}
        shown = Display(text("ready" if self.phase == READY else "racing"), tags=tags, resting=list(board.out))
        if self.phase not in (ANNOUNCING, CHECKING):
            return shown
        player, key = self.waiting[0], "whose_total" if self.phase == ANNOUNCING else "checking_total"
        return replace(shown, headline=text(key, player=player, total=self.scores()[player]), active=player)


GAME = MesDix
