"""Who gets how many points, from the slots of one sentence in the order said. `next` parts its entries.

`points` is a number. `sign` and `factor` go with the next one, and `op` joins it to the last. `sign_after` and
`doubled` go with the whole entry. `verb` holds for later entries of its form: « enlève cinq à Léa et dix à Hugo ».
"""

from dataclasses import dataclass, field
from math import prod
from typing import Literal

from grammars.parsing.lattice import UNUSED
from grammars.parsing.reading import Reading
from grammars.templates.tree import Slots
from host.machine import QuestionError, RefusalError

DARTS, BEST_SINGLE, BEST_DART = 3, 20, 60


@dataclass
class Entry:
    players: list[str] = field(default_factory=list)
    points: int | None = None
    has_sign: bool = False
    mode: Literal["opens", "adds", "replaces"] = "opens"  # What it does to a cell.
    round: int | None = None  # An index. None leaves it to the sheet.
    for_others: bool = False
    is_the_rest: bool = False
    is_a_transfer: bool = False  # What it gains, another entry loses.
    is_doubled: bool = False
    is_a_list: bool = False  # Several numbers with no « plus » between them, as darts are called.
    is_a_guess: bool = False  # Its last figure may be the result of the others.
    result: int | None = None  # What the speaker makes of it: its points, or the new total.
    outcome: str | None = None  # Of a deal: capot or swept, dedans or brought_down, moon.
    belote: str | None = None  # Whether its 20 points are "added" to the count, "included" in it, or "unclear".
    took: bool = False  # The team took the contract.


def incomplete() -> QuestionError:
    """Only the sentence said again can mend it, so a yes gets the same question."""
    question = QuestionError("yes", "ardoise.say_it_again")
    question.reading = Reading("points", (UNUSED, ("points", 0)))
    return question


def check_whole(reading: Reading) -> None:
    if reading.has("decimal"):
        raise RefusalError("ardoise.no_decimals")
    if UNUSED in reading.slots:
        raise incomplete()


def is_a_guess(reading: Reading, entries: list[Entry], at_darts: bool) -> bool:
    """At darts, « un » and « trois » may be darts or counts. Elsewhere, « huit et six » may be no sum."""
    if any(entry.is_a_guess for entry in entries):
        return True
    if all(entry.result is not None for entry in entries):
        return False
    if not at_darts:
        return reading.has("joined") or reading.has("as_darts")
    said = [slot for slot, _ in reading.slots if slot in ("points", "article")]
    may_be_a_count = reading.numbers("points")[:1] in ([2], [3]) and len(said) > 1 and not reading.has("op")
    if said.count("points") > DARTS * len(entries):  # Some are counts, as in « un vingt, un cinq et un douze ».
        return not (reading.has("op") or reading.has("sign"))
    is_the_last_dart = reading.has("factor") and reading.has("joined")  # As in « double seize et un neuf ».
    return (("article" in said[1:] and not is_the_last_dart) or may_be_a_count) and said.count("points") < DARTS


def entries_of(reading: Reading, seats: list[str]) -> list[Entry]:
    check_whole(reading)
    groups: list[list[tuple[str, str | int]]] = [[]]
    for slot in reading.slots:
        if slot[0] == "next":
            groups.append([])
        else:
            groups[-1].append(slot)
    entries: list[Entry] = []
    verb, form, is_retracted = None, False, False
    for group in groups:
        said = Reading("", tuple(group))
        order = [slot for slot, _ in group if slot in ("player", "others", "points")]
        verb, form = said.text("verb") or (verb if form == (order[:1] == ["points"]) else None), order[:1] == ["points"]
        entry = _entry(said, verb, seats)
        if (
            said.has("same_side")
            and entries
            and entry.mode == "opens"
            and None not in (entry.points, entries[-1].points)
        ):
            raise incomplete()  # A second count for one player may be their total.
        if not entry.players and entries and (entry.points is None or said.has("same_side")):
            entry.players = [] if entry.for_others else entries[-1].players
        if said.has("same") and entries:
            entry.points = entries[-1].points
        if is_retracted:
            same = [earlier for earlier in entries if earlier.players == entry.players]
            entries = [earlier for earlier in entries if earlier is not (same or entries)[-1]]
        if not entry.players and not entry.for_others:
            entry.players = reading.texts("speaker")
        entries += [entry, *_counterparts(said, entry)]
        is_retracted = bool(group) and group[-1][0] == "retract"
    return entries


def _entry(said: Reading, verb: str | None, seats: list[str]) -> Entry:
    entry = Entry(for_others=said.has("others"), is_the_rest=said.has("rest"), took=said.has("took"))
    entry.outcome, entry.belote = said.text("outcome"), said.text("with_belote")
    entry.mode = "adds" if said.has("more") or said.text("sign_after") == "plus" else "opens"
    entry.players = [str(player) for _, player in _last_said(said.slots, ("player",))]
    entry.players = list(dict.fromkeys(entry.players))
    if said.has("everyone"):
        entry.players = [player for player in seats if player not in said.texts("spared")]
    terms: list[int] = []
    sign, op, factor = None, None, 1
    for slot, value in _last_said(said.slots, ("points", "sign", "op", "factor")):
        if slot == "points":
            number = int(value) * factor
            entry.is_a_list |= bool(terms) and not (sign or op)
            entry.has_sign |= not terms and sign is not None
            terms.append(terms.pop() * number if op == "times" and terms else -number if sign == "minus" else number)
            sign, op, factor = None, None, 1
        else:
            sign, op = value if slot == "sign" else sign, value if slot == "op" else op
            factor = factor * int(value) if slot == "factor" else factor
    if (result := said.number("result")) is not None and terms:
        entry.result = -result if said.text("result_sign") == "minus" else result
        if entry.is_a_list and result in (sum(terms), prod(terms)):  # « Trois vingt, donc soixante ».
            terms, entry.is_a_list = [result], False
    if entry.is_a_list and len(terms) > 2 and terms[-1] > BEST_SINGLE and not said.has("factor"):
        entry.is_a_guess = terms[-1] in (sum(terms[:-1]), prod(terms[:-1]))
    are_darts = len(terms) <= DARTS and all(0 <= term <= BEST_DART for term in terms)
    if entry.is_a_list and not are_darts and (said.has("factor") or not said.has("joined")):
        raise incomplete()
    entry.is_a_list &= not (said.has("factor") or sum(slot == "joined" for slot, _ in said.slots) == len(terms) - 1)
    if terms:
        entry.is_doubled = said.has("doubled")
        entry.points = sum(terms) * (2 if entry.is_doubled else 1)
        if "minus" in (said.text("sign_after"), None if entry.has_sign else verb):
            entry.points = -abs(entry.points)
        entry.has_sign |= verb is not None or said.has("sign_after")
    return entry


def _last_said(slots: Slots, names: tuple[str, ...]) -> Slots:
    """In « vingt, euh non, trente » the last counts."""
    kept: Slots = ()
    is_retracted = False
    for slot in slots:
        if slot[0] in names:
            if is_retracted and sum(name == "points" for name, _ in kept) > 1:
                raise incomplete()  # It may take back the whole sum, or only its last term.
            kept, is_retracted = (slot,) if is_retracted else (*kept, slot), False
        is_retracted |= slot[0] == "retract"
    return kept


def _counterparts(said: Reading, entry: Entry) -> list[Entry]:
    """Those who lose what the entry gains, or gain what it loses; and the team that held the belote."""
    entries = [Entry([team], belote="added") for team in said.texts("belote")]
    if (others := said.texts("counterpart")) and entry.points is not None:
        entries.append(Entry(others, -entry.points * len(entry.players), has_sign=True, is_a_transfer=True))
        entry.is_a_transfer = True
        entry.points *= len(others)
    return entries
