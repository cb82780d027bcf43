"""Past games, and each player's wins and records. It only reads, so it works beside a running host."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from grammars.text.folding import fold_word, tidy
from host.errors import UsageError
from host.games import all_games
from host.storage import database
from host.storage.saves import Result

log = logging.getLogger(__name__)


class PastGame(Struct):
    id: int
    game: str
    started: str
    status: Literal["finished", "stopped", "unfinished"]
    players: list[str]
    scores: dict[str, int]
    winners: list[str]
    progress: list[dict[str, int]]


class Player(Struct):
    name: str
    games: int = 0
    wins: int = 0
    records: dict[str, int] = {}  # The best score in each game.


class History(Struct):
    games: list[PastGame]  # Oldest first.
    players: list[Player]  # Most wins first.


def read_history(data_folder: Path) -> History:
    if data_folder.exists() and not data_folder.is_dir():
        raise UsageError(f"the data folder {data_folder} is a file")
    path = data_folder / database.FILE_NAME
    try:
        with closing(database.open_for_reading(path)) as connection:
            rows = connection.execute("SELECT id, game, started, over, result FROM games ORDER BY id").fetchall()
    except (sqlite3.Error, OSError) as error:
        damaged = isinstance(error, sqlite3.Error) and database.is_damage(error)
        raise UsageError(f"{path} {'is damaged' if damaged else 'cannot be read'} ({error})") from error
    games = [game for row in rows if (game := _past_game(*row))]
    if len(games) < len(rows):
        log.warning(f"{path}: {len(rows) - len(games)} of its {len(rows)} games are damaged, and left out")
    return History(games, _players(games))


def person(name: str) -> str:
    """« Léa » typed one evening and « lea » heard on another are one player."""
    return fold_word(tidy(name)).replace("-", " ")


def _past_game(row: int, game: str, started: str, over: int, document: str) -> PastGame | None:
    try:
        result = msgspec.json.decode(document, type=Result)
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
        return None
    if set(result.players) != set(result.scores):
        return None
    status: Literal["finished", "stopped", "unfinished"]
    status = "stopped" if result.stopped else "finished" if over else "unfinished"
    return PastGame(
        row, str(game), str(started), status, result.players, result.scores, result.champions, result.progress
    )


def _players(games: list[PastGame]) -> list[Player]:
    people = {name: person(name) for name in {name for game in games for name in game.players}}
    players: dict[str, Player] = {}
    for game in games:
        best = min if game.game in all_games() and all_games()[game.game].fewest_wins else max
        for name, score in game.scores.items():
            player = players.setdefault(people[name], Player(name))
            player.name = name
            if game.status == "unfinished" and not game.winners:  # Kartatrou has its winner before its end.
                continue
            player.games += 1
            player.wins += name in game.winners
            # Few penalties in a game cut short are no feat, and nor is a zero where points are won.
            if game.status == "finished" if best is min else score:
                player.records[game.game] = best(score, player.records.get(game.game, score))
    return sorted(players.values(), key=lambda player: (-player.wins, player.games, person(player.name)))
