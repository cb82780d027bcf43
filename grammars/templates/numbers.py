"""The word tree of a range of numbers. A wide range is composed, so that its size hardly grows."""

from collections.abc import Callable

from grammars.templates.tree import EMPTY, SCALES, SLOT_COST, Choice, Node, Number, Sequence, Tagged
from grammars.text.spelling import Spelling

HUNDRED = SCALES[0]
MAX_HUNDREDS = 19  # As in « dix-neuf cents ».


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
            options.append(self._scaled(HUNDRED, self._listed(range(11, MAX_HUNDREDS + 1), slot), slot))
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
                multiplier = Choice([self._up_to(top // scale, slot), EMPTY])
                node = Choice([self._up_to(scale - 1, slot), self._scaled(scale, multiplier, slot)])
            self._known[top, slot] = node
        return self._known[top, slot]

    def _scaled(self, scale: int, multiplier: Node, slot: str) -> Node:
        """As in « deux mille trois », or "two thousand and three"."""
        words = Choice([self._phrase(said) for said in self._spelling.ways_to_multiply(scale)])
        joiner = Choice([EMPTY, self._phrase(self._spelling.signs.get("&", ""))])
        remainder = Choice([EMPTY, Sequence([joiner, self._up_to(scale - 1, slot)])])
        return Sequence([multiplier, Tagged(words, ((slot, scale),)), remainder])
