"""Cuts an utterance into parts: clauses of the grammar, asides, players' names, and unknown words."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property
from math import inf
from typing import NamedTuple

from grammars.language import DECOY
from grammars.parsing.lattice import FREE_WORD_AT, FREE_WORDS, UNSURE, Lattice
from grammars.parsing.matcher import Matcher, Path
from grammars.parsing.syntax import Kind, Syntax
from grammars.templates.tree import Node, Slots, Value


class Role(Enum):
    ASIDE = auto()
    WAKE = auto()
    RETRACTION = auto()
    PLAYER = auto()
    CLAUSE = auto()
    DECOY = auto()
    UNKNOWN = auto()


NEXT = ("next", "entry")  # The slot that parts the entries of a `whole` intent.
HARMLESS = (Role.ASIDE, Role.WAKE, Role.RETRACTION)

# For each word that a reading leaves to a part. A word in the reading's own clause is free, so the longest one wins.
COSTS = {Role.WAKE: 0.0, Role.PLAYER: 0.9, Role.RETRACTION: 1.0, Role.ASIDE: 1.0, Role.DECOY: 1.3, Role.UNKNOWN: 3.0}
CLAUSE_COSTS = {Kind.QUESTION: 1.1, Kind.SETUP: 1.2, Kind.ORDER: 1.8, Kind.MOVE: 2.4}
PART_COST = 0.1  # For each part, so that « non mais » is one aside.
TIE = 0.025  # Costs as near as this do not tell which of two matches is meant.


class Clause(NamedTuple):
    intent: str
    start: int
    end: int
    cost: float
    slots: Slots

    @property
    def is_spelt_out(self) -> bool:
        """It took no word from outside the grammar."""
        return not any(slot == FREE_WORDS or slot[0] == "name" for slot in self.slots)

    def covers(self, other: "Clause") -> bool:
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end


class Part(NamedTuple):
    role: Role
    start: int
    end: int
    clauses: tuple[Clause, ...] = ()  # Every intent that these words may have.


class Cut(NamedTuple):
    cost: float
    parts: tuple[Part, ...]


def is_tied(best: Clause | Path, rival: Path) -> bool:
    """As « Léa cent vingt cinq pour Hugo » may be 100 and 25, or 120 and 5."""
    one, other = ([it for it in path.slots if _is_counted(*it)] for path in (best, rival))
    is_cut_otherwise = one != other and sorted(slot for slot, _ in one) == sorted(slot for slot, _ in other)
    return is_cut_otherwise and rival.cost < best.cost + TIE


def _is_counted(slot: str, value: Value) -> bool:
    return slot in ("player", NEXT[0]) or (isinstance(value, int) and slot != FREE_WORD_AT)


class Chart:
    """All that the grammar finds in each span of one utterance."""

    def __init__(self, syntax: Syntax, text: str, skippable: Mapping[int, float] = {}) -> None:
        self.syntax = syntax
        self.lattice = Lattice(text, syntax.vocabulary, skippable)
        self.matcher = Matcher(self.lattice)
        self.length = len(self.lattice.words)
        self._small: dict[int, list[Part]] = {}

    def ends(self, node: Node, start: int) -> set[int]:
        return {path.end for path in self.matcher.paths(node, start) if path.end > start}

    @cached_property
    def clauses(self) -> list[Clause]:
        """The cheapest match of each intent on each span, in the order of the intents."""
        openings = self._past_asides(0)
        found = self._clauses_from(sorted(openings))
        if not any(map(self._is_the_whole_sentence, found.values())):  # Most are, and need no further search.
            found = self._clauses_from(range(self.length))
        self.matcher.spend(4 * len(found))
        return [clause for clause in found.values() if not self._opens_with_a_filler(clause, found)]

    @cached_property
    def before(self) -> list[Cut]:
        """The cheapest cut of the words before each position."""
        cuts = [Cut(0.0, ()), *[Cut(inf, ())] * self.length]
        for cost, part in self._parts:
            if (total := cuts[part.start].cost + cost) < cuts[part.end].cost:
                cuts[part.end] = Cut(total, (*cuts[part.start].parts, part))
        return cuts

    @cached_property
    def after(self) -> list[Cut]:
        """The cheapest cut of the words from each position on."""
        cuts = [*[Cut(inf, ())] * self.length, Cut(0.0, ())]
        for cost, part in reversed(self._parts):
            if (total := cuts[part.end].cost + cost) < cuts[part.start].cost:
                cuts[part.start] = Cut(total, (part, *cuts[part.end].parts))
        return cuts

    def is_aside(self, start: int, end: int) -> bool:
        """Whether all these words may be passed over."""
        return end in self._past_asides(start)

    def vetoes_in(self, parts: tuple[Part, ...]) -> list[int]:
        """Where a veto begins that is more than a piece of an aside."""
        spans = [(part.start, part.end) for part in parts if part.role not in HARMLESS]
        return [start for start, end in self._vetoes if any(start < high and low < end for low, high in spans)]

    def _past_asides(self, start: int, roles: tuple[Role, ...] = HARMLESS) -> set[int]:
        reached = {start}
        for position in range(start, self.length):
            if position in reached:
                reached.update(part.end for part in self._small_parts(position) if part.role in roles)
        return reached

    def _clauses_from(self, starts: Sequence[int]) -> dict[tuple[str, int, int], Clause]:
        found: dict[tuple[str, int, int], Clause] = {}
        for intent, body in self.syntax.intents.items():
            for start in starts if self.matcher.may_match(body) else ():
                for cost, end, slots in self.matcher.paths(body, start):
                    if (best := found.get((intent, start, end))) is None:
                        if end > start:
                            found[intent, start, end] = Clause(intent, start, end, cost, slots)
                    elif intent in self.syntax.whole and is_tied(best, Path(cost, end, slots)):
                        found[intent, start, end] = best._replace(slots=(*best.slots, UNSURE))
        return found

    def _is_the_whole_sentence(self, clause: Clause) -> bool:
        if self.syntax.kinds[clause.intent] == Kind.ANSWER or not clause.is_spelt_out or UNSURE in clause.slots:
            return False
        only_asides_follow = self.length in self._past_asides(clause.end, (Role.ASIDE, Role.WAKE))
        return only_asides_follow and not self.is_aside(clause.start, clause.end)

    @cached_property
    def _vetoes(self) -> list[tuple[int, int]]:
        spans = ((start, end) for start in range(self.length) for end in self.ends(self.syntax.vetoes, start))
        return [(start, end) for start, end in spans if not self._is_padded(self.syntax.vetoes, start, end)]

    @cached_property
    def _parts(self) -> list[tuple[float, Part]]:
        """Every part that the utterance may have, with its cost, in the order of their starts."""
        by_span: dict[tuple[int, int], list[Clause]] = {}
        for clause in self.clauses:
            if clause.intent == DECOY or self._may_be_a_neighbour(clause):
                by_span.setdefault((clause.start, clause.end), []).append(clause)
        parts = [part for start in range(self.length) for part in self._small_parts(start)]
        for (start, end), clauses in by_span.items():
            is_decoy = any(clause.intent == DECOY for clause in clauses)
            parts.append(Part(Role.DECOY, start, end) if is_decoy else Part(Role.CLAUSE, start, end, tuple(clauses)))
        self.matcher.spend(len(parts))
        return [(self._cost(part), part) for part in sorted(parts, key=lambda part: part.start)]

    def _small_parts(self, start: int) -> list[Part]:
        if start not in self._small:
            self._small[start] = list(self._find_small_parts(start))
        self.matcher.spend(len(self._small[start]))
        return self._small[start]

    def _find_small_parts(self, start: int) -> Iterator[Part]:
        syntax = self.syntax
        nodes = (syntax.wake, syntax.retractions, syntax.asides, syntax.player)
        for role, node in zip((Role.WAKE, Role.RETRACTION, Role.ASIDE, Role.PLAYER), nodes, strict=True):
            ends = sorted(self.ends(node, start))
            yield from (Part(role, start, end) for end in ends if not self._is_padded(node, start, end))
        yield from (Part(Role.ASIDE, start, end) for end in self.lattice.skips(start) if end > start)
        yield Part(Role.UNKNOWN, start, start + 1)

    def _may_be_a_neighbour(self, clause: Clause) -> bool:
        """A bare answer, or a lone number, is likelier to be a word of some other phrase."""
        words = self.lattice.words[clause.start : clause.end]
        is_number = self.syntax.language.number_words.issuperset(words)
        return self.syntax.kinds[clause.intent] != Kind.ANSWER and not is_number

    def _cost(self, part: Part) -> float:
        length = part.end - part.start
        if part.role == Role.ASIDE:  # A filler counts once, or « eh ben » would lose to a player called Ben.
            return PART_COST + min(COSTS[part.role] * length, self.lattice.skips(part.start).get(part.end, inf))
        if part.role != Role.CLAUSE:
            return PART_COST + COSTS[part.role] * length
        rate = max(CLAUSE_COSTS[self.syntax.kinds[clause.intent]] for clause in part.clauses)
        return PART_COST + rate * length + min(clause.cost for clause in part.clauses)

    def _is_padded(self, node: Node, start: int, end: int) -> bool:
        """Whether a match only reaches back to `start` by skipping words."""
        return any(start < later and end in self.ends(node, later) for later in self.lattice.skips(start))

    def _opens_with_a_filler(self, clause: Clause, found: dict[tuple[str, int, int], Clause]) -> bool:
        for later, cost in self.lattice.skips(clause.start).items():
            bare = found.get((clause.intent, later, clause.end))
            if later > clause.start and bare is not None and bare.cost + cost <= clause.cost + 1e-6:
                return True
        return False
