"""One SQLite file of documents. Each has a checksum, as SQLite does not notice a flipped bit in a stored value."""

import fcntl
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any
from zlib import crc32

from host.errors import UsageError
from host.storage.documents import FORMAT, Changes, Documents

FILE_NAME = "games.sqlite"
SIDE_FILES = ("-wal", "-shm", "-journal")  # A log must never outlive its database, or another would adopt it.
BUSY_SECONDS = 2


class DamageError(Exception):
    """What was read is not what was stored."""


# SQLite's message may quote damaged bytes, which Python then fails to decode.
FAILURES = (sqlite3.Error, OSError, DamageError, UnicodeDecodeError)


def is_damage(error: Exception) -> bool:
    """As against a disk that is full, read-only or busy."""
    if not isinstance(error, sqlite3.Error):
        return isinstance(error, DamageError | UnicodeDecodeError)
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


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


def connect(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """Even a reader may have to write, to roll back what a pulled plug left half done."""
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS, check_same_thread=False)


def open_for_writing(path: Path, mode: str = "rw") -> sqlite3.Connection:
    connection = connect(path, mode)
    try:  # A rollback journal is empty between commits, so all that is saved is in the one file.
        connection.executescript("PRAGMA journal_mode=TRUNCATE; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON")
    except BaseException:
        connection.close()
        raise
    return connection


def scan(connection: sqlite3.Connection, table: str, columns: str, damage: list[str]) -> Iterator[Any]:
    """Every row that can be reached, from either end. What is wrong with the file is added to `damage`."""
    queries = [f"SELECT {columns} FROM {table} ORDER BY 1 {way}" for way in ("ASC", "DESC")]
    for query in queries:
        try:
            yield from connection.execute(query)
            return
        except FAILURES as error:
            if not is_damage(error):
                raise
            damage.append(str(error))


def check(connection: sqlite3.Connection, path: Path, written_as: int, damage: list[str]) -> None:
    """Begins the one transaction in which the file is read. `written_as` is the format that its tables are in."""
    connection.execute("PRAGMA writable_schema=ON")  # Lets SQLite read a file that is cut short.
    connection.execute("BEGIN")
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT and ((version ^ written_as) & 0xFFFFFFFF).bit_count() > 1:  # One bit is a bit that flipped.
        raise newer(path, version)
    if version != written_as:
        damage.append("its header is wrong")
    verdicts = scan(connection, "pragma_integrity_check(1)", "CAST(integrity_check AS BLOB)", damage)
    damage += [verdict.decode(errors="replace").splitlines()[-1] for (verdict,) in verdicts if verdict != b"ok"]


def newer(path: Path, version: int) -> UsageError:
    return UsageError(f"{path} was written by a newer Troubadour (format {version}); update this one to open it")


def read(path: Path, damage: list[str]) -> Documents:
    """The sound documents. Text is read as bytes, since damage may have made it anything."""
    with closing(connect(path)) as connection:
        check(connection, path, FORMAT, damage)
        rows = list(scan(connection, "documents", "key, CAST(body AS BLOB), crc32", damage))
    sound = {key.decode(): body for key, body, crc in rows if type(key) is bytes and crc == crc32(key + (body or b""))}
    if len(sound) < len(rows):
        damage.append("a checksum is wrong")
    return sound


def write(connection: sqlite3.Connection, changes: Changes) -> None:
    kept = [(key.encode(), body, crc32(key.encode() + body)) for key, body in changes.items() if body is not None]
    gone = [(key.encode(),) for key, body in changes.items() if body is None]
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.executemany("DELETE FROM documents WHERE key = ?", gone)
        connection.executemany("INSERT OR REPLACE INTO documents VALUES (?, CAST(? AS TEXT), ?)", sorted(kept))


def create(path: Path, changes: Changes, keep_as: Path | None) -> None:
    """Writes a new file and reads it back. Only then does the old one make way, under the name `keep_as` if given."""
    remove(new := beside(path, ".new"))
    try:
        with closing(open_for_writing(new, "rwc")) as connection:
            connection.executescript(
                f"""BEGIN; PRAGMA user_version={FORMAT};
                CREATE TABLE documents (key BLOB PRIMARY KEY, body TEXT, crc32 INTEGER) WITHOUT ROWID; COMMIT"""
            )
            write(connection, changes)
        if read(new, []) != changes:
            raise OSError("the disk does not give back what was written")
        for suffix in ("", *SIDE_FILES) if keep_as else SIDE_FILES:
            if (old := beside(path, suffix)).exists():
                old.rename(beside(keep_as, suffix)) if keep_as else old.unlink()
        new.rename(path)
    finally:
        remove(new)
    sync_folder(path.parent)


def remove(path: Path) -> None:
    for suffix in (*SIDE_FILES, ""):
        beside(path, suffix).unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
