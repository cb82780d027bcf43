"""Saying the scores, who won, and why."""

from grammars.replies import line
from host.games.trou import ranking, remarks
from host.games.trou.state import IN_ROUND, TrouState
from host.machine import Move


def tell_scores(game: TrouState, move: Move, players: list[str]) -> None:
    if len(players) == 1:
        move.say("trou.count", player=players[0], count=game.scores()[players[0]])
    elif players != game.seats:
        _tell_counts(game, move, players)
    elif game.over:
        _tell_standings(game, move)
    else:
        _tell_counts(game, move, list(game.final_scores()))  # A leaver may be in the lead.


def tell_result(game: TrouState, move: Move) -> None:
    _tell_standings(game, move)
    remarks.before_winner(game, move)
    move.celebrate("trou.winners", players=game.winners())


def ranking_is_in_question(game: TrouState, move: Move) -> bool:
    """Overheard, « pourquoi ? » is about the ranking only when the host has just given one that needs explaining."""
    is_at_rest = game.over or game.phase not in IN_ROUND
    return bool(game.deal.rounds) and (move.addressed or (is_at_rest and ranking.is_by_average(game)))


def tell_why(game: TrouState, move: Move) -> None:
    move.explain("trou.why_average" if ranking.is_by_average(game) else "trou.why_fewest")
    _tell_figures(game, move)
    if leaders := ranking.leaders(game):
        move.explain("trou.best", players=leaders)


def _tell_standings(game: TrouState, move: Move) -> None:
    if ranking.is_by_average(game):
        move.explain("trou.by_rate")
    _tell_figures(game, move)


def _tell_figures(game: TrouState, move: Move) -> None:
    """Everyone's, with the leavers', and the reason why someone has no place."""
    rows = ranking.standings(game)
    if ranking.is_by_average(game):
        rates = [
            line("trou.rate", player=row.player, count=row.score, cards=line("trou.cards", count=row.played))
            for row in rows
            if row.played
        ]
        move.explain("trou.rates", rates=rates)
    else:
        _tell_counts(game, move, list(game.final_scores()))
    unplaced = [row.player for row in rows if row.place is None]
    if 0 < len(unplaced) < len(rows):
        move.explain("trou.too_few_cards", players=unplaced)


def _tell_counts(game: TrouState, move: Move, players: list[str]) -> None:
    counts = game.penalty_counts()
    ranked = sorted(players, key=lambda player: counts[player])
    move.explain("trou.scores", scores=[line("trou.score", player=p, count=counts[p]) for p in ranked])
