"""Questions that the games of the Kartatrou box ask of a sentence."""

from host.machine import Move


def may_be_about(move: Move, player: str | None, slot: str = "player") -> bool:
    """The sentence names this player, or nobody."""
    return move.reading.text(slot) in (None, player)
