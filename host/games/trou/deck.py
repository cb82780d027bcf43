"""The deck file: one card a line, and # begins a comment."""

import re
from difflib import get_close_matches
from pathlib import PurePath

from host.errors import UsageError
from host.games.base import OptionFile
from host.games.trou.cards import KNOWN_CARDS

BUILT_IN = PurePath(__file__).with_name("deck.txt")
MAX_CARDS = 1000


def read_cards(file: OptionFile) -> list[str]:
    cards = []
    for number, written in enumerate(file.text.splitlines(), 1):
        card = re.sub(r"[\s\"'\ufeff\u200b]", "", written.partition("#")[0]).strip(",;").lower()
        if card in KNOWN_CARDS:
            cards.append(card)
        elif card:
            nearest = get_close_matches(card, KNOWN_CARDS, 1, 0)[0]
            raise UsageError(f"{file.path}, line {number}: unknown card {card[:60]!r}; did you mean {nearest}?")
    if not 0 < len(cards) <= MAX_CARDS:
        raise UsageError(f"{file.path}: a deck holds 1 to {MAX_CARDS} cards, not {len(cards)}")
    return cards
