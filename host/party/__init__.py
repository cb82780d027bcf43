"""The conversation around the games: choosing one, seating players, pause, undo and questions."""

from host.party.party import Party

__all__ = ["Party"]
