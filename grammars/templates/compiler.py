"""Turns hassil templates into the word tree, for one table of names."""

from collections.abc import Mapping
from functools import cache
from itertools import permutations

import hassil

from grammars.templates.numbers import NumberTrees
from grammars.templates.tree import EMPTY, SLOT_COST, Choice, Node, Sequence, Tagged, Value, Wildcard, Word
from grammars.text.spelling import MAX_NUMBER, Spelling

WILDCARDS = ("name", "anything")


class TemplateError(ValueError):
    """A sentence file is wrong."""


@cache
def _parse(template: str) -> hassil.Expression:
    try:
        return hassil.parse_sentence(template).expression
    except hassil.parser.ParseError as error:
        raise TemplateError(f"cannot read the template {template!r}") from error


class Compiler:
    """`rules` are templates by name; `lists` give a template for each value of a slot."""

    def __init__(
        self,
        spelling: Spelling,
        rules: Mapping[str, list[str]],
        lists: Mapping[str, Mapping[Value, list[str]]],
        players: tuple[str, ...],
    ) -> None:
        self._spelling = spelling
        self._rules = rules
        self._lists = lists
        self._players = players
        self._shared: dict[tuple[str, str], Node] = {}
        self._words: dict[str, Word] = {}
        self._numbers = NumberTrees(spelling, self.phrase)

    def template(self, template: str) -> Node:
        return self._node(_parse(template))

    def any_of(self, templates: list[str]) -> Choice:
        return Choice([self.template(template) for template in templates])

    def phrase(self, text: str) -> Node:
        """Plain words, with no template syntax: a name is only ever text."""
        return _sequence([self._word(word) for word in text.split() if self._spelling.fold(word)])

    def _word(self, spelling: str) -> Word:
        if spelling not in self._words:
            self._words[spelling] = Word(spelling, self._spelling.fold(spelling))
        return self._words[spelling]

    def _node(self, expression: hassil.Expression) -> Node:
        match expression:
            case hassil.TextChunk():
                return self.phrase(expression.original_text)
            case hassil.Alternative():
                return Choice([self._node(item) for item in expression.items])
            case hassil.Permutation():
                items = [self._node(item) for item in expression.items]
                return Choice([Sequence(list(order)) for order in permutations(items)])
            case hassil.Sequence():
                return self._sequence(expression.items)
            case hassil.RuleReference():
                return self._rule(expression.rule_name)
            case hassil.ListReference():
                return self._list(expression)
        raise TemplateError(f"unknown kind of template: {expression}")

    def _sequence(self, items: list[hassil.Expression]) -> Node:
        nodes: list[Node] = []
        stem = ""
        for item, following in zip(items, [*items[1:], None], strict=False):
            if stem:  # « pénalité[s] » is a choice between two whole words.
                nodes.append(Choice([self.phrase(stem + ending) for ending in hassil.sample_expression(item)]))
                stem = ""
            elif isinstance(item, hassil.TextChunk):
                text = item.original_text
                if text[-1:].isalpha() and isinstance(following, hassil.Group):
                    text, _, stem = text.rpartition(" ")
                nodes.append(self.phrase(text))
            else:
                nodes.append(self._node(item))
        return _sequence(nodes)

    def _rule(self, name: str) -> Node:
        if ("rule", name) not in self._shared:
            if name not in self._rules:
                raise TemplateError(f"there is no rule <{name}>")
            rule = self._shared["rule", name] = Choice([])  # Registered first, as it may refer to itself.
            rule.options += [self.template(template) for template in self._rules[name]]
        return self._shared["rule", name]

    def _list(self, reference: hassil.ListReference) -> Node:
        name, slot = reference.list_name, reference.slot_name
        if name in WILDCARDS:
            return Wildcard(name)
        if (name, slot) not in self._shared:
            if name == "number":
                node = self._numbers.any_in(range(MAX_NUMBER + 1), slot)
            elif span := reference.get_inline_range():
                node = self._numbers.any_in(range(span[0], span[1] + 1, span[2]), slot)
            else:
                node = Choice([Tagged(said, ((slot, value),), SLOT_COST) for value, said in self._values(name)])
            self._shared[name, slot] = node
        return self._shared[name, slot]

    def _values(self, name: str) -> list[tuple[Value, Node]]:
        if name == "player":
            return [(player, self.phrase(player)) for player in self._players]
        if name not in self._lists:
            raise TemplateError(f"there is no list {{{name}}}")
        return [(value, self.any_of(templates)) for value, templates in self._lists[name].items()]


def _sequence(nodes: list[Node]) -> Node:
    items = [item for node in nodes for item in (node.items if isinstance(node, Sequence) else [node])]
    if not items:
        return EMPTY
    return items[0] if len(items) == 1 else Sequence(items)
