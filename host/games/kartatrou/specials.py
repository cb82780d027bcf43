"""The red, green, violet and blue cards, and whom they may be played on."""

from host.games.kartatrou import guessing, turns
from host.games.kartatrou.state import KartatrouState, LastMove
from host.machine import Move, QuestionError, RefusalError


def play_red_or_violet(game: KartatrouState, move: Move) -> None:
    colour, named = move.reading.intent, move.reading.text("player")
    if named in game.board.reds:  # Checked first: a move made while a green is awaited spends the red.
        raise RefusalError(f"kartatrou.{colour}_on_red", player=named)
    player = turns.mover(game, move, move.reading.text("actor"))
    aim(game, move, colour, player, _target(game, move, colour, player))


def aim(game: KartatrouState, move: Move, colour: str, player: str, target: str) -> None:
    turns.require_active(game, player)
    require_target(game, colour, player, target)
    turns.begin_move(game, LastMove("red" if colour == "red" else "violet", player, game.snapshot()))
    game.expect_refill(player if colour == "red" else target, move)
    move.record(f"kartatrou.move_{colour}", player=target)
    move.say(f"kartatrou.{colour}", player=player, target=target)
    if colour == "red":
        game.board.reds.append(target)
    turns.pass_turn(game, move, player, new_red=target if colour == "red" else None)


def play_blue(game: KartatrouState, move: Move) -> None:
    guesser = move.reading.text("actor")
    if game.options.turns:
        guesser = turns.mover(game, move, guesser)
    holder = _target(game, move, "blue", guesser)
    others = [player for player in game.active if player != holder]
    guesser = guesser or (others[0] if len(others) == 1 else None)
    require_target(game, "blue", guesser, holder)
    if guesser is not None:
        turns.require_active(game, guesser)
        turns.jump_to(game, guesser)
    guessing.begin(game, move, guesser, holder)


def play_green(game: KartatrouState, move: Move) -> None:
    if not game.board.reds:
        raise RefusalError("kartatrou.no_red")
    counter(game, move, move.reading.text("player") or game.board.reds[-1])


def counter(game: KartatrouState, move: Move, player: str) -> None:
    if player not in game.board.reds:
        raise RefusalError("kartatrou.no_red_on", player=player)
    game.board.last = LastMove("green", player, game.snapshot())
    game.board.reds.remove(player)
    game.expect_refill(player, move)
    move.record("kartatrou.move_green", player=player)
    move.say("kartatrou.green", player=player)
    game.fire(turns.MOVED, move)


def require_target(game: KartatrouState, colour: str, player: str | None, target: str) -> None:
    if refusal := _refusal(game, colour, player, target):
        raise refusal


def _target(game: KartatrouState, move: Move, colour: str, player: str | None) -> str:
    if named := move.reading.text("player"):
        return named
    others = [other for other in game.active if other != player]
    possible = [other for other in others if not _refusal(game, colour, player, other)]
    if len(possible) > 1:
        raise QuestionError("player", "kartatrou.at_whose" if colour == "blue" else "kartatrou.on_whom")
    return (possible or others)[0]


def _refusal(game: KartatrouState, colour: str, player: str | None, target: str) -> RefusalError | None:
    if target == player:
        return RefusalError("kartatrou.not_on_self", player=target)
    if target not in game.active:
        return RefusalError("kartatrou.finished", player=target)
    if colour != "blue" and target in game.board.reds:
        return RefusalError(f"kartatrou.{colour}_on_red", player=target)
    return None
