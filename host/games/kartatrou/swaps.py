"""Swaps. « Je pioche » may be one, or only the last player filling their hand, which must cost nobody a turn."""

from host.games.box.readings import confirm, may_be_about
from host.games.kartatrou import turns
from host.games.kartatrou.state import KartatrouState, LastMove, Phase, Refill
from host.machine import Move

REFILL_TIME = 20.0  # Seconds after a move in which the first « je pioche » is taken for its refill.
REPEAT_TIME = 5.0  # After a swap that was itself told as « je pioche », only a repeat is in doubt.


def is_a_refill(game: KartatrouState, move: Move) -> bool:
    if not move.reading.has("draw"):
        return False
    if game.turn is None or game.phase != Phase.TURN or not may_be_about(move, game.turn):
        return True
    due = game.refill
    return due is not None and may_be_about(move, due.player) and not due.told and move.began - due.at <= REFILL_TIME


def note_refill(game: KartatrouState, move: Move) -> None:
    """Naming who is up lets a player who did mean a swap say so again."""
    if game.refill:
        game.refill = game.refill._replace(told=True)
    if game.phase == Phase.TURN and game.turn:
        move.say("kartatrou.turn", player=game.turn)
    elif move.addressed:
        move.say("party.never_mind")


def swap(game: KartatrouState, move: Move) -> None:
    due, only_draws = game.refill, move.reading.has("draw")
    if only_draws and due and may_be_about(move, due.player) and move.began - due.at <= due.doubt_time:
        confirm(move, "kartatrou.unsure_swap", player=game.turn)
    player = turns.mover(game, move, move.reading.text("player"))
    make_swap(game, move, player)
    if only_draws:
        game.refill = Refill(player, move.began, REPEAT_TIME, told=True)


def make_swap(game: KartatrouState, move: Move, player: str) -> None:
    turns.require_active(game, player)
    turns.begin_move(game, LastMove("swap", player, game.snapshot()))
    game.expect_refill(player, move)
    move.record("kartatrou.move_swap", player=player)
    move.say("kartatrou.swap", player=player)
    turns.pass_turn(game, move, player)
