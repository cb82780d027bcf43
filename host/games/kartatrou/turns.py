"""Whose turn it is, and who gets skipped."""

from host.games.kartatrou.state import TARGETS, KartatrouState, Phase
from host.machine import Move, RefusalError

MOVED = "moved"  # Fired after each move or correction. Its rows in game.py choose the next phase.


def start(game: KartatrouState, move: Move) -> None:
    game.deal.started = True
    game.forget_talk()
    move.say("kartatrou.go")
    settle(game, move)


def pass_turn(game: KartatrouState, move: Move, mover: str | None, new_red: str | None = None) -> None:
    """Gives the turn to the next player who may have it. A red that has just been played waits for its green."""
    if len(game.active) < 2:
        game.board.turn = mover
    elif mover is not None and game.options.turns and not game.preparing:
        for player in [player for player in game.after(mover) if player in game.active] * 2:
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
    if game.turn is not None:
        move.announce("kartatrou.turn", player=game.turn)


def ask_for_green(game: KartatrouState, move: Move) -> None:
    move.announce("kartatrou.any_green", player=game.turn)


def tell_places(game: KartatrouState, move: Move) -> None:
    """A sole winner who has just been cheered is not named again."""
    if not any(say.cue == "win" for say in move.says) or len(game.winners()) > 1:
        game.tell_result(move)


def answer_whose_turn(game: KartatrouState, move: Move) -> None:
    if not game.options.turns:
        move.say("kartatrou.points_only")
    elif game.turn is None:
        move.say("kartatrou.starter", player=game.starter)
    else:
        move.say("kartatrou.turn", player=game.turn)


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


def choose_starter(game: KartatrouState, move: Move) -> None:
    game.deal.starter = move.reading.texts("player")[0]
    move.say("kartatrou.starter", player=game.starter)


def set_target(game: KartatrouState, move: Move) -> None:
    target = move.reading.numbers("number")[0]
    if target not in TARGETS:
        raise RefusalError("kartatrou.bad_target")
    if target < game.options.target and any(score >= target for score in game.scores().values()):
        raise RefusalError("kartatrou.target_reached")
    game.options.target, game.board.last = target, None
    move.say("kartatrou.target", target=target)
    if game.deal.seated:
        settle(game, move)


def keep_turns_or_not(game: KartatrouState, move: Move) -> None:
    game.options.turns, game.board.last = move.reading.intent == "keep_turns", None
    move.say("kartatrou.with_turns" if game.options.turns else "kartatrou.points_only")
    if game.deal.seated:
        settle(game, move)


def require_active(game: KartatrouState, player: str) -> None:
    if player not in game.active:
        raise RefusalError("kartatrou.finished", player=player)
