"""What a person would notice about a pile. Each remark praises whoever laid it, and none is about who trails."""

from collections import Counter

from grammars.replies import Line, line
from host.games.kartatrou.state import PILE, KartatrouState, Phase


def on_pile(game: KartatrouState, player: str, count: int = 1) -> Line | None:
    """One remark at most, for a pile that is about to be added."""
    piles = game.board.piles
    after = [*piles, *[player] * count]
    to_go = game.options.target // PILE - after.count(player)
    if not piles:
        return line("kartatrou.first_pile")
    if to_go <= 0 or game.phase == Phase.PREPARATION:
        return None
    leaders = [] if game.winners() else _leaders(after)
    if leaders == [player] and _last_sole_leader(piles) not in (None, player):
        return line("kartatrou.takes_the_lead_near_end" if to_go == 1 else "kartatrou.takes_the_lead")
    if len(leaders) == 2 and player in leaders:
        return line("kartatrou.draws_level", second=next(other for other in leaders if other != player))
    return line("kartatrou.one_pile_left") if to_go == 1 else None


def _leaders(piles: list[str]) -> list[str]:
    laid = Counter(piles)
    return [player for player, count in laid.items() if count == max(laid.values())]


def _last_sole_leader(piles: list[str]) -> str | None:
    earlier = (_leaders(piles[:laid]) for laid in range(len(piles), 0, -1))
    return next((leaders[0] for leaders in earlier if len(leaders) == 1), None)
