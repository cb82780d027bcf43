"""« Je devine », up to the guess. Until that is in, the answer is never even computed."""

from copy import copy

from grammars.replies import Line, line
from host.games.box.game import NumberQuestion
from host.games.box.readings import confirm, confirm_if_unsure, is_unmistakable, may_be_about
from host.games.kartatrou import guess_items, turns
from host.games.kartatrou.guess_items import LARGEST_GUESS
from host.games.kartatrou.state import Guess, KartatrouState
from host.machine import Move

HINTS = ("kartatrou.hint", "kartatrou.hint_count", "kartatrou.hint_sign", "kartatrou.hint_last")


def begin(game: KartatrouState, move: Move, guesser: str | None, holder: str) -> None:
    game.board.guess, game.board.last = Guess(guesser, holder), None
    move.record("kartatrou.move_guess", player=holder)
    move.say("kartatrou.pick_a_card", guesser=game.guess.guesser_name, holder=holder)
    guess_items.note(guess_items.items_of(move.reading, game.guess), game.guess)
    game.fire(turns.MOVED, move)


def is_the_same_guess(game: KartatrouState, move: Move) -> bool:
    """« Je devine moins deux », or the blue card announced once more."""
    guess = game.guess
    same = may_be_about(move, guess.holder) and may_be_about(move, guess.guesser, "actor")
    return same and (bool(guess_items.items_of(move.reading, guess)) or not guess.complete)


def is_an_answer(game: KartatrouState, move: Move) -> bool:
    """Before the card is known, a guess takes a clear sentence: « un » is easily heard as « moins un » or « rien »."""
    guess = game.guess
    items = guess_items.items_of(move.reading, guess)
    is_early = not guess.card_is_known and any(slot in guess_items.GUESS_PARTS for slot, _ in items)
    return guess_items.fit(items, guess) and (not is_early or is_unmistakable(move))


def hear_items(game: KartatrouState, move: Move) -> None:
    guess = game.guess
    before, items = copy(guess), guess_items.items_of(move.reading, guess)
    guess.verdict = guess.printed = game.board.last = None
    guess_items.note(items, guess)
    if items:
        confirm_if_unsure(move, guess_items.as_heard(items))
    # A lone « rien » or « zéro » may be a noise, or the holder again, and the child would lose without a word.
    if guess.guess == 0 != before.guess and move.words == 1 and not is_unmistakable(move):
        confirm(move, "kartatrou.did_you_say", heard=guess_items.in_words(0))
    move.record("kartatrou.move_guess", joins=True, player=guess.holder)
    say_noted(move, before, guess)


def say_noted(move: Move, before: Guess, guess: Guess) -> None:
    """The verdict's sum will repeat the item that completes the guess, so that one is not read back."""
    if guess.holes != before.holes and not (guess.complete and before.holes is None):
        move.say("kartatrou.holes_noted", count=guess.holes)
    if guess.value != before.value and not (guess.complete and before.value is None):
        move.say("kartatrou.value_noted", value=guess.value)


def question(guess: Guess) -> NumberQuestion | None:
    """What the host is waiting for. None once it has all three items."""
    if guess.size is not None or guess.sign is not None:
        key = "kartatrou.ask_size" if guess.size is None else "kartatrou.ask_sign"
        return NumberQuestion(line(key), line("kartatrou.say_guess"))
    if guess.holes is None:
        return NumberQuestion(line("kartatrou.ask_holes", holder=guess.holder), line("kartatrou.say_holes"))
    if guess.value is None:
        return NumberQuestion(line("kartatrou.ask_value", holder=guess.holder), line("kartatrou.say_value"))
    if guess.guess is None:
        return NumberQuestion(line("kartatrou.ask_guess", guesser=guess.guesser_name), line("kartatrou.say_guess"))
    return None


def awaited(guess: Guess) -> frozenset[str]:
    """It holds "number" when a lone number would answer."""
    if guess.complete:
        return frozenset({"guess", "read_out"})
    wants_number = guess.size is None and (guess.sign is not None or not guess.card_is_known)
    return frozenset({"guess", "number"} if wants_number else {"guess"})


def prompt(game: KartatrouState, move: Move) -> None:
    guess = game.guess
    if asked := question(guess):
        move.announce(asked.ask.key, **asked.ask.values)
    else:
        move.say("kartatrou.read_back", guesser=guess.guesser_name, guess=guess_items.in_words(guess.guess or 0))
        move.announce("kartatrou.turn_it_over")


def is_complete(game: KartatrouState, move: Move) -> bool:
    return game.guess.complete


def is_incomplete(game: KartatrouState, move: Move) -> bool:
    return not game.guess.complete


def card_is_unknown(game: KartatrouState, move: Move) -> bool:
    return not game.guess.card_is_known


def ask_once_more(game: KartatrouState, move: Move) -> None:
    """After a long silence. The line is not timed, so no other follows it."""
    if asked := question(game.guess):
        move.explain(asked.ask.key, **asked.ask.values)


def give_hint(game: KartatrouState, move: Move) -> None:
    """Each hint takes the child one step further through the method, and is the same for every card."""
    guess = game.guess
    if guess.card_is_known:
        move.explain(HINTS[min(guess.hints, len(HINTS) - 1)])
        guess.hinted, guess.hints = True, guess.hints + 1
    else:
        move.explain("kartatrou.hint_holes" if guess.holes is None else "kartatrou.hint_value")


def change_card(game: KartatrouState, move: Move) -> None:
    guess = game.guess
    game.board.guess, game.board.last = Guess(guess.guesser, guess.holder), None
    move.record("kartatrou.move_guess", joins=True, player=guess.holder)
    move.say(f"kartatrou.{move.reading.intent}", guesser=guess.guesser_name, holder=guess.holder)


def likely_lines(guess: Guess) -> list[Line]:
    """Every guess is in the list and no verdict's sum is, so that no delay depends on the answer."""
    guesser, holder = guess.guesser_name, guess.holder
    guesses = map(guess_items.in_words, sorted(range(-LARGEST_GUESS, LARGEST_GUESS + 1), key=abs))
    return [
        line("kartatrou.ask_value", holder=holder),
        line("kartatrou.ask_guess", guesser=guesser),
        *(line("kartatrou.read_back", guesser=guesser, guess=said) for said in guesses),
        line("kartatrou.outcome", keeper=guesser, drawer=holder),
        line("kartatrou.outcome", keeper=holder, drawer=guesser),
    ]
