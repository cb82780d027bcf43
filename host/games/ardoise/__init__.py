"""The score sheet, for any game that the host does not know."""

from host.games.ardoise.game import Ardoise

GAME = Ardoise
