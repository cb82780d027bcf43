"""What players ask during a game of Kartatrou."""

from host.games.box.card_values import total_of
from host.games.kartatrou.state import PILE, KartatrouState
from host.machine import Move


def tell_whose_turn(game: KartatrouState, move: Move) -> None:
    if not game.options.turns:
        move.say("kartatrou.points_only")
    elif game.turn is None:
        move.say("kartatrou.starter", player=game.starter)
    else:
        move.say("kartatrou.turn", player=game.turn)


def tell_shortfall(game: KartatrouState, move: Move) -> None:
    """« J'ai sept, il me manque combien ? » is about a pile. With no cards, or with a score, it is about the game."""
    reading, target = move.reading, game.options.target
    player = reading.text("player") or game.turn
    if any(isinstance(said, int) for slot, said in reading.slots if slot != "goal") or reading.has("joker"):
        held = total_of(reading)
        goal = reading.number("goal") or (target if held > PILE and held % PILE == 0 else PILE)
        move.say("kartatrou.shortfall" if held <= goal else "kartatrou.excess", count=abs(goal - held), goal=goal)
    elif player is None or reading.number("goal") == PILE:
        move.say("kartatrou.shortfall_of_what")
    else:
        move.say("kartatrou.piles_to_go", player=player, count=(target - game.scores()[player]) // PILE)
