"""The table page's forms: for one cell, and for a deal of belote or tarot."""

from collections.abc import Iterable, Iterator

from host.games.ardoise.belote import CAPOT, CARD_POINTS
from host.games.ardoise.state import Round, Sheet
from host.games.ardoise.tarot_deal import CARD_POINTS as TAROT_POINTS
from host.games.ardoise.tarot_deal import CHELEMS, MULTIPLIERS, NEEDED, PETIT_AU_BOUT, POIGNEES, WITH_PARTNER
from host.games.display import Button, Choice, Field, button, text

# There are trumps enough for these pairs, and for no others.
PAIRS = (("simple", "simple"), ("simple", "double"), ("simple", "triple"), ("double", "double"))
NO_BONUS = (("petit", "none"), ("poignee", "none"), ("chelem", "none"))  # A form gives the whole deal.


def for_a_new_deal(game: Sheet) -> Iterator[Button]:
    if game.rules.counting == "tarot":
        yield button("main", "tarot", NO_BONUS, form=_tarot(game))
    elif game.is_belote:
        yield button("main", "points", (("new_round", "yes"),), name="belote", form=_belote(game))


def for_a_cell(game: Sheet) -> Iterator[Button]:
    if not game.rounds:
        return
    round_, column = Field("round", limits=range(1, len(game.rounds) + 1)), _player("column", "player", game)
    yield button("cell", "cell", form=(round_, column, Field("points", limits=game.limits())), lasting=True)
    if game.rules.counting == "tarot":
        slots, form = (("again", "yes"), *NO_BONUS), (round_, *_tarot(game))
        yield button("cell", "tarot", slots, name="change_deal", form=form, lasting=True)
    elif game.is_belote:
        yield button("cell", "points", name="change_deal", form=(round_, *_belote(game)), lasting=True)
    else:
        yield button("cell", "erase_round", name="erase_cell", form=(round_, column), lasting=True)
    yield button("cell", "erase_round", form=(round_,), lasting=True)


def answers(game: Sheet, round_: Round) -> dict[str, str]:
    """The deal, as its form would give it."""
    if deal := round_.tarot:
        poignees = "_".join(sorted(deal.poignees, key=POIGNEES.__getitem__))
        words = {"contract": deal.contract, "petit": deal.petit, "poignee": poignees, "chelem": deal.chelem}
        figures = {"taker": deal.taker, "partner": deal.partner, "bouts": deal.bouts, "points": deal.points}
        known = {name: str(value) for name, value in figures.items() if value is not None}
        return known | {name: f"{name}_{word}" for name, word in words.items() if word}
    if game.is_belote and round_.cells:
        points, team = max((cell - round_.bonuses.get(team, 0), team) for team, cell in round_.cells.items())
        count = "outcome_capot" if points == CAPOT else str(points)
        return {"team": team, "points": count, "belote": round_.belote or ""}
    return {}


def _belote(game: Sheet) -> tuple[Field, ...]:
    return (
        _player("team", "player", game),
        Field("points", _words("outcome", ("capot", "dedans")), range(CARD_POINTS + 1)),
        _player("belote", "belote", game, optional=True),
    )


def _tarot(game: Sheet) -> tuple[Field, ...]:
    pairs = [Choice(text(f"poignee_{one}_{other}"), (("poignee", one), ("poignee", other))) for one, other in PAIRS]
    return (
        _player("taker", "taker", game),
        Field("contract", _words("contract", MULTIPLIERS)),
        *([_player("partner", "partner", game)] if len(game.seats) == WITH_PARTNER else []),
        Field("bouts", [Choice(count, (("bouts", count),)) for count in range(len(NEEDED))]),
        Field("points", limits=range(TAROT_POINTS + 1)),
        Field("petit", _words("petit", PETIT_AU_BOUT), optional=True),
        Field("poignee", [*_words("poignee", POIGNEES), *pairs], optional=True),
        Field("chelem", _words("chelem", CHELEMS), optional=True),
    )


def _player(name: str, slot: str, game: Sheet, optional: bool = False) -> Field:
    return Field(name, [Choice(player, ((slot, player),)) for player in game.seats], optional=optional)


def _words(slot: str, values: Iterable[str]) -> list[Choice]:
    return [Choice(text(f"{slot}_{value}"), ((slot, value),)) for value in values]
