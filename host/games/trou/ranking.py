"""Who leads and who wins: the fewest penalties per card played."""

from collections import Counter
from fractions import Fraction

from msgspec.structs import replace

from host.games.base import Standing, ranked
from host.games.trou.state import IN_ROUND, Phase, TrouState


def cards_so_far(game: TrouState, number: int) -> int:
    """How far a round has got. The host cannot see real cards, so it counts one for each penalty called."""
    round_ = game.deal.rounds[number - 1]
    if round_.cards:
        return round_.played
    return min(round_.played, sum(penalty.round == number for penalty in game.board.penalties))


def cards_played(game: TrouState, last_round: int | None = None) -> dict[str, int]:
    """For each seated player who has played any."""
    played: Counter[str] = Counter()
    for number, round_ in enumerate(game.deal.rounds[:last_round], 1):
        played.update({player: _cards_in_round(game, number, player) for player in round_.players})
    return {player: played[player] for player in game.seats if played[player]}


def _cards_in_round(game: TrouState, number: int, player: str) -> int:
    absences = [away for away in game.board.absences if (away.player, away.round) == (player, number)]
    unfinished = number == len(game.deal.rounds) and game.phase in IN_ROUND
    if not absences and not unfinished:
        return game.deal.rounds[number - 1].played
    if unfinished and _has_only_just_begun(game):
        return 0
    count = cards_so_far(game, number)
    missed = sum(max(0, (count if away.until is None else away.until) - away.since) for away in absences)
    return max(0, count - missed)


def _has_only_just_begun(game: TrouState) -> bool:
    """One card with no call on it must not outweigh the rounds before."""
    number = len(game.deal.rounds)
    return number > 1 and game.round.played == 1 and all(p.round != number for p in game.board.penalties)


def averages(game: TrouState, last_round: int | None = None) -> dict[str, Fraction]:
    scores = game.scores() if last_round is None else game.scores_after(last_round)
    return {player: Fraction(scores[player], count) for player, count in cards_played(game, last_round).items()}


def leaders(game: TrouState, last_round: int | None = None) -> list[str]:
    rates = averages(game, last_round)
    return [player for player, rate in rates.items() if rate == min(rates.values())]


def is_by_average(game: TrouState) -> bool:
    return len(set(cards_played(game).values())) > 1


def standings(game: TrouState) -> list[Standing]:
    rates = averages(game)
    rows = ranked(game.scores(), rates)
    if not is_by_average(game):
        return rows
    return [replace(row, average=float(rates[row.player])) if row.player in rates else row for row in rows]


def records(game: TrouState) -> dict[str, int]:
    """Few penalties are no feat in a game cut short, or for someone who played less than the others."""
    if game.stopped or game.phase != Phase.OVER:
        return {}
    played, scores = cards_played(game), game.scores()
    return {player: scores[player] for player, count in played.items() if count == max(played.values())}
