"""Templates as a small tree of whole words. The matcher and the sampler walk it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

Key = tuple[str, ...]  # A word, folded: « d'Inès » is ("d", "ines").
Value = str | int
Slots = tuple[tuple[str, Value], ...]

WILD: Key = ()  # In a node's first words, stands for any word at all.
SLOT_COST = 0.01  # Fewer slots win a tie: Anne-Sophie over Anne and Sophie, « dix-huit » over ten and eight.
MAX_UNINDEXED = 8  # Options that are quicker to try one by one than to index.
SCALES = (100, 1000, 1_000_000)  # The numbers that multiply what is said before them.


class Node:
    @cached_property
    def first(self) -> frozenset[Key]:
        """The words that it can begin with."""
        return frozenset().union(*(child.first for child in self.children()))

    @cached_property
    def may_be_empty(self) -> bool:
        return any(child.may_be_empty for child in self.children())

    @cached_property
    def needs(self) -> list[frozenset[Key]]:
        """An utterance that it matches holds a word from each of these sets."""
        return [] if self.starts_anywhere else [self.first]

    @cached_property
    def starts_anywhere(self) -> bool:
        return self.may_be_empty or WILD in self.first

    @cached_property
    def phrases(self) -> list[Node]:
        """The children that `needs` does not settle."""
        return [child for child in self.children() if not (type(child) is Word or child.may_be_empty)]

    def children(self) -> Iterable[Node]:
        return ()


@dataclass(eq=False)
class Word(Node):
    spelling: str  # Unfolded, as a recogniser wants it.
    key: Key

    @cached_property
    def first(self) -> frozenset[Key]:
        return frozenset([self.key])


@dataclass(eq=False)
class Sequence(Node):
    items: list[Node]

    def children(self) -> Iterable[Node]:
        return self.items

    @cached_property
    def first(self) -> frozenset[Key]:
        words: frozenset[Key] = frozenset()
        for item in self.items:
            words = words | item.first if words else item.first  # Sharing the set saves time and memory.
            if not item.may_be_empty:
                break
        return words

    @cached_property
    def may_be_empty(self) -> bool:
        return all(item.may_be_empty for item in self.items)

    @cached_property
    def needs(self) -> list[frozenset[Key]]:
        return [words for item in self.items for words in item.needs]


@dataclass(eq=False)
class Choice(Node):
    """One of several. A rule is a Choice that every use shares, and may refer to itself at its end."""

    options: list[Node]

    def children(self) -> Iterable[Node]:
        return self.options

    @cached_property
    def lone_words(self) -> frozenset[Key]:
        return frozenset(option.key for option in self.options if type(option) is Word)

    def starting_with(self, keys: Iterable[Key]) -> list[Node]:
        """The options that may match where one of these words stands, in their order."""
        if len(self.options) <= MAX_UNINDEXED:
            return self.options
        places = {place for key in (WILD, *keys) for place in self._by_first_word.get(key, ())}
        return [self.options[place] for place in sorted(places)]

    @cached_property
    def _by_first_word(self) -> dict[Key, list[int]]:
        index: dict[Key, list[int]] = {}
        for place, option in enumerate(self.options):
            for key in [WILD] if option.may_be_empty else option.first:
                index.setdefault(key, []).append(place)
        return index


@dataclass(eq=False)
class Tagged(Node):
    """Words that fill a slot, or that make a reading less likely, or both."""

    node: Node
    slots: Slots = ()
    cost: float = 0.0

    def children(self) -> Iterable[Node]:
        return (self.node,)

    @cached_property
    def first(self) -> frozenset[Key]:
        return self.node.first


@dataclass(eq=False)
class Number(Tagged):
    """A number of a wide range, built from its parts: « deux », « cent », « trois ». Each part fills the slot."""

    slot: str = ""
    span: range = range(0)
    spell: Callable[[int], str] = str

    def value(self, parts: Slots) -> int:
        total = group = 0
        for _, said in parts:
            if (part := int(said)) not in SCALES:
                group += part
            elif part == SCALES[0]:
                group = max(group, 1) * part
            else:
                total, group = total + max(group, 1) * part, 0
        return total + group


@dataclass(eq=False)
class Wildcard(Node):
    """Words from outside the grammar: `name` is a new first name, `anything` is ignored."""

    kind: str

    @cached_property
    def first(self) -> frozenset[Key]:
        return frozenset([WILD])


EMPTY = Sequence([])


def walk(*roots: Node) -> Iterator[Node]:
    """Every node under the roots, once."""
    seen, pending = set(roots), list(roots)
    while pending:
        node = pending.pop()
        yield node
        for child in node.children():
            if child not in seen:
                seen.add(child)
                pending.append(child)
