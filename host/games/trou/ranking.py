"""Who leads and who wins: the fewest penalties per card, among those who played enough cards."""

from collections import Counter
from fractions import Fraction

from msgspec.structs import replace

from host.games.base import Standing
from host.games.trou.state import IN_ROUND, Phase, TrouState


def cards_so_far(game: TrouState, number: int) -> int:
    """How far a round has got. The host cannot see real cards, so it counts one for each penalty called."""
    round_ = game.deal.rounds[number - 1]
    if round_.cards:
        return round_.played
    return min(round_.played, sum(penalty.round == number for penalty in game.board.penalties))


def cards_played(game: TrouState, last_round: int | None = None) -> dict[str, int]:
    """For each player who has played any, leavers last."""
    played: Counter[str] = Counter()
    for number, round_ in enumerate(game.deal.rounds[:last_round], 1):
        played.update({player: _cards_in_round(game, number, player) for player in round_.players})
    return {player: played[player] for player in (*game.seats, *played) if played[player]}


def _cards_in_round(game: TrouState, number: int, player: str) -> int:
    unfinished = number == len(game.deal.rounds) and game.phase in IN_ROUND
    if unfinished and _has_only_just_begun(game):
        return 0
    whole = cards_so_far(game, number) if unfinished else game.deal.rounds[number - 1].played
    absences = [away for away in game.board.absences if (away.player, away.round) == (player, number)]
    if not absences:
        return whole
    reached = cards_so_far(game, number)
    missed = sum(max(0, (reached if away.until is None else away.until) - away.since) for away in absences)
    if all(away.until is not None for away in absences) and 2 * missed <= reached:
        return whole  # Stepping out costs nothing, short of missing most of the round.
    return whole * max(0, reached - missed) // max(reached, 1)


def _has_only_just_begun(game: TrouState) -> bool:
    """One card with no call on it must not outweigh the rounds before."""
    number = len(game.deal.rounds)
    return number > 1 and game.round.played == 1 and all(p.round != number for p in game.board.penalties)


def leavers(game: TrouState) -> dict[str, int]:
    counts = game.penalty_counts()
    return {player: counts[player] for player in (*cards_played(game), *counts) if player not in game.seats}


def averages(game: TrouState, last_round: int | None = None) -> dict[str, Fraction]:
    """For those who can win: they played at least half as many cards as anyone."""
    counts, played = game.penalty_counts(last_round), cards_played(game, last_round)
    most = max(played.values(), default=0)
    return {player: Fraction(counts[player], cards) for player, cards in played.items() if 2 * cards >= most}


def leaders(game: TrouState, last_round: int | None = None) -> list[str]:
    rates = averages(game, last_round)
    return [player for player, rate in rates.items() if rate == min(rates.values())]


def is_by_average(game: TrouState) -> bool:
    return len(set(cards_played(game).values())) > 1


def standings(game: TrouState) -> list[Standing]:
    rows, played = game.ranked(averages(game)), cards_played(game)
    if not is_by_average(game):
        return rows
    return [
        replace(row, average=row.score / cards, played=cards) if (cards := played.get(row.player)) else row
        for row in rows
    ]


def records(game: TrouState) -> dict[str, int]:
    """Few penalties are no feat in a game cut short, or for someone who played less than the others."""
    if game.stopped or game.phase != Phase.OVER:
        return {}
    played, counts = cards_played(game), game.penalty_counts()
    return {player: counts[player] for player, cards in played.items() if cards == max(played.values())}
