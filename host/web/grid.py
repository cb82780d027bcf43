"""A game's grid of rounds, as the page draws it. A snapshot holds only the latest, so its cost has a limit."""

from typing import Any

from host.games.base import AnyGame
from host.games.display import Round
from host.party import Party
from host.saved import Saved, named
from host.web.words import GameWords, PageWords

ROUNDS_SHOWN = 50


def latest_rounds(party: Party, words: GameWords) -> dict[str, Any] | None:
    return _rounds(party.game, slice(-ROUNDS_SHOWN, None), party.saved.names(party.sitting), words)


def earlier_rounds(saved: Saved, first: int, words: PageWords) -> dict[str, Any] | None:
    """From round `first` of the latest game. It opens a copy, so any thread may call it."""
    sitting = saved.latest
    if sitting is None or not sitting.can_open:
        return None
    wanted = slice(first - 1, first - 1 + ROUNDS_SHOWN)
    return _rounds(sitting.open(), wanted, saved.names(sitting), words.during(sitting.game))


def _rounds(game: AnyGame, wanted: slice, names: dict[str, str], words: GameWords) -> dict[str, Any] | None:
    grid = game.grid(wanted)
    if grid is None:
        return None
    seats = dict.fromkeys([*game.seats, *(game.final_scores() if game.over else ())])  # As the snapshot's players.

    def row(shown: Round) -> dict[str, Any]:
        return {
            "number": shown.number,
            "cells": [shown.cells.get(seat) for seat in seats],
            "totals": [shown.totals.get(seat) for seat in seats],
            "missing": [seat in shown.missing for seat in seats],
            "notes": [words.show(shown.notes[seat]) if seat in shown.notes else None for seat in seats],
            "answers": named(dict(shown.answers), names),
        }

    return {
        "count": grid.count,
        "most": ROUNDS_SHOWN,
        "open": grid.open,
        "before": [grid.before.get(seat, 0) for seat in seats],
        "rounds": [row(shown) for shown in grid.rounds],
    }
