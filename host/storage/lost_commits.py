"""Notices commits that have vanished.

SQLite takes a damaged write-ahead log for one that ends there, and says nothing. So each commit is counted twice, in
the database and then in a small file beside it: a database that is behind its counter has lost something. The counter
is never synced, since it does no harm by lagging. Where there is no counter, the log itself is checked.
"""

import os
import secrets
import sqlite3
import struct
from pathlib import Path
from typing import Self

from msgspec import Struct

from host.storage import database, rows, saves
from host.storage.checksums import DamageError, has_checksum

_COUNTER_BYTES = 128  # Padded, so that it is rewritten in place, even on a full disk.

# https://www.sqlite.org/fileformat2.html#walformat
_LOG_HEADER = struct.Struct(">8I")
_FRAME_HEADER = struct.Struct(">6I")
_BYTE_ORDERS = {0x377F0682: "<", 0x377F0683: ">"}
_WORD = 2**32
_MAX_REUSES = 2**16


class Counter(Struct):
    database: int  # A random number, which tells this database from one that a user puts in its place.
    commits: int
    last_game: int

    @classmethod
    def of(cls, connection: sqlite3.Connection) -> Self:
        identity, commits = (rows.read_number(connection, name) or 0 for name in ("database", "commits"))
        return cls(identity, commits, rows.last_id(connection))


def count_commit(connection: sqlite3.Connection) -> Counter:
    """Inside the transaction. Once that is committed, the result goes to `write_counter`."""
    counter = Counter.of(connection)
    if not counter.database:
        counter.database = secrets.randbits(62)
        rows.write_preference(connection, "database", counter.database)
    counter.commits += 1
    rows.write_preference(connection, "commits", counter.commits)
    return counter


def write_counter(path: Path, counter: Counter) -> None:
    descriptor = os.open(database.beside(path, database.COUNTER), os.O_WRONLY | os.O_CREAT, 0o644)
    try:
        os.write(descriptor, saves.encode(counter).ljust(_COUNTER_BYTES))
    finally:
        os.close(descriptor)


def read_counter(path: Path) -> Counter | None:
    """To be read before the database, which a running host may change meanwhile."""
    try:
        text = database.beside(path, database.COUNTER).read_bytes().rstrip()
        return saves.decode(text, Counter) if has_checksum(text) else None
    except (OSError, DamageError):
        return None


def check(path: Path, connection: sqlite3.Connection, counter: Counter | None) -> None:
    found = Counter.of(connection)
    if counter is not None and counter.database == found.database:
        if found.commits < counter.commits or found.last_game < counter.last_game:
            raise DamageError("its latest changes are missing")
    elif (log := database.beside(path, "-wal")).exists() and not _is_whole(log.read_bytes()):
        raise DamageError("its write-ahead log is broken")


def _is_whole(log: bytes) -> bool:
    """Whether every frame is right, up to the end of the file or to the frames left by an earlier use of it."""
    if len(log) < _LOG_HEADER.size:
        return not log
    magic, _, page_size, _, salt_1, salt_2, *stated = _LOG_HEADER.unpack_from(log)
    if (order := _BYTE_ORDERS.get(magic)) is None or (running := _checksum(log[:24], order, [0, 0])) != stated:
        return False
    frame_size = _FRAME_HEADER.size + page_size
    for start in range(_LOG_HEADER.size, len(log), frame_size):
        if len(frame := log[start : start + frame_size]) < frame_size:
            return False
        _, _, own_salt_1, own_salt_2, *stated = _FRAME_HEADER.unpack_from(frame)
        if (own_salt_1, own_salt_2) != (salt_1, salt_2):  # Each reuse adds one to the first salt, and draws the second.
            return bool(own_salt_2 != salt_2 and 0 < (salt_1 - own_salt_1) % _WORD <= _MAX_REUSES)
        if (running := _checksum(frame[:8] + frame[_FRAME_HEADER.size :], order, running)) != stated:
            return False
    return True


def _checksum(data: bytes, order: str, running: list[int]) -> list[int]:
    first, second = running
    for even, odd in struct.iter_unpack(f"{order}II", data):
        first = (first + even + second) % _WORD
        second = (second + odd + first) % _WORD
    return [first, second]
