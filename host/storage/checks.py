"""Finds damage, and only reads. Each check raises a DamageError, or lets SQLite's own error through."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from host.games import all_games
from host.storage import database, dry_run, lost_commits, rows, saves
from host.storage.checksums import DamageError, has_checksum
from host.storage.totals import RECENT_GAMES

MAX_BYTES_CHECKED_AT_START = 2**20  # A larger database is checked in the background, but for its recent games.
_WRITE_VERSION_OFFSET = 18  # https://www.sqlite.org/fileformat2.html#the_database_header


def check_at_start(path: Path) -> None:
    """Its cost is bounded, unless the last run has asked for a full check."""
    check_presence(path)
    if not path.exists():
        return
    _check_header(path)
    with closing(database.open_for_reading(path)) as connection:
        lost_commits.check(path, connection, lost_commits.read_counter(path))
        if path.stat().st_size <= MAX_BYTES_CHECKED_AT_START or database.beside(path, database.SUSPECT).exists():
            check_everything(connection)
        else:
            for row in rows.latest_games(connection, RECENT_GAMES):
                check_game(row)
        for row in rows.latest_games(connection, 1):
            check_playable(row, rows.select_steps(connection, row.id))


def check_presence(path: Path) -> None:
    """SQLite would take a missing or empty file for a new database."""
    if not path.exists() and database.beside(path, database.COPY).exists():
        raise DamageError("it is missing")
    if path.exists() and path.stat().st_size == 0:
        raise DamageError("it is empty")


def check_everything(connection: sqlite3.Connection) -> None:
    (verdict,) = connection.execute("SELECT CAST(integrity_check AS BLOB) FROM pragma_integrity_check(1)").fetchone()
    if verdict != b"ok":
        raise DamageError(verdict.decode(errors="replace").splitlines()[-1])
    for row in rows.select_games(connection, ""):
        check_game(row)


def check_game(row: rows.GameRow) -> None:
    row.read_result()
    if row.document != rows.NO_DOCUMENT and not is_of_a_removed_game(row):
        saves.decode(row.document, saves.Document)


def check_playable(row: rows.GameRow, steps: Sequence[rows.StepRow]) -> None:
    if row.document == rows.NO_DOCUMENT or is_of_a_removed_game(row):
        return
    if has_checksum(row.document):
        rows.read_sitting(row, steps)
    else:
        dry_run.check(row, steps)


def is_of_a_removed_game(row: rows.GameRow) -> bool:
    """Damage would not give the column and the document the same unknown id."""
    return row.game not in all_games() and f'"{row.game}"'.encode() in row.document


def _check_header(path: Path) -> None:
    """Only before the database is opened: closing any descriptor of a file drops SQLite's locks on it."""
    with path.open("rb") as file:
        if (
            file.read(_WRITE_VERSION_OFFSET + 1)[_WRITE_VERSION_OFFSET:] > b"\x02"
        ):  # SQLite would only read such a file.
            raise DamageError("its header is wrong")
