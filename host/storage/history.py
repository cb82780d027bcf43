"""Past games, and each player's wins and records. It only reads, so it works beside a running host."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from host.errors import UsageError
from host.games.base import Standing
from host.storage import database, rows, saves
from host.storage.totals import Player, Totals, read_totals

log = logging.getLogger(__name__)


class PastGame(Struct):
    id: int
    game: str
    started: str
    status: saves.Status
    players: list[str]
    scores: dict[str, int]
    winners: list[str]
    progress: list[dict[str, int]]
    standings: list[Standing]  # Best first. Nobody has a place in a game that does not count.


class History(Struct):
    games: list[PastGame]  # Oldest first.
    players: list[Player]  # Most wins first.


def read_history(data_folder: Path) -> History:
    """Every game."""
    totals, games = Totals(), []
    with _reading(data_folder) as connection:
        for row, result in rows.readable(rows.select_games(connection, "ORDER BY id")):
            totals.add(row, result)
            games.append(_past_game(row, result))
        stored = connection.execute("SELECT count(*) FROM games").fetchone()[0]
    if len(games) < stored:
        log.warning(f"{data_folder}: {stored - len(games)} of its {stored} games are damaged, and left out")
    return History(games, totals.ranking())


def read_recent_history(data_folder: Path, count: int) -> History:
    """The latest games, and the players' totals over all of them. Its cost does not grow with the history."""
    with _reading(data_folder) as connection:
        games = [_past_game(*game) for game in rows.readable(rows.latest_games(connection, count))]
        return History(games, read_totals(connection, rows.last_id(connection)).ranking())


@contextmanager
def _reading(data_folder: Path) -> Iterator[sqlite3.Connection]:
    if data_folder.exists() and not data_folder.is_dir():
        raise UsageError(f"the data folder {data_folder} is a file")
    path = data_folder / database.FILE_NAME
    try:
        with closing(database.open_for_reading(path)) as connection:
            connection.execute("BEGIN")
            yield connection
    except (sqlite3.Error, OSError) as error:
        damaged = isinstance(error, sqlite3.Error) and database.is_damage(error)
        raise UsageError(f"{path} {'is damaged' if damaged else 'cannot be read'} ({error})") from error


def _past_game(row: rows.GameRow, result: saves.Result) -> PastGame:
    standings = result.standings if result.counts else [replace(standing, place=None) for standing in result.standings]
    outcome = (result.status, result.players, result.scores, result.champions, result.progress, standings)
    return PastGame(row.id or 0, result.game, row.started, *outcome)
