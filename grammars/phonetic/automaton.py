"""The word tree as a deterministic automaton, built as it is walked: which words may follow which."""

from __future__ import annotations

from collections.abc import Container, Iterable, KeysView, Mapping
from functools import cached_property

from grammars.templates.tree import Choice, Node, Sequence, Tagged, Wildcard, Word

# What is left of one sentence: nodes, then the intent that it completes.
Rest = tuple[Node, "Rest"] | str

NAME = "{name}"
ANYTHING = "{anything}"
MAX_STATES = 1500  # Past this, they are forgotten and built again, which bounds their memory.


class State:
    def __init__(self, rests: Iterable[Rest], automaton: Automaton) -> None:
        self._rests = rests
        self._automaton = automaton
        self._after: dict[str, State] = {}

    @cached_property
    def _opened(self) -> tuple[dict[str, list[Rest]], frozenset[str]]:
        following: dict[str, list[Rest]] = {}
        intents, seen, pending = set(), set(), list(self._rests)
        while pending:
            rest = pending.pop()
            if isinstance(rest, str):
                intents.add(rest)
                continue
            node, then = rest
            if isinstance(node, Word):
                following.setdefault(node.spelling, []).append(then)
            elif isinstance(node, Wildcard):
                following.setdefault(NAME if node.kind == "name" else ANYTHING, []).append(then)
            elif rest not in seen:
                seen.add(rest)
                if isinstance(node, Sequence):
                    for item in reversed(node.items):
                        then = (item, then)
                    pending.append(then)
                elif isinstance(node, Choice | Tagged):
                    pending += [(child, then) for child in node.children()]
        return following, frozenset(intents)

    @property
    def following(self) -> KeysView[str]:
        """The words that may come next, as the templates spell them."""
        return self._opened[0].keys()

    @property
    def intents(self) -> frozenset[str]:
        """Those of which the words so far are a whole sentence."""
        return self._opened[1]

    def after(self, word: str) -> State:
        if word not in self._after:
            self._after[word] = self._automaton.state(frozenset(self._opened[0][word]))
        return self._after[word]


class Automaton:
    def __init__(self, utterances: Mapping[str, Node]) -> None:
        self._utterances = utterances
        self._states: dict[frozenset[Rest], State] = {}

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
