"""What the cards of the Kartatrou box are worth, from the way people say them."""

from grammars.reading import Reading
from host.machine import Move, QuestionError, RefusalError

HOLES = range(1, 5)
VALUES = range(6)
JOKER_VALUES = range(1, 4)


def spoken_cards(reading: Reading) -> list[int]:
    """Each card's value. A card that is not in the box is refused."""
    cards: list[int] = []
    unvalued_jokers = 0
    for slot, said in reading.slots:
        if slot == "joker":
            unvalued_jokers += 1
        elif not isinstance(said, int):
            continue
        elif slot == "holes" and said not in HOLES:
            raise RefusalError("kartatrou.bad_holes")
        elif slot == "joker_value" and said not in JOKER_VALUES:
            raise RefusalError("kartatrou.bad_joker")
        elif slot in ("value", "holes", "joker_value"):
            cards.append(said)
            unvalued_jokers -= slot == "joker_value"
        elif slot in ("add", "subtract"):
            cards[-1] += said if slot == "add" else -said
    if any(card not in VALUES for card in cards):
        raise RefusalError("kartatrou.bad_value")
    if unvalued_jokers:
        raise QuestionError("number", "kartatrou.joker_value", slot="joker_value")
    return cards


def tell_sum(_: object, move: Move) -> None:
    """A sum is only arithmetic: it need not be a card that exists."""
    numbers = ((slot, said) for slot, said in move.reading.slots if isinstance(said, int))
    if len(move.reading.numbers("joker_value")) < sum(slot == "joker" for slot, _ in move.reading.slots):
        raise QuestionError("number", "kartatrou.joker_value", slot="joker_value")
    move.say("kartatrou.sum", total=sum(-said if slot == "subtract" else said for slot, said in numbers))
