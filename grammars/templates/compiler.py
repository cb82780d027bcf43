"""Turns hassil templates into the word tree, for one table of names."""

from collections.abc import Mapping
from functools import cache
from itertools import permutations

import hassil

from grammars.templates.tree import EMPTY, Choice, Node, Sequence, Tagged, Value, Wildcard, Word
from grammars.text.spelling import Spelling

WILDCARDS = ("name", "anything")
SLOT_COST = 0.01  # Fewer slots win a tie: Anne-Sophie over Anne and Sophie, « dix-huit » over ten and eight.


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
        self._shared: dict[tuple[str, str], Choice] = {}
        self._words: dict[str, Word] = {}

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
            values = self._values(reference)
            self._shared[name, slot] = Choice([Tagged(node, ((slot, value),), SLOT_COST) for value, node in values])
        return self._shared[name, slot]

    def _values(self, reference: hassil.ListReference) -> list[tuple[Value, Node]]:
        if span := reference.get_inline_range():
            numbers = range(span[0], span[1] + 1, span[2])
            return [(n, self.phrase(words)) for n in numbers for words in self._spelling.ways_to_say(n)]
        if reference.list_name == "player":
            return [(player, self.phrase(player)) for player in self._players]
        if reference.list_name not in self._lists:
            raise TemplateError(f"there is no list {{{reference.list_name}}}")
        return [(value, self.any_of(templates)) for value, templates in self._lists[reference.list_name].items()]


def _sequence(nodes: list[Node]) -> Node:
    items = [item for node in nodes for item in (node.items if isinstance(node, Sequence) else [node])]
    if not items:
        return EMPTY
    return items[0] if len(items) == 1 else Sequence(items)
