"""Builds a sound database from all that can still be read in a damaged one and in its copy."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from host.errors import UsageError
from host.storage import checks, database, lost_commits, rows, saves
from host.storage.checksums import DamageError
from host.storage.rows import GameRow, StepRow

MAX_MISSING_IDS = 1000  # In a row. Games are looked up one by one, since a scan ends at the first damaged page.

Sources = Sequence[sqlite3.Connection]  # The most trusted first.


@contextmanager
def sources_of(path: Path) -> Iterator[Sources]:
    """Those of the database and its copy that open, the more recent first."""
    found: list[sqlite3.Connection] = []
    with ExitStack() as stack:
        for file in (path, database.beside(path, database.COPY)):
            with suppress(*database.FAILURES, UsageError):
                if file.stat().st_size:
                    found.append(stack.enter_context(closing(database.open_for_reading(file))))
                    found[-1].execute("PRAGMA writable_schema=ON")  # Lets SQLite read a file that is cut short.
        commits = [_number(source, "commits") for source in found]
        yield found[::-1] if len(found) == 2 and commits[0] and commits[1] and commits[0] < commits[1] else found


def in_memory(path: Path) -> sqlite3.Connection:
    """For a reader, or a host that cannot write."""
    target = database.open_for_writing(None)
    with sources_of(path) as sources:
        _fill(target, sources)
    return target


def build(path: Path, sources: Sources) -> int:
    """Writes the database that `install` will put in place, and returns how many games it holds."""
    database.remove(new := database.beside(path, database.NEW))
    try:
        with closing(database.open_for_writing(new, create=True)) as target:
            _fill(target, sources)
            target.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # Closing would do it too, but would hide a failure.
            return int(target.execute("SELECT count(*) FROM games").fetchone()[0])
    except database.FAILURES:
        database.remove(new)
        raise


def install(path: Path) -> Path | None:
    """Returns the name under which the old database is kept, if there was one."""
    kept = database.set_aside(path) if path.exists() else None
    for stale in (path, database.beside(path, database.COUNTER), database.beside(path, database.SUSPECT)):
        database.remove(stale)
    database.beside(path, database.NEW).rename(path)
    database.sync_folder(path.parent)
    return kept


def _fill(target: sqlite3.Connection, sources: Sources) -> None:
    with database.transaction(target):
        game = last_found = 0
        while (game := game + 1) <= last_found + MAX_MISSING_IDS and sources:
            if row := _best_row([row for _, row in _versions(sources, game)]):
                last_found = rows.write_game(target, row)
        for row in rows.latest_games(target, 1):
            row, steps = _playable(row, sources)
            rows.write_game(target, row)
            rows.write_steps(target, row.id, steps)
        if volumes := [volume for source in sources if (volume := _number(source, "volume"))]:
            rows.write_preference(target, "volume", volumes[0])
        lost_commits.count_commit(target)


def _versions(sources: Sources, game: int | None) -> Iterator[tuple[sqlite3.Connection, GameRow]]:
    for source in sources:
        with suppress(*database.FAILURES):
            yield from [(source, row) for row in rows.select_games(source, "WHERE id = ?", game) if row.id == game]


def _best_row(versions: list[GameRow]) -> GameRow | None:
    """A whole version if there is one. Otherwise a result is enough for the history, and a document gives a result."""
    for row in versions:
        with suppress(DamageError):
            checks.check_game(row)
            return row
    for row, _ in rows.readable(versions):
        return row._replace(document=rows.NO_DOCUMENT)
    for row in versions:
        with suppress(Exception):  # Whatever the game's code makes of a damaged document that has no checksum.
            return row._replace(result=saves.write_result(saves.read_document(row.document).game))
    return None


def _playable(best: GameRow, sources: Sources) -> tuple[GameRow, list[StepRow]]:
    """The latest game. Its undo stack may come from another source, or be given up to keep its score."""
    versions = list(_versions(sources, best.id))
    for row in (best, *(row for _, row in versions if row != best)):
        stacks = [_steps(source, row) for source, same in versions if same.document == row.document]
        for steps in sorted([*stacks, []], key=len, reverse=True):  # A damaged index hides steps, and raises nothing.
            with suppress(DamageError):
                checks.check_game(row)
                checks.check_playable(row, steps)
                return row, steps
    return best._replace(document=rows.NO_DOCUMENT), []


def _steps(source: sqlite3.Connection, row: GameRow) -> list[StepRow]:
    try:
        return rows.select_steps(source, row.id)
    except database.FAILURES:
        return []


def _number(source: sqlite3.Connection, name: str) -> int | None:
    try:
        return rows.read_number(source, name)
    except database.FAILURES:
        return None
