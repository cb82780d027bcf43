"""The one connection that writes. It holds the folder's lock, and replaces a database that is damaged or gone."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

from host.storage import database, lost_commits, salvage, totals
from host.storage.backup import Backup

log = logging.getLogger(__name__)


class Incident(Enum):
    DAMAGED = auto()  # Something may have been lost.
    DELETED = auto()  # The files went while the host ran, and have been written again.


class Writer:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.damage: Exception | None = None  # Found, and not yet mended.
        self.incidents: list[Incident] = []  # For the table to be told of.
        self._lock: int | None = None
        self._connection: sqlite3.Connection | None = None
        self._inodes: list[int | None] = []  # Of the files that the connection has open.
        self._backup: Backup | None = None

    def lock(self) -> None:
        """Takes the folder for this process alone, again if it has been deleted."""
        folder = self.path.parent
        if self._lock is not None and os.fstat(self._lock).st_ino != _inode(folder):
            self._unlock()
        if self._lock is None:
            folder.mkdir(parents=True, exist_ok=True)
            self._lock = database.lock_folder(folder)

    def connect(self) -> sqlite3.Connection:
        if self._connection is not None and not self._files_are_gone():
            return self._connection
        self.lock()
        if self._connection is not None:
            self._write_again(self._connection)
        elif self.damage is not None or not self.path.exists():
            self._rebuild()
        connection = database.open_for_writing(self.path)
        try:
            with database.transaction(connection):
                totals.store_sum(connection)
                counter = lost_commits.count_commit(connection)
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except BaseException:
            connection.close()
            raise
        self._connection, self._inodes, self._backup = connection, self._present_inodes(), Backup(self.path)
        self._note_commit(counter)
        return connection

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with database.transaction(connection := self.connect()):
                yield connection
                counter = lost_commits.count_commit(connection)
        except database.FAILURES as error:
            self.note_failure(error)
            raise
        self._note_commit(counter)

    def note_failure(self, error: Exception) -> None:
        if database.is_damage(error) and self.damage is None:
            self.damage = error
            self.incidents.append(Incident.DAMAGED)
            log.warning(f"{self.path} is damaged ({error})")
        if not self._files_are_gone():  # Otherwise the connection is the last way to them.
            self._disconnect()

    def erase(self) -> None:
        self._disconnect()
        self.lock()
        database.remove_all(self.path)
        self.damage, self._inodes = None, []

    def close(self) -> None:
        self._disconnect(catch_up=not self._files_are_gone())
        self._unlock()

    def _rebuild(self) -> None:
        with salvage.sources_of(self.path) as sources:
            games = salvage.build(self.path, sources)
        kept = salvage.install(self.path)
        if self.damage is not None:
            evidence = f"; the damaged file is kept as {kept.name}" if kept else ""
            log.warning(f"games recovered from it and from its copy: {games}{evidence}")
        elif self._inodes:
            self._report_deletion(games)
        self.damage = None

    def _write_again(self, connection: sqlite3.Connection) -> None:
        """A deleted file can still be read through a connection that has it open."""
        self._stop_backup()
        games = salvage.build(self.path, [connection])
        self._disconnect()
        salvage.install(self.path)
        self._report_deletion(games)

    def _report_deletion(self, games: int) -> None:
        self.incidents.append(Incident.DELETED)
        log.warning(f"{self.path} was deleted during play, and has been saved again; games in it: {games}")

    def _note_commit(self, counter: lost_commits.Counter) -> None:
        with suppress(OSError):  # The commit stands, and a counter that lags raises no alarm.
            lost_commits.write_counter(self.path, counter)
        if self._backup is not None:
            self._backup.note_change()

    def _present_inodes(self) -> list[int | None]:
        return [_inode(self.path), _inode(database.beside(self.path, "-wal"))]

    def _files_are_gone(self) -> bool:
        return self._connection is not None and self._inodes != self._present_inodes()

    def _stop_backup(self, catch_up: bool = False) -> None:
        if self._backup is not None:
            self._backup.stop(catch_up=catch_up)
            self._backup = None

    def _disconnect(self, catch_up: bool = False) -> None:
        self._stop_backup(catch_up)
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _unlock(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
