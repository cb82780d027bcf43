"""The word tree of a range of numbers. A wide range is composed, so that its size hardly grows."""

from collections.abc import Callable

from grammars.templates.tree import EMPTY, SCALES, SLOT_COST, Choice, Node, Number, Sequence, Tagged
from grammars.text.spelling import Spelling

HUNDRED = SCALES[0]
MAX_HUNDREDS = 19  # As in « dix-neuf cents ». A language that reads digits in pairs goes up to 99.


class NumberTrees:
    def __init__(self, spelling: Spelling, phrase: Callable[[str], Node]) -> None:
        self._spelling = spelling
        self._phrase = phrase
        self._single: dict[tuple[int, str], list[Node]] = {}
        self._known: dict[tuple[int, str], Node] = {}

    def any_in(self, span: range, slot: str) -> Node:
        if span.stop <= HUNDRED:
            return self._listed(span, slot)
        options = [self._up_to(span.stop - 1, slot), self._listed(range(1), slot)]
        if span.stop > SCALES[1]:
            most = HUNDRED - 1 if self._spelling.zero_digit else MAX_HUNDREDS
            options.append(self._scaled(HUNDRED, self._listed(range(11, most + 1), slot), slot))
            options += [self._without_hundreds(slot)] if self._spelling.zero_digit else []
        return Number(Choice(options), cost=SLOT_COST, slot=slot, span=span, spell=self._spelling.number)

    def _listed(self, span: range, slot: str) -> Node:
        for value in span:
            if (value, slot) not in self._single:
                phrases = map(self._phrase, self._spelling.ways_to_say(value))
                self._single[value, slot] = [Tagged(phrase, ((slot, value),), SLOT_COST) for phrase in phrases]
        return Choice([way for value in span for way in self._single[value, slot]])

    def _up_to(self, top: int, slot: str) -> Node:
        """From one to `top`, and perhaps a little beyond."""
        if (top, slot) not in self._known:
            if top < HUNDRED:
                node = self._listed(range(1, top + 1), slot)
            else:
                scale = max(scale for scale in SCALES if scale <= top)
                is_one_unsaid = scale == HUNDRED and " " not in self._spelling.number(scale)  # Never « un cent ».
                counts = self._listed(range(2, 10), slot) if is_one_unsaid else self._up_to(top // scale, slot)
                multiplier = Choice([counts, EMPTY])
                node = Choice([self._up_to(scale - 1, slot), self._scaled(scale, multiplier, slot)])
            self._known[top, slot] = node
        return self._known[top, slot]

    def _without_hundreds(self, slot: str) -> Node:
        """As in "one eighty" and "one oh five"."""
        digit = self._listed(range(1, 10), slot)
        pair = Choice(
            [self._listed(range(10, HUNDRED), slot), Sequence([self._phrase(self._spelling.zero_digit), digit])]
        )
        return Sequence([digit, Tagged(pair, ((slot, HUNDRED),))])

    def _scaled(self, scale: int, multiplier: Node, slot: str) -> Node:
        """As in « deux mille trois », or "two thousand and three"."""
        words = Choice([self._phrase(said) for said in self._spelling.ways_to_multiply(scale)])
        joiner = Choice([EMPTY, self._phrase(self._spelling.signs.get("&", ""))])
        remainder = Choice([EMPTY, Sequence([joiner, self._up_to(scale - 1, slot)])])
        return Sequence([multiplier, Tagged(words, ((slot, scale),)), remainder])
