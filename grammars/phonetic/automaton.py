"""The word tree as a deterministic automaton, built as it is walked: which words may follow which."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from functools import cached_property

from grammars.templates.tree import WILD, Choice, Key, Node, Sequence, Wildcard, Word, walk

# What is left of one sentence: nodes, then the intent that it completes.
Rest = tuple[Node, "Rest"] | str

NAME = "{name}"
ANYTHING = "{anything}"
MAX_STATES = 1500  # Past this, they are forgotten and built again, which bounds their memory.


class State:
    """A step is only worked out when it is taken: few are, of the hundreds that may follow."""

    def __init__(self, rests: Iterable[Rest], automaton: Automaton) -> None:
        self._rests = rests
        self._automaton = automaton
        self._after: dict[str, State] = {}

    @cached_property
    def _ahead(self) -> tuple[frozenset[Key], frozenset[str]]:
        """The first words of what is left, and the intents of which nothing need be."""
        nodes, intents = set(), set()
        for rest in self._rests:
            while not isinstance(rest, str):
                node, rest = rest
                nodes.add(node)
                if not node.may_be_empty:
                    break
            else:
                intents.add(rest)
        return frozenset().union(*(node.first for node in nodes)), frozenset(intents)

    def may_take(self, word: str) -> bool:
        """A word as the templates spell it, NAME or ANYTHING."""
        key = self._automaton.keys.get(word, WILD)
        return key in self._ahead[0] and (key != WILD or bool(self.after(word)._rests))

    def taken(self, words: Mapping[Key, list[str]]) -> list[str]:
        """Those of `Automaton.by_key` that it may take, sorted."""
        return sorted(word for key in self._ahead[0].intersection(words) for word in words[key])

    @property
    def intents(self) -> frozenset[str]:
        """Those of which the words so far are a whole sentence."""
        return self._ahead[1]

    def after(self, word: str) -> State:
        if word not in self._after:
            self._after[word] = self._automaton.state(frozenset(self._rests_after(word)))
        return self._after[word]

    def _rests_after(self, word: str) -> Iterator[Rest]:
        key, seen, pending = self._automaton.keys.get(word, WILD), set(), list(self._rests)
        while pending:
            rest = pending.pop()
            if isinstance(rest, str):
                continue
            node, then = rest
            if key not in node.first:
                pending += [then] * node.may_be_empty
            elif isinstance(node, Word):
                yield then
            elif isinstance(node, Wildcard):
                yield from [then] * (word == (NAME if node.kind == "name" else ANYTHING))
            elif rest not in seen:
                seen.add(rest)
                if isinstance(node, Sequence):
                    for item in reversed(node.items):
                        then = (item, then)
                    pending.append(then)
                else:
                    children = node.starting_with([key]) if isinstance(node, Choice) else node.children()
                    pending += [(child, then) for child in children]


class Automaton:
    def __init__(self, utterances: Mapping[str, Node]) -> None:
        self._utterances = utterances
        self._states: dict[frozenset[Rest], State] = {}
        self.keys = {node.spelling: node.key for node in walk(*utterances.values()) if isinstance(node, Word)}
        self.spellings = self.by_key(self.keys)

    def by_key(self, words: Iterable[str]) -> dict[Key, list[str]]:
        spellings: dict[Key, list[str]] = {}
        for word in words:
            spellings.setdefault(self.keys[word], []).append(word)
        return spellings

    def start(self, without: Container[str] = ()) -> State:
        """Before the first word of any intent but those of `without`."""
        if len(self._states) > MAX_STATES:
            self._states.clear()
        beginnings = ((node, intent) for intent, node in self._utterances.items() if intent not in without)
        return self.state(frozenset(beginnings))

    def state(self, rests: frozenset[Rest]) -> State:
        if rests not in self._states:
            self._states[rests] = State(rests, self)
        return self._states[rests]
