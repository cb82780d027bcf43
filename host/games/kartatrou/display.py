"""The game on the table page."""

from collections.abc import Iterator
from dataclasses import replace

from host.games.box.card_values import HOLES, VALUES
from host.games.display import Button, Display, Tag, Term, Tone, button, number_buttons, player_button, text
from host.games.kartatrou.guess_items import LARGEST_GUESS
from host.games.kartatrou.state import TARGETS, Guess, KartatrouState, Phase

BLANK = "\N{EN SPACE}"  # In the box of a card that has no sum.


def for_options(game: KartatrouState) -> Iterator[Button]:
    best = max(game.scores().values(), default=0)
    targets = [target for target in TARGETS if target > best or target >= game.options.target]
    return number_buttons("target", "target", "number", targets, game.options.target)


def in_play(game: KartatrouState) -> Iterator[Button]:
    yield button("main", "start")
    if game.board.guess and game.phase == Phase.GUESSING:
        yield from _guessing(game.board.guess)
    elif not (game.practising and game.phase == Phase.PREPARATION):
        yield from _turn(game)
    if game.board.guess:
        yield from _corrections(game)


def _turn(game: KartatrouState) -> Iterator[Button]:
    turn, reds = game.turn, game.board.reds
    if turn:
        yield button("main", "swap", tone="plain")
    for player in game.active:
        if player in reds:
            yield player_button(player, "green", tone="green")
        yield player_button(player, "pile", tone="gold")
    others = [player for player in game.active if player != turn]
    if turn or not game.options.turns:
        yield from _special("blue", others)
    if turn:
        yield from _special("red", [player for player in others if player not in reds])
        yield from _special("violet", [player for player in others if player not in reds])
    yield button("more", "mistake")


def _special(colour: Tone, targets: list[str]) -> Iterator[Button]:
    """A special card's intent is named after its colour. It is about the turn under way, so it does not last."""
    return (player_button(player, colour, colour, tone=colour, folded=True, lasting=False) for player in targets)


def _guessing(guess: Guess) -> Iterator[Button]:
    """Every guess is always on offer: a shorter list would hint at the answer."""
    if guess.holes is None:
        yield from number_buttons("holes", "guess", "holes", HOLES)
    elif guess.value is None:
        yield from number_buttons("value", "guess", "value", VALUES)
    elif guess.guess is None:
        for name, slot in (("minus", "subtract"), ("plus", "add")):
            for size in range(1, LARGEST_GUESS + 1):
                yield button("guess", "guess", ((slot, size),), name=name, choice=size)
        yield button("guess", "guess", (("no_sum", "none"),), name="no_sum")
        yield from (button("main", "hint", tone="plain"), button("main", "give_up_guess", tone="plain"))
    if guess.holes is None:
        yield button("main", "special_card", tone="plain")
    else:
        yield button("more", "special_card")


def _corrections(game: KartatrouState) -> Iterator[Button]:
    """They last, so that a finger on its way when the verdict falls still corrects the card."""
    folded = game.phase != Phase.GUESSING
    group = "wrong_card" if folded else "main"
    for item in ("holes", "value"):
        slots = (("item", item),)
        yield button(group, "retell", slots, name=f"retell_{item}", tone="plain", folded=folded, lasting=True)


def display(game: KartatrouState) -> Display:
    board, turn = game.board, game.turn
    tags = {player: [Tag(text("red"), "red")] for player in board.reds}
    tags |= {player: [Tag(text("place", count=place), "gold")] for place, player in enumerate(game.winners(), 1)}
    notes = [text("target", target=game.options.target)]
    shown = Display(text("turn", player=turn) if turn else text("no_turns"), notes, tags=tags, active=turn)
    if game.phase == Phase.PREPARATION:
        return replace(shown, headline=text("preparation"))
    if game.phase == Phase.THREATENED:
        return replace(shown, headline=text("threatened", player=turn), pictures=[("red-card",)])
    if board.guess and game.phase == Phase.GUESSING:
        return _with_sum(replace(shown, headline=text("guessing", player=board.guess.holder)), board.guess)
    if board.guess and board.last is not None and board.last.kind in ("verdict", "given_up"):
        return _with_sum(shown, board.guess)
    return shown


def _with_sum(around: Display, guess: Guess) -> Display:
    """The print stays a question mark until the verdict."""
    holes, value, printed, badge = guess.holes, guess.value, guess.printed, None
    if holes is not None and printed is not None:
        value = holes + printed if holes + printed in VALUES else value
    if guess.guess is not None:
        said = text("guessed", guess=_signed(guess.guess)) if guess.guess else text("guessed_no_sum")
        around = replace(around, notes=[said])
        if printed is not None:
            badge = Tag(text("right" if guess.verdict == "right" else "wrong"), "gold")
    terms = [
        Term("?" if holes is None else str(holes), text("holes", count=holes)),
        Term(BLANK, text("nothing_printed"), boxed=True)
        if printed == 0
        else Term("?" if printed is None else _signed(printed), text("printed"), boxed=True),
        Term("="),
        Term("?" if value is None else str(value), text("worth")),
    ]
    return replace(around, badge=badge, tone="blue", pictures=[(f"holes-{holes or 0}",)], terms=terms)


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
