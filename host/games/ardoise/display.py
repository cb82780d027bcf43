"""What the table page shows of a score sheet, and its buttons."""

from collections.abc import Iterator

from grammars.text.folding import fold_word
from host.games.ardoise import forms
from host.games.ardoise.rules import MAX_TARGET
from host.games.ardoise.state import Sheet
from host.games.display import Button, Display, Grid, Round, Tag, Text, button, number_buttons, player_button, text

USUAL_TARGETS = (50, 100, 500, 1000)


def display(game: Sheet) -> Display:
    rules, out, playing, dealer = game.rules, game.out(), game.next_to_play(), game.dealer()
    headline = text("titled_round" if rules.title else "round", title=rules.title, number=game.round_number())
    if rules.is_a_race:
        notes = [text("exactly", number=rules.goal)]
    else:
        notes = [text("lowest_wins" if rules.lowest_wins else "highest_wins")]
        notes += [text("target", number=rules.target)] if rules.target else []
    notes += [text("lead", count=rules.lead)] if rules.lead else []
    notes += [text("round_count", count=rules.rounds)] if rules.rounds else []
    # A column has room for one tag, so the later ones prevail.
    tags = {player: Tag(text(key), "gold") for player, key in ((dealer, "deals"), (playing, "plays")) if player}
    reached = text("finished") if rules.is_a_race else text("reached", number=rules.goal)
    tags |= {player: Tag(reached, "violet") for player in game.at_target()}
    tags |= {player: Tag(text("out")) for player in out}
    return Display(headline, notes, tags={player: [tag] for player, tag in tags.items()}, active=playing, resting=out)


def grid(game: Sheet, wanted: slice) -> Grid:
    count, (first, end, _) = len(game.rounds), wanted.indices(len(game.rounds))
    totals = list(game.running_totals(game.seats, first, end))
    open_index = game.open_round()
    owing = [] if game.rules.blanks_are_zeros else game.playing()
    # Those who have yet to play their turn owe nothing.
    rounds = [
        _round(game, index, before, after, [] if index == open_index and game.next_to_play() else owing)
        for index, before, after in zip(range(first, end), totals, totals[1:], strict=False)
    ]
    if end == count == open_index and _takes_single_scores(game):
        rounds.append(Round(count + 1, {}, {}))
    return Grid(rounds, count, open_index + 1, totals[0])


def _round(game: Sheet, index: int, before: dict[str, int], after: dict[str, int], owing: list[str]) -> Round:
    written, rules = game.rounds[index], game.rules
    cells, notes = dict(written.cells), dict[str, Text]()
    for player in written.cells.keys() & before.keys() if rules.is_a_race else ():
        if rules.counts_down and cells[player] > before[player]:
            cells[player], notes[player] = 0, text("bust", number=cells[player])
        elif not rules.counts_down and after[player] < before[player] + cells[player]:
            notes[player] = text("back_to", number=after[player])
    if written.belote:
        notes[written.belote] = text("note_belote")
    if (deal := written.tarot) and deal.taker:
        notes |= {deal.partner or deal.taker: text("note_partner")} | {deal.taker: text(f"note_{deal.contract}")}
    missing = [player for player in owing if player not in cells]
    return Round(index + 1, cells, after, missing, notes, forms.answers(game, written))


def _takes_single_scores(game: Sheet) -> bool:
    return not (game.over or game.needs_teams or game.rules.counting == "tarot")


def buttons(game: Sheet) -> Iterator[Button]:
    if game.needs_teams:
        first, *others = game.seats
        yield from (player_button(it, "pair", "teams", (("player", first),), choice=first) for it in others)
        return
    is_begun = game.open_round() < len(game.rounds)
    if _takes_single_scores(game):
        slots = () if is_begun else (("new_round", "yes"),)
        for it in game.missing() if is_begun else game.playing():
            yield player_button(it, "points", "next_cell", slots, field="points", limits=game.limits(), lasting=False)
    yield from forms.for_a_new_deal(game)
    yield from forms.for_a_cell(game)
    if is_begun:
        yield button("more", "next_round")


def option_buttons(game: Sheet) -> Iterator[Button]:
    rules = game.rules
    for title in sorted(
        {title for it in game.options.presets for title in (it.title, *it.also) if title}, key=fold_word
    ):
        is_chosen = title == rules.title
        yield button("preset", "named_game", (("title", title),), choice=title, chosen=is_chosen, folded=True)
    if game.deal.seated and not rules.turns and len(game.seats) > 1:
        dealer = game.dealer()
        yield from (player_button(it, "dealer", "dealer", chosen=it == dealer) for it in game.seats)
    if rules.is_a_race:
        return
    for winner in ("highest", "lowest"):
        is_chosen = rules.lowest_wins == (winner == "lowest")
        yield button("winner", "rules", (("winner", winner),), name=f"{winner}_wins", chosen=is_chosen)
    yield button("target", "rules", (("no_target", "yes"),), name="no_target", chosen=rules.target is None)
    targets = sorted({*USUAL_TARGETS, rules.target or USUAL_TARGETS[0]})
    yield from number_buttons("target", "rules", "target", targets, rules.target)
    yield button("target", "rules", name="other_target", field="target", limits=range(1, MAX_TARGET + 1))
