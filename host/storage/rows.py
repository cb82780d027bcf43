"""The rows of the tables. Text is read as bytes and cast to its type, since damage may have made it anything."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple, Self

from grammars.replies import Line
from host.party.sitting import Sitting, Step
from host.storage import saves
from host.storage.checksums import DamageError

NO_DOCUMENT = b""  # In the row of a game that cannot be resumed, because its document was damaged.

_SELECT_GAMES = """SELECT id, CAST(game AS BLOB), CAST(started AS BLOB), over IS 1, won IS 1,
    CAST(document AS BLOB), CAST(result AS BLOB) FROM games"""


class GameRow(NamedTuple):
    id: int | None
    game: str
    started: str
    over: bool
    won: bool
    document: bytes
    result: bytes

    @classmethod
    def of(cls, sitting: Sitting, started: str) -> Self:
        game = sitting.game
        won = game.over and bool(game.champions())
        return cls(
            sitting.id, game.id, started, game.over, won, saves.write_document(sitting), saves.write_result(game)
        )

    def read_result(self) -> saves.Result:
        return saves.read_result(self.result, self.game, self.over, self.document)


class StepRow(NamedTuple):
    number: int
    undone: bool
    label: bytes  # Its checksum covers the whole row.
    board: bytes

    @classmethod
    def of(cls, step: Step, undone: bool) -> Self:
        row = cls(step.number, undone, b"", step.board)
        return row._replace(label=saves.encode(step.label, row._context()))

    def read(self) -> Step:
        return Step(self.number, saves.decode(self.label, Line, self._context()), self.board)

    def _context(self) -> bytes:
        return b"%d %d %b" % (self.number, self.undone, self.board)


def select_games(connection: sqlite3.Connection, clause: str, *values: object) -> Iterator[GameRow]:
    for row, game, started, over, won, document, result in connection.execute(f"{_SELECT_GAMES} {clause}", values):
        game, started = ((text or b"").decode(errors="replace") for text in (game, started))
        yield GameRow(row, game, started, bool(over), bool(won), document or NO_DOCUMENT, result or b"")


def latest_games(connection: sqlite3.Connection, count: int) -> list[GameRow]:
    """Oldest first."""
    return list(select_games(connection, "ORDER BY id DESC LIMIT ?", count))[::-1]


def last_id(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT coalesce(max(id), 0) FROM games").fetchone()[0])


def readable(games: Iterable[GameRow]) -> Iterator[tuple[GameRow, saves.Result]]:
    for row in games:
        with suppress(DamageError):
            yield row, row.read_result()


def write_game(connection: sqlite3.Connection, row: GameRow) -> int:
    """A game that is already there keeps its date."""
    statement = """INSERT INTO games VALUES (?, ?, ?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT)) ON CONFLICT (id) DO UPDATE
        SET over = excluded.over, won = excluded.won, document = excluded.document, result = excluded.result
        RETURNING id"""
    return int(connection.execute(statement, row).fetchall()[0][0])


def select_steps(connection: sqlite3.Connection, game: int | None) -> list[StepRow]:
    statement = """SELECT CAST(number AS INTEGER), undone IS 1, CAST(label AS BLOB), CAST(board AS BLOB)
        FROM steps WHERE game = ? ORDER BY number"""
    found = connection.execute(statement, (game,))
    return [StepRow(number or 0, bool(undone), label or b"", board or b"") for number, undone, label, board in found]


def write_steps(connection: sqlite3.Connection, game: int | None, steps: Iterable[StepRow]) -> None:
    statement = "INSERT OR REPLACE INTO steps VALUES (?, ?, ?, CAST(? AS TEXT), CAST(? AS TEXT))"
    connection.executemany(statement, [(game, *step) for step in steps])


def step_rows(sitting: Sitting) -> list[StepRow]:
    return [*(StepRow.of(step, False) for step in sitting.done), *(StepRow.of(step, True) for step in sitting.undone)]


def read_sitting(row: GameRow, steps: Iterable[StepRow]) -> Sitting:
    sitting = saves.read_document(row.document)
    sitting.id = row.id
    for step in steps:
        saves.decode(step.board, sitting.game.board_type)  # Damage shows now, not at an undo.
        (sitting.undone if step.undone else sitting.done).append(step.read())
    sitting.undone.reverse()
    return sitting


def read_number(connection: sqlite3.Connection, name: str) -> int | None:
    found = connection.execute("SELECT value FROM preferences WHERE name = ? AND typeof(value) = 'integer'", (name,))
    return next((int(value) for (value,) in found.fetchall()), None)


def read_text(connection: sqlite3.Connection, name: str) -> bytes:
    found = connection.execute("SELECT CAST(value AS BLOB) FROM preferences WHERE name = ?", (name,))
    return next((bytes(value or b"") for (value,) in found.fetchall()), b"")


def write_preference(connection: sqlite3.Connection, name: str, value: int | str) -> None:
    connection.execute("INSERT OR REPLACE INTO preferences VALUES (?, ?)", (name, value))
