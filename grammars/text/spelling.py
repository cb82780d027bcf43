"""How one language writes numbers and signs, so that « -2 » and « moins deux » fold alike."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from unicode_rbnf import RbnfEngine

from grammars.text.folding import Token, split, tidy

LONGEST_NUMBER = 3  # Digits. Anything longer is no score, and stays as typed.


class Spelling:
    def __init__(self, code: str, signs: Mapping[str, str], other_numbers: Mapping[int, list[str]]) -> None:
        self.signs = signs
        self._other_numbers = other_numbers
        self._numbers = RbnfEngine.for_language(code)
        self.fold = lru_cache(maxsize=8192)(self._fold)
        self.number = lru_cache(maxsize=1024)(self._number)

    def _number(self, value: int, feminine: bool = False) -> str:
        spelled = self._numbers.format_number(value)
        return str(
            spelled.text_by_ruleset.get("spellout-cardinal-feminine", spelled.text) if feminine else spelled.text
        )

    def ways_to_say(self, value: int) -> list[str]:
        return list(dict.fromkeys([self.number(value), self.number(value, True), *self._other_numbers.get(value, [])]))

    def _fold(self, text: str) -> tuple[str, ...]:
        return tuple(token.word for token in self.tokens(tidy(text)) if not token.optional)

    def tokens(self, tidied: str) -> list[Token]:
        """The folded words of a tidied text, with digits and signs written out."""
        pieces = split(tidied)
        tokens: list[Token] = []
        for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
            written, optional = None, False
            if piece.word.isdecimal() and len(piece.word) <= LONGEST_NUMBER:
                written = self.number(int(piece.word))
            elif piece.word == "+":
                written = self.signs["+"]
            elif piece.word == "-":
                if following is None or not self._is_sign(tidied, piece, following):
                    continue
                written, optional = self.signs["-"], piece.end != following.start
            if written is None:
                tokens.append(piece)
            else:
                words = [token.word for token in split(written) if token.word != "-"]
                tokens += [Token(word, piece.start, piece.end, optional) for word in words]
        return tokens

    def _is_sign(self, tidied: str, dash: Token, following: Token) -> bool:
        joins_words = dash.start > 0 and tidied[dash.start - 1].isalpha()
        return following.word.isdecimal() or (not joins_words and following.word in self._digits)

    @cached_property
    def _digits(self) -> set[str]:
        return {split(self.number(value))[0].word for value in range(10)}
