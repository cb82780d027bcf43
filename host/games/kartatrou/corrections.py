"""How the table puts the host right: a pile that was wrong, the wrong name, a score."""

from host.games.box.readings import may_be_about
from host.games.kartatrou import piles, specials, swaps, turns
from host.games.kartatrou.state import PILE, KartatrouState
from host.machine import Move, RefusalError


def follows_a_pile(game: KartatrouState, move: Move) -> bool:
    return piles.is_being_checked(game, move) and may_be_about(move, game.board.piles[-1])


def take_pile_back(game: KartatrouState, move: Move) -> None:
    """Unlike undo, the turn stays passed."""
    player = game.board.piles.pop()
    game.board.last = game.refill = None
    game.pile_at.pop(player, None)
    move.record("kartatrou.move_mistake", player=player)
    move.say("kartatrou.pile_removed", player=player, score=game.scores()[player])
    turns.settle(game, move)


def follows_a_move(game: KartatrouState, move: Move) -> bool:
    return game.board.last is not None and game.board.last.kind not in ("verdict", "given_up")


def give_move_to(game: KartatrouState, move: Move) -> None:
    """Plays the last move again with the right name: its player, or for a special card its target."""
    last, player = game.board.last, move.reading.texts("player")[0]
    assert last is not None
    assert last.player is not None
    if player == last.player and last.kind not in ("red", "violet"):
        raise RefusalError("kartatrou.as_noted", player=player)
    turns.rewind(game, move)
    if last.kind == "pile":
        move.say("kartatrou.score_set", player=last.player, score=game.scores()[last.player])
        piles.score_pile(game, move, player, last.count, last.added_up)
        game.pile_at.pop(last.player, None)
    elif last.kind == "wrong_pile":
        piles.reject_pile(game, move, player, last.count)
    elif last.kind == "swap":
        swaps.make_swap(game, move, player)
    elif last.kind == "green":
        specials.counter(game, move, player)
    else:
        specials.aim(game, move, last.kind, last.player, player)
    move.record("kartatrou.move_correct", player=player)


def change_holder(game: KartatrouState, move: Move) -> None:
    guess, holder = game.guess, move.reading.texts("player")[0]
    specials.require_target(game, "blue", guess.guesser, holder)
    guess.holder, game.board.last = holder, None
    move.record("kartatrou.move_guess", joins=True, player=holder)
    move.say("kartatrou.new_holder", holder=holder)


def set_score(game: KartatrouState, move: Move) -> None:
    player, score = move.reading.texts("player")[0], move.reading.numbers("number")[0]
    if score % PILE or score > game.options.target:
        raise RefusalError("kartatrou.bad_score", target=game.options.target)
    owners, wanted = game.board.piles, score // PILE
    if wanted != owners.count(player):
        extra = [place for place, owner in enumerate(owners) if owner == player][wanted:]
        missing = [player] * (wanted - owners.count(player))
        game.board.piles = [owner for place, owner in enumerate(owners) if place not in extra] + missing
        game.board.last = None
        move.record("party.move_set_score", player=player)
    move.say("kartatrou.score_set", player=player, score=score)
    turns.settle(game, move)
