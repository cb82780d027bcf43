"""Changes to the table that keep the game fair: its options, and players who leave or come back."""

from host.games.kartatrou import turns
from host.games.kartatrou.state import PILE, TARGETS, Absence, KartatrouState
from host.machine import Move, RefusalError


def choose_starter(game: KartatrouState, move: Move) -> None:
    game.deal.starter = move.reading.texts("player")[0]
    move.record("kartatrou.move_turn", with_deal=True, player=game.starter)
    move.say("kartatrou.starter", player=game.starter)


def set_target(game: KartatrouState, move: Move) -> None:
    target = move.reading.numbers("number")[0]
    if target not in TARGETS:
        raise RefusalError("kartatrou.bad_target")
    if target < game.options.target and any(score >= target for score in game.scores().values()):
        raise RefusalError("kartatrou.target_reached")
    if target != game.options.target:
        move.record("kartatrou.move_target", old=game.options.target, target=target)
    game.options.target = target
    game.board.last = None
    move.say("kartatrou.target", target=target)
    if game.deal.seated:
        turns.settle(game, move)


def keep_turns_or_not(game: KartatrouState, move: Move) -> None:
    if (keeps := move.reading.intent == "keep_turns") != game.options.turns:
        move.record(f"kartatrou.move_{move.reading.intent}")
    game.options.turns, game.board.last = keeps, None
    move.say("kartatrou.with_turns" if game.options.turns else "kartatrou.points_only")
    if game.deal.seated:
        turns.settle(game, move)


def seat(game: KartatrouState, name: str) -> None:
    """Someone who comes back finds their seat, their piles and their red. That alone never wins the game."""
    board = game.board
    absence = board.away.pop(name, None) or Absence(len(board.seats), 0, False)
    if absence.seat == 0 and game.turn is not None:
        board.turn = game.turn  # Until someone has moved, the turn follows from the first seat.
    board.seats.insert(absence.seat, name)
    board.piles += [name] * min(absence.piles, game.options.target // PILE - 1)
    board.reds += [name] * (absence.red and game.options.turns and board.turn != name)
    board.last = None


def unseat(game: KartatrouState, name: str, move: Move) -> None:
    board, had_the_turn = game.board, game.turn == name
    if game.deal.seated:
        board.away[name] = Absence(board.seats.index(name), board.piles.count(name), name in board.reds)
    if name in (board.turn, game.turn):
        board.turn = game.after(name)[-2] if had_the_turn else game.after(name)[0]
    board.piles, board.last = [owner for owner in board.piles if owner != name], None
    board.reds = [target for target in board.reds if target != name]
    board.seats.remove(name)
    if had_the_turn:
        turns.drop_guess(game)
        turns.pass_turn(game, move, board.turn)
    elif game.deal.seated:
        turns.settle(game, move)
