"""Reads what 1.0 and 1.1 stored: a row for each game, with names on its boards, and the latest one's undo stack."""

import re
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from itertools import chain, pairwise, starmap
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from grammars.replies import Line
from host.games import all_games
from host.games.base import AnyGame, Result, Standing, Status, ranked
from host.games.pieces import Pieces, cut, difference
from host.saved import Saved, Sitting, Step, named
from host.storage import database
from host.storage.database import DamageError
from host.storage.documents import Found, Root

T = TypeVar("T")
_CHECKSUM = re.compile(rb',"crc32":"([^"]{8})"}$')  # 1.0 wrote none.
_NO_NAMES = {"phase", "kind", "verdict", "cards"}  # Fields whose strings are not players.
_GAME_COLUMNS = "CAST(id AS INTEGER), over IS 1, " + ", ".join(
    f"ifnull(CAST({column} AS BLOB), x'')" for column in ("game", "started", "document", "result")
)
_STEP_COLUMNS = "CAST(number AS INTEGER), game, undone IS 1, ifnull(CAST(label AS BLOB), x''), CAST(board AS BLOB)"


class _GameRow(NamedTuple):
    id: int
    over: int
    game: bytes
    started: bytes
    document: bytes
    result: bytes


class _StepRow(NamedTuple):
    number: int
    game: int
    undone: int
    label: bytes
    board: bytes


class _Side(NamedTuple):
    """The other side of a move."""

    label: Line
    board: dict[str, Any]
    stopped: bool


class _Document(Struct):
    game: str
    language: str
    stopped: bool
    options: dict[str, Any]
    board: dict[str, Any]
    deal: dict[str, Any]
    steps_since_stop: int = 0


class _Result(Struct):
    """1.0 wrote no field that has a default."""

    players: list[str]
    scores: dict[str, int]
    champions: list[str]
    progress: list[dict[str, int]]
    stopped: bool
    game: str = ""
    over: bool = False
    fewest_wins: bool = False
    standings: list[Standing] = []
    records: dict[str, int] = {}


def read(path: Path, people: tuple[str, ...], damage: list[str]) -> Found:
    """From a temporary copy, since SQLite would fold the log into the file."""
    with TemporaryDirectory() as folder:
        for suffix in (suffix for suffix in ("", "-wal") if database.beside(path, suffix).exists()):
            shutil.copyfile(database.beside(path, suffix), Path(folder, path.name + suffix))
        with closing(database.connect(Path(folder, path.name))) as connection:
            _check_log(connection, database.beside(path, "-wal"), damage)
            database.check(connection, path, 1, damage)
            rows = set(database.scan(connection, "games", _GAME_COLUMNS, damage))
            steps = set(database.scan(connection, "steps", _STEP_COLUMNS, damage))
            values = database.scan(connection, "preferences", "CAST(name AS BLOB), CAST(value AS INTEGER)", damage)
            numbers = {name: value or 0 for name, value in values}
    saved = Saved(people=people, volume=volume if (volume := numbers.get(b"volume")) in range(1, 11) else None)
    for row in map(_GameRow._make, sorted(rows)):
        own = sorted(step for step in map(_StepRow._make, steps) if step.game == row.id and None not in step)
        saved = _with_game(saved, row, own, damage)
    saved.games.update({game.id: game.closed() for game, _ in list(saved.results())[1:] if not game.is_unfinished})
    identity = numbers.get(b"database") or 1 + sum(crc32(row[4] + row[5]) for row in rows)  # 1.0 gave it none.
    root = Root(1, identity, numbers.get(b"commits", 0))
    with suppress(OSError, DamageError):  # 1.1 counted its commits in a file too.
        counter = _decode(database.beside(path, ".counter").read_bytes().rstrip(), dict[str, Any])
        if counter.get("database") == root.identity and counter.get("commits", 0) > root.commits:
            damage.append("its latest changes are missing")
    return Found(saved.archived(), root)


def _check_log(connection: sqlite3.Connection, log: Path, damage: list[str]) -> None:
    """SQLite takes a damaged log for one that ends there. Each frame of its latest use bears its two salts."""
    content = log.read_bytes() if log.exists() else b""
    with suppress(*database.FAILURES):  # Then the check of the file itself fails too.
        _, frames, _ = connection.execute("PRAGMA wal_checkpoint").fetchone()
        if content and max(frames, 0) + 1 < max(content.count(content[16:20]), content.count(content[20:24]), 2):
            damage.append("its write-ahead log is broken")


def _decode(text: bytes, kind: type[T], context: bytes = b"") -> T:
    if (found := _CHECKSUM.search(text, len(text) - 20)) and found[1] != b"%08x" % crc32(
        text[: found.start()] + context
    ):
        raise DamageError("a checksum is wrong")
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DamageError(str(error)) from error


def _with_game(saved: Saved, row: _GameRow, steps: list[_StepRow], damage: list[str]) -> Saved:
    """It keeps what it can: the game with its undo stack, the game alone, or its result."""
    kind, started = (text.decode(errors="replace") for text in (row.game, row.started))
    sitting, seats = Sitting(row.id, kind, "", started, 0.0, row.id), dict[str, str]()
    with suppress(ValueError):
        sitting = replace(sitting, played=datetime.fromisoformat(started).timestamp())
    for own_steps in (steps, []) if row.document else ():  # 1.1 emptied a document that it found damaged.
        try:
            sitting = _playable(sitting, _decode(row.document, _Document), own_steps, seats)
            break
        except Exception as error:  # Whatever a game's code makes of a damaged document that has no checksum.
            damage.append(f"game {row.id}: {error}")
    try:
        old = _decode(row.result, _Result)
        result = named(_result(old, kind, bool(row.over), row.document), _seated(old.players, seats))
        own = sitting.result  # It lists the leavers too, which format 1 did not.
        if own and (own.seats != result.seats or not result.scores.items() <= own.scores.items()):
            damage.append(f"game {row.id} disagrees with its result")
            sitting = replace(sitting, pieces={}, done=(), undone=())
        details = (sitting.open().details() if sitting.can_open else {}) | {"progress": named(old.progress, seats)}
        sitting = replace(
            sitting, game=sitting.game if sitting.pieces else old.game or kind, result=result, details=details
        )
    except DamageError as error:
        damage.append(f"game {row.id}: {error}")
    if sitting.result is None:
        return saved
    for name, seat in seats.items():
        saved, sitting.players[seat] = saved.with_person(name)
    saved.games[row.id] = sitting
    return saved


def _seated(names: list[str], seats: dict[str, str]) -> dict[str, str]:
    for name in names:
        seats.setdefault(name, f"<s{len(seats) + 1}>")
    return seats


def _playable(sitting: Sitting, document: _Document, steps: list[_StepRow], seats: dict[str, str]) -> Sitting:
    done, undone = _sides(document, steps)
    for board in (document.board, *(side.board for side in done + undone)):
        _seated(board["seats"], seats)
    if game := _game(document, document.board, document.stopped, {}):
        _seated(list(game.former_players()), seats)
    pieces = _pieces(document, document.board, document.stopped, seats)

    def stack(sides: list[_Side]) -> tuple[Step, ...]:
        positions = chain([pieces], (_pieces(document, side.board, side.stopped, seats) for side in sides))
        patches = starmap(difference, pairwise(positions))
        return tuple(map(Step, (named(side.label, seats) for side in sides), patches))[::-1]

    sitting = replace(sitting, game=document.game, language=document.language, pieces=pieces)
    return replace(sitting, result=game and sitting.open().result(), done=stack(done), undone=stack(undone))


def _sides(document: _Document, steps: list[_StepRow]) -> tuple[list[_Side], list[_Side]]:
    """For undo and for redo, the next one first. A stop had no step, and gets one."""
    done, undone = list[_Side](), list[_Side]()
    for step in steps:
        label = _decode(step.label, Line, b"%d %d %b" % (step.number, step.undone, step.board))
        side = _Side(label, _decode(step.board, dict[str, Any]), document.stopped)
        undone.append(side) if step.undone else done.insert(0, side)
    if document.stopped:
        since, before = done[: document.steps_since_stop], done[document.steps_since_stop :]
        stop = _Side(Line("party.move_stop"), since[-1].board if since else document.board, False)
        done = [*since, stop, *(side._replace(stopped=False) for side in before)]
    return done, undone


def _parts(document: _Document, board: dict[str, Any], stopped: bool, seats: dict[str, str]) -> Pieces:
    deal = _with_seats(document.deal, seats) | {"seated": True}
    parts = {"board": _with_seats(board, seats), "deal": deal, "options": document.options}
    kind = all_games().get(document.game)
    return cut((kind.from_format_1(parts) if kind else parts) | {"game": {"stopped": stopped}})


def _game(document: _Document, board: dict[str, Any], stopped: bool, seats: dict[str, str]) -> AnyGame | None:
    """None if its code is gone."""
    kind = all_games().get(document.game)
    return kind.from_pieces(_parts(document, board, stopped, seats)) if kind else None


def _pieces(document: _Document, board: dict[str, Any], stopped: bool, seats: dict[str, str]) -> Pieces:
    """The game's code is run on them, since a flipped bit can leave valid JSON that no game ever wrote."""
    if (game := _game(document, board, stopped, seats)) is None:
        return _parts(document, board, stopped, seats)
    game.public_state(), game.result(), game.display()
    if not set(game.former_players()) <= set(seats.values()):
        raise DamageError("an unknown player")
    return game.pieces()


def _with_seats(value: Any, seats: dict[str, str]) -> Any:
    if isinstance(value, list):
        return [_with_seats(item, seats) for item in value]
    if isinstance(value, dict) and value.keys() <= seats.keys():
        return {seats[name]: _with_seats(item, seats) for name, item in value.items()}
    if isinstance(value, dict):
        return {key: item if key in _NO_NAMES else _with_seats(item, seats) for key, item in value.items()}
    return seats.get(value, value) if isinstance(value, str) else value


def _result(old: _Result, kind: str, over: bool, document: bytes) -> Result:
    if set(old.players) != set(old.scores) or not set(old.champions) <= set(old.players):
        raise DamageError("a result's names disagree")
    status: Status = "stopped" if old.stopped else "finished" if (old.over if old.game else over) else "unfinished"
    result = Result(status, old.players, old.scores, old.champions, old.standings, old.records, old.fewest_wins)
    if old.game:
        return result
    out: list[str] = []  # Those whose score was ruled wrong.
    with suppress(DamageError):
        out = _decode(document, _Document).board.get("out") or []
    fewest_wins = kind in all_games() and all_games()[kind].fewest_wins
    scores = {player: score for player, score in old.scores.items() if player not in out}
    merit = {it: (0, 0) if it in old.champions else (1, n if fewest_wins else -n) for it, n in scores.items()}
    standings = [replace(it, out=it.player in out) for it in ranked(old.scores, merit if old.champions else {})]
    # Few penalties in a game cut short are no feat, and nor is a zero where points are won.
    is_a_feat = status == "finished" if fewest_wins else result.counts
    records = {player: score for player, score in scores.items() if is_a_feat and (score or fewest_wins)}
    return replace(result, standings=standings, records=records, fewest_wins=fewest_wins)
