"""Past games, and each player's wins and records."""

import logging
from pathlib import Path

from msgspec import Struct

from host.errors import UsageError
from host.games.base import Result, Standing, Status
from host.saved import Saved, Sitting, name_key, named
from host.storage import database, recovery

log = logging.getLogger(__name__)


class PastGame(Struct):
    id: int
    game: str
    started: str
    status: Status
    players: list[str]
    scores: dict[str, int]
    winners: list[str]
    standings: list[Standing]  # Best first. Nobody has a place in a game that does not count.
    title: str | None
    progress: list[dict[str, int]] = []
    sheet: list[dict[str, int]] | None = None


class Player(Struct):
    name: str
    games: int = 0
    wins: int = 0
    records: dict[str, int] = {}  # The best score in each game.


class History(Struct):
    games: list[PastGame]  # Oldest first.
    players: list[Player]  # Most wins first.


def read_history(data_folder: Path) -> History:
    """It changes nothing, and works beside a running host."""
    path = data_folder / database.FILE_NAME
    try:
        saved, main, _ = recovery.recover(data_folder)
    except database.FAILURES as error:
        raise UsageError(f"{path} cannot be read ({error})") from error
    if main.damage and not saved.history_size:
        raise UsageError(f"{path} is damaged ({main.damage}), and no game can be read in it")
    if main.damage:
        log.warning(f"{path} is damaged ({main.damage}); games may be missing from what follows")
    return history_of(saved)


def history_of(saved: Saved, latest: int | None = None) -> History:
    """The totals are of all games, even if only the latest are listed."""
    results, players = sorted(saved.results(), key=lambda pair: pair[0].id), dict[str, Player]()
    keys = list(map(name_key, saved.people))
    for game, result in results:
        best = min if result.fewest_wins else max
        for seat in result.scores:
            player = players.setdefault(keys[game.players[seat]], Player(""))
            player.name = saved.people[game.players[seat]]
            player.games += result.counts
            player.wins += seat in result.champions
            if (score := result.records.get(seat)) is not None:
                player.records[game.game] = best(score, player.records.get(game.game, score))
    games = [named(_past_game(game, result), saved.names(game)) for game, result in results[-(latest or 0) :]]
    return History(games, sorted(players.values(), key=lambda it: (-it.wins, it.games, name_key(it.name))))


def _past_game(game: Sitting, result: Result) -> PastGame:
    standings = result.standings if result.counts else [Standing(seat, None, n) for seat, n in result.scores.items()]
    details = game.details or (game.open().details() if game.can_open else {})
    outcome = (result.status, list(result.scores), result.scores, result.champions, standings, result.title)
    return PastGame(game.id, game.game, game.started, *outcome, **details)
