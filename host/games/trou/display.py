"""The game on the table page."""

from collections.abc import Iterator
from dataclasses import replace

from grammars.templates.tree import Slots
from host.games.display import Button, Display, Tag, button, number_buttons, player_button, text
from host.games.trou import cards, options
from host.games.trou.state import IN_ROUND, MAX_SEATS, MIN_FINGERS, READING, Phase, TrouState

MIN_ROUND_CHOICES = 6


def for_options(game: TrouState) -> Iterator[Button]:
    """Once the players are seated, only those that would be accepted."""
    own, fewest = game.options, options.fewest_rounds(game)
    if own.reader == "host":
        yield button("pace", "timed_pace", chosen=own.pace != "manual")
        yield button("pace", "manual_pace", chosen=own.pace == "manual")
    if not game.deal.seated or (options.roles_may_change(game) and len(game.seats) > MIN_FINGERS):
        yield button("reader", "host_reads", chosen=own.reader == "host")
        yield button("reader", "table_reads", chosen=own.reader == "table")
    choices = range(fewest, max(fewest - 1 + MIN_ROUND_CHOICES, len(game.seats), game.round_count) + 1)
    yield from number_buttons("rounds", "rounds", "number", choices[:MAX_SEATS], game.round_count)
    if game.has_judge() and game.phase == Phase.READY and not game.over:
        for player in game.seats:
            yield player_button(player, "name_judge", "judge", chosen=player == game.judge, folded=True)


def in_play(game: TrouState) -> Iterator[Button]:
    practises = game.phase == Phase.PRACTICE
    if not game.deal.rounds and not practises:
        yield button("main", "teach", tone="plain")
    yield button("more" if practises else "main", "replay", tone="plain")
    yield button("main", "next", tone="plain" if practises else None)
    yield button("main", "start")
    yield button("main", "end_round", final=True)
    if game.deal.rounds and not practises:
        yield from (player_button(player, "remove") for player, score in game.scores().items() if score)
        for player in (player for player in game.seats if player in game.round.players):
            yield player_button(player, "penalty", slots=_latest_card(game), tone="orange")
    if game.options.pace != "manual" and game.options.reader == "host" and not game.over:
        yield from (button("more", "slower", lasting=True), button("more", "faster", lasting=True))


def _latest_card(game: TrouState) -> Slots:
    round_ = ("round", len(game.deal.rounds))
    return (round_, ("card", game.round.played - 1)) if game.round.cards else (round_,)


def display(game: TrouState) -> Display:
    if game.phase == Phase.PRACTICE:
        card, notes = cards.PRACTICE[game.deal.practice_card], [text("practice")]
        notes.append(text("card", card=game.deal.practice_card + 1, cards=len(cards.PRACTICE)))
        return _with_card(Display(notes=notes, explanation=text(f"rule_{cards.kind(card)}")), card)
    judge, playing = game.judge, game.round.players if game.phase in IN_ROUND else game.next_lineup()[1]
    resting = [player for player in game.seats if player not in playing]
    tags = {player: [Tag(text("judge"), "blue") if player == judge else Tag(text("sits_out"))] for player in resting}
    notes = [text("round", round=game.round_number, rounds=game.round_count)]
    if game.phase in READING and game.card:
        notes.append(text("card", card=game.round.played, cards=len(game.round.cards)))
        return _with_card(Display(notes=notes, tags=tags, resting=resting), game.card)
    if game.phase == Phase.REAL_CARDS:
        return Display(text("real_cards", judge=judge) if judge else None, notes, tags=tags, resting=resting)
    return Display(text("ready"), notes, tags=tags, resting=resting)


def _with_card(around: Display, card: str) -> Display:
    return replace(
        around,
        headline=cards.wording(card),
        badge=Tag(text("dont" if cards.forbidden_holes(card) else "do")),
        tone=cards.tone(card),
        pictures=cards.pictures(card),
    )
