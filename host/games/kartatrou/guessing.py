"""« Je devine ». Until the guess is in, the answer is never even computed."""

from copy import deepcopy

from grammars.replies import Line, line
from host.games.box.card_values import HOLES, VALUES
from host.games.box.readings import may_be_about
from host.games.kartatrou import turns
from host.games.kartatrou.state import Guess, KartatrouState, LastMove, Phase
from host.machine import Move, RefusalError

LARGEST_GUESS = 5
SIGNS = {"plus": 1, "minus": -1}


def begin(game: KartatrouState, move: Move, guesser: str | None, holder: str) -> None:
    game.board.guess, game.board.last = Guess(guesser, holder), None
    move.record("kartatrou.move_guess", player=holder)
    move.say("kartatrou.pick_a_card", guesser=_guesser(game), holder=holder)
    _note_items(_current(game), move)
    game.fire(turns.MOVED, move)
    game.reenter(move)


def is_the_same_guess(game: KartatrouState, move: Move) -> bool:
    """« Je devine moins deux », or the blue card announced once more."""
    guess = _current(game)
    same = may_be_about(move, guess.holder) and may_be_about(move, guess.guesser, "actor")
    return same and (bool(_items(move)) or not guess.complete)


def is_an_answer(game: KartatrouState, move: Move) -> bool:
    """More bare numbers than there are gaps to fill is someone counting, or thinking aloud."""
    guess, items = _current(game), _items(move)
    given = {slot for slot, _ in items}
    gaps = [guess.holes is None and "holes" not in given, guess.value is None and "value" not in given]
    gaps.append(guess.guess is None and not given & {"add", "subtract", "no_sum", "size"})
    slots = [slot for slot, _ in items]
    bare = sum(slot == "bare" and before != "rather" for before, slot in zip([None, *slots], slots, strict=False))
    return bare <= sum(gaps) and bare < len(gaps) and not (given == {"sign"} and guess.guess is not None)


def hear_items(game: KartatrouState, move: Move) -> None:
    guess = _current(game)
    before = deepcopy(guess)
    guess.verdict = guess.printed = game.board.last = None
    _note_items(guess, move)
    move.record("kartatrou.move_guess", joins=True, player=guess.holder)
    if guess.holes != before.holes and guess.holes is not None and not guess.complete:
        move.say("kartatrou.holes_noted", count=guess.holes)
    if guess.value != before.value and guess.value is not None and not guess.complete:
        move.say("kartatrou.value_noted", value=guess.value)


def _items(move: Move) -> list[tuple[str, str | int]]:
    """The slots, without the counting that leads up to « un, deux, trois trous » or « un, deux, deux trous »."""
    items = [(slot, said) for slot, said in move.reading.slots if slot not in ("player", "actor")]
    for place, (slot, said) in enumerate(items):
        ends_the_count = slot == "holes" and (said == place + 1 or said == place > 1)
        if ends_the_count and items[:place] == [("bare", n + 1) for n in range(place)]:
            return items[place:]
    return items


def _note_items(guess: Guess, move: Move) -> None:
    items = _items(move)
    stated = {slot for slot, _ in items}
    previous, correcting = _latest_item(guess), False
    for slot, said in items:
        if slot == "rather":
            correcting = True
            continue
        if slot == "bare":
            gaps = [item for item in ("holes", "value") if getattr(guess, item) is None and item not in stated]
            awaits_size = guess.sign is not None
            slot = previous if correcting and previous else "size" if awaits_size or not gaps else gaps[0]
        _note_item(guess, slot, said)
        previous, correcting = slot if slot in ("holes", "value") else "size", False


def _latest_item(guess: Guess) -> str | None:
    known = {"size": guess.guess is not None or guess.size is not None, "value": guess.value is not None}
    return next((item for item, given in known.items() if given), "holes" if guess.holes is not None else None)


def _note_item(guess: Guess, slot: str, said: str | int) -> None:
    if slot == "holes":
        if said not in HOLES:
            raise RefusalError("kartatrou.bad_holes")
        guess.holes = int(said)
    elif slot == "value":
        if said not in VALUES:
            raise RefusalError("kartatrou.bad_value")
        guess.value = int(said)
    else:
        if slot == "sign":
            guess.sign = SIGNS[str(said)]
        else:
            guess.size = 0 if slot == "no_sum" else int(said)
            guess.sign = {"add": 1, "subtract": -1}.get(slot, guess.sign if guess.size else 1)
        if guess.size is not None and guess.size > LARGEST_GUESS:
            raise RefusalError("kartatrou.bad_guess")
        guess.guess = None
        if guess.sign is not None and guess.size is not None:
            guess.guess, guess.sign, guess.size = guess.sign * guess.size, None, None


def prompt(game: KartatrouState, move: Move) -> None:
    guess = _current(game)
    if guess.size is not None:
        move.announce("kartatrou.ask_sign")
    elif guess.sign is not None:
        move.announce("kartatrou.ask_size")
    elif guess.holes is None:
        move.announce("kartatrou.ask_holes")
    elif guess.value is None:
        move.announce("kartatrou.ask_value", holder=guess.holder)
    elif guess.guess is None:
        move.announce("kartatrou.ask_guess", guesser=_guesser(game))
    else:
        move.say("kartatrou.read_back", guesser=_guesser(game), guess=_in_words(guess.guess))
        move.announce("kartatrou.turn_it_over")


def is_complete(game: KartatrouState, move: Move) -> bool:
    return _current(game).complete


def is_incomplete(game: KartatrouState, move: Move) -> bool:
    return not _current(game).complete


def give_hint(game: KartatrouState, move: Move) -> None:
    _current(game).hinted = True
    move.explain("kartatrou.hint")


def change_card(game: KartatrouState, move: Move) -> None:
    guess = _current(game)
    game.board.guess, game.board.last = Guess(guess.guesser, guess.holder), None
    move.record("kartatrou.move_guess", joins=True, player=guess.holder)
    move.say(f"kartatrou.{move.reading.intent}", guesser=_guesser(game), holder=guess.holder)


def give_verdict(game: KartatrouState, move: Move, printed: int | None = None) -> None:
    guess, guesser = _current(game), _guesser(game)
    assert guess.holes is not None
    assert guess.value is not None
    game.board.last = LastMove("verdict", guess.guesser, game.snapshot())
    fitting = guess.value - guess.holes
    guess.printed = fitting if printed is None else printed
    guess.verdict = "right" if guess.guess == guess.printed else "replay" if guess.guess == fitting else "wrong"
    if guess.verdict == "replay":
        game.board.guess = Guess(guess.guesser, guess.holder, verdict="replay")
        move.say("kartatrou.replay", guesser=guesser, holder=guess.holder)
        game.reenter(move)
        return
    (move.celebrate if guess.verdict == "right" else move.say)(f"kartatrou.{guess.verdict}")
    if guess.holes + guess.printed in VALUES:
        key = "kartatrou.working" if guess.printed else "kartatrou.no_working"
        move.say(key, count=guess.holes, printed=guess.printed, value=guess.holes + guess.printed)
    move.say(f"kartatrou.after_{guess.verdict}", guesser=guesser, holder=guess.holder)
    turns.pass_turn(game, move, guess.guesser)


def may_object(game: KartatrouState, move: Move) -> bool:
    judged = game.board.last is not None and game.board.last.kind == "verdict"
    return judged or (game.phase == Phase.GUESSING and _current(game).complete)


def contradicts_the_guess(game: KartatrouState, move: Move) -> bool:
    """Once the card is being turned over, « c'est écrit moins deux » is its print, and no new guess."""
    guess = _current(game)
    return guess.complete and _printed(move) != guess.guess


def object_to_verdict(game: KartatrouState, move: Move) -> None:
    """The printed card is the truth."""
    printed = _printed(move)
    if abs(printed) > LARGEST_GUESS:
        raise RefusalError("kartatrou.bad_guess")
    if game.board.last is not None and game.board.last.kind == "verdict":
        game.board = deepcopy(game.board.last.before)
    move.record("kartatrou.move_guess", joins=True, player=_current(game).holder)
    give_verdict(game, move, printed)


def _printed(move: Move) -> int:
    return (move.reading.number("add") or 0) - (move.reading.number("subtract") or 0)


def _current(game: KartatrouState) -> Guess:
    assert game.board.guess is not None
    return game.board.guess


def _guesser(game: KartatrouState) -> str | Line:
    return _current(game).guesser or line("kartatrou.the_guesser")


def _in_words(guess: int) -> Line:
    return line("kartatrou.signed", number=guess) if guess else line("kartatrou.no_sum")
