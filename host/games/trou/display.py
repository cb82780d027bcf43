"""The game on the table page."""

from collections.abc import Iterator
from dataclasses import replace

from host.games.display import Button, Display, button, number_buttons, player_button
from host.games.trou.state import TrouState

ROUND_CHOICES = range(1, 7)


def for_options(game: TrouState) -> Iterator[Button]:
    options = game.options
    yield replace(button("pace", "timed_pace"), chosen=options.pace != "manual")
    yield replace(button("pace", "manual_pace"), chosen=options.pace == "manual")
    yield replace(button("reader", "host_reads"), chosen=options.reader == "host")
    yield replace(button("reader", "table_reads"), chosen=options.reader == "table")
    yield from number_buttons("rounds", "rounds", "number", ROUND_CHOICES, options.rounds or len(game.seats))


def in_play(game: TrouState) -> Iterator[Button]:
    yield from (button("main", intent) for intent in ("start", "next", "end_round"))
    playing = game.deal.rounds[-1].players if game.deal.rounds else []
    yield from (player_button(player, "penalty") for player in game.seats if player in playing)
    yield from (player_button(player, "remove") for player, score in game.scores().items() if score)
    yield button("more", "replay")
    if game.options.pace != "manual" and game.options.reader == "host":
        yield from (button("more", "slower"), button("more", "faster"))


def display(game: TrouState) -> Display:
    return Display()
