"""Les cartes jumelles: a race to take each card's twin, then a count that should come to the whole pack."""

from collections.abc import Iterator
from enum import StrEnum

from grammars.replies import Line, line
from host.games import base
from host.games.box.game import NumberQuestion
from host.games.box.race import Race, ask_for_the_start, give_the_signal, race_rows, urge_on
from host.games.box.readings import confirm, confirm_if_unsure
from host.games.display import Button, Display, button, player_button, text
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
    counts: dict[str, int] = {}  # Those of players who have left stay, as their cards are part of the pack.


def finish(game: "Jumelles", move: Move) -> None:
    move.record("jumelles.move_finished")


def count(game: "Jumelles", move: Move) -> None:
    told = _counts_told(game, move)
    confirm_if_unsure(move, [line("jumelles.score", player=player, count=cards) for player, cards in told.items()])
    _note(game, move, told)


def give_count_to(game: "Jumelles", move: Move) -> None:
    """« Non, c'était Lili »: the count just noted was hers, and whoever got it has their earlier one back."""
    ((wrong, earlier),) = game.replaced.items()
    player, cards = move.reading.texts("player")[0], game.board.counts.pop(wrong)
    if player == wrong:
        raise RefusalError("kartatrou.as_noted", player=player)
    if earlier is not None:
        game.board.counts[wrong] = earlier
    move.record("jumelles.move_count", players=[player])
    _note(game, move, {player: cards})


def _note(game: "Jumelles", move: Move, told: dict[str, int]) -> None:
    game.replaced = {player: game.board.counts.get(player) for player in told}
    if not told.items() <= game.board.counts.items():
        move.record("jumelles.move_count", players=list(told))
    game.board.counts |= told
    for player, cards in told.items():
        move.say("jumelles.noted", player=player, count=cards)
    game.fire(TALLIED, move)


def _counts_told(game: "Jumelles", move: Move) -> dict[str, int]:
    players = move.reading.texts("player") or game.uncounted[:1]
    counts = _counts(move)
    if not players:
        raise QuestionError("player", "race.who")
    if len(players) == 1:
        counts = counts[-1:]
    if len(counts) != len(players):
        raise RefusalError("party.which_number")
    if max(counts) > PACK:
        raise RefusalError("jumelles.too_many", count=PACK)
    return dict(zip(players, counts, strict=True))


def _counts(move: Move) -> list[int]:
    return [said * (2 if slot == "pairs" else 1) for slot, said in move.reading.slots if isinstance(said, int)]


def accept_counts(game: "Jumelles", move: Move) -> None:
    """A box may have lost cards. Any other way of not adding up is a miscount, which names no winner."""
    if not game.is_possible:
        confirm(move, "jumelles.confirm_no_winner", count=game.total)
    elif move.reading.intent == "count":
        confirm(move, "jumelles.confirm_counts", count=game.total)
    move.record("jumelles.move_accept")


def ask_for_counts(game: "Jumelles", move: Move) -> None:
    if game.odd:
        move.say("jumelles.odd", players=game.odd)
    if game.uncounted:
        move.say("jumelles.ask_count", player=game.uncounted[0])
    elif game.total != PACK:
        key = "jumelles.missing" if game.total < PACK else "jumelles.extra"
        move.say(key, count=abs(game.total - PACK), pack=PACK)


def all_adds_up(game: "Jumelles", move: Move) -> bool:
    return not game.uncounted and not game.odd and game.total == PACK


def someone_is_uncounted(game: "Jumelles", move: Move) -> bool:
    return bool(game.uncounted)


def everyone_is_counted(game: "Jumelles", move: Move) -> bool:
    return not game.uncounted


def recount_is_the_same(game: "Jumelles", move: Move) -> bool:
    noted = [game.board.counts.get(player) for player in move.reading.texts("player")]
    return not game.uncounted and noted == _counts(move)


def follows_one_count(game: "Jumelles", move: Move) -> bool:
    return len(game.replaced) == 1


def names_a_player(game: "Jumelles", move: Move) -> bool:
    return move.reading.has("player")


def is_no_single_catch(game: "Jumelles", move: Move) -> bool:
    """During the race, « une paire pour Tom » is commentary."""
    return names_a_player(game, move) and move.reading.numbers("pairs") != [1]


class Jumelles(Race[Board]):
    id = "jumelles"
    board_type = Board
    corrections = Race.corrections | {"count"}
    rows = (
        Row("start", [READY], RACING, give_the_signal, flow=True),
        Row("finished", [RACING], COUNTING, finish),
        Row("count", [COUNTING], OVER, accept_counts, when=recount_is_the_same),
        Row("count", [COUNTING], COUNTING, count),
        Row("count", [RACING], COUNTING, count, when=is_no_single_catch),
        Row("count", [OVER], COUNTING, count, when=names_a_player),
        Row("number", [COUNTING], COUNTING, count, when=someone_is_uncounted),
        Row("set_score", [RACING, COUNTING, OVER], COUNTING, count, needs_name=True),
        Row("correct", [COUNTING, OVER], COUNTING, give_count_to, when=follows_one_count),
        Row("lost_cards", [COUNTING], OVER, accept_counts, when=everyone_is_counted),
        Row("all_good", [COUNTING], OVER, accept_counts, when=everyone_is_counted),
        Row("lost_cards", [COUNTING], COUNTING),
        Row("all_good", [COUNTING], COUNTING),
        Row("mistake", [COUNTING, OVER], None, says("jumelles.restate")),
        Row(TALLIED, [COUNTING], OVER, when=all_adds_up),
        *race_rows(READY),
    )
    prompts = {READY: ask_for_the_start, RACING: urge_on, COUNTING: ask_for_counts, OVER: Race.tell_result}

    def forget_talk(self) -> None:
        super().forget_talk()
        self.replaced: dict[str, int | None] = {}  # What the last counts took the place of, by player.

    @property
    def uncounted(self) -> list[str]:
        return [player for player in self.seats if player not in self.board.counts]

    @property
    def odd(self) -> list[str]:
        return [player for player, cards in self.scores().items() if cards % 2]

    @property
    def total(self) -> int:
        return sum(self.board.counts.values())

    @property
    def is_possible(self) -> bool:
        return not self.odd and self.total <= PACK

    @property
    def counts_stand(self) -> bool:
        return self.phase == OVER and self.is_possible

    def scores(self) -> dict[str, int]:
        return {player: self.board.counts.get(player, 0) for player in self.seats}

    def standings(self) -> list[base.Standing]:
        """There are no places until everyone's count has been accepted."""
        return super().standings() if self.counts_stand else self.ranked({})

    def records(self) -> dict[str, int]:
        return super().records() if self.counts_stand else {}

    def leavers(self) -> dict[str, int]:
        return {player: self.board.counts[player] for player in self.former_players()}

    def former_players(self) -> list[str]:
        return [player for player in self.board.counts if player not in self.seats]

    def seats_changed(self, move: Move) -> None:
        if self.phase == COUNTING and not self.fire(TALLIED, move):
            self.reenter(move)

    def number_question(self) -> NumberQuestion | None:
        if self.phase == COUNTING and self.uncounted:
            return NumberQuestion(line("jumelles.ask_count", player=self.uncounted[0]), line("jumelles.say_count"))
        return super().number_question()

    def awaited(self) -> frozenset[str]:
        if self.phase == COUNTING:
            return frozenset({"count", "number"} if self.uncounted else {"count", "lost_cards", "all_good"})
        return super().awaited() if self.phase == READY else frozenset({"finished"} if self.phase == RACING else ())

    def likely_lines(self) -> list[Line]:
        return [line("jumelles.ask_count", player=player) for player in self.uncounted]

    def race_buttons(self) -> Iterator[Button]:
        yield button("main", "finished", name="deck_empty")
        if self.phase in (COUNTING, OVER):
            yield from (player_button(player, "count", field="number", limits=range(PACK + 1)) for player in self.seats)
        if not self.uncounted:
            yield button("main", "lost_cards", tone="plain")

    def race_display(self) -> Display:
        if self.phase != COUNTING:
            return Display(text("ready" if self.phase == READY else "racing"))
        notes = [text("counted", total=self.total, pack=PACK)]
        return Display(text("counting"), notes, active=next(iter(self.uncounted), None))


GAME = Jumelles
