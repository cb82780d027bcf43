"""The page's buttons. Each stands for a sentence, and brings its reading, so that no name is ever parsed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from grammars.parsing.reading import Reading
from host.games import all_games
from host.games.display import Button, button, player_button
from host.machine import Move
from host.party import Party
from host.party.state import Phase

Screen = Literal["lobby", "seating", "playing", "over"]


def screen_of(party: Party) -> Screen:
    if party.forming is not None:
        return "seating"
    if party.sitting is not None and party.game.over:
        return "over"
    return "lobby" if party.sitting is None or party.phase in (Phase.IDLE, Phase.CHOOSING) else "playing"


def taps_on_offer(party: Party) -> list[Button]:
    """Only reads the party. Whatever is not in this list, the page cannot do by a tap."""
    screen = screen_of(party)
    taps = list(_answers(party))
    if screen == "seating":
        return [*taps, *_seating(party), *party.game.option_buttons()]
    if screen != "playing":
        taps += _lobby(party)
    elif party.phase == Phase.PLAYING:
        taps += [tap for tap in party.game.buttons() if _game_takes(party, tap)]
        taps += [button("tools", "pause"), button("more", "end")]
    else:
        taps += [button("main", "resume"), button("tools", "end")]
    if screen != "lobby" and party.sitting is not None:
        taps += [button("tools", "undo")] if party.sitting.done else []
        taps += [button("more", "redo")] if party.sitting.undone else []  # Apart, or it would slide under a finger.
    return taps


def _game_takes(party: Party, tap: Button) -> bool:
    move = Move(tap.reading, 0, 0, addressed=True, typed=True)
    return party.game.may(tap.reading.intent, move)


def _answers(party: Party) -> Iterator[Button]:
    wants = party.question.wants if party.question else None
    if wants == "yes":
        yield from (button("answer", "yes"), button("answer", "no"))
    elif wants == "player":
        yield from (player_button(player, "players", "answer") for player in party.game.seats)
    elif wants == "number":
        yield replace(button("answer", "number"), field="number")


def _lobby(party: Party) -> Iterator[Button]:
    if party.unfinished:
        yield button("main", "resume")
    elif party.recall().last_table:
        yield button("main", "rematch")
    for game in sorted(all_games(), key=lambda game: all_games()[game].menu_place):
        yield replace(button("games", "choose", (("game", game),)), choice=game)


def _seating(party: Party) -> Iterator[Button]:
    seats, (fewest, most) = party.game.seats, party.game.seat_limits()
    if len(seats) < most:
        yield replace(button("seat", "introduce"), field="name")
    if len(seats) >= fewest:
        yield button("main", "seated")
    elif party.recall().last_table:
        yield button("main", "usual")
    yield from (player_button(player, "leave") for player in seats)
    yield Button("tools", "give_up", Reading("end"))
