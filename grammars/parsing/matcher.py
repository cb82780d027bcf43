"""Finds the cheapest ways through a word tree, over anything that says which words stand where."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, Protocol

from grammars.templates.tree import WILD, Choice, Key, Node, Number, Sequence, Slots, Tagged, Wildcard, Word

KEPT_PER_END = 6  # Bounds the work on a sentence that can be cut in many ways.


class Path(NamedTuple):
    cost: float
    end: int
    slots: Slots


class Lattice(Protocol):
    """An utterance, as positions and the words that may lie between them."""

    budget: float  # A path that costs more is abandoned.

    def words_at(self, position: int) -> Mapping[Key, list[Path]]: ...

    def wildcards_at(self, kind: str, position: int) -> list[Path]: ...

    def cost_to_end(self, position: int) -> float | None:
        """What it costs to leave the rest unread, or None if that cannot be done."""


class Matcher:
    def __init__(self, lattice: Lattice) -> None:
        self._lattice = lattice
        self._known: dict[tuple[Node, int], list[Path]] = {}

    def whole(self, node: Node) -> list[Path]:
        """The paths that account for the whole utterance, cheapest first."""
        return self._best(
            Path(path.cost + rest, -1, path.slots)
            for path in self.paths(node, 0)
            if (rest := self._lattice.cost_to_end(path.end)) is not None
        )

    def paths(self, node: Node, position: int) -> list[Path]:
        words = self._lattice.words_at(position)
        if isinstance(node, Word):
            return words.get(node.key, [])
        if node.first.isdisjoint(words) and not node.may_be_empty and WILD not in node.first:
            return []
        if (node, position) not in self._known:
            self._known[node, position] = self._best(self._explore(node, position))
        return self._known[node, position]

    def _explore(self, node: Node, position: int) -> Iterable[Path]:
        match node:
            case Choice():
                return (path for option in node.options for path in self.paths(option, position))
            case Number():
                totals = ((path, node.value(path.slots)) for path in self.paths(node.node, position))
                return (Path(p.cost + node.cost, p.end, ((node.slot, n),)) for p, n in totals if n in node.span)
            case Tagged():
                inner = self.paths(node.node, position)
                return (Path(path.cost + node.cost, path.end, node.slots + path.slots) for path in inner)
            case Wildcard():
                return self._lattice.wildcards_at(node.kind, position)
            case Sequence():
                paths = [Path(0.0, position, ())]
                for item in node.items:
                    paths = self._best(
                        Path(path.cost + step.cost, step.end, path.slots + step.slots)
                        for path in paths
                        for step in self.paths(item, path.end)
                    )
                    if not paths:
                        break
                return paths
        raise TypeError(node)

    def _best(self, paths: Iterable[Path]) -> list[Path]:
        kept: dict[int, dict[Slots, Path]] = {}
        for path in sorted(paths, key=lambda path: path.cost):
            if path.cost > self._lattice.budget:
                break
            same_end = kept.setdefault(path.end, {})
            if len(same_end) < KEPT_PER_END:
                same_end.setdefault(path.slots, path)
        return [path for same_end in kept.values() for path in same_end.values()]
