"""Ranks an utterance's clauses, and keeps those that the party should try."""

from dataclasses import replace

from grammars.language import DECOY
from grammars.parsing.clauses import Candidate, Judge, Verdict
from grammars.parsing.lattice import FREE_WORDS
from grammars.parsing.parts import Chart
from grammars.parsing.syntax import Kind

JUDGING_STEPS = 4  # What judging a clause counts for, besides one step for each word of the utterance.


def candidates(chart: Chart) -> list[Candidate]:
    """Every clause with its verdict, the cheapest first."""
    decoys = [clause for clause in chart.clauses if clause.intent == DECOY]
    judged = []
    for clause in chart.clauses:
        if clause.intent != DECOY:
            chart.matcher.spend(JUDGING_STEPS + chart.length)
            judged.append(Judge(chart, clause).candidate(decoys))
    return sorted(judged, key=lambda candidate: round(candidate.cost, 6))


def chosen(chart: Chart, ranked: list[Candidate]) -> list[Candidate]:
    """The best readable candidate of each intent, less those that are mere pieces or asides of a better one."""
    kept: dict[str, Candidate] = {}
    better: list[Candidate] = []
    for candidate in ranked:
        clause, as_asked = candidate.clause, replace(candidate.reading, unsure=True)
        if clause.intent in kept:
            # Pieces of a whole clause do not settle the doubt on where to cut it.
            is_in_pieces = clause.intent in chart.syntax.whole and not clause.covers(kept[clause.intent].clause)
            if candidate.verdict == Verdict.SURE and kept[clause.intent].reading == as_asked and not is_in_pieces:
                kept[clause.intent] = candidate
        elif candidate.verdict <= Verdict.UNSURE and not any(_hides(chart, it, candidate) for it in better):
            kept[clause.intent] = candidate
        if candidate.verdict == Verdict.TALK or kept.get(clause.intent) is candidate:
            better.append(candidate)
    return list(kept.values())


def _hides(chart: Chart, better: Candidate, candidate: Candidate) -> bool:
    ours, theirs = candidate.clause, better.clause
    if (ours.start, ours.end) == (theirs.start, theirs.end) or FREE_WORDS in ours.slots + theirs.slots:
        return False
    if ours.overlaps(theirs.start, theirs.end):
        return not candidate.is_alone and (theirs.is_spelt_out or better.is_alone)
    is_set_up = chart.syntax.kinds[theirs.intent] == Kind.SETUP  # Once play has begun, nothing takes it.
    return theirs.is_spelt_out and not is_set_up and chart.is_aside(ours.start, ours.end)
