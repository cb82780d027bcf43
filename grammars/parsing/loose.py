"""A second try for the `whole` intents: the same templates, over the whole sentence, passing over other words.

People wrap a score in any words at all, but its names and numbers keep their order. The reading is sure if only
`padding` was passed over, and else the host asks. No word that could change its meaning is ever passed over.
"""

from grammars.language import DECOY
from grammars.parsing.clauses import visible
from grammars.parsing.lattice import FREE_WORDS, UNSURE
from grammars.parsing.matcher import Path
from grammars.parsing.parts import Chart, is_tied
from grammars.parsing.reading import Reading
from grammars.parsing.syntax import Kind
from grammars.templates.tree import Node

PADDING_COST = 1.0
UNKNOWN_COST = 20.0  # Above all that the rest of a sentence can cost, so that a cost tells how many there were.
MAX_UNKNOWN = 5


def loose_readings(strict: Chart, text: str) -> list[Reading]:
    """Best first."""
    syntax = strict.syntax
    if not syntax.whole or not (skippable := _skippable(strict)):
        return []
    chart, found = Chart(syntax, text, skippable), []
    for intent in (it for it in syntax.intents if it in syntax.whole and syntax.kinds[it] != Kind.ANSWER):
        if paths := _to_the_end(chart, intent):
            best = paths[0]
            is_unsure = best.cost >= UNKNOWN_COST or UNSURE in best.slots or any(is_tied(best, it) for it in paths[1:])
            found.append((best.cost, Reading(intent, visible(best.slots), unsure=is_unsure)))
    fewest = min([MAX_UNKNOWN, *(cost // UNKNOWN_COST for cost, _ in found)])
    return [
        reading for cost, reading in sorted(found, key=lambda it: round(it[0], 6)) if cost // UNKNOWN_COST == fewest
    ]


def _to_the_end(chart: Chart, intent: str) -> list[Path]:
    paths = []
    for cost, end, slots in chart.matcher.paths(chart.syntax.intents[intent], 0):
        if FREE_WORDS not in slots and (rest := chart.lattice.skips(end).get(chart.length)) is not None:
            paths.append(Path(cost + rest, end, slots))
    return sorted(paths, key=lambda path: path.cost)


def _skippable(chart: Chart) -> dict[int, float]:
    """The cost of passing over each word that may be. Nothing, if the sentence cannot be a score."""
    syntax, lattice, vocabulary = chart.syntax, chart.lattice, chart.syntax.vocabulary
    positions = range(chart.length)

    def within(*nodes: Node) -> set[int]:
        return {
            at for node in nodes for start in positions for end in chart.ends(node, start) for at in range(start, end)
        }

    essential, numbers = within(syntax.essentials), {at for at in positions if lattice.has_number(at, at + 1)}
    decoys = [clause for clause in chart.clauses if clause.intent == DECOY]
    is_talk = any(lattice.has_number(it.start, it.end) or it.end - it.start == chart.length for it in decoys)
    if is_talk or not essential or len(essential | numbers) < 2:
        return {}
    kept, costs = essential | numbers | within(syntax.vetoes, syntax.retractions), {}
    for at in (at for at in positions if at not in kept):
        stem, is_small = lattice.stems[at], lattice.stems[at] in vocabulary.neutral
        if at - 1 in numbers and lattice.follows_closely(at) and not is_small:
            continue  # It may be what is counted, as in « trois fléchettes ».
        if stem in vocabulary.padding:
            costs[at] = PADDING_COST
        elif stem not in vocabulary.negations and lattice.words[at] not in syntax.language.hedges:
            costs[at] = UNKNOWN_COST
    return costs
