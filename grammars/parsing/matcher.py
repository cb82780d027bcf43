"""Finds the cheapest ways through a word tree, from any position of an utterance, with bounded work."""

from collections.abc import Set
from operator import itemgetter
from typing import NamedTuple, Protocol

from grammars.templates.tree import EMPTY, Choice, Key, Node, Number, Sequence, Slots, Tagged, Wildcard, Word

MAX_PATHS_PER_END = 4  # Bounds the work on a sentence that can be cut in many ways.
MAX_STEPS = 20_000  # Paths made and nodes tried for one utterance. A real sentence takes a few thousand.
MAX_DEPTH = 250  # Nested nodes, well within Python's limit on recursion.


class TooComplexError(Exception):
    """The utterance can be read in so many ways that it is no sentence of the games."""


class Path(NamedTuple):
    cost: float
    end: int
    slots: Slots


class Positions(Protocol):
    """An utterance, as positions and the words that may lie between them."""

    words_at: list[dict[Key, list[Path]]]  # By position.

    def all_words(self) -> Set[Key]: ...

    def wildcards_at(self, kind: str, position: int) -> list[Path]: ...

    def is_one_number(self, start: int, end: int) -> bool: ...


class Matcher:
    def __init__(self, utterance: Positions) -> None:
        self.steps = 0
        self._utterance = utterance
        self._words = utterance.all_words()
        self._words_at = utterance.words_at
        self._possible: dict[Node, bool] = {}
        self._known: dict[tuple[Node, int], list[Path]] = {}

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise TooComplexError

    def may_match(self, node: Node) -> bool:
        """Whether the words that it needs are said at all, in whatever order. That rules out most templates."""
        if (possible := self._possible.get(node)) is not None:
            return possible
        if possible := not any(map(self._words.isdisjoint, node.needs)):
            self._possible[node] = True  # For a rule that refers to itself.
            if not isinstance(node, Choice):
                possible = all(map(self.may_match, node.phrases))
            elif not node.may_be_empty and self._words.isdisjoint(node.lone_words):
                possible = any(map(self.may_match, node.starting_with(self._words)))
        self._possible[node] = possible
        return possible

    def paths(self, node: Node, position: int, depth: int = 0) -> list[Path]:
        """For each place at which the node can end, its cheapest paths, the cheapest first."""
        if node is EMPTY:
            return [Path(0.0, position, ())]
        words = self._words_at[position]
        if type(node) is Word:
            return words.get(node.key, [])
        if not node.starts_anywhere and node.first.isdisjoint(words):
            return []
        if (paths := self._known.get((node, position))) is None:
            if not self.may_match(node):
                return []
            if depth > MAX_DEPTH:
                raise TooComplexError
            paths = self._known[node, position] = self._explore(node, position, depth + 1)
        return paths

    def _explore(self, node: Node, position: int, depth: int) -> list[Path]:
        paths: list[Path] = []
        if isinstance(node, Choice):
            words = self._words_at[position]
            for option in node.starting_with(words):
                paths += words.get(option.key, ()) if type(option) is Word else self.paths(option, position, depth)
        elif isinstance(node, Sequence):
            paths = [Path(0.0, position, ())]
            for item in node.items:
                longer = []
                for cost, end, slots in paths:
                    for step in self.paths(item, end, depth):
                        longer.append(Path(cost + step.cost, step.end, slots + step.slots))
                if not (paths := self._cheapest(longer)):
                    break
            return paths
        elif isinstance(node, Number):
            for cost, end, parts in self.paths(node.node, position, depth):
                if (value := node.value(parts)) in node.span and self._utterance.is_one_number(position, end):
                    paths.append(Path(cost + node.cost, end, ((node.slot, value),)))
        elif isinstance(node, Tagged):
            inner = self.paths(node.node, position, depth)
            paths = [Path(cost + node.cost, end, node.slots + slots) for cost, end, slots in inner]
        elif isinstance(node, Wildcard):
            paths = self._utterance.wildcards_at(node.kind, position)
        return paths and self._cheapest(paths)

    def _cheapest(self, paths: list[Path]) -> list[Path]:
        self.spend(1 + len(paths))
        if len(paths) < 2:
            return paths
        kept: dict[int, dict[Slots, Path]] = {}
        for path in sorted(paths, key=itemgetter(0)):
            same_end = kept.setdefault(path.end, {})
            if len(same_end) < MAX_PATHS_PER_END:
                same_end.setdefault(path.slots, path)
        return [path for same_end in kept.values() for path in same_end.values()]
