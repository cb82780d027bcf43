"""The sheet's own questions, and how long what was just said still counts."""

from dataclasses import replace
from typing import Any

from host.games.ardoise.state import Cell, Sheet
from host.machine import Move, QuestionError

JUST_SAID = 20.0  # Seconds after a move: the read-back comes first, and a smart speaker must be woken.
SAME_DEAL = 10.0  # Seconds in which a second count is more likely a dispute than another deal.
STILL_COUNTING = 60.0  # Seconds in which people are still adding up the same round, or answering the host.


def confirm(move: Move, key: str, /, **values: Any) -> None:
    """Returns once the table has said yes to this very question. A yes to another one does not answer it.

    A move that is in doubt is first read back by its caller, and comes here again after a yes.
    """
    if not move.reading.unsure and not (move.confirmed and key in move.reading.texts("agreed")):
        question = QuestionError("yes", key, **values)
        question.reading = replace(move.reading, slots=(("agreed", key), *move.reading.slots))
        raise question


def follows_a_move(game: Sheet, move: Move, seconds: float = JUST_SAID) -> bool:
    return game.last_move is not None and move.began - game.last_move.ended <= seconds


def waiting_cells(game: Sheet, move: Move) -> list[Cell]:
    """The blanks that the host has just named, and that are still blank."""
    if game.asked is None or move.began - game.asked.at > STILL_COUNTING:
        return []
    rounds = game.rounds
    return [
        (at, it) for at, it in game.asked.cells if at < len(rounds) and it in game.seats and it not in rounds[at].cells
    ]
