"""The game on the table page."""

from collections.abc import Iterator

from grammars.parsing.reading import Reading
from host.games.box.card_values import HOLES, VALUES
from host.games.display import Button, Display, button, number_buttons, player_button
from host.games.kartatrou.guessing import LARGEST_GUESS
from host.games.kartatrou.state import TARGETS, KartatrouState, Phase


def for_options(game: KartatrouState) -> Iterator[Button]:
    return number_buttons("target", "target", "number", TARGETS, game.options.target)


def in_play(game: KartatrouState) -> Iterator[Button]:
    yield button("main", "start")
    yield from _guessing(game) if game.phase == Phase.GUESSING else _turn(game)


def _turn(game: KartatrouState) -> Iterator[Button]:
    turn, reds = game.view()["turn"], game.detail()["reds"]
    for player in (player for player in game.seats if player not in game.winners()):
        yield player_button(player, "pile")
        if player in reds:
            yield player_button(player, "green")
        if player != turn and (turn or not game.options.turns):
            yield player_button(player, "blue")
            if turn and player not in reds:
                yield from (player_button(player, "red"), player_button(player, "violet"))
    if turn:
        yield button("main", "swap")
    yield button("more", "mistake")


def _guessing(game: KartatrouState) -> Iterator[Button]:
    """Every guess is always on offer: a shorter list would hint at the answer."""
    told = game.detail()["guess"]
    if told["holes"] is None:
        yield from number_buttons("holes", "guess", "holes", HOLES)
    elif told["value"] is None:
        yield from number_buttons("value", "guess", "value", VALUES)
    elif told["guess"] is None:
        sizes = range(1, LARGEST_GUESS + 1)
        yield from (Button("guess", "minus", Reading("guess", (("subtract", size),)), choice=size) for size in sizes)
        yield from (Button("guess", "plus", Reading("guess", (("add", size),)), choice=size) for size in sizes)
        yield Button("guess", "no_sum", Reading("guess", (("no_sum", "none"),)))
        yield button("more", "hint")
    yield button("more", "special_card")


def display(game: KartatrouState) -> Display:
    return Display()
