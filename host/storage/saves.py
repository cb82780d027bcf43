"""A game as a versioned JSON document. These shapes are a file format: see docs/storage.md before changing one."""

import msgspec
from msgspec import Raw, Struct

from host.games import all_games
from host.games.base import AnyGame
from host.party.sitting import Sitting

FORMAT = 1


class Document(Struct):
    format: int
    game: str
    language: str
    stopped: bool
    options: Raw
    board: Raw
    deal: Raw


class Result(Struct):
    """What the history needs, readable without the game's code."""

    players: list[str]
    scores: dict[str, int]
    winners: list[str]  # As in the public state.
    champions: list[str]  # Who counts as having won.
    progress: list[dict[str, int]]
    stopped: bool


def write_document(sitting: Sitting) -> str:
    game = sitting.game
    parts = (Raw(msgspec.json.encode(part)) for part in (game.options, game.board, game.deal))
    return msgspec.json.encode(Document(FORMAT, game.id, sitting.language, game.stopped, *parts)).decode()


def write_result(game: AnyGame) -> str:
    result = Result(game.seats, game.scores(), game.winners(), game.champions(), game.progress(), game.stopped)
    return msgspec.json.encode(result).decode()


def read_document(text: str) -> Sitting:
    document = msgspec.json.decode(text, type=Document)
    if document.game not in all_games():
        raise msgspec.ValidationError(f"unknown game {document.game!r}")
    kind = all_games()[document.game]
    options = msgspec.json.decode(document.options, type=kind.options_type)
    board = msgspec.json.decode(document.board, type=kind.board_type)
    deal = msgspec.json.decode(document.deal, type=kind.deal_type)
    return Sitting(kind(options, board, deal, document.stopped), document.language)
