"""Keeps what is saved on disk, in the database and then in its copy. Either is written anew from memory if harmed."""

import logging
import os
import secrets
import sqlite3
from contextlib import suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Self

from host.errors import UsageError
from host.games import all_games
from host.saved import Saved
from host.storage import database, documents, recovery
from host.storage.documents import FORMAT, Found, Root

log = logging.getLogger(__name__)


class SaveError(Exception):
    """The disk is full, read-only or gone."""


class Incident(Enum):
    DAMAGED = auto()  # Something may have been lost.
    DELETED = auto()  # The files went while the host ran, and have been written again.


class _File:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.holds: Saved | None = None  # None if it must be written anew.
        self.keep_as: Path | None = None  # For the old file, when it is.
        self._inode: int | None = None
        self.connection: sqlite3.Connection | None = None

    def note(self, saved: Saved) -> None:
        self.holds, self.keep_as, self._inode = saved, None, _inode(self.path)

    @property
    def is_gone(self) -> bool:
        return self.holds is not None and self._inode != _inode(self.path)

    def write(self, saved: Saved, root: Root) -> None:
        if self.holds is None or self.is_gone:
            self.forget()
            database.create(self.path, documents.changes(Saved(), saved, root), self.keep_as)
        elif self.holds is not saved:
            self.connection = self.connection or database.open_for_writing(self.path)
            database.write(self.connection, documents.changes(self.holds, saved, root))
        self.note(saved)

    def forget(self) -> None:
        if self.connection:
            self.connection.close()
        self.holds = self.connection = None


class Store:
    def __init__(self, folder: Path) -> None:
        """Takes the folder for this process alone, and reads it."""
        self.path = folder / database.FILE_NAME
        self.saved = Saved()
        self.incidents: list[Incident] = []  # For the table to be told of.
        self._main, self._copy = _File(self.path), _File(database.beside(self.path, recovery.COPY))
        self._identity, self._commits = secrets.randbits(62), 0
        self._lock: int | None = None
        self._unreadable: Exception | None = None  # Games that could not be read are never written over.
        try:
            self._open()
        except BaseException:
            self._unlock()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        try:
            self.save(self.saved)
            self.update_copy()
        except SaveError as error:
            log.warning(f"{error}; the last changes are lost")
        finally:
            self._main.forget()
            self._copy.forget()
            self._unlock()

    def save(self, saved: Saved) -> None:
        """One transaction. After a failure, the next call catches up."""
        self._commits += saved is not self.saved
        self.saved = saved
        if saved is self._main.holds:
            return
        try:
            try:
                self._write()
            except database.FAILURES as error:
                if not database.is_damage(error):
                    raise
                self._note_damage(str(error))
                self._write()
        except (*database.FAILURES, UsageError) as error:
            raise SaveError(f"cannot save to {self.path}: {error}") from error

    def update_copy(self) -> None:
        """Called once the host has answered, so that the copy never delays a reply."""
        if self._main.holds is self.saved:
            try:
                self._copy.write(self.saved, self._root)
            except database.FAILURES:  # The database is sound, and the copy is made anew after the next change.
                self._copy.forget()

    def erase(self, left: Saved) -> None:
        """Leaves no name in any file. The database goes last, or a pulled plug could bring it back from the copy."""
        self.saved, self._unreadable, self._main.keep_as = left, None, None
        self._main.forget()
        self._copy.forget()
        try:
            self._take_lock()
            for file in sorted(self.path.parent.glob(f"{self.path.name}*"), reverse=True):
                file.unlink()
            database.sync_folder(self.path.parent)
        except (OSError, UsageError) as error:
            raise SaveError(f"cannot erase {self.path}: {error}") from error

    @property
    def _root(self) -> Root:
        return Root(identity=self._identity, commits=self._commits)

    def _write(self) -> None:
        if self._unreadable:
            raise OSError(self._unreadable)
        self._take_lock()
        if self._main.is_gone:
            self._main.forget()
            self.incidents.append(Incident.DELETED)
            log.warning(f"{self.path} was deleted during play; it is being saved again")
        if self._main.keep_as:  # For a moment there will be no database.
            self._copy.write(self.saved, self._root)
        self._main.write(self.saved, self._root)

    def _open(self) -> None:
        with suppress(OSError):  # The first save will say why.
            self._take_lock()
        try:
            recovered = recovery.recover(self.path.parent)
        except database.FAILURES as error:
            self._unreadable = error
            log.warning(f"cannot read {self.path}: {error}")
            return
        self.saved, main, copy = recovered
        if root := recovered.root:
            self._identity, self._commits = root.identity or self._identity, root.commits
        if main.damage:
            self._note_damage(main.damage)
        elif _is_current(main):
            self._main.note(self.saved)
            if _is_current(copy) and copy.root == main.root:
                self._copy.note(self.saved)
        elif main.root:
            self._main.keep_as = self._free_name(".old")
        for game in {game.game for game in self.saved.games.values() if game.is_unfinished} - all_games().keys():
            log.warning(f"an unfinished game cannot be resumed: there is no game {game!r} any more")

    def _note_damage(self, cause: str) -> None:
        self._main.forget()
        self._main.keep_as = self._free_name(".damaged")
        self.incidents.append(Incident.DAMAGED)
        kept = f", and is kept as {self._main.keep_as.name}" if self.path.exists() else ""
        log.warning(f"{self.path} is damaged ({cause}){kept}; games recovered: {self.saved.history_size}")

    def _free_name(self, suffix: str) -> Path:
        names = (database.beside(self.path, f"{suffix}-{number}") for number in count(1))
        return next(name for name in names if not name.exists())

    def _take_lock(self) -> None:
        """Again, if the folder has been deleted."""
        if self._lock is not None and os.fstat(self._lock).st_ino != _inode(self.path.parent):
            self._unlock()
        if self._lock is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = database.lock_folder(self.path.parent)

    def _unlock(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None


def _is_current(found: Found) -> bool:
    return found.root is not None and found.root.format == FORMAT and not found.damage


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None
