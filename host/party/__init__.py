"""The conversation around the games: choosing one, seating players, pause, undo and questions."""

from host.party.party import Party
from host.party.state import Memory

__all__ = ["Memory", "Party"]
