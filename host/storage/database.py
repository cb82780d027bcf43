"""Opening the SQLite file safely: one writer, a known format, and nothing ever overwritten."""

import fcntl
import os
import sqlite3
from collections.abc import Callable
from itertools import count
from pathlib import Path

from host.errors import UsageError
from host.storage.saves import FORMAT

FILE_NAME = "games.sqlite"
SIDE_FILES = ("", "-wal", "-shm")


def _create(connection: sqlite3.Connection) -> None:
    for statement in (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,  -- The order of play: a Pi may not know the date.
            game TEXT NOT NULL, started TEXT NOT NULL, over INTEGER NOT NULL, won INTEGER NOT NULL,
            document TEXT NOT NULL, result TEXT NOT NULL)""",
        "CREATE INDEX won_games ON games (id) WHERE won",
        """CREATE TABLE steps (  -- The undo stack of the latest game.
            game INTEGER NOT NULL, number INTEGER NOT NULL, undone INTEGER NOT NULL,
            label TEXT NOT NULL, board TEXT NOT NULL, PRIMARY KEY (game, number))""",
        "CREATE TABLE preferences (name TEXT PRIMARY KEY, value NOT NULL)",
    ):
        connection.execute(statement)


# UPGRADES[n] takes a database, and the documents in it, from format n to format n + 1.
UPGRADES: list[Callable[[sqlite3.Connection], None]] = [_create]


def lock_folder(folder: Path) -> int:
    """Returns the descriptor that holds the lock. Locking the folder itself works on a read-only disk too."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        raise UsageError(f"another Troubadour is already using {folder}; stop it, or pass another --data-dir") from None
    return descriptor


def open_for_writing(path: Path | None) -> sqlite3.Connection:
    """None gives an empty database in memory."""
    connection = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=1, check_same_thread=False)
    try:
        version = _checked_format(connection, path)
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA secure_delete=ON")
        if version < FORMAT:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                for upgrade in UPGRADES[version:]:
                    upgrade(connection)
                connection.execute(f"PRAGMA user_version={FORMAT}")
    except BaseException:
        connection.close()
        raise
    return connection


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Works beside a running host, and on a disk that is full or read-only."""
    if not path.exists():
        return open_for_writing(None)
    # The usual way needs a shared-memory file. Without one, the log is read alone, or else there is none to read.
    ways = [("mode=ro", "NORMAL"), ("mode=ro&vfs=unix-none", "EXCLUSIVE"), ("immutable=1", "NORMAL")]
    for way, locking in ways:
        connection = sqlite3.connect(f"{path.absolute().as_uri()}?{way}", uri=True, check_same_thread=False)
        try:
            connection.execute(f"PRAGMA locking_mode={locking}")
            version = _checked_format(connection, path)
        except (sqlite3.Error, UsageError) as error:
            connection.close()
            if not isinstance(error, sqlite3.OperationalError) or (way, locking) == ways[-1]:
                raise
        else:
            break
    if version == 0:
        connection.close()
        return open_for_writing(None)
    return connection


def is_damage(error: sqlite3.Error) -> bool:
    """As against a disk that is full, read-only or busy."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    for suffix in SIDE_FILES:
        if (part := path.with_name(path.name + suffix)).exists():
            part.rename(kept.with_name(kept.name + suffix))
    return kept


def _checked_format(connection: sqlite3.Connection, path: Path | None) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise UsageError(f"{path} was written by a newer Troubadour (format {version}); update this one to open it")
    return version
