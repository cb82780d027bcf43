"""Turns templates into the word tree, for one table of names."""

import re
from collections.abc import Mapping

from grammars.templates.notation import Expression, TemplateError, parse
from grammars.templates.numbers import NumberTrees
from grammars.templates.tree import EMPTY, SLOT_COST, Choice, Node, Sequence, Tagged, Value, Wildcard, Word
from grammars.text.spelling import MAX_NUMBER, Spelling

__all__ = ["Compiler", "TemplateError"]

WILDCARDS = ("name", "anything")
_RANGE = re.compile(r"(\d+)\.\.(\d+)(?:,([1-9]\d*))?")


class Compiler:
    """`rules` are templates by name; `lists` give a template for each value of a slot; `phrases`, plain words."""

    def __init__(
        self,
        spelling: Spelling,
        rules: Mapping[str, list[str]],
        lists: Mapping[str, Mapping[Value, list[str]]],
        phrases: Mapping[str, Mapping[str, list[str]]],
        like: "Compiler | None" = None,
    ) -> None:
        """`like` has the same rules and lists, and lends every node that holds none of its `phrases`."""
        self._spelling = spelling
        self._rules = rules
        self._lists = lists
        self._plain_lists = phrases
        self._common: dict[Expression, Node] = dict(like._common) if like else {}
        self._own: dict[Expression, Node] = {}  # With this table's phrases in them.
        self._own_uses = 0
        self._phrases: dict[str, Node] = dict(like._phrases) if like else {}
        self._numbers = NumberTrees(spelling, self.phrase)

    def template(self, template: str) -> Node:
        return self._node(parse(template))

    def any_of(self, templates: list[str]) -> Choice:
        return Choice([self.template(template) for template in templates])

    def phrase(self, text: str) -> Node:
        """Plain words, with no template syntax: a name is only ever text."""
        if text not in self._phrases:
            if (words := text.split()) != [text]:
                self._phrases[text] = _sequence([self.phrase(word) for word in words])
            else:
                self._phrases[text] = Word(text, key) if (key := self._spelling.fold(text)) else EMPTY
        return self._phrases[text]

    def _node(self, expression: Expression) -> Node:
        if (node := self._common.get(expression)) is not None:
            return node
        if (node := self._own.get(expression)) is not None:
            self._own_uses += 1
            return node
        uses = self._own_uses
        node = self._compile(expression)
        (self._common if uses == self._own_uses else self._own)[expression] = node
        return node

    def _compile(self, expression: Expression) -> Node:
        kind, text = expression.kind, expression.text
        if kind == "rule":
            if text not in self._rules:
                raise TemplateError(f"there is no rule <{text}>")
            rule = self._own[expression] = Choice([])  # Registered first, as it may refer to itself.
            rule.options += [self.template(template) for template in self._rules[text]]
            return rule
        if kind in ("text", "list"):
            return self.phrase(text) if kind == "text" else self._list(text)
        nodes = [self._node(item) for item in expression.items]
        return Choice(nodes) if kind == "choice" else _sequence(nodes)

    def _list(self, reference: str) -> Node:
        name, _, slot = reference.partition(":")
        slot = slot or name
        if name in WILDCARDS:
            return Wildcard(name)
        if name == "number":
            return self._numbers.any_in(range(MAX_NUMBER + 1), slot)
        if span := _RANGE.fullmatch(name):
            return self._numbers.any_in(range(int(span[1]), int(span[2]) + 1, int(span[3] or 1)), slot)
        return Choice([Tagged(said, ((slot, value),), SLOT_COST) for value, said in self._values(name)])

    def _values(self, name: str) -> list[tuple[Value, Node]]:
        """A list may have both plain words and templates. Its values are then all text, even « 301 »."""
        if name not in self._lists and name not in self._plain_lists:
            raise TemplateError(f"there is no list {{{name}}}")
        plain, is_text = self._plain_lists.get(name, {}), name in self._plain_lists
        self._own_uses += is_text
        values: list[tuple[Value, Node]] = [
            (it, _choice(list(map(self.phrase, ways)))) for it, ways in plain.items() if ways
        ]
        for value, said in self._lists.get(name, {}).items():
            values.append((int(value) if str(value).isdecimal() and not is_text else value, self.any_of(said)))
        return values


def _sequence(nodes: list[Node]) -> Node:
    items = [item for node in nodes for item in (node.items if isinstance(node, Sequence) else [node])]
    if not items:
        return EMPTY
    return items[0] if len(items) == 1 else Sequence(items)


def _choice(nodes: list[Node]) -> Node:
    return nodes[0] if len(nodes) == 1 else Choice(nodes)
