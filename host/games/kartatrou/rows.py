"""The rulebook of Kartatrou, as the rows of its machine.

A move changes the board and then fires MOVED, whose guarded rows lead to the next phase. Families forget to narrate,
so a move is taken in any phase of play. During « Je devine » it must be unmistakable, as it ends the riddle.
"""

from host.games.box.game import is_practising, mark_practice, shared_rows
from host.games.box.readings import is_unmistakable
from host.games.kartatrou import corrections, guessing, piles, questions, setup, specials, swaps, turns, verdict
from host.games.kartatrou.state import KartatrouState, Phase
from host.machine import NOT_UNDERSTOOD, TIMEOUT, Move, Row, says

PREPARATION, TURN, THREATENED, GUESSING, OVER = Phase
BETWEEN_MOVES = (TURN, THREATENED)
IN_PLAY = (*BETWEEN_MOVES, GUESSING)
UNFINISHED = (PREPARATION, *IN_PLAY)
ASK_FOR_HELP = ("hint", "sum", "shortfall")  # During a riddle, arithmetic would give the answer.
NEED_TURNS = {
    "swap": swaps.swap,
    "red": specials.play_red_or_violet,
    "violet": specials.play_red_or_violet,
    "green": specials.play_green,
    "give_turn": turns.give_turn,
    "starter": turns.give_turn,
}


def keeps_turns(game: KartatrouState, move: Move) -> bool:
    return game.options.turns


def keeps_no_turns(game: KartatrouState, move: Move) -> bool:
    return not game.options.turns


def nobody_has_moved(game: KartatrouState, move: Move) -> bool:
    return game.options.turns and game.board.turn is None


def interrupts(game: KartatrouState, move: Move) -> bool:
    if move.reading.has("aloud") or (move.reading.intent in NEED_TURNS and not game.options.turns):
        return False
    return game.guess.complete or is_unmistakable(move)


def only_encourages(game: KartatrouState, move: Move) -> bool:
    """« À toi, Tom », said by a parent to someone whom the host is waiting for already."""
    awaited = (game.turn, game.open_guess and game.open_guess.holder)
    return not move.addressed and move.reading.text("player") in awaited


def one_player_is_left(game: KartatrouState, move: Move) -> bool:
    return len(game.active) < 2


def a_guess_is_open(game: KartatrouState, move: Move) -> bool:
    return game.open_guess is not None


def is_preparing(game: KartatrouState, move: Move) -> bool:
    return game.preparing


def next_player_has_a_red(game: KartatrouState, move: Move) -> bool:
    return game.board.turn in game.board.reds


ROWS: list[Row[KartatrouState]] = [
    # Where a move leads
    Row(turns.MOVED, list(Phase), OVER, when=one_player_is_left),
    Row(turns.MOVED, UNFINISHED, GUESSING, when=a_guess_is_open),
    Row(turns.MOVED, [PREPARATION], None, when=is_preparing),
    Row(turns.MOVED, IN_PLAY, THREATENED, when=next_player_has_a_red),
    Row(turns.MOVED, list(Phase), TURN),
    # Before the start
    Row("start", [PREPARATION], TURN, turns.start, flow=True),
    Row("starter", [PREPARATION, TURN], None, setup.choose_starter, when=nobody_has_moved, option=True),
    Row("give_turn", [PREPARATION], None, setup.choose_starter, when=keeps_turns),
    Row("guess", [PREPARATION], None, mark_practice, when=is_practising),
    Row("blue", [PREPARATION], None, specials.play_blue, when=keeps_no_turns),
    # What sounds like a move, and is none
    Row("swap", UNFINISHED, None, swaps.note_refill, when=swaps.is_a_refill),
    Row("swap", [TURN], None, swaps.ask_about_draw, when=swaps.may_be_a_refill),
    Row("yes", [TURN], None, swaps.swap, when=swaps.answers_about_draw),
    Row("no", [TURN], None, swaps.deny_swap, when=swaps.answers_about_draw),
    Row("give_turn", IN_PLAY, None, when=only_encourages),
    # A turn
    Row("pile", [PREPARATION, *BETWEEN_MOVES], None, piles.lay_pile, when=piles.is_a_pile),
    Row("blue", BETWEEN_MOVES, None, specials.play_blue),
    *(Row(intent, BETWEEN_MOVES, None, action, when=keeps_turns) for intent, action in NEED_TURNS.items()),
    Row("has_one", [THREATENED], None, specials.play_green),
    Row(TIMEOUT, [THREATENED], TURN, turns.skip_threatened),
    Row(TIMEOUT, [TURN], None, turns.nudge),
    Row(NOT_UNDERSTOOD, [TURN], None, turns.note_talk),
    # « Je devine »
    Row("blue", [GUESSING], GUESSING, guessing.hear_items, when=guessing.is_the_same_guess),
    Row("read_out", [GUESSING], None, verdict.object_to_verdict, when=verdict.contradicts_the_guess),
    *(Row(said, [GUESSING], GUESSING, guessing.hear_items, when=guessing.is_an_answer) for said in ("guess", "number")),
    Row("special_card", [GUESSING], GUESSING, guessing.change_card, when=interrupts),
    Row("only_specials", [GUESSING], GUESSING, guessing.change_card, when=interrupts),
    *(Row(intent, [GUESSING], None, guessing.give_hint, when=guessing.is_incomplete) for intent in ASK_FOR_HELP),
    Row("give_up_guess", [GUESSING], None, verdict.give_up, when=guessing.is_incomplete),
    Row(TIMEOUT, [GUESSING], None, verdict.give_verdict, when=guessing.is_complete),
    Row(TIMEOUT, [GUESSING], None, guessing.ask_once_more, when=guessing.card_is_unknown),
    Row(TIMEOUT, [GUESSING], None, guessing.give_hint),
    Row("pile", [GUESSING], None, piles.lay_pile, when=interrupts),
    Row("blue", [GUESSING], None, specials.play_blue, when=interrupts),
    *(Row(intent, [GUESSING], None, action, when=interrupts) for intent, action in NEED_TURNS.items()),
    # Corrections
    Row("objection", IN_PLAY, None, verdict.object_to_verdict, when=verdict.may_object),
    Row("retell", [TURN, GUESSING], None, verdict.ask_for_item_again, when=verdict.has_the_item),
    Row("guess", [TURN], None, verdict.judge_corrected_card, when=verdict.corrects_the_card),
    Row("mistake", list(Phase), None, corrections.take_pile_back, when=corrections.follows_a_pile),
    Row("correct", list(Phase), None, corrections.give_move_to, when=corrections.follows_a_move),
    Row("correct", [GUESSING], GUESSING, corrections.change_holder),
    Row("set_score", list(Phase), None, corrections.set_score, needs_name=True),
    # Questions and options
    Row("whose_turn", UNFINISHED, None, questions.tell_whose_turn),
    Row("shortfall", UNFINISHED, None, questions.tell_shortfall),
    Row("hint", [PREPARATION, TURN], None, says("kartatrou.hint_turn"), needs_name=True),
    Row("special", [TURN], None, says("kartatrou.which_special")),
    Row("empty_deck", UNFINISHED, None, says("kartatrou.empty_deck")),
    Row("target", list(Phase), None, setup.set_target, option=True),
    Row("points_only", UNFINISHED, None, setup.keep_turns_or_not, option=True),
    Row("keep_turns", UNFINISHED, None, setup.keep_turns_or_not, option=True),
    *shared_rows(PREPARATION),
    # Refusals
    *(
        Row(intent, [PREPARATION], None, says("kartatrou.not_started"), when=keeps_turns)
        for intent in ("swap", "red", "green", "violet", "blue")
    ),
    *(
        Row(intent, UNFINISHED, None, says("kartatrou.points_only"), when=keeps_no_turns, needs_name=True)
        for intent in NEED_TURNS
    ),
]
