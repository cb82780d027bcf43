"""Decides which clause an utterance is said for.

People put a move among interjections, names, repeats and reasons, and a recogniser writes no punctuation. So every
clause of the grammar is found wherever it lies, and the words on each side of it are cut into parts. Those parts
give the clause a cost, which ranks it, and one of three verdicts:

- talk, if a decoy covers it, a veto (« si », « hier », « a dit ») stands beside it, it is taken back, or the words
  next to it carry on its phrase (« s'est trompée *de verre* »);
- unsure, if the words beside it are a clause of their own that is not known to be harmless;
- sure otherwise. The intent's kind says how much may be tolerated.
"""

from enum import IntEnum
from typing import NamedTuple

from grammars.parsing.lattice import FREE_WORD_AT, FREE_WORDS, UNSURE, UNUSED
from grammars.parsing.parts import HARMLESS, NEXT, Chart, Clause, Part, Role
from grammars.parsing.reading import Reading
from grammars.parsing.syntax import WAKE, Kind
from grammars.templates.tree import Slots

HIDDEN_SLOTS = (UNSURE[0], FREE_WORDS[0], FREE_WORD_AT, WAKE, "ignored")
WAITING_COST = 2.0  # For each word of a clause that gives way to another.


class Verdict(IntEnum):
    SURE = 0
    UNSURE = 1
    UNREAD = 2  # The clause does not stand by itself.
    TALK = 3


class Candidate(NamedTuple):
    cost: float
    clause: Clause
    verdict: Verdict
    reading: Reading
    is_alone: bool  # Nothing but asides and names stands beside it.


def visible(slots: Slots) -> Slots:
    return tuple(slot for slot in slots if slot[0] not in HIDDEN_SLOTS)


def _is_strange(parts: tuple[Part, ...]) -> bool:
    return any(part.role in (Role.UNKNOWN, Role.DECOY) for part in parts)


class Judge:
    def __init__(self, chart: Chart, clause: Clause) -> None:
        self._chart = chart
        self._syntax = chart.syntax
        self._clause = clause
        self._length = clause.end - clause.start
        self._kind = chart.syntax.kinds[clause.intent]
        self._is_whole = clause.intent in chart.syntax.whole
        self._is_a_step = self._kind == Kind.SETUP or any(slot in ("name", "game") for slot, _ in clause.slots)
        before, after = chart.before[clause.start], chart.after[clause.end]
        self._cost = before.cost + clause.cost + after.cost
        self._all_before, self._all_after = before.parts, after.parts
        self._before = tuple(part for part in self._since_retraction(before.parts) if part.role not in HARMLESS)
        self._after = tuple(part for part in after.parts if part.role not in HARMLESS)
        self._rest = ""
        if self._after and self._begins_a_step(self._after[0]):
            self._rest, self._after = chart.lattice.text_from(self._after[0].start), ()
        if self._must_wait():
            self._cost += WAITING_COST * self._length

    def candidate(self, decoys: list[Clause]) -> Candidate:
        verdict = Verdict.TALK if any(map(self._is_silenced_by, decoys)) else self._verdict()
        slots = self._slots() if self._is_whole or not _is_strange(self._before + self._after) else self._clause.slots
        if self._is_whole and verdict <= Verdict.UNSURE and self._leaves_something_out(slots):
            slots, verdict = (*slots, UNUSED), Verdict.UNSURE
        if UNSURE in slots and visible(slots) != visible(self._clause.slots):
            verdict = max(verdict, Verdict.UNSURE)
        slots = self._syntax.language.teams(visible(slots))
        reading = Reading(self._clause.intent, slots, unsure=verdict == Verdict.UNSURE, rest=self._rest)
        is_alone = not self._rest and all(part.role == Role.PLAYER for part in self._before + self._after)
        return Candidate(self._cost, self._clause, verdict, reading, is_alone)

    def _leaves_something_out(self, slots: Slots) -> bool:
        """A number, an essential word, or a name that it does not hold. None of them counts in a question."""
        chart, beside = self._chart, self._before + self._after
        if any(part.role == Role.CLAUSE and part not in beside for part in self._all_before):
            return True  # « Non » took back a clause, or perhaps only the end of it.
        spans = [(int(at), int(at) + 1) for slot, at in slots if slot == FREE_WORD_AT]
        for part in beside:
            if not (
                self._same_intent(part) or any(self._syntax.kinds[it.intent] == Kind.QUESTION for it in part.clauses)
            ):
                spans.append((part.start, part.end))
        asides = (part for part in self._all_before + self._all_after if part.role == Role.ASIDE)
        if any(
            chart.lattice.has_number(it.start, it.end) and it.end not in chart.lattice.skips(it.start) for it in asides
        ):
            return True
        held = {("player", value) for _, value in slots}
        for start, end in spans:
            paths = (path for at in range(start, end) for path in chart.matcher.paths(self._syntax.essentials, at))
            if chart.lattice.has_number(start, end) or any(held.isdisjoint(path.slots) for path in paths):
                return True
        return False

    def _must_wait(self) -> bool:
        """Set-up steps are taken in the order said, and a question gives way to whatever changes something."""
        rivals = self._before if self._kind == Kind.SETUP else self._before + self._after
        kinds = {self._syntax.kinds[clause.intent] for part in rivals for clause in part.clauses}
        return self._kind in (Kind.SETUP, Kind.QUESTION) and bool(kinds - {Kind.QUESTION})

    def _since_retraction(self, parts: tuple[Part, ...]) -> tuple[Part, ...]:
        """In « je pioche, non, je pose un tas », the first clause no longer counts."""
        last = max((index for index, part in enumerate(parts) if part.role == Role.RETRACTION), default=0)
        return tuple(part for part in parts[:last] if part.role not in (Role.CLAUSE, Role.PLAYER)) + parts[last:]

    def _begins_a_step(self, part: Part) -> bool:
        if self._is_whole:  # No words may be left to a step that might not take them.
            kinds = {self._syntax.kinds[clause.intent] for clause in part.clauses}
            is_another = bool(kinds - {Kind.MOVE}) and not self._same_intent(part)
            return is_another and len(self._after) == 1 and self._kind != Kind.ANSWER
        if not self._is_a_step:
            return False
        if part.role == Role.CLAUSE and not self._chart.vetoes_in(self._after[1:]):
            return any(self._syntax.kinds[clause.intent] != Kind.MOVE for clause in part.clauses)
        return bool(self._chart.ends(self._syntax.step_starts, part.start))

    def _is_silenced_by(self, decoy: Clause) -> bool:
        clause = self._clause
        return decoy.covers(clause) and (not clause.covers(decoy) or decoy.cost <= clause.cost + 1e-6)

    def _verdict(self) -> Verdict:
        if self._is_taken_back() or self._is_vetoed():
            return Verdict.TALK
        own = Verdict.UNSURE if UNSURE in self._clause.slots and not self._is_said_again() else Verdict.SURE
        if self._kind == Kind.ANSWER:
            return Verdict.UNREAD if self._before or self._after else own
        around = max(self._left_edge(), self._right_edge(), *map(self._neighbours, (self._before, self._after)))
        is_among_strangers = not self._keeps_to_the_subject(self._before + self._after)
        return Verdict.UNREAD if own == around == Verdict.UNSURE and is_among_strangers else max(own, around)

    def _is_said_again(self) -> bool:
        """Whether a neighbour says the same thing in sure words."""
        same = filter(None, map(self._same_intent, self._before + self._after))
        return any(UNSURE not in other.slots and set(visible(self._clause.slots)) <= set(other.slots) for other in same)

    def _is_taken_back(self) -> bool:
        parts = [part for part in self._all_after if part.role not in (Role.ASIDE, Role.WAKE)]
        if self._kind in (Kind.QUESTION, Kind.ANSWER) or not parts or parts[0].role != Role.RETRACTION:
            return False
        return not self._after or self._after[0].role in (Role.CLAUSE, Role.PLAYER)

    def _is_vetoed(self) -> bool:
        """The reason for an order may hold anything, as in « pause, je vais voir si le bébé dort »."""
        later = self._chart.vetoes_in(self._after) if self._kind != Kind.QUESTION else []
        if self._kind != Kind.MOVE:
            later = [start for start in later if start <= self._after[0].start]
        return bool(later or self._chart.vetoes_in(self._before))

    def _left_edge(self) -> Verdict:
        """Whether the clause stands apart from unknown words before it."""
        start = self._clause.start
        if not _is_strange(self._before) or self._starts_a_clause(start):
            return Verdict.SURE
        last = self._before[-1].end - 1
        if self._binds_next(last):
            return self._if_bound_to(self._before)
        if last + 1 < start:  # An interjection parts them.
            return Verdict.SURE
        is_a_complement = self._length <= 2 and self._binds_previous(start)  # As in « un bisou *à Papa* ».
        is_a_stray_word = self._length == 1 and (self._kind != Kind.ORDER or bool(self._after))
        is_lost = is_a_complement or is_a_stray_word or self._is_number(last) or self._is_number(start)
        return Verdict.UNREAD if is_lost else Verdict.UNSURE

    def _right_edge(self) -> Verdict:
        """Whether the clause stands apart from the words after it."""
        if not self._after or self._after[0].role == Role.PLAYER:
            return Verdict.SURE
        end, first = self._clause.end, self._after[0].start
        if self._starts_a_clause(first) or self._starts_a_clause(max(first - 1, end)):
            return Verdict.SURE
        if not _is_strange(self._after):
            may_go_on = self._kind == Kind.MOVE and first == end and self._binds_previous(end)
            return Verdict.UNSURE if may_go_on and not self._same_intent(self._after[0]) else Verdict.SURE
        if self._is_number(first) or (first == end and self._is_number(end - 1)):
            return Verdict.UNREAD
        # « Annule le » is cut short, and « monte le son » is not.
        is_cut_short = first == end and self._binds_next(end - 1) and not (end > 1 and self._binds_next(end - 2))
        # The very next word counts too, since « la » may have passed for the aside « là ».
        if is_cut_short or self._binds_previous(first) or self._binds_previous(end):
            return self._if_bound_to(self._after)
        return Verdict.UNREAD if first == end and self._length == 1 else Verdict.UNSURE

    def _if_bound_to(self, side: tuple[Part, ...]) -> Verdict:
        is_long_question = self._kind == Kind.QUESTION and self._length > 2
        return Verdict.UNSURE if is_long_question or self._keeps_to_the_subject(side) else Verdict.UNREAD

    def _neighbours(self, side: tuple[Part, ...]) -> Verdict:
        if _is_strange(side):
            if self._kind == Kind.QUESTION and self._length == 1:
                return Verdict.UNREAD  # « Comment » begins much talk.
            is_slight = self._chart.is_aside(self._clause.start, self._clause.end)  # As « attends » is.
            is_tolerated = self._kind != Kind.MOVE or self._keeps_to_the_subject(side)
            return Verdict.SURE if is_tolerated and not is_slight else Verdict.UNSURE
        roles = {part.role for part in side}
        if Role.PLAYER in roles and self._kind == Kind.ORDER and Role.CLAUSE not in roles:
            return Verdict.TALK
        names_someone = any(value in self._syntax.players for _, value in self._clause.slots)
        if self._kind == Kind.MOVE and (any(map(self._is_rival, side)) or (Role.PLAYER in roles and names_someone)):
            return Verdict.UNSURE
        return Verdict.SURE

    def _keeps_to_the_subject(self, side: tuple[Part, ...]) -> bool:
        """Whether these parts hold only small words and words of the intent's own sentences."""
        stems, topic = self._chart.lattice.stems, self._syntax.topic_of(self._clause.intent)
        return all(part.role != Role.DECOY and topic.issuperset(stems[part.start : part.end]) for part in side)

    def _is_rival(self, part: Part) -> bool:
        """Another move, which the speaker may mean as much as this one."""
        moves = [clause for clause in part.clauses if self._syntax.kinds[clause.intent] == Kind.MOVE]
        is_a_move = any(UNSURE not in clause.slots or visible(clause.slots) for clause in moves)
        is_another = all(clause.intent != self._clause.intent for clause in moves)
        return is_a_move and is_another and not self._keeps_to_the_subject((part,))

    def _same_intent(self, part: Part) -> Clause | None:
        same = (clause for clause in part.clauses if clause.intent == self._clause.intent)
        return next(same, None)

    def _slots(self) -> Slots:
        """Clauses of one intent add up, unless one only says again what another has said."""
        slots: Slots = ()
        sides = [*map(self._same_intent, self._before), self._clause, *map(self._same_intent, self._after)]
        for said in (clause.slots for clause in sides if clause is not None):
            if not set(visible(said)) <= set(slots):
                slots = said if set(visible(slots)) <= set(said) else slots + (NEXT,) * self._is_whole + said
        return slots

    def _starts_a_clause(self, position: int) -> bool:
        return bool(self._chart.ends(self._syntax.clause_starts, position))

    def _is_number(self, position: int) -> bool:
        return self._chart.lattice.words[position] in self._syntax.language.number_words

    def _binds_next(self, position: int) -> bool:
        return self._chart.lattice.is_among(position, self._syntax.vocabulary.binds_next)

    def _binds_previous(self, position: int) -> bool:
        return self._chart.lattice.is_among(position, self._syntax.vocabulary.binds_previous)
