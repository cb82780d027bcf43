"""Sorts what is said during « Je devine » into its three items: the holes, the value and the guess."""

from grammars.parsing.reading import Reading
from grammars.replies import Line, line
from grammars.templates.tree import Value
from host.games.box.card_values import HOLES, VALUES
from host.games.kartatrou.state import Guess
from host.machine import RefusalError

LARGEST_GUESS = 5
SIGNS = {"plus": 1, "minus": -1}
OPERATIONS = {"add", "subtract", "no_sum"}
GUESS_PARTS = {*OPERATIONS, "sign", "size"}
ITEM_SLOTS = {"holes", "value", "bare", "rather", *GUESS_PARTS}

Items = list[tuple[str, Value]]


def items_of(reading: Reading, guess: Guess) -> Items:
    """The slots that answer, without the counting or the working that leads up to them."""
    items = [("bare" if slot == "number" else slot, said) for slot, said in reading.slots]
    items = [item for item in items if item[0] in ITEM_SLOTS]
    if guess.card_is_known and len(items) > 2 and items[-2][0] == "rather" and items[-1][0] in OPERATIONS:
        items = [item for item in items if item[0] != "bare"]  # They are taken back, and « euh » is heard as « deux ».
    return _without_working(_without_counting(items, guess), guess)


def _without_counting(items: Items, guess: Guess) -> Items:
    """« Un, deux, trois trous » and « un, deux, deux trous » give the holes, and so does a bare count when asked."""
    counted = next((place for place, item in enumerate(items) if item != ("bare", place + 1)), len(items))
    slot, said = items[counted] if counted < len(items) else ("", 0)
    if slot == "holes" and (said == counted + 1 or said == counted > 1):
        return items[counted:]
    if guess.holes is None and 1 < counted <= HOLES[-1] and items[counted:] in ([], [("bare", counted)]):
        return [("holes", counted)]
    return items


def _without_working(items: Items, guess: Guess) -> Items:
    """« Trois moins deux, ça fait un » is a guess. With any other result it is a try, and no answer at all."""
    starts = items[:1] == [("bare", guess.holes)] and guess.value is not None
    if not starts or len(items) not in (2, 3) or items[1][0] not in OPERATIONS:
        return items
    return items[1:2] if items[2:] in ([], [("bare", guess.value)], [("value", guess.value)]) else []


def fit(items: Items, guess: Guess) -> bool:
    """More bare numbers than there are gaps to fill is someone counting, or thinking aloud."""
    slots = [slot for slot, _ in items]
    gaps = [guess.holes is None and "holes" not in slots, guess.value is None and "value" not in slots]
    gaps.append(guess.guess is None and not {*OPERATIONS, "size"} & set(slots))
    bare = sum(slot == "bare" and before != "rather" for before, slot in zip([None, *slots], slots, strict=False))
    is_stray_sign = set(slots) == {"sign"} and guess.guess is not None
    return bool(items) and bare <= sum(gaps) and bare < len(gaps) and not is_stray_sign


def note(items: Items, guess: Guess) -> None:
    """Bare numbers fill the holes, then the value, then the guess. After « non », one replaces the item before."""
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


def _note_item(guess: Guess, slot: str, said: Value) -> None:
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


def as_heard(items: Items) -> list[Value | Line]:
    """The items in words, to be read back. Of two operations, only the last counts."""
    last = [item for item in items if item[0] in OPERATIONS][-1:]
    kept = (item for item in items if item[0] != "rather" and (item[0] not in OPERATIONS or item is last[0]))
    return [_as_heard(slot, said) for slot, said in kept]


def _as_heard(slot: str, said: Value) -> Value | Line:
    if slot in OPERATIONS:
        return in_words(0 if slot == "no_sum" else int(said) * (1 if slot == "add" else -1))
    return line(f"kartatrou.sign_{said}") if slot == "sign" else said


def in_words(guess: int) -> Line:
    return line("kartatrou.signed", number=guess) if guess else line("kartatrou.no_sum")
