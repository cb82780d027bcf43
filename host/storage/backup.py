"""Keeps a second database up to date, on a thread of its own, so that no reply waits for it.

Only rows whose checksums hold are copied, and an old game is copied once, so rot in the database never reaches the
copy. The same thread moves the write-ahead log into the database, and once in a run it checks both files whole.
"""

import logging
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from host.errors import UsageError
from host.storage import checks, database, rows
from host.storage.checksums import DamageError
from host.storage.totals import RECENT_GAMES

log = logging.getLogger(__name__)

DELAY = 10.0  # Seconds from a change to its copy. Changes made meanwhile share that one write to the card.
FULL_CHECK_DELAY = 120.0  # Seconds from the start.
OLD_GAMES_PER_PASS = 500  # When the copy is first made. Stopping waits for one pass at most.


class Backup:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._copy = database.beside(path, database.COPY)
        self._changed = threading.Event()
        self._stopping = threading.Event()
        self._has_warned = False
        self._thread = threading.Thread(target=self._run, name="backup", daemon=True)
        self._thread.start()

    def note_change(self) -> None:
        self._changed.set()

    def stop(self, *, catch_up: bool) -> None:
        self._stopping.set()
        self._thread.join()
        if catch_up and self._changed.is_set():
            self._make_pass()

    def _run(self) -> None:
        full_check_due: float | None = time.monotonic() + FULL_CHECK_DELAY
        is_behind = self._make_pass()
        while not self._stopping.wait(0 if is_behind else DELAY):
            if full_check_due is not None and time.monotonic() >= full_check_due:
                full_check_due, is_behind = None, True
                self._check_both()
            if is_behind or self._changed.is_set():
                is_behind = self._make_pass()

    def _make_pass(self) -> bool:
        """Returns whether old games are still to be copied."""
        self._changed.clear()
        try:
            with closing(database.open_for_writing(self._path)) as source:
                source.execute("PRAGMA wal_checkpoint(PASSIVE)")
                source.execute("BEGIN")
                return bool(rows.last_id(source)) and self._update_or_remake(source)
        except (*database.FAILURES, UsageError) as error:
            self._changed.set()
            if not self._has_warned:
                log.warning(f"cannot update the copy {self._copy}: {error}")
            self._has_warned = True
            return False

    def _update_or_remake(self, source: sqlite3.Connection) -> bool:
        try:
            return self._update(source)
        except (*database.FAILURES, UsageError) as error:
            if not database.is_damage(error) and not isinstance(error, UsageError):
                raise
        self._require_sound(source)
        database.remove(self._copy)
        return self._update(source)

    def _update(self, source: sqlite3.Connection) -> bool:
        with closing(database.open_for_writing(self._copy, create=True)) as copy, database.transaction(copy):
            if rows.read_number(copy, "database") not in (None, rows.read_number(source, "database")):
                raise DamageError("it is the copy of another database")
            return _copy_games(source, copy)

    def _check_both(self) -> None:
        with suppress(*database.FAILURES, UsageError), closing(database.open_for_reading(self._path)) as source:
            self._require_sound(source)
            try:
                with closing(database.open_for_reading(self._copy)) as copy:
                    checks.check_everything(copy)
            except database.FAILURES as error:
                if database.is_damage(error):
                    database.remove(self._copy)

    def _require_sound(self, source: sqlite3.Connection) -> None:
        """The copy is given up only while the database is known to be whole."""
        try:
            checks.check_everything(source)
        except database.FAILURES as error:
            if database.is_damage(error) and not (suspect := database.beside(self._path, database.SUSPECT)).exists():
                log.warning(f"{self._path} is damaged ({error}); it will be mended at the next start")
                suspect.touch()
            raise


def _copy_games(source: sqlite3.Connection, copy: sqlite3.Connection) -> bool:
    first_changed = (rows.last_id(copy) or rows.last_id(source)) - RECENT_GAMES
    copied = set(rows.select_games(copy, "WHERE id > ?", first_changed))
    for row in rows.select_games(source, "WHERE id > ?", first_changed):
        if row not in copied:
            _copy_game(row, copy)
    (oldest,) = copy.execute("SELECT min(id) FROM games").fetchone()
    old_games = list(rows.select_games(source, "WHERE id < ? ORDER BY id DESC LIMIT ?", oldest, OLD_GAMES_PER_PASS))
    for row in old_games:
        _copy_game(row, copy)
    latest = rows.last_id(source)
    if (steps := rows.select_steps(source, latest)) != rows.select_steps(copy, latest):
        copy.execute("DELETE FROM steps")
        rows.write_steps(copy, latest, steps)
    for name in ("database", "commits", "volume"):
        if (value := rows.read_number(source, name)) not in (None, rows.read_number(copy, name)):
            rows.write_preference(copy, name, value or 0)
    return len(old_games) == OLD_GAMES_PER_PASS


def _copy_game(row: rows.GameRow, copy: sqlite3.Connection) -> None:
    checks.check_game(row)
    rows.write_game(copy, row)
