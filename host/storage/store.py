"""Keeps every game on disk. Changes are queued, and `commit` stores them in one transaction or keeps them queued."""

import logging
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple, Self

from host.errors import UsageError
from host.party import Memory
from host.party.sitting import Sitting, Step
from host.storage import checks, database, evening, rows, salvage, saves, totals
from host.storage.writer import Incident, Writer

log = logging.getLogger(__name__)


class SaveError(Exception):
    """The disk is full, read-only or gone."""


@dataclass(frozen=True)
class _Snapshot:
    sitting: Sitting
    row: rows.GameRow
    steps: dict[Step, bool]  # Whether each is undone.


class _Rename(NamedTuple):
    old: str
    new: str


class Store:
    def __init__(self, folder: Path, volume: int) -> None:
        """Takes the folder for this process alone, and reads what the party starts from."""
        if folder.exists() and not folder.is_dir():
            raise UsageError(f"the data folder {folder} is a file")
        self.path = folder / database.FILE_NAME
        self.memory = Memory(volume)
        self.latest: Sitting | None = None  # The last game played, finished or not.
        self._writer = Writer(self.path)
        self._queue: list[_Snapshot | _Rename] = []
        self._volume: int | None = None  # Once the table has chosen one.
        self._volume_is_queued = False
        self._stored: _Snapshot | None = None  # The last game as it is on disk, if that is known.
        self._stored_through: sqlite3.Connection | None = None
        try:
            self._open()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        try:
            self.commit()
        except SaveError as error:
            log.warning(f"{error}; the last changes are lost")
        finally:
            self._writer.close()

    def take_incidents(self) -> list[Incident]:
        incidents, self._writer.incidents = self._writer.incidents, []
        return incidents

    def queue_game(self, sitting: Sitting) -> None:
        own = [change for change in self._queue if isinstance(change, _Snapshot) and change.sitting is sitting]
        last = own[0] if own else self._stored if self._stored and self._stored.sitting is sitting else None
        if last and last.row.document == saves.write_document(sitting) and last.steps == _steps_of(sitting):
            return
        started = last.row.started if last else datetime.now().astimezone().isoformat(timespec="seconds")
        self._queue = [change for change in self._queue if change is not last]
        self._queue.append(_Snapshot(sitting, rows.GameRow.of(sitting, started), _steps_of(sitting)))

    def queue_return(self, abandoned: Sitting, revived: Sitting) -> None:
        """Play goes back to the game before. The two trade rows, since the last row is the one that is resumed."""
        abandoned.id, revived.id = revived.id, abandoned.id
        self._queue = [change for change in self._queue if getattr(change, "sitting", None) not in (abandoned, revived)]
        self._stored = None
        self.queue_game(abandoned)
        self.queue_game(revived)

    def queue_volume(self, volume: int) -> None:
        self._volume, self._volume_is_queued = volume, True

    def queue_rename(self, old: str, new: str) -> None:
        """In this evening's games."""
        self._queue.append(_Rename(old, new))

    def commit(self) -> None:
        if not self._queue and not self._volume_is_queued:
            return
        try:
            try:
                self._write_queue()
            except database.FAILURES as error:
                if not database.is_damage(error):
                    raise
                self._write_queue()  # Into the database that the writer now rebuilds.
        except (*database.FAILURES, UsageError) as error:
            raise SaveError(f"cannot save to {self.path}: {error}") from error

    def erase(self) -> None:
        """Leaves no name behind, in the database, its copy, or one that was set aside. The volume stays."""
        self._queue, self._stored, self._volume_is_queued = [], None, self._volume is not None
        try:
            self._writer.erase()
        except (OSError, UsageError) as error:
            raise SaveError(f"cannot erase {self.path}: {error}") from error

    def _write_queue(self) -> None:
        stored, ids = self._stored, {}
        with self._writer.transaction() as connection:
            if connection is not self._stored_through:  # The database may have been rebuilt from an older copy.
                if stored and not any(getattr(change, "sitting", None) is stored.sitting for change in self._queue):
                    _write(connection, stored, None)
                stored = None
            for change in self._queue:
                if isinstance(change, _Rename):
                    evening.rename(connection, *change)
                    stored = None
                else:
                    ids[change.sitting], stored = _write(connection, change, stored), change
            if self._volume is not None and (self._volume_is_queued or connection is not self._stored_through):
                rows.write_preference(connection, "volume", self._volume)
        for sitting, row in ids.items():
            sitting.id = row
        self._queue, self._volume_is_queued, self._stored, self._stored_through = [], False, stored, connection

    def _open(self) -> None:
        with suppress(OSError):  # The first save will say why.
            self._writer.lock()
        try:
            checks.check_at_start(self.path)
            self._read_any_way()
        except database.FAILURES as error:
            self._writer.note_failure(error)
            if self._writer.damage is None:
                log.warning(f"cannot read {self.path}: {error}")
            else:
                self._read_any_way()

    def _read_any_way(self) -> None:
        """A disk that is full or read-only still gives its games back."""
        try:
            self._stored_through = self._writer.connect()
        except database.FAILURES as error:
            if database.is_damage(error) and self._writer.damage is None:
                raise
            opened = salvage.in_memory if self._writer.damage else database.open_for_reading
            with closing(opened(self.path)) as connection:
                self._read(connection)
        else:
            self._read(self._stored_through)

    def _read(self, connection: sqlite3.Connection) -> None:
        self.memory = evening.read_memory(connection, self.memory.volume)
        if rows.read_number(connection, "volume") is not None:
            self._volume = self.memory.volume
        for row in rows.latest_games(connection, 1):
            if row.document != rows.NO_DOCUMENT and not checks.is_of_a_removed_game(row):
                self.latest = rows.read_sitting(row, rows.select_steps(connection, row.id))
                as_written_today = row._replace(document=saves.write_document(self.latest))
                self._stored = _Snapshot(self.latest, as_written_today, _steps_of(self.latest))
            elif not row.over:
                cause = (
                    "it was damaged" if row.document == rows.NO_DOCUMENT else f"there is no game {row.game!r} any more"
                )
                log.warning(f"the unfinished game cannot be resumed: {cause}; it stays in the history")


def _steps_of(sitting: Sitting) -> dict[Step, bool]:
    return dict.fromkeys(sitting.done, False) | dict.fromkeys(sitting.undone, True)


def _write(connection: sqlite3.Connection, snapshot: _Snapshot, stored: _Snapshot | None) -> int:
    """Writes only the steps that differ from those of `stored`. Returns the game's id."""
    game = rows.write_game(connection, snapshot.row._replace(id=snapshot.sitting.id))
    before = stored.steps if stored and stored.sitting is snapshot.sitting else None
    if before is None:
        connection.execute("DELETE FROM steps")
        totals.store_sum(connection)
    gone = [(game, step.number) for step in before or () if step not in snapshot.steps]
    connection.executemany("DELETE FROM steps WHERE game = ? AND number = ?", gone)
    changed = snapshot.steps.items() - (before or {}).items()
    rows.write_steps(connection, game, [rows.StepRow.of(step, undone) for step, undone in changed])
    return game
