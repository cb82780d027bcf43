"""Past games, and each player's wins and records. It only reads, so it works beside a running host."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from msgspec import Struct

from host.errors import UsageError
from host.games.base import Standing
from host.storage import checks, database, lost_commits, rows, salvage, saves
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
    """Every game, after a check of the whole database."""

    def read(connection: sqlite3.Connection) -> History:
        checks.check_everything(connection)
        totals, games = Totals(), []
        for row, result in rows.readable(rows.select_games(connection, "ORDER BY id")):
            totals.add(row, result)
            games.append(_past_game(row, result))
        return History(games, totals.ranking())

    return _read_or_salvage(data_folder, read)


def read_recent_history(data_folder: Path, count: int) -> History:
    """The latest games, and the players' totals over all of them. Its cost does not grow with the history."""

    def read(connection: sqlite3.Connection) -> History:
        games = [_past_game(row, row.read_result()) for row in rows.latest_games(connection, count)]
        return History(games, read_totals(connection, rows.last_id(connection)).ranking())

    return _read_or_salvage(data_folder, read)


def _read_or_salvage(data_folder: Path, read: Callable[[sqlite3.Connection], History]) -> History:
    if data_folder.exists() and not data_folder.is_dir():
        raise UsageError(f"the data folder {data_folder} is a file")
    path = data_folder / database.FILE_NAME
    counter = lost_commits.read_counter(path)
    try:
        checks.check_presence(path)
        with closing(database.open_for_reading(path)) as connection:
            try:
                connection.execute("BEGIN")
                lost_commits.check(path, connection, counter)
                return read(connection)
            except database.FAILURES as error:
                if not database.is_damage(error):
                    raise
                log.warning(f"{path} is damaged ({error}); games may be missing from what follows")
        with closing(salvage.in_memory(path)) as connection:
            return read(connection)
    except database.FAILURES as error:
        if database.is_damage(error):
            raise UsageError(f"{path} is damaged ({error}); start the host, which recovers what it can") from error
        raise UsageError(f"{path} cannot be read ({error})") from error


def _past_game(row: rows.GameRow, result: saves.Result) -> PastGame:
    standings = result.standings
    if not result.counts:
        standings = [Standing(player, None, score) for player, score in result.scores.items()]
    outcome = (result.status, result.players, result.scores, result.champions, result.progress, standings)
    return PastGame(row.id or 0, result.game, row.started, *outcome)
