"""The last resort: an intent's key words, in any order, among words that keep to its subject. Always unsure."""

from collections.abc import Iterator

from grammars.language import DECOY
from grammars.parsing.clauses import visible
from grammars.parsing.parts import HARMLESS, Chart, Clause, Part, Role
from grammars.parsing.reading import Reading
from grammars.parsing.syntax import Cue, Kind
from grammars.templates.tree import Node

MIN_WORDS_BESIDE_ODD_ONE = 3


def cued_readings(chart: Chart) -> list[tuple[int, Reading]]:
    """At most one for each intent, with the number of words that its cue holds."""
    found = []
    for intent, cues in chart.syntax.cues.items():
        spotted = [(cue, spots) for cue in cues if (spots := _spot(chart, intent, cue.pieces))]
        if accepted := [spots for cue, spots in spotted if _is_meant(chart, intent, cue, spots)]:
            best = max(accepted, key=_size)
            slots = visible(tuple(slot for spot in best for slot in spot.slots))
            found.append((_size(best), Reading(intent, slots, unsure=True)))
    return found


def _size(spots: list[Clause]) -> int:
    return sum(spot.end - spot.start for spot in spots)


def _spot(chart: Chart, intent: str, pieces: list[Node]) -> list[Clause]:
    """The longest match of each piece of the cue, in the order said. Nothing if a piece is missing."""
    if not all(map(chart.matcher.may_match, pieces)):
        return []
    spots: list[Clause] = []
    for node in pieces:
        matches = [
            Clause(intent, start, end, cost, slots)
            for start in range(chart.length)
            for cost, end, slots in chart.matcher.paths(node, start)
            if end > start and not any(spot.overlaps(start, end) for spot in spots)
        ]
        if not matches:
            return []
        spots.append(min(matches, key=lambda match: match.start - match.end + 1.5 * match.cost))
    return sorted(spots, key=lambda spot: spot.start)


def _is_meant(chart: Chart, intent: str, cue: Cue, spots: list[Clause]) -> bool:
    syntax, lattice = chart.syntax, chart.lattice
    decoys = [clause for clause in chart.clauses if clause.intent == DECOY]
    if syntax.kinds[intent] == Kind.QUESTION:
        return not any(all(map(decoy.covers, spots)) for decoy in decoys)
    if any(decoy.overlaps(spot.start, spot.end) for decoy in decoys for spot in spots):
        return False
    others = tuple(_other_words(chart, spots))
    if chart.vetoes_in(others):
        return False
    starts = [start for start in range(chart.length) if chart.ends(syntax.clause_starts, start)]
    first = max((start for start in starts if start <= spots[0].start), default=0)
    last = min((start for start in starts if start >= spots[-1].end), default=chart.length)
    beside = [word.start for word in others if first <= word.start < last]
    if any(lattice.stems[position] in syntax.vocabulary.negations for position in beside):
        return False
    foreign = [position for position in beside if lattice.stems[position] not in syntax.topic_of(intent)]
    if cue.amid_anything or not foreign:
        return True
    # One odd word is borne, unless it is the noun or verb that the sentence is about: « a raté son train ».
    before = max(foreign[0] - 1, 0)
    is_bound = lattice.is_among(before, syntax.vocabulary.binds_next)
    is_bound |= lattice.words[before] in syntax.language.number_words
    return len(foreign) == 1 and not is_bound and _size(spots) >= MIN_WORDS_BESIDE_ODD_ONE


def _other_words(chart: Chart, spots: list[Clause]) -> Iterator[Part]:
    """The words that are neither in a cue nor in an aside."""
    whole = chart.after[0].parts
    taken = [(part.start, part.end) for part in whole if part.role in HARMLESS]
    taken += [(spot.start, spot.end) for spot in spots]
    for position in range(chart.length):
        if not any(start <= position < end for start, end in taken):
            yield Part(Role.UNKNOWN, position, position + 1)
