"""Swaps. « Je pioche » may be one, or only the last player filling their hand, which must cost nobody a turn."""

from math import inf

from host.games.box.readings import may_be_about
from host.games.kartatrou import turns
from host.games.kartatrou.state import KartatrouState, LastMove, Phase, Refill
from host.machine import Move, QuestionError

# In seconds.
REPEAT_TIME = 5.0  # After a swap that was itself told as « je pioche », only a repeat is in doubt.
THINKING_TIME = 5.0  # From being called to having played, at the quickest.
ANSWER_TIME = 10.0
QUESTION = "kartatrou.draw_or_swap"


def is_a_refill(game: KartatrouState, move: Move) -> bool:
    """It cannot be the swap of whoever is up."""
    is_up = game.turn is not None and game.phase == Phase.TURN and may_be_about(move, game.turn)
    return move.reading.has("draw") and not is_up


def note_refill(game: KartatrouState, move: Move) -> None:
    if game.refill and move.reading.text("player") == game.refill.player:
        game.refill = None
    if game.phase == Phase.TURN and game.turn:
        move.say("kartatrou.turn", player=game.turn)
    elif move.addressed:
        move.say("party.never_mind")


def may_be_a_refill(game: KartatrouState, move: Move) -> bool:
    """« J'ai rien, je pioche » is a turn."""
    due = game.refill
    if due is None or move.confirmed or not move.reading.has("draw") or move.reading.has("stuck"):
        return False
    return may_be_about(move, due.player) and move.began - due.at <= due.doubt_time


def ask_about_draw(game: KartatrouState, move: Move) -> None:
    """The game asks, and not the party, because it must remember a question that gets no answer."""
    assert game.refill is not None
    if move.began - max(game.refill.at, game.called_at or -inf) > THINKING_TIME:
        game.refill = game.refill._replace(may_have_swapped=game.turn)
    move.say(QUESTION, player=game.turn)


def answers_about_draw(game: KartatrouState, move: Move) -> bool:
    """A yes that was not heard for sure comes back confirmed, after a question of the party's."""
    return move.confirmed or move.began <= game.draw_asked_at + ANSWER_TIME


def deny_swap(game: KartatrouState, move: Move) -> None:
    game.refill = None  # That was the refill, so the next « je pioche » is a swap.
    move.announce("kartatrou.turn", player=game.turn)


def require_known_turn(game: KartatrouState, move: Move) -> None:
    """If whoever is up may have swapped already, a pile with no name may be the next player's."""
    turn = game.turn
    if turn is None or game.refill is None or game.refill.may_have_swapped != turn or move.reading.has("player"):
        return
    following = [player for player in game.after(turn) if player in game.active and player not in game.board.reds]
    if following and following[0] != turn:
        raise QuestionError("player", "kartatrou.whose_pile", first=turn, second=following[0])


def swap(game: KartatrouState, move: Move) -> None:
    player = turns.mover(game, move, move.reading.text("player"))
    make_swap(game, move, player)
    if move.reading.has("draw") or move.reading.intent == "yes":
        game.refill = Refill(player, move.began, REPEAT_TIME)


def make_swap(game: KartatrouState, move: Move, player: str) -> None:
    turns.require_active(game, player)
    turns.begin_move(game, LastMove("swap", player, game.snapshot()))
    game.expect_refill(player, move)
    move.record("kartatrou.move_swap", player=player)
    move.say("kartatrou.swap", player=player)
    turns.pass_turn(game, move, player)
