"""Chacun son trou ! The host reads action cards, and the table calls penalties."""

from host.games.trou.game import Trou

GAME = Trou
