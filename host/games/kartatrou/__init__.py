"""Kartatrou. The host does the sums, the turns and the score, and referees « Je devine »."""

from host.games.kartatrou.game import Kartatrou

GAME = Kartatrou
