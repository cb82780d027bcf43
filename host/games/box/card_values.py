"""What the cards of the Kartatrou box are worth, from the way people say them."""

from grammars.parsing.reading import Reading
from host.machine import Move, QuestionError, RefusalError

HOLES = range(1, 5)
VALUES = range(6)
JOKER_VALUES = range(1, 4)


def spoken_cards(reading: Reading, hoped_for: int) -> list[int]:
    """Each card's value. A card that is not in the box is refused."""
    if any(holes not in HOLES for holes in reading.numbers("holes")):
        raise RefusalError("kartatrou.bad_holes")
    if any(value not in JOKER_VALUES for value in reading.numbers("joker_value")):
        raise RefusalError("kartatrou.bad_joker")
    meanings = _meanings(reading)
    joker = implied_joker(reading, hoped_for)
    cards = next((cards for cards in meanings if sum(cards) + (joker or 0) == hoped_for), meanings[0])
    if any(card not in VALUES for card in cards):
        raise RefusalError("kartatrou.bad_value")
    if joker:
        return [*cards, joker]
    _require_joker_values(reading)
    return cards


def implied_joker(reading: Reading, hoped_for: int) -> int | None:
    """What a single joker with no stated value must be worth, if it can make the total."""
    gaps = (hoped_for - sum(cards) for cards in _meanings(reading))
    return next((gap for gap in gaps if gap in JOKER_VALUES), None) if _unvalued_jokers(reading) == 1 else None


def total_of(reading: Reading) -> int:
    """A sum is only arithmetic: it need not be made of cards that exist."""
    _require_joker_values(reading)
    return sum(_meanings(reading)[0])


def tell_sum(_: object, move: Move) -> None:
    move.say("kartatrou.sum", total=total_of(move.reading))


def _meanings(reading: Reading) -> list[list[int]]:
    """« Un cinq » is a five, or a one and a five. People give all their cards an article, or none. Likeliest first."""
    articles = sum(value > 1 for value in reading.numbers("after_one"))
    some_have_none = any(value > 1 for value in reading.numbers("value"))
    as_articles, as_ones = _cards(reading, ones=False), _cards(reading, ones=True)
    if some_have_none:
        return [as_ones, as_articles] if articles > 1 else [as_ones]
    return [as_articles] if articles > 1 else [as_articles, as_ones]


def _cards(reading: Reading, ones: bool) -> list[int]:
    cards: list[int] = []
    copies = 1
    for slot, said in reading.slots:
        if not isinstance(said, int):
            continue
        if slot == "copies":
            copies = said
        elif slot in ("add", "subtract"):
            cards[-1] += said if slot == "add" else -said
        elif slot in ("value", "worth", "after_one", "holes", "joker_value"):
            cards += [1] * (ones and slot == "after_one") + [said] * copies
            copies = 1
    return cards


def _unvalued_jokers(reading: Reading) -> int:
    return sum(slot == "joker" for slot, _ in reading.slots) - len(reading.numbers("joker_value"))


def _require_joker_values(reading: Reading) -> None:
    if _unvalued_jokers(reading) > 0:
        raise QuestionError("number", "kartatrou.joker_value", slot="joker_value")
