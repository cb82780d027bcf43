"""What the table page shows of a score sheet, and its buttons."""

from collections.abc import Iterator

from host.games.ardoise.rules import MAX_TARGET
from host.games.ardoise.state import Sheet
from host.games.display import Button, Display, Tag, button, number_buttons, player_button, text

USUAL_TARGETS = (50, 100, 500, 1000)


def display(game: Sheet) -> Display:
    target, winner = game.rules.target, "lowest" if game.rules.lowest_wins else "highest"
    return Display(
        notes=[text(f"{winner}_wins"), *([text("target", number=target)] if target else [])],
        tags={player: [Tag(text("reached"), "gold")] for player in game.at_target()},
    )


def buttons(game: Sheet) -> Iterator[Button]:
    yield from (player_button(it, "points", field="points", limits=game.limits(), tone="gold") for it in game.seats)
    yield button("more", "rules", name="other_target", field="target", limits=range(1, MAX_TARGET + 1))
    winner = "highest" if game.rules.lowest_wins else "lowest"
    yield button("more", "rules", (("winner", winner),), name=f"{winner}_wins")


def option_buttons(game: Sheet) -> Iterator[Button]:
    rules = game.rules
    for winner in ("highest", "lowest"):
        is_chosen = rules.lowest_wins == (winner == "lowest")
        yield button("winner", "rules", (("winner", winner),), name=f"{winner}_wins", chosen=is_chosen)
    yield button("target", "rules", (("no_target", "yes"),), name="no_target", chosen=rules.target is None)
    targets = sorted({*USUAL_TARGETS, rules.target or USUAL_TARGETS[0]})
    yield from number_buttons("target", "rules", "target", targets, rules.target)
    yield button("target", "rules", name="other_target", field="target", limits=range(1, MAX_TARGET + 1))
