"""Text that users write, however their editor or terminal saved it."""

import codecs
import re
from difflib import get_close_matches
from pathlib import Path

from host.errors import UsageError
from host.games import trou
from host.games.trou.cards import KNOWN_CARDS

BUILT_IN_DECK = Path(trou.__file__).with_name("deck.txt")
LARGEST_DECK_FILE = 64 * 1024
MOST_CARDS = 1000


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def from_command_line(argument: str) -> str:
    """Under a locale that is not the terminal's, Python hands over accents as stray bytes."""
    return decode(argument.encode("utf-8", "surrogateescape"))


def read_text(path: Path, what: str, largest: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise UsageError(f"cannot read the {what} {path}: {error.strerror}") from error
    if len(data) > largest:
        raise UsageError(f"{path}: a {what} may hold {largest // 1024} KB at most")
    return "\n".join(decode(data).splitlines())


def read_deck(name: str | None) -> list[str]:
    """One card a line; # begins a comment."""
    path = Path(name) if name else BUILT_IN_DECK
    cards = []
    for number, written in enumerate(read_text(path, "deck", LARGEST_DECK_FILE).splitlines(), 1):
        card = re.sub(r"[\s\"'\ufeff\u200b]", "", written.partition("#")[0]).strip(",;").lower()
        if card in KNOWN_CARDS:
            cards.append(card)
        elif card:
            nearest = get_close_matches(card, KNOWN_CARDS, 1, 0)[0]
            raise UsageError(f"{path}, line {number}: unknown card {card[:60]!r}; did you mean {nearest}?")
    if not 0 < len(cards) <= MOST_CARDS:
        raise UsageError(f"{path}: a deck holds 1 to {MOST_CARDS} cards, not {len(cards)}")
    return cards
