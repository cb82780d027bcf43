"""What the host notices, as a compère would. A remark follows from the state, so a seed gives the same evening."""

from grammars.replies import Line, line
from host.games.trou import ranking
from host.games.trou.state import IN_ROUND, Penalty, TrouState
from host.machine import Move

STREAK = 3  # Cards running with a penalty.
LONG_CLEAN_RUN = 10  # Cards running without one.
MIN_CALLS_BETWEEN_REMARKS = 3
CLOSE_GAP = 1  # Penalties between the first two.
AFTER_A_CALL = ("trou.streak", "trou.first_penalty", "trou.long_run", "trou.level")


def likely_lines() -> list[Line]:
    return [line(key) for key in (*AFTER_A_CALL, "trou.final_card")]


def after_call(game: TrouState, move: Move, penalty: Penalty, leaders_before: list[str]) -> None:
    count = len(game.board.penalties)
    if game.phase not in IN_ROUND or penalty.round != len(game.deal.rounds):
        return
    if count - game.penalties_at_last_remark < MIN_CALLS_BETWEEN_REMARKS:
        return
    if key := _about(game, penalty, leaders_before):
        game.penalties_at_last_remark = count
        move.remark(key)


def _about(game: TrouState, penalty: Penalty, leaders_before: list[str]) -> str | None:
    own = [p for p in game.board.penalties if p.player == penalty.player]
    if len(own) == 1:
        return "trou.first_penalty"
    if penalty.card is not None:
        earlier = {penalty.card - p.card for p in own if p.round == penalty.round and p.card is not None}
        if earlier >= set(range(STREAK)) and STREAK not in earlier:
            return "trou.streak"
        if penalty.card >= LONG_CLEAN_RUN and earlier.isdisjoint(range(1, LONG_CLEAN_RUN + 1)):
            return "trou.long_run"
    leaders = ranking.leaders(game)
    if leaders_before == [penalty.player] and penalty.player in leaders and len(leaders) > 1:
        return "trou.level"
    return None


def after_round(game: TrouState, move: Move) -> None:
    """One remark on a clean round, and one on the lead."""
    number = len(game.deal.rounds)
    if clean := _clean_players(game):
        move.remark("trou.clean_round", players=clean)
    leaders, before = ranking.leaders(game), ranking.leaders(game, number - 1)
    if ranking.is_by_average(game):  # The scores just read do not show who leads.
        if len(leaders) == 1 and leaders != before:
            move.remark("trou.leader_on_average", player=leaders[0])
    elif len(leaders) == 1 and leaders != before:
        move.remark("trou.new_leader", player=leaders[0])
    elif len(leaders) > 1 and leaders != before and leaders != clean and game.board.penalties:
        move.remark("trou.tied_lead", players=leaders)
    elif number + 1 == game.round_count and _is_close(game):
        move.remark("trou.still_open")


def before_winner(game: TrouState, move: Move) -> None:
    if not game.stopped and len(game.winners()) == 1 and not ranking.is_by_average(game) and _is_close(game):
        move.remark("trou.close_finish")


def _clean_players(game: TrouState) -> list[str]:
    """A clean round is a feat only for a minority of those who played all of it."""
    number = len(game.deal.rounds)
    marked = {item.player for item in game.board.penalties if item.round == number}
    marked |= {item.player for item in game.board.absences if item.round == number}
    clean = [player for player in game.seats if player in game.round.players and player not in marked]
    return clean if 2 * len(clean) <= len(game.round.players) else []


def _is_close(game: TrouState) -> bool:
    counts = game.penalty_counts()
    scores = sorted(counts[player] for player in ranking.cards_played(game))
    return len(scores) > 1 and 0 < scores[1] <= scores[0] + CLOSE_GAP
