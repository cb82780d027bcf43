"""What the party remembers of past games, and new names in those of this evening."""

import sqlite3
from collections import Counter
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import takewhile

from msgspec.structs import replace

from host.party import Memory
from host.storage import rows, saves
from host.storage.checksums import DamageError
from host.storage.totals import RECENT_GAMES, person, read_totals

EVENING = timedelta(hours=12)
VOLUMES = range(1, 11)


def read_memory(connection: sqlite3.Connection, volume: int) -> Memory:
    """It leaves out a latest game that is not over, since the party counts that one itself."""
    stored = rows.read_number(connection, "volume")
    memory = Memory(stored if stored and stored in VOLUMES else volume)
    for _, result in rows.readable(rows.select_games(connection, "WHERE won ORDER BY id DESC LIMIT 1")):
        memory.last_won_game, memory.last_winners = result.game, result.champions
    last_counted = rows.last_id(connection)
    for _, result in rows.readable(rows.latest_games(connection, 1)):
        memory.last_game, memory.last_table = result.game, result.players
        last_counted -= not result.over
    memory.records = read_totals(connection, last_counted).records
    games = list(rows.readable(_games_of_the_evening(connection)))
    spellings = {person(name): name for _, result in games for name in result.players}
    champions = (name for row, result in games if (row.id or 0) <= last_counted for name in result.champions)
    memory.wins = dict(Counter(spellings[person(name)] for name in champions))
    return memory


def rename(connection: sqlite3.Connection, old: str, new: str) -> None:
    """A game in which another player already has the new name is left alone."""
    for row, result in rows.readable(_games_of_the_evening(connection)):
        seat = next((name for name in result.players if person(name) == person(old)), None)
        if seat is None or any(person(name) == person(new) for name in result.players if name != seat):
            continue
        with suppress(DamageError):  # The history needs no document, which a removed game could not read.
            sitting = rows.read_sitting(row, rows.select_steps(connection, row.id))
            if new in sitting.game.former_players():
                continue
            sitting.rename(seat, new)
            row = row._replace(document=saves.write_document(sitting))
            rows.write_steps(connection, row.id, rows.step_rows(sitting))
        rows.write_game(connection, row._replace(result=saves.encode(_renamed(result, seat, new))))


def _games_of_the_evening(connection: sqlite3.Connection) -> list[rows.GameRow]:
    """Oldest first."""
    return list(takewhile(_is_of_the_evening, rows.latest_games(connection, RECENT_GAMES)[::-1]))[::-1]


def _is_of_the_evening(row: rows.GameRow) -> bool:
    try:
        return abs(datetime.now().astimezone() - datetime.fromisoformat(row.started)) <= EVENING
    except (ValueError, TypeError):
        return False


def _renamed(result: saves.Result, old: str, new: str) -> saves.Result:
    def name(player: str) -> str:
        return new if player == old else player

    def by_name(scores: dict[str, int]) -> dict[str, int]:
        return {name(player): score for player, score in scores.items()}

    return replace(
        result,
        players=[*map(name, result.players)],
        scores=by_name(result.scores),
        winners=[*map(name, result.winners)],
        champions=[*map(name, result.champions)],
        progress=[*map(by_name, result.progress)],
        standings=[replace(standing, player=name(standing.player)) for standing in result.standings],
        records=by_name(result.records),
    )
