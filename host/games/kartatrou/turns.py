"""Whose turn it is, and who gets skipped."""

from host.games.kartatrou.state import TARGETS, Phase, Table
from host.machine import Move, RefusalError

# The game's own triggers, fired once a move has shown where play goes next.
PLAY_ON, THREATEN, GUESS_AGAIN, FINISH = "play_on", "threaten", "guess_again", "finish"


def start(game: Table, move: Move) -> None:
    game.deal.started = True
    game.forget_talk()
    move.say("kartatrou.go")
    settle(game, move)


def pass_turn(game: Table, move: Move, mover: str | None, new_red: str | None = None) -> None:
    """Gives the turn to the next player who may have it, or ends the game."""
    if len(game.active) < 2:
        game.board.turn = mover
        game.fire(FINISH, move)
        if not any(say.cue == "win" for say in move.says) or len(game.winners()) > 1:
            game.tell_result(move)
        return
    if game.phase == Phase.PREPARATION:
        return
    game.fire(PLAY_ON, move)
    if mover is None or not game.options.turns:
        return
    for player in [player for player in game.after(mover) if player in game.active] * 2:
        game.board.turn = player
        if player == new_red:
            game.fire(THREATEN, move)
            break
        if player not in game.board.reds:
            break
        _skip(game, move, player)
    tell_turn(game, move)


def skip_threatened(game: Table, move: Move) -> None:
    assert game.turn is not None
    _skip(game, move, game.turn)
    pass_turn(game, move, game.turn)


def _skip(game: Table, move: Move, player: str) -> None:
    game.board.reds.remove(player)
    move.say("kartatrou.skipped", player=player)


def jump_to(game: Table, player: str) -> None:
    """Play went on without being told: the reds on the way were served, and so was the player's own."""
    if game.turn is not None:
        order = [game.turn, *game.after(game.turn)]
        passed = order[: order.index(player) + 1]
        game.board.reds = [target for target in game.board.reds if target not in passed]
        game.board.turn = player


def drop_guess(game: Table) -> None:
    if game.board.guess and game.board.guess.verdict is None:
        game.board.guess = None


def settle(game: Table, move: Move) -> None:
    """Brings the phase and the turn back in line with the scores and seats, and says whose turn it is."""
    board, active = game.board, game.active
    board.reds = [target for target in board.reds if target in active and game.options.turns]
    if game.phase == Phase.PREPARATION and game.deal.started:
        game.fire(PLAY_ON, move)
    guess = board.guess if game.phase == Phase.GUESSING else None
    broken_guess = guess is not None and not {guess.holder, guess.guesser or guess.holder} <= set(active)
    if broken_guess or len(active) < 2:
        drop_guess(game)
    if len(active) < 2 or game.phase == Phase.OVER or (game.turn is not None and game.turn not in active):
        pass_turn(game, move, board.turn or game.starter)
        return
    if broken_guess or (game.phase == Phase.THREATENED and game.turn not in board.reds):
        game.fire(PLAY_ON, move)
    tell_turn(game, move)


def tell_turn(game: Table, move: Move) -> None:
    if game.turn is None or game.phase == Phase.GUESSING:
        return
    move.announce("kartatrou.any_green" if game.phase == Phase.THREATENED else "kartatrou.turn", player=game.turn)


def answer_whose_turn(game: Table, move: Move) -> None:
    if not game.options.turns:
        move.say("kartatrou.points_only")
    elif game.turn is None:
        move.say("kartatrou.starter", player=game.starter)
    else:
        move.say("kartatrou.turn", player=game.turn)


def give_turn(game: Table, move: Move) -> None:
    player = move.reading.texts("player")[0]
    require_active(game, player)
    if player != game.turn or game.phase == Phase.THREATENED:
        served = (player, game.turn)
        game.board.reds = [target for target in game.board.reds if target not in served]
        game.board.turn, game.board.last = player, None
        drop_guess(game)
        game.fire(PLAY_ON, move)
        move.record("kartatrou.move_turn", player=player)
    move.say("kartatrou.turn", player=player)


def choose_starter(game: Table, move: Move) -> None:
    game.deal.starter = move.reading.texts("player")[0]
    move.say("kartatrou.starter", player=game.starter)


def set_target(game: Table, move: Move) -> None:
    target = move.reading.numbers("number")[0]
    if target not in TARGETS:
        raise RefusalError("kartatrou.bad_target")
    if target < game.options.target and any(score >= target for score in game.scores().values()):
        raise RefusalError("kartatrou.target_reached")
    game.options.target, game.board.last = target, None
    move.say("kartatrou.target", target=target)
    if game.deal.seated:
        settle(game, move)


def keep_turns_or_not(game: Table, move: Move) -> None:
    game.options.turns, game.board.last = move.reading.intent == "keep_turns", None
    move.say("kartatrou.with_turns" if game.options.turns else "kartatrou.points_only")
    if game.deal.seated:
        settle(game, move)


def require_active(game: Table, player: str) -> None:
    if player not in game.active:
        raise RefusalError("kartatrou.finished", player=player)
