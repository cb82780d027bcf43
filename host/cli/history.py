"""troubadour history: past games, and each player's wins and records."""

import argparse
import csv
import io
import sys

import msgspec

from grammars.language import Language
from host.errors import UsageError
from host.games.base import Standing
from host.saved import name_key
from host.settings import Settings
from host.storage.history import History, PastGame, Player, read_history
from host.web.words import PageWords

COLUMNS = ("id", "started", "game", "status", "player", "score", "won", "wins", "record", "place", "average", "title")
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one JSON object")
    form.add_argument("--csv", action="store_true", help="print one row for each player of each game")
    parser.add_argument("--excel", action="store_true", help="print the CSV as this language's Excel opens it")


def run(args: argparse.Namespace, settings: Settings) -> int:
    if args.excel and args.json:
        raise UsageError("--excel is a form of --csv, and does not go with --json")
    history = read_history(settings.data_folder)
    if args.json:
        sys.stdout.buffer.write(msgspec.json.encode(history) + b"\n")
    elif args.excel:  # Excel needs the byte order mark to read UTF-8.
        sys.stdout.buffer.write(_as_csv(history, Language(settings.language).decimal_mark).encode("utf-8-sig"))
    elif args.csv:  # UTF-8, whatever the locale.
        sys.stdout.buffer.write(_as_csv(history).encode())
    else:
        print(_as_tables(history, PageWords(Language(settings.language))))
    sys.stdout.flush()
    return 0


def _as_csv(history: History, decimal_mark: str = ".") -> str:
    """Where the decimal mark is a comma, spreadsheets part their columns by semicolons."""
    players = {name_key(player.name): player for player in history.players}
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if decimal_mark == "," else ",")
    writer.writerow(COLUMNS)
    for game in history.games:
        ranks = {standing.player: (standing.place, standing.average) for standing in game.standings}
        for name in game.players:
            player = players[name_key(name)]
            own = (_as_text(name), game.scores[name], int(name in game.winners))
            so_far = (player.wins, player.records.get(game.game))
            place, average = ranks.get(name, (None, None))
            rank = (place, None if average is None else str(average).replace(".", decimal_mark))
            title = _as_text(game.title or "")
            writer.writerow((game.id, game.started, game.game, game.status, *own, *so_far, *rank, title))
    return text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would run « =1+1 » as a formula."""
    return f"'{name}" if name.lstrip(" ").startswith(FORMULA_STARTS) else name


def _as_tables(history: History, words: PageWords) -> str:
    shown = words.shown
    if not history.games:
        return shown["no_games"]
    games = [[shown[key] for key in ("date", "game", "won_by", "scores")]]
    games += [_game_row(game, words) for game in history.games]
    players = [[shown[key] for key in ("player", "games", "wins", "records")]]
    players += [_player_row(player, words) for player in history.players]
    return f"{_aligned(games)}\n\n{_aligned(players)}"


def _game_row(game: PastGame, words: PageWords) -> list[str]:
    outcome = [", ".join(game.winners), "" if game.status == "finished" else f"({words.shown[game.status]})"]
    scores = ", ".join(_standing_text(standing, words) for standing in game.standings)
    return [
        game.started[:16].replace("T", " "),
        game.title or words.title(game.game),
        " ".join(outcome).strip(),
        scores,
    ]


def _standing_text(standing: Standing, words: PageWords) -> str:
    text = f"{standing.player} {standing.score}"
    if standing.average is not None:
        text += f" ({words.shown['average']} {standing.average:.2f})"
    if standing.out:
        text += f" ({words.shown['out']})"
    return f"{standing.place}. {text}" if standing.place else text


def _player_row(player: Player, words: PageWords) -> list[str]:
    records = ", ".join(f"{words.title(game)} {score}" for game, score in player.records.items())
    return [player.name, str(player.games), str(player.wins), records]


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
