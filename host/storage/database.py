"""The SQLite file and its companions: one writer, a known format, and no damaged file ever overwritten."""

import fcntl
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from host.errors import UsageError
from host.storage.checksums import DamageError
from host.storage.saves import FORMAT

FILE_NAME = "games.sqlite"
SIDE_FILES = ("-wal", "-shm", "-journal", "")  # A log must never outlive its database, or another would adopt it.

# Suffixes of the other files in the data folder.
COPY = ".copy"
COUNTER = ".counter"
SUSPECT = ".suspect"  # Asks the next start for a full check.
NEW = ".new"
DAMAGED = ".damaged-"

# SQLite's message may quote damaged bytes, which Python then fails to decode.
FAILURES = (sqlite3.Error, OSError, DamageError, UnicodeDecodeError)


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


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def lock_folder(folder: Path) -> int:
    """Returns the descriptor that holds the lock. Locking the folder itself works on a read-only disk too."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        raise UsageError(f"another Troubadour is already using {folder}; stop it, or pass another --data-dir") from None
    return descriptor


def open_for_writing(path: Path | None, *, create: bool = False) -> sqlite3.Connection:
    """None gives an empty database in memory."""
    uri = f"{path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}" if path else ":memory:"
    connection = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=1, check_same_thread=False)
    try:
        version = _checked_format(connection, path)
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA secure_delete=ON")
        if version < FORMAT:
            with transaction(connection):
                for upgrade in UPGRADES[max(version, 0) :]:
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
            is_blank = version == 0 and not connection.execute("SELECT 1 FROM sqlite_master").fetchall()
        except (*FAILURES, UsageError) as error:
            connection.close()
            if not isinstance(error, sqlite3.OperationalError) or (way, locking) == ways[-1]:
                raise
        else:
            break
    if is_blank:
        connection.close()
        return open_for_writing(None)
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def is_damage(error: Exception) -> bool:
    """As against a disk that is full, read-only or busy."""
    if not isinstance(error, sqlite3.Error):
        return isinstance(error, DamageError | UnicodeDecodeError)
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


def set_aside(path: Path) -> Path:
    kept = next(name for number in count(1) if not (name := beside(path, f"{DAMAGED}{number}")).exists())
    for suffix in SIDE_FILES:
        if (part := beside(path, suffix)).exists():
            part.rename(beside(kept, suffix))
    return kept


def remove(path: Path) -> None:
    for suffix in SIDE_FILES:
        beside(path, suffix).unlink(missing_ok=True)


def remove_all(path: Path) -> None:
    """The database goes last, so that a pulled plug cannot leave a copy from which it would come back."""
    for kept in path.parent.glob(f"{path.name}{DAMAGED}*"):
        kept.unlink()
    for suffix in (COPY, NEW, COUNTER, SUSPECT, ""):
        remove(beside(path, suffix))
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _checked_format(connection: sqlite3.Connection, path: Path | None) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise UsageError(f"{path} was written by a newer Troubadour (format {version}); update this one to open it")
    return version
