"""The tokens, and which ways of writing count as the same words."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

# The model has no switch for its 25 languages, and garbled speech drifts into any. These letters write ours.
_WRITABLE = re.compile(r"[ a-zàâæçéèêëîïôùûüÿœ0-9',.!?:-]+", re.IGNORECASE)
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_SEPARATORS = re.compile(r"(?:[^a-z0-9+-]|-(?!\d))+")


def plain(text: str) -> str:
    """Lower-case words with no accents, each after one space. A minus sign stays."""
    return _spaced(" " + _folded(text)).rstrip()


class Vocabulary:
    def __init__(self, tokens: Sequence[str]) -> None:
        self.written = [token.replace("▁", " ") for token in tokens]
        self.allowed = np.array([bool(_WRITABLE.fullmatch(token)) for token in self.written] + [False])  # The blank.
        self._by_letters: dict[str, list[int]] = defaultdict(list)
        for token in np.flatnonzero(self.allowed).tolist():
            letters = _folded(self.written[token])
            self._by_letters[_spaced(letters)].append(token)
            if letters.endswith("-"):  # Before a digit, it is a minus sign and not a hyphen.
                self._by_letters[_spaced(letters[:-1]) + "-"].append(token)
        self._longest = max(map(len, self._by_letters))

    def steps(self, text: str, at: int) -> list[tuple[int, int]]:
        """Each token that can come after `text[:at]`, and where it ends. The text is plain, or that and a space."""
        starts = (at, at - 1) if text[at - 1 : at] == " " else (at,)  # A comma and a space are one separator.
        return [
            (token, end)
            for start in starts
            for end in range(start + 1, min(start + self._longest, len(text)) + 1)
            for token in self._by_letters.get(text[start:end], ())
            if not (self.written[token][-1] == "-" and text[end - 1] == " " and text[end : end + 1].isdigit())
        ]


def _folded(text: str) -> str:
    decomposed = unicodedata.normalize("NFD", text.lower().translate(_LIGATURES))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def _spaced(text: str) -> str:
    return _SEPARATORS.sub(" ", text)
