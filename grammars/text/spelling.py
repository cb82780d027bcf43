"""How one language writes numbers and signs, so that « -2 » and « moins deux » fold alike."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

from unicode_rbnf import RbnfEngine

from grammars.text.folding import Token, split, tidy

MAX_NUMBER = 999_999_999  # Longer runs of digits read as this one, so that a game can still refuse them.
_DECIMAL = re.compile(r"[.,]\d{1,2}(?![.,]?\d)")
_FEMININE = "spellout-cardinal-feminine"


class Spelling:
    def __init__(
        self, code: str, signs: Mapping[str, str], other_numbers: Mapping[int, list[str]], zero_digit: str = ""
    ) -> None:
        self.signs = signs
        self.zero_digit = zero_digit  # Where hundreds may go unsaid, as in "one eighty" and "one oh five".
        self._other_numbers = other_numbers
        self._numbers = RbnfEngine.for_language(code)
        self.fold = lru_cache(maxsize=8192)(self._fold)
        self.number = lru_cache(maxsize=1024)(self._number)

    def _number(self, value: int, feminine: bool = False) -> str:
        ruleset = _FEMININE if feminine and _FEMININE in self._numbers.rulesets else "spellout-numbering"
        return str(self._numbers.format_number(value, ruleset_names=[ruleset]).text)

    def ways_to_say(self, value: int) -> list[str]:
        ways = [self.number(value), self.number(value, True), *self._other_numbers.get(value, [])]
        tens, units = divmod(value, 10)
        if 2 <= tens < 10 and units:  # « Septante-deux » is built like « trente-deux ».
            ending = self.number(30 + units).removeprefix(self.number(30))
            ways += [word + ending for word in self._other_numbers.get(10 * tens, [])]
        return list(dict.fromkeys(ways))

    def ways_to_multiply(self, scale: int) -> list[str]:
        """The words for a hundred, a thousand or a million: « cent » and « cents »."""
        words = [self.number(count * scale).split()[-1] for count in (1, 2)]
        return list(dict.fromkeys([*words, *self._other_numbers.get(scale, [])]))

    def _fold(self, text: str) -> tuple[str, ...]:
        return tuple(token.word for token in self.tokens(tidy(text)) if not token.optional)

    def tokens(self, tidied: str) -> Iterator[Token]:
        """The folded words of a tidied text, with digits and signs written out."""
        pieces = split(tidied)
        for before, piece, following in zip([None, *pieces], pieces, [*pieces[1:], None], strict=False):
            written, optional = self.signs.get(piece.word), False
            if piece.word.isdecimal():
                if before and _DECIMAL.match(tidied, before.end) and before.word.isdecimal() and "." in self.signs:
                    yield Token(self.fold(self.signs["."])[0], before.end, piece.start, optional=True)
                written = self.number(min(int(piece.word[:20]), MAX_NUMBER))
            elif piece.word == "x" and before and following and before.word.isdecimal() and following.word.isdecimal():
                written = self.signs.get("×")
            elif piece.word == "-":
                if following is None or not self._is_sign(tidied, piece, following):
                    continue
                optional = piece.end != following.start
            elif piece.word == "×" and not (before and following and following.word.isdecimal()):
                continue  # An asterisk used for emphasis.
            if written is None:
                yield piece
            else:
                words = [token.word for token in split(written) if token.word != "-"]
                yield from (Token(word, piece.start, piece.end, optional) for word in words)

    def _is_sign(self, tidied: str, dash: Token, following: Token) -> bool:
        joins_words = dash.start > 0 and tidied[dash.start - 1].isalpha()
        return following.word.isdecimal() or (not joins_words and following.word in self._digits)

    @cached_property
    def _digits(self) -> set[str]:
        return {split(self.number(value))[0].word for value in range(10)}
