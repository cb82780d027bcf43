"""A deal of belote: two teams share 162 points, and each may have bonuses besides."""

from collections.abc import Callable
from dataclasses import replace

from host.games.ardoise.asking import SAME_DEAL, STILL_COUNTING, confirm, follows_a_move
from host.games.ardoise.entries import Entry, incomplete
from host.games.ardoise.rules import MAX_POINTS
from host.games.ardoise.state import Cell, Round, Sheet
from host.machine import Move, RefusalError

CARD_POINTS = 162
CAPOT = 252
BELOTE = 20


def write(
    game: Sheet,
    move: Move,
    entries: list[Entry],
    round_at: Callable[[int], Round],
    written: dict[Cell, int],
    corrects: bool,
) -> bool:
    """False if it only says again what is on the sheet."""
    if any(entry.is_a_list or entry.outcome == "moon" for entry in entries):
        raise incomplete()
    entries = [replace(it, points=None) if it.belote and it.points == BELOTE else it for it in entries]  # Its own 20.
    if any(it.belote and it.points is not None and it.mode == "adds" for it in entries):  # The count, or a bonus?
        raise incomplete()
    counts = [it for it in entries if it.outcome or (it.points is not None and it.mode != "adds" and it.points >= 0)]
    extras = [it for it in entries if it.points is not None and not any(it is count for count in counts)]
    holders = {team for entry in entries if entry.belote for team in entry.players}
    if len(holders) > 1:
        raise RefusalError("ardoise.one_belote")
    if not (corrects or extras or move.reading.has("new_round")) and _is_said_again(
        game, move, entries, counts, holders
    ):
        move.say("ardoise.same_deal")
        return False
    if not (counts or extras or holders):
        raise RefusalError("ardoise.needs_points")
    index = _round_for(game, move, entries, bool(counts), holders, corrects)
    deal = round_at(index)
    before = dict(deal.cells)
    cards = {team: cell - deal.bonuses.get(team, 0) for team, cell in deal.cells.items()}
    if counts and move.reading.has("round") and counts[0].mode == "opens":  # The whole deal is given again.
        deal.belote, deal.bonuses = None, {}
    for team in holders - {deal.belote}:
        if deal.belote:
            deal.bonuses[deal.belote] -= BELOTE
        deal.belote, deal.bonuses[team] = team, deal.bonuses.get(team, 0) + BELOTE
    for entry in extras:
        for team in entry.players:
            deal.bonuses[team] = deal.bonuses.get(team, 0) + (entry.points or 0)
    if counts:
        cards, game.counted_at = _cards(game, move, deal, entries, counts), move.ended
        deal.counted_by = tuple(team for entry in counts for team in entry.players)
    if deal.taken and deal.taken[0] in game.seats:
        cards = _unless_dedans(game, deal, *deal.taken)
    for team in dict.fromkeys([*(it for entry in entries for it in entry.players), *game.seats]):
        if team in cards or team in deal.bonuses:
            deal.cells[team] = cell = cards.get(team, 0) + deal.bonuses.get(team, 0)
            if abs(cell) > MAX_POINTS:
                raise RefusalError("ardoise.too_many", limit=MAX_POINTS)
            if counts or cell != before.get(team):
                written[index, team] = cell - (0 if counts else before.get(team, 0))
    return True


def _is_counted(deal: Round) -> bool:
    return any(cell != deal.bonuses.get(team, 0) for team, cell in deal.cells.items())


def _is_said_again(game: Sheet, move: Move, entries: list[Entry], counts: list[Entry], holders: set[str]) -> bool:
    """The other team's share of the last deal, or its belote once more."""
    if not game.rounds or game.board.closed or entries[0].round is not None or holders - {game.rounds[-1].belote}:
        return False
    deal, is_recent = game.rounds[-1], follows_a_move(game, move, STILL_COUNTING)
    if not counts:
        return is_recent and (bool(holders) or any(entry.is_the_rest for entry in entries))
    said = {entry.players[0]: entry.points for entry in counts}
    shares = {team: (cell, cell - deal.bonuses.get(team, 0)) for team, cell in deal.cells.items()}
    agrees = all(points in shares.get(team, ()) for team, points in said.items())
    is_the_share = agrees and bool(deal.counted_by) and not said.keys() <= set(deal.counted_by)
    if is_the_share and not is_recent:
        confirm(move, "ardoise.check_new_deal")
    return is_the_share and is_recent


def _round_for(game: Sheet, move: Move, entries: list[Entry], counts: bool, holders: set[str], corrects: bool) -> int:
    if (named := entries[0].round) is not None:
        if counts and entries[0].mode == "opens" and not corrects and named < len(game.rounds):
            confirm(move, "ardoise.check_replace_deal", number=named + 1)
        return named
    last = len(game.rounds) - 1
    if last >= 0 and not _is_counted(game.rounds[last]):  # It holds only what was announced in play.
        return last
    if not counts:
        is_over = game.last_move is not None and not follows_a_move(game, move, STILL_COUNTING)
        is_next = last < 0 or game.board.closed or is_over or bool(holders and game.rounds[last].belote)
        return last + 1 if is_next else last
    is_next = corrects or game.board.closed or move.reading.has("new_round")
    if not is_next and last >= 0 and move.began - game.counted_at <= SAME_DEAL:
        confirm(move, "ardoise.check_new_deal")
    return last + 1


def _cards(game: Sheet, move: Move, deal: Round, entries: list[Entry], counts: list[Entry]) -> dict[str, int]:
    """What each team's tricks are worth."""
    other = dict(zip(game.seats, reversed(game.seats), strict=True))
    said: dict[str, int] = {}
    deal.taken = None
    for entry in counts:
        for team in entry.players if entry.points is not None else ():
            held = BELOTE * (entry.belote == "included")
            if said.setdefault(team, points := (entry.points or 0) - held) != points:
                raise incomplete()
    if ended := next((entry for entry in counts if entry.outcome), None):
        winner = ended.players[0] if ended.outcome in ("capot", "brought_down") else other[ended.players[0]]
        is_dedans = ended.outcome in ("dedans", "brought_down")
        cards = {winner: CARD_POINTS if is_dedans else CAPOT, other[winner]: 0}
        if said.get(winner, cards[winner]) != cards[winner] and not is_dedans:
            raise incomplete()
        return cards
    if len(said) == 2:
        total = sum(said.values())
        if deal.belote and total - BELOTE in (CARD_POINTS, CAPOT):
            said[deal.belote] -= BELOTE
        elif total not in (CARD_POINTS, CAPOT, CARD_POINTS + BELOTE, CAPOT + BELOTE):
            confirm(move, "ardoise.check_sum", total=total, expected=CARD_POINTS)
    else:
        ((team, points),) = said.items()
        if not (0 <= points <= CARD_POINTS or points == CAPOT):
            raise RefusalError("ardoise.belote_limit", limit=CARD_POINTS)
        said[other[team]] = max(CARD_POINTS - points, 0)
    if takers := [entry.players[0] for entry in entries if entry.took and sum(said.values()) == CARD_POINTS]:
        deal.taken = (takers[0], said[takers[0]])
    return said


def _unless_dedans(game: Sheet, deal: Round, taker: str, count: int) -> dict[str, int]:
    """The taker must make at least as much as the others, with the belote."""
    cards = {team: count if team == taker else CARD_POINTS - count for team in game.seats}
    worth = {team: points + BELOTE * (deal.belote == team) for team, points in cards.items()}
    return cards if worth[taker] == max(worth.values()) else {team: CARD_POINTS * (team != taker) for team in cards}
