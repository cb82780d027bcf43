"""The rulebook of Kartatrou, as a table."""

from collections.abc import Iterator

from host.games.box.card_values import tell_sum
from host.games.box.quiz import quiz_rows
from host.games.display import Button, Display
from host.games.kartatrou import display, guessing, moves, turns
from host.games.kartatrou.state import Board, Deal, KartatrouState, Options, Phase
from host.machine import TIMEOUT, Move, Row, says

PREPARATION, TURN, THREATENED, GUESSING, OVER = Phase
IN_PLAY = (TURN, THREATENED, GUESSING)  # Families forget to narrate, so a move is taken in any of these.
UNFINISHED = (PREPARATION, *IN_PLAY)
NEED_TURNS = ("swap", "red", "green", "violet", "give_turn", "starter")


def keeps_turns(game: KartatrouState, move: Move) -> bool:
    return game.options.turns


def keeps_no_turns(game: KartatrouState, move: Move) -> bool:
    return not game.options.turns


def nobody_has_moved(game: KartatrouState, move: Move) -> bool:
    return game.options.turns and game.board.turn is None


def one_player_is_left(game: KartatrouState, move: Move) -> bool:
    return len(game.active) < 2


def a_guess_is_open(game: KartatrouState, move: Move) -> bool:
    return game.open_guess is not None


def is_preparing(game: KartatrouState, move: Move) -> bool:
    return game.preparing


def next_player_has_a_red(game: KartatrouState, move: Move) -> bool:
    return game.board.turn in game.board.reds


ROWS: list[Row[KartatrouState]] = [
    Row("start", [PREPARATION], TURN, turns.start, flow=True),
    Row("pile", UNFINISHED, None, moves.lay_pile),
    Row("swap", IN_PLAY, None, moves.swap, when=keeps_turns),
    Row("red", IN_PLAY, None, moves.play_special, when=keeps_turns),
    Row("violet", IN_PLAY, None, moves.play_special, when=keeps_turns),
    Row("green", IN_PLAY, None, moves.play_green, when=keeps_turns),
    Row("has_one", [THREATENED], None, moves.play_green),
    Row(TIMEOUT, [THREATENED], TURN, turns.skip_threatened),
    # « Je devine »
    Row("blue", [GUESSING], GUESSING, guessing.hear_items, when=guessing.is_the_same_guess),
    Row("blue", IN_PLAY, None, moves.play_blue),
    Row("blue", [PREPARATION], None, moves.play_blue, when=keeps_no_turns),
    Row("objection", IN_PLAY, None, guessing.object_to_verdict, when=guessing.may_object),
    Row("read_out", [GUESSING], None, guessing.object_to_verdict, when=guessing.contradicts_the_guess),
    Row("guess", [GUESSING], GUESSING, guessing.hear_items, when=guessing.is_an_answer),
    Row("special_card", [GUESSING], GUESSING, guessing.change_card),
    Row("only_specials", [GUESSING], GUESSING, guessing.change_card),
    Row("hint", [GUESSING], None, guessing.give_hint),
    Row("sum", [GUESSING], None, guessing.give_hint, when=guessing.is_incomplete),
    Row(TIMEOUT, [GUESSING], None, guessing.give_verdict, when=guessing.is_complete),
    Row(TIMEOUT, [GUESSING], None, guessing.give_hint),
    # Corrections
    Row("mistake", list(Phase), None, moves.take_pile_back, when=moves.follows_a_pile),
    Row("correct", list(Phase), None, moves.give_move_to, when=moves.follows_a_move),
    Row("correct", [GUESSING], GUESSING, moves.change_holder),
    Row("set_score", list(Phase), None, moves.set_score, needs_name=True),
    Row("give_turn", IN_PLAY, None, turns.give_turn, when=keeps_turns),
    # Questions and options
    Row("whose_turn", UNFINISHED, None, turns.answer_whose_turn),
    Row("empty_deck", UNFINISHED, None, says("kartatrou.empty_deck")),
    Row("starter", [PREPARATION, TURN], None, turns.choose_starter, when=nobody_has_moved, option=True),
    Row("starter", IN_PLAY, None, turns.give_turn, when=keeps_turns),
    Row("give_turn", [PREPARATION], None, turns.choose_starter, when=keeps_turns),
    Row("target", list(Phase), None, turns.set_target, option=True),
    Row("points_only", UNFINISHED, None, turns.keep_turns_or_not, option=True),
    Row("keep_turns", UNFINISHED, None, turns.keep_turns_or_not, option=True),
    *quiz_rows(PREPARATION),
    *(
        Row(intent, [PREPARATION], None, says("kartatrou.not_started"), when=keeps_turns)
        for intent in ("swap", "red", "green", "violet", "blue")
    ),
    *(Row(intent, UNFINISHED, None, says("kartatrou.points_only"), needs_name=True) for intent in NEED_TURNS),
    # Where a move leads
    Row(turns.MOVED, list(Phase), OVER, when=one_player_is_left),
    Row(turns.MOVED, [GUESSING], None, when=a_guess_is_open),
    Row(turns.MOVED, [PREPARATION, TURN, THREATENED], GUESSING, when=a_guess_is_open),
    Row(turns.MOVED, [PREPARATION], None, when=is_preparing),
    Row(turns.MOVED, [TURN, THREATENED, GUESSING], THREATENED, when=next_player_has_a_red),
    Row(turns.MOVED, list(Phase), TURN),
]


class Kartatrou(KartatrouState):
    id = "kartatrou"
    board_type, deal_type, options_type = Board, Deal, Options
    menu_place = 2
    rows = ROWS
    prompts = {
        PREPARATION: lambda game, move: game.give_help(move),
        TURN: turns.call_player,
        THREATENED: turns.ask_for_green,
        GUESSING: guessing.prompt,
        OVER: turns.tell_places,
    }
    anywhere = {"sum": tell_sum}

    def buttons(self) -> Iterator[Button]:
        return display.in_play(self)

    def option_buttons(self) -> Iterator[Button]:
        return display.for_options(self)

    def display(self) -> Display:
        return display.display(self)

    def ask_names(self, move: Move) -> None:
        move.explain("kartatrou.ask_names")

    def introduce(self, move: Move) -> None:
        move.explain("kartatrou.prepare", target=self.options.target)

    def give_help(self, move: Move) -> None:
        by_phase = {PREPARATION: "kartatrou.help_preparation", GUESSING: "kartatrou.help_guess"}
        move.explain(by_phase.get(self.phase, "kartatrou.help"))

    def restored(self, move: Move, winners_before: list[str]) -> None:
        if not self.stopped:
            turns.settle(self, move)
            if self.phase == GUESSING:
                self.reenter(move)

    def add_player(self, name: str, move: Move) -> None:
        self.board.last = None
        super().add_player(name, move)

    def remove_player(self, name: str, move: Move) -> None:
        board, had_the_turn = self.board, self.turn == name
        if name in (board.turn, self.turn):
            board.turn = self.after(name)[-2] if had_the_turn else self.after(name)[0]
        board.piles, board.last = [owner for owner in board.piles if owner != name], None
        board.reds = [target for target in board.reds if target != name]
        super().remove_player(name, move)
        if had_the_turn:
            turns.drop_guess(self)
            turns.pass_turn(self, move, board.turn)
        elif self.deal.seated:
            turns.settle(self, move)
