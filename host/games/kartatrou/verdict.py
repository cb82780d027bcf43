"""How « Je devine » ends, and how the table has it judged again."""

from copy import copy

from host.games.box.card_values import VALUES
from host.games.box.readings import confirm, confirm_if_unsure, is_unmistakable
from host.games.kartatrou import guess_items, guessing, turns
from host.games.kartatrou.state import Guess, KartatrouState, LastMove, Phase
from host.machine import Move, RefusalError

LONG_STREAK = 3  # A shorter run only changes the cheer, which costs no time.


def give_verdict(game: KartatrouState, move: Move, printed: int | None = None) -> None:
    guess = game.guess
    assert guess.holes is not None
    assert guess.value is not None
    game.board.last = LastMove("verdict", guess.guesser, game.snapshot())
    fitting = guess.value - guess.holes
    guess.printed = fitting if printed is None else printed
    guess.verdict = "right" if guess.guess == guess.printed else "replay" if guess.guess == fitting else "wrong"
    if guess.verdict == "replay":
        game.board.guess = Guess(guess.guesser, guess.holder, verdict="replay")
        move.say("kartatrou.replay", guesser=guess.guesser_name, holder=guess.holder)
        game.fire(turns.MOVED, move)
        return
    if guess.verdict == "right":
        move.celebrate("kartatrou.right_again" if game.board.streaks.get(guess.guesser or "") else "kartatrou.right")
    else:
        move.say("kartatrou.wrong")
    _say_sum(move, guess.holes, guess.printed)
    _close(game, move)


def give_up(game: KartatrouState, move: Move) -> None:
    """It counts as a wrong guess. Asking for the answer is not yet giving up, so that gets a question."""
    guess = game.guess
    if move.reading.has("wonders") or not is_unmistakable(move):
        confirm(move, "kartatrou.unsure_give_up_guess")
    guess.verdict, game.board.last = "wrong", LastMove("given_up", guess.guesser, game.snapshot())
    move.record("kartatrou.move_guess", joins=True, player=guess.holder)
    move.say("kartatrou.given_up")
    if guess.holes is not None and guess.value is not None:
        guess.printed = guess.value - guess.holes
        _say_sum(move, guess.holes, guess.printed)
    _close(game, move)


def _say_sum(move: Move, holes: int, printed: int) -> None:
    if holes + printed in VALUES:
        key = "kartatrou.working" if printed else "kartatrou.no_working"
        move.say(key, count=holes, printed=printed, value=holes + printed)


def _close(game: KartatrouState, move: Move) -> None:
    guess, streaks = game.guess, game.board.streaks
    is_right = guess.verdict == "right"
    keeper, drawer = (guess.guesser_name, guess.holder) if is_right else (guess.holder, guess.guesser_name)
    move.say("kartatrou.outcome", keeper=keeper, drawer=drawer)
    game.expect_refill(guess.holder if is_right else guess.guesser, move)
    if guess.guesser is not None:
        streaks[guess.guesser] = streaks.get(guess.guesser, 0) + 1 if is_right else 0
        if streaks[guess.guesser] >= LONG_STREAK:
            move.remark("kartatrou.streak", player=guess.guesser, count=streaks[guess.guesser])
    turns.pass_turn(game, move, guess.guesser)


def may_object(game: KartatrouState, move: Move) -> bool:
    return _was_just_judged(game) or (game.phase == Phase.GUESSING and game.guess.complete)


def contradicts_the_guess(game: KartatrouState, move: Move) -> bool:
    """Once the card is being turned over, « c'est écrit moins deux » is its print, and no new guess."""
    return game.guess.complete and _printed(move) != game.guess.guess


def object_to_verdict(game: KartatrouState, move: Move) -> None:
    """The printed card is the truth."""
    printed = _printed(move)
    if abs(printed) > guess_items.LARGEST_GUESS:
        raise RefusalError("kartatrou.bad_guess")
    confirm_if_unsure(move, guess_items.in_words(printed))
    if _was_just_judged(game):
        turns.rewind(game, move)
    move.record("kartatrou.move_guess", joins=True, player=game.guess.holder)
    give_verdict(game, move, printed)


def corrects_the_card(game: KartatrouState, move: Move) -> bool:
    """« Non, y a quatre trous », after the verdict. Without « non », only a sentence for the host counts."""
    if not _was_just_judged(game) or not (move.addressed or move.reading.has("rather")):
        return False
    told = {slot: said for slot, said in guess_items.items_of(move.reading, game.guess) if slot != "rather"}
    return told.keys() <= {"holes", "value"} and any(getattr(game.guess, slot) != told[slot] for slot in told)


def judge_corrected_card(game: KartatrouState, move: Move) -> None:
    turns.rewind(game, move)
    before, items = copy(game.guess), guess_items.items_of(move.reading, game.guess)
    guess_items.note(items, game.guess)
    confirm_if_unsure(move, guess_items.as_heard(items))
    move.record("kartatrou.move_guess", joins=True, player=before.holder)
    guessing.say_noted(move, before, game.guess)
    give_verdict(game, move)


def has_the_item(game: KartatrouState, move: Move) -> bool:
    in_view = game.phase == Phase.GUESSING or _was_just_judged(game)
    return in_view and getattr(game.guess, move.reading.texts("item")[0]) is not None


def ask_for_item_again(game: KartatrouState, move: Move) -> None:
    """« Corrige la valeur » empties it, so no verdict can fall until it is given again. One that has fallen is off."""
    if _was_just_judged(game):
        turns.rewind(game, move)
    setattr(game.guess, move.reading.texts("item")[0], None)
    move.record("kartatrou.move_guess", joins=True, player=game.guess.holder)
    game.fire(turns.MOVED, move)


def _was_just_judged(game: KartatrouState) -> bool:
    return game.board.last is not None and game.board.last.kind == "verdict"


def _printed(move: Move) -> int:
    return (move.reading.number("add") or 0) - (move.reading.number("subtract") or 0)
