"""Whose turn it is, and who gets skipped."""

from copy import deepcopy

from host.games.kartatrou.state import KartatrouState, LastMove, Phase
from host.machine import TIMEOUT, Move, QuestionError, RefusalError

MOVED = "moved"  # Fired after each move or correction. Its rows choose the next phase.
END_ON_WHO_DRAWS = ("kartatrou.outcome", "kartatrou.green", "kartatrou.violet")


def start(game: KartatrouState, move: Move) -> None:
    game.deal.started = True
    game.forget_talk()
    move.say("kartatrou.go")
    settle(game, move)


def mover(game: KartatrouState, move: Move, named: str | None) -> str:
    """Who is moving, once a verdict or a skip that was about to come by itself has come."""
    verdict_is_due = game.phase == Phase.GUESSING and game.guess.complete
    if verdict_is_due or (game.phase == Phase.THREATENED and named is None):
        game.fire(TIMEOUT, move)
    player = named or game.turn
    if player is None:
        raise QuestionError("player", "kartatrou.who")
    return player


def begin_move(game: KartatrouState, last: LastMove) -> None:
    assert last.player is not None
    drop_guess(game)
    jump_to(game, last.player)
    game.board.last = last


def rewind(game: KartatrouState, move: Move) -> None:
    """Goes back to before the last move, so that it can be played again."""
    assert game.board.last is not None
    game.board = deepcopy(game.board.last.before)
    game.fire(MOVED, move)  # That board may date from before « c'est parti ».


def pass_turn(game: KartatrouState, move: Move, played: str | None, new_red: str | None = None) -> None:
    """Gives the turn to the next player who may have it. A red that has just been played waits for its green."""
    if len(game.active) < 2:
        game.board.turn = played
    elif played is not None and game.options.turns and not game.preparing:
        for player in [player for player in game.after(played) if player in game.active] * 2:
            game.board.turn = player
            if player == new_red or player not in game.board.reds:
                break
            _skip(game, move, player)
    game.fire(MOVED, move)


def skip_threatened(game: KartatrouState, move: Move) -> None:
    assert game.turn is not None
    _skip(game, move, game.turn)
    pass_turn(game, move, game.turn)


def _skip(game: KartatrouState, move: Move, player: str) -> None:
    game.board.reds.remove(player)
    move.say("kartatrou.skipped", player=player)


def jump_to(game: KartatrouState, player: str) -> None:
    """Play went on without being told: the reds on the way were served, and so was the player's own."""
    if game.turn is not None:
        order = [game.turn, *game.after(game.turn)]
        passed = order[: order.index(player) + 1]
        game.board.reds = [target for target in game.board.reds if target not in passed]
        game.board.turn = player


def drop_guess(game: KartatrouState) -> None:
    if guess := game.open_guess:
        guess.abandoned = True
        game.board.guess = guess if guess.verdict else None


def settle(game: KartatrouState, move: Move) -> None:
    """After the scores, seats or options have changed, nobody who has finished or left keeps a red or the turn."""
    board, active, guess = game.board, game.active, game.open_guess
    board.reds = [target for target in board.reds if target in active and game.options.turns]
    if guess and (len(active) < 2 or not {guess.holder, guess.guesser or guess.holder} <= set(active)):
        drop_guess(game)
    player = board.turn or game.starter
    if len(active) < 2 or game.phase == Phase.OVER or (game.options.turns and player not in active):
        pass_turn(game, move, player)
    else:
        game.fire(MOVED, move)


def call_player(game: KartatrouState, move: Move) -> None:
    """Someone who has just been told to draw is not named twice running."""
    told_to_draw = bool(move.says) and move.says[-1].line.key in END_ON_WHO_DRAWS
    if game.turn and told_to_draw and game.refill and game.refill.player == game.turn:
        move.announce("kartatrou.same_player")
    elif game.turn:
        move.announce("kartatrou.turn", player=game.turn)


def nudge(game: KartatrouState, move: Move) -> None:
    """After a long silence. The line is not timed, so no other follows it."""
    move.remark("kartatrou.nudge", player=game.turn)


def note_talk(game: KartatrouState, move: Move) -> None:
    game.note_talk(move.ended)


def ask_for_green(game: KartatrouState, move: Move) -> None:
    move.announce("kartatrou.any_green", player=game.turn)


def tell_places(game: KartatrouState, move: Move) -> None:
    """A sole winner who has just been cheered is not named again."""
    if not any(say.cue == "win" for say in move.says) or len(game.winners()) > 1:
        game.tell_result(move)


def give_turn(game: KartatrouState, move: Move) -> None:
    player = move.reading.texts("player")[0]
    require_active(game, player)
    if player == game.turn and game.phase != Phase.THREATENED:
        move.say("kartatrou.turn", player=player)
        return
    game.board.reds = [target for target in game.board.reds if target not in (player, game.turn)]
    game.board.turn, game.board.last = player, None
    drop_guess(game)
    move.record("kartatrou.move_turn", player=player)
    game.fire(MOVED, move)


def require_active(game: KartatrouState, player: str) -> None:
    if player not in game.active:
        raise RefusalError("kartatrou.finished", player=player)
