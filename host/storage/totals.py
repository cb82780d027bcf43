"""Each player's wins and records. Those of old games are stored as a sum, so that no reader has to add them up."""

import sqlite3
from functools import lru_cache

from msgspec import Struct

from grammars.text.folding import fold_word, tidy
from host.party.state import Record
from host.storage import rows, saves
from host.storage.checksums import DamageError

RECENT_GAMES = 100  # The latest games stay out of the stored sum, since undo or a new name may still change them.


class Player(Struct):
    name: str
    games: int = 0
    wins: int = 0
    records: dict[str, int] = {}  # The best score in each game.


class Totals(Struct):
    last_id: int = 0  # Of the last game that was added.
    players: dict[str, Player] = {}  # By `person`.
    records: dict[str, Record] = {}  # By game.

    def add(self, row: rows.GameRow, result: saves.Result) -> None:
        self.last_id = row.id or self.last_id
        game, best = result.game, min if result.fewest_wins else max
        for name in result.players:
            player = self.players.setdefault(person(name), Player(name))
            player.name = name
            player.games += result.counts
            player.wins += name in result.champions
            if (score := result.records.get(name)) is not None:
                player.records[game] = best(score, player.records.get(game, score))
        if result.records:
            score = best(result.records.values())
            if game not in self.records or best(score, self.records[game].score) != self.records[game].score:
                self.records[game] = Record(score, [name for name, own in result.records.items() if own == score])

    def ranking(self) -> list[Player]:
        """Most wins first."""
        return sorted(self.players.values(), key=lambda player: (-player.wins, player.games, person(player.name)))


@lru_cache(maxsize=1024)
def person(name: str) -> str:
    """« Léa » typed one evening and « lea » heard on another are one player."""
    return fold_word(tidy(name)).replace("-", " ")


def read_totals(connection: sqlite3.Connection, up_to: int) -> Totals:
    """Of the games up to this id, which must not be older than the recent ones."""
    return _caught_up(_stored_sum(connection), connection, up_to)


def store_sum(connection: sqlite3.Connection) -> None:
    """Adds to the stored sum the games that are no longer recent."""
    totals = _stored_sum(connection)
    if totals.last_id < (up_to := rows.last_id(connection) - RECENT_GAMES):
        rows.write_preference(connection, "totals", saves.encode(_caught_up(totals, connection, up_to)).decode())


def _stored_sum(connection: sqlite3.Connection) -> Totals:
    try:
        totals = saves.decode(rows.read_text(connection, "totals"), Totals)
    except DamageError:  # Absent or damaged, it can be added up again.
        return Totals()
    return totals if totals.last_id <= rows.last_id(connection) - RECENT_GAMES else Totals()


def _caught_up(totals: Totals, connection: sqlite3.Connection, up_to: int) -> Totals:
    games = rows.select_games(connection, "WHERE id > ? AND id <= ? ORDER BY id", totals.last_id, up_to)
    for row, result in rows.readable(games):
        totals.add(row, result)
    return totals
