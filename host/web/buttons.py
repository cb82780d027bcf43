"""The buttons on offer: the party's, and those that the game gives. The page can do nothing else by a tap."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import inf
from typing import Any, Literal

from grammars.parsing.reading import Reading
from host.games import offered_games
from host.games.base import AnyGame
from host.games.display import Button, button, player_button
from host.machine import Move
from host.party import Party, aside, seating, undo
from host.party.state import Phase
from host.saved import Sitting, named
from host.web.fields import with_sample

Mode = Literal["lobby", "seating", "playing", "paused", "over"]

AT_REST = ("player", "cell", "next_cell", "more")  # The groups that stay in a pause, and once a game is over.
MAX_ANSWER = 9999
MAX_ASIDE = 30
REMATCH = button("main", "rematch", final=True)


def mode_of(party: Party) -> Mode:
    if party.is_seating:
        return "seating"
    if party.table is not None and party.table.over:
        return "over"
    if party.table is None or party.phase in (Phase.IDLE, Phase.CHOOSING):
        return "lobby"
    return "playing" if party.phase == Phase.PLAYING else "paused"


def buttons_on_offer(party: Party, at: float) -> list[Button]:
    mode = mode_of(party)
    buttons = list(_answers(party))
    if mode in ("playing", "paused", "over"):
        # A game that offers nothing else may be waiting for its start.
        buttons += _taken(party, party.game.buttons(), at) or _taken(party, [button("main", "start")], at)
        buttons += _settings(party, mode, at, {each.id for each in buttons})
    if mode != "seating":
        buttons += _undo_and_redo(party)
    match mode:
        case "lobby" | "over":
            buttons += _next_game(party, mode)
        case "seating":
            buttons += [*_seating(party), *party.game.option_buttons()]
        case "playing":
            buttons += [button("bar", "pause", lasting=True), button("bar", "end", lasting=True), *_roster(party)]
        case "paused":
            buttons += [button("main", "resume"), button("bar", "end", lasting=True), *_roster(party)]
    buttons += _games_aside(party)
    if party.saved.games or party.saved.people:
        buttons.append(button("more", "erase", tone="red", lasting=True))
    names = party.saved.names(party.sitting) if party.table else {}
    return [_with_names(each, names) for each in buttons]


def _with_names(button: Button, names: dict[Any, str]) -> Button:
    """Far quicker than `named` on the whole, which matters for every button after every sentence."""
    slots = tuple((slot, names.get(value, value)) for slot, value in button.reading.slots)
    player, choice = names.get(button.player, button.player), names.get(button.choice, button.choice)
    if (slots, player, choice) == (button.reading.slots, button.player, button.choice) and not button.form:
        return button
    reading, form = replace(button.reading, slots=slots), named(button.form, names)
    return replace(button, reading=reading, player=player, choice=choice, form=form)


def games_aside(party: Party) -> list[Sitting]:
    """The unfinished games that are not in view, the latest first."""
    in_view = None if mode_of(party) == "lobby" else party.sitting
    return [game for game in aside.unfinished(party) if game is not in_view][:MAX_ASIDE]


def _taken(party: Party, buttons: Iterable[Button], at: float) -> list[Button]:
    shown = buttons if mode_of(party) == "playing" else (each for each in buttons if each.group in AT_REST)
    return [each for each in shown if _game_takes(party, with_sample(each).reading, at)]


def _game_takes(party: Party, reading: Reading, at: float) -> bool:
    """The party has rows of its own for some intents, such as « on joue comment », and those do not count."""
    move = Move(reading, at, at, addressed=True, typed=True)
    return party.game.may(reading.intent, move) and party.would_take(party.named(reading), at)


def _answers(party: Party) -> Iterator[Button]:
    wants = party.question.wants if party.question else None
    if wants == "yes":
        yield from (button("answer", "yes", tone="gold"), button("answer", "no"))
    elif wants == "player":
        yield from (player_button(player, "players", "answer", lasting=False) for player in party.game.seats)
    elif wants == "number":
        yield button("answer", "number", field="number", limits=range(MAX_ANSWER + 1))


def _undo_and_redo(party: Party) -> Iterator[Button]:
    if party.table is not None or party.talk.moved_at > -inf:  # Not for a game that was over before the host started.
        if undo.next_step(party, undoing=True):
            yield button("bar", "undo")
        if undo.next_step(party, undoing=False):
            yield button("more", "redo")


def _settings(party: Party, mode: Mode, at: float, in_view: set[str]) -> list[Button]:
    """Once the game is over they are the rematch's, which a tap on one begins."""
    game = _unplayed(party.game, at) if mode == "over" else party.game
    options = (each for each in game.option_buttons() if each.id not in in_view)
    return [
        replace(each, setting=True, lasting=True, first=REMATCH if mode == "over" else None)
        for each in options
        if game.may(each.reading.intent, Move(with_sample(each).reading, at, at, addressed=True, typed=True))
    ]


def _unplayed(game: AnyGame, at: float) -> AnyGame:
    """The same table and options, before any move."""
    fresh = type(game)(game.options, game.board_type(), game.deal_type())
    for seat in game.seats:
        fresh.add_player(seat, Move(REMATCH.reading, at, at))
    fresh.deal.seated = True
    return fresh


def _games_aside(party: Party) -> Iterator[Button]:
    for game in games_aside(party):
        (name,) = party.language.phrasebook.say(aside.describe(party, game))
        for intent, tone in (("drop_game", "plain"), ("resume_game", "gold")):
            yield button("aside", intent, (("id", game.id),), choice=name, key=game.id, tone=tone, lasting=True)


def _next_game(party: Party, mode: Mode) -> Iterator[Button]:
    if party.unfinished:
        yield button("main", "resume")
    elif seating.usual_players(party):
        yield REMATCH
    yield from _games(party, folded=mode != "lobby")


def _games(party: Party, folded: bool) -> Iterator[Button]:
    for game in offered_games(party.language):
        yield button("other_games" if folded else "games", "choose", (("game", game),), choice=game, folded=folded)


def _seating(party: Party) -> Iterator[Button]:
    seats, (fewest, _) = party.game.seats, party.game.seat_limits()
    yield from _roster(party)
    if len(seats) < fewest and seating.usual_players(party):
        yield button("main", "usual", tone="plain")
    yield button("main", "seated")
    yield from _games(party, folded=True)


def _roster(party: Party) -> Iterator[Button]:
    seats, (fewest, most) = party.game.seats, party.game.seat_limits()
    if len(seats) < most:
        yield button("roster", "join", field="name", lasting=True)
    for player in seats:
        yield player_button(player, "rename_player", "roster", field="name")
        if party.is_seating or len(seats) > fewest:
            yield player_button(player, "leave", "roster")
