"""The one fold that heard text, templates and names all go through."""

import re
import unicodedata
from typing import NamedTuple

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ`´′", "'"))
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_GROUPING = str.maketrans("", "", " .,'")
GROUPED_DIGITS = r"(?<![\d.,])[1-9]\d{0,2}(?:[ .,']\d{3})+(?!\d)"  # « 1 200 », « 1'200 », "1,200".
_PIECE = re.compile(rf"(?:[^\W\d_]|[\u0300-\u036f])+|{GROUPED_DIGITS}|\d+|[+\-−–×*=&]")
_SIGNS = {"−": "-", "–": "-", "*": "×"}


class Token(NamedTuple):
    """A folded word, and where it stands in the tidied text."""

    word: str
    start: int
    end: int
    optional: bool = False  # A dash or a comma that may be a sign or mere punctuation.


def tidy(text: str) -> str:
    """The same text with composed accents, straight apostrophes and single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_APOSTROPHES).split())


def fold_word(word: str) -> str:
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold().translate(_LIGATURES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def split(tidied: str) -> list[Token]:
    """Words, runs of digits and the signs + - × = &, folded. All other punctuation goes."""
    return [
        Token(_SIGNS.get(piece[0]) or fold_word(piece[0]).translate(_GROUPING), piece.start(), piece.end())
        for piece in _PIECE.finditer(tidied)
    ]
