"""A game's final places, worded alike at its end and in the history."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from host.games.base import Standing
from host.games.display import Text, text
from host.web.words import GameWords


def ranking(standings: Sequence[Standing], words: GameWords) -> list[dict[str, Any]]:
    return [msgspec.to_builtins(row) | {"remarks": [words.show(each) for each in remarks(row)]} for row in standings]


def remarks(row: Standing) -> Iterator[Text]:
    """What a place and a score leave unexplained."""
    if row.played:
        yield text("out_of", score=row.score, played=row.played, count=row.played)
    if row.out:
        yield text("out")
    if row.left:
        yield text("left")
