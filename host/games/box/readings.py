"""Questions that the games of the Kartatrou box ask of a sentence."""

from typing import Any

from host.machine import Move, QuestionError

MAX_SHORT_WORDS = 2


def may_be_about(move: Move, player: str | None, slot: str = "player") -> bool:
    """The sentence names this player, or nobody."""
    return move.reading.text(slot) in (None, player)


def is_short(move: Move) -> bool:
    """A misheard number comes out as a word or two. Words of one letter do not count: « quatre » gives « y a rien »."""
    return sum(len(word) > 1 for word in move.text.split()) <= MAX_SHORT_WORDS


def is_unmistakable(move: Move) -> bool:
    """The sentence cannot be a number that was misheard."""
    is_full = not is_short(move) or move.reading.has("player")
    return move.typed or move.addressed or (is_full and not move.reading.unsure)


def confirm(move: Move, key: str, /, **values: Any) -> None:
    """Asks this question first, unless the table has just said yes to it."""
    if not move.confirmed:
        raise QuestionError("yes", key, **values)


def confirm_if_unsure(move: Move, heard: Any) -> None:
    """The question repeats what was heard and nothing else, so it gives no answer away."""
    if move.reading.unsure:
        confirm(move, "kartatrou.did_you_say", heard=heard)
