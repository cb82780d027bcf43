"""A game as versioned JSON documents. These shapes are a file format: see docs/storage.md before changing one."""

from typing import Literal, TypeVar

import msgspec
from msgspec import Raw, Struct

from host.games import all_games
from host.games.base import AnyGame, Standing, ranked
from host.party.sitting import Sitting
from host.storage.checksums import DamageError, verified, with_checksum

FORMAT = 1

T = TypeVar("T")
Status = Literal["finished", "stopped", "unfinished"]


class Document(Struct):
    format: int
    game: str
    language: str
    stopped: bool
    options: Raw
    board: Raw
    deal: Raw
    steps_since_stop: int = 0


class Result(Struct):
    """What the history needs, readable without the game's code. The first release wrote no field that has a default."""

    players: list[str]
    scores: dict[str, int]
    winners: list[str]  # As in the public state.
    champions: list[str]  # Who counts as having won.
    progress: list[dict[str, int]]
    stopped: bool
    game: str = ""  # This and `over` repeat columns, which no checksum covers.
    over: bool = False
    fewest_wins: bool = False
    standings: list[Standing] = []
    records: dict[str, int] = {}  # The scores that may stand as a player's best.

    @property
    def status(self) -> Status:
        return "stopped" if self.stopped else "finished" if self.over else "unfinished"

    @property
    def counts(self) -> bool:
        """A game may have its winner before its end, while the others play for places."""
        return self.over or bool(self.champions)


class _OldBoard(Struct):
    out: list[str] = []  # Those whose score was ruled wrong.


class _OldDocument(Struct):
    board: _OldBoard


def encode(value: Struct, context: bytes = b"") -> bytes:
    return with_checksum(msgspec.json.encode(value), context)


def decode(text: bytes | Raw, kind: type[T], context: bytes = b"") -> T:
    try:
        return msgspec.json.decode(verified(bytes(text), context), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DamageError(str(error)) from error


def write_document(sitting: Sitting) -> bytes:
    game = sitting.game
    options, board, deal = (Raw(msgspec.json.encode(part)) for part in (game.options, game.board, game.deal))
    return encode(
        Document(FORMAT, game.id, sitting.language, game.stopped, options, board, deal, sitting.steps_since_stop)
    )


def read_document(text: bytes) -> Sitting:
    document = decode(text, Document)
    if document.game not in all_games():
        raise DamageError(f"unknown game {document.game!r}")
    kind = all_games()[document.game]
    options, board = decode(document.options, kind.options_type), decode(document.board, kind.board_type)
    game = kind(options, board, decode(document.deal, kind.deal_type), document.stopped)
    return Sitting(game, document.language, steps_since_stop=document.steps_since_stop)


def write_result(game: AnyGame) -> bytes:
    outcome = (game.seats, game.scores(), game.winners(), game.champions(), game.progress(), game.stopped)
    return encode(Result(*outcome, game.id, game.over, game.fewest_wins, game.standings(), game.records()))


def read_result(text: bytes, game: str, over: bool, document: bytes) -> Result:
    """The other arguments complete a result of the first release."""
    result = decode(text, Result)
    if set(result.players) != set(result.scores) or not set(result.champions) <= set(result.players):
        raise DamageError("a result's names disagree")
    if not result.game:
        result.game, result.over = game, over
        _rank_by_scores(result, _ruled_out(document))
    return result


def _ruled_out(document: bytes) -> list[str]:
    try:
        return decode(document, _OldDocument).board.out
    except DamageError:
        return []


def _rank_by_scores(result: Result, out: list[str]) -> None:
    result.fewest_wins = result.game in all_games() and all_games()[result.game].fewest_wins
    scores = {player: score for player, score in result.scores.items() if player not in out}
    sign = 1 if result.fewest_wins else -1
    merit = {player: (0, 0) if player in result.champions else (1, sign * score) for player, score in scores.items()}
    result.standings = ranked(result.scores, merit if result.champions else {})
    for standing in result.standings:
        standing.out = standing.player in out
    # Few penalties in a game cut short are no feat, and nor is a zero where points are won.
    if result.fewest_wins:
        result.records = scores if result.status == "finished" else {}
    else:
        result.records = {player: score for player, score in scores.items() if score and result.counts}
