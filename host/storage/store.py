"""Keeps every game on disk. A change is stored in one transaction, before the host acknowledges it."""

import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Self

import msgspec

from grammars.replies import Line
from host.errors import UsageError
from host.party import Memory
from host.party.sitting import Sitting, Step
from host.storage import database, saves, totals
from host.storage.checksums import DamageError

log = logging.getLogger(__name__)


class SaveError(Exception):
    """The disk is full, read-only or gone. Play goes on, and the next change tries again."""


class Store:
    def __init__(self, folder: Path, volume: int) -> None:
        """Takes the folder for this process alone, and reads what the party starts from."""
        self.path = folder / database.FILE_NAME
        self.memory = Memory(volume)
        self.latest: Sitting | None = None  # The last game played, finished or not.
        self._lock: int | None = None
        self._connection: sqlite3.Connection | None = None
        self._saved: tuple[Sitting | None, bytes, dict[int, Step]] = (None, b"", {})
        if folder.exists() and not folder.is_dir():
            raise UsageError(f"the data folder {folder} is a file")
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
        self._disconnect()
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def save(self, sitting: Sitting) -> None:
        document = saves.write_document(sitting)
        steps = {step.number: step for step in (*sitting.done, *sitting.undone)}
        saved_sitting, saved_document, saved_steps = self._saved
        if sitting is saved_sitting and document == saved_document and steps == saved_steps:
            return
        game = sitting.game
        with self._transaction() as connection:
            started = datetime.now().astimezone().isoformat(timespec="seconds")
            won = game.over and bool(game.champions())
            row = connection.execute(
                """INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
                   SET over = excluded.over, won = excluded.won, document = excluded.document, result = excluded.result
                   RETURNING id""",
                (sitting.id, game.id, started, game.over, won, document.decode(), saves.write_result(game).decode()),
            ).fetchall()[0][0]
            if sitting is not self._saved[0]:
                connection.execute("DELETE FROM steps")
                saved_steps = {}
                totals.store_sum(connection)
            connection.executemany("DELETE FROM steps WHERE number = ?", [(n,) for n in saved_steps if n not in steps])
            connection.executemany(
                "INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?)",
                [
                    (row, number, step in sitting.undone, msgspec.json.encode(step.label).decode(), step.board.decode())
                    for number, step in steps.items()
                    if saved_steps.get(number) is not step
                ],
            )
        sitting.id, self._saved = row, (sitting, document, steps)

    def save_volume(self, volume: int) -> None:
        with self._transaction() as connection:
            connection.execute("INSERT OR REPLACE INTO preferences VALUES ('volume', ?)", (volume,))

    def erase(self) -> None:
        """Leaves no name behind, not even in free pages, the log, or a database that was set aside."""
        self._saved = (None, b"", {})
        with self._transaction() as connection:
            connection.execute("DELETE FROM steps")
            connection.execute("DELETE FROM games")
            connection.execute("DELETE FROM preferences WHERE name = 'totals'")
        try:
            connection.execute("VACUUM")
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            for kept in self.path.parent.glob(f"{self.path.name}.damaged-*"):
                kept.unlink()
        except (sqlite3.Error, OSError) as error:
            raise SaveError(f"cannot erase {self.path}: {error}") from error

    def _open(self) -> None:
        try:
            self._read(self._connect())
        except (sqlite3.Error, msgspec.DecodeError, DamageError, OSError) as error:
            if not self._recover_from(error):
                unreadable = suppress(sqlite3.Error, msgspec.DecodeError, DamageError, OSError)
                with unreadable, closing(database.open_for_reading(self.path)) as connection:
                    self._read(connection)

    def _connect(self) -> sqlite3.Connection:
        if self._lock is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = database.lock_folder(self.path.parent)
        if self._connection is None:
            self._connection = database.open_for_writing(self.path)
        return self._connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def _recover_from(self, error: Exception) -> bool:
        """Sets a damaged database aside, so that a new one can begin. False if the trouble is the disk's."""
        damaged = isinstance(error, msgspec.DecodeError | DamageError) or (
            isinstance(error, sqlite3.Error) and database.is_damage(error)
        )
        self._disconnect()
        if not damaged:
            return False
        try:
            kept = database.set_aside(self.path)
        except OSError:
            return False
        log.warning(f"{self.path} is damaged ({error}); it is kept as {kept.name}, and a new one begins")
        self._saved = (None, b"", {})
        return True

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connect() as connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection
        except (sqlite3.Error, OSError, UsageError) as error:
            self._recover_from(error)
            raise SaveError(f"cannot save to {self.path}: {error}") from error

    def _read(self, connection: sqlite3.Connection) -> None:
        memory = self.memory
        for (volume,) in connection.execute("SELECT value FROM preferences WHERE name = 'volume'"):
            memory.volume = msgspec.convert(volume, int)
        for game, result in connection.execute("SELECT game, result FROM games WHERE won ORDER BY id DESC LIMIT 1"):
            memory.last_won_game, memory.last_winners = game, msgspec.json.decode(result, type=saves.Result).champions
        latest = connection.execute("SELECT id, game, document, result FROM games ORDER BY id DESC LIMIT 1")
        for row, game, document, result in latest.fetchall():
            memory.last_game, memory.last_table = game, msgspec.json.decode(result, type=saves.Result).players
            self.latest = self._read_sitting(connection, row, document.encode())

    def _read_sitting(self, connection: sqlite3.Connection, row: int, document: bytes) -> Sitting:
        sitting = saves.read_document(document)
        sitting.id = row
        steps = connection.execute("SELECT number, undone, label, board FROM steps WHERE game = ? ORDER BY 1", (row,))
        for number, undone, label, board in steps:
            step = Step(number, msgspec.json.decode(label, type=Line), board.encode())
            msgspec.json.decode(step.board, type=sitting.game.board_type)  # Damage shows now, not at an undo.
            (sitting.undone if undone else sitting.done).append(step)
        sitting.undone.reverse()
        self._saved = (sitting, document, {step.number: step for step in (*sitting.done, *sitting.undone)})
        return sitting
