"""--trace: shows on standard error how each utterance was read, and what came of it."""

import sys

from grammars.parsing.reading import Reading
from host.events import Heard
from host.session.loop import Report

MAX_READINGS = 3


def print_hearing(heard: Heard) -> None:
    best = next(iter(heard.readings), None)
    outcome = "ignore" if best is None else "ask" if best.unsure else "act"
    typed_rule = "no sentence matches" if best is None else "the parser is unsure" if best.unsure else "exact match"
    *evidence, rule = (heard.why or typed_rule).split("; ")
    _show(f"{heard.began:.2f} s « {heard.text or ''} »{', addressed' * heard.addressed}")
    for detail in evidence:
        _show(f"  {detail}")
    _show(f"  readings: {'; '.join(map(_written, heard.readings[:MAX_READINGS])) or 'none'}")
    _show(f"  {outcome}: {rule}")


def print_outcome(report: Report) -> None:
    if report.heard:
        _show(f"  the party took: {report.intent or 'nothing'}")


def _written(reading: Reading) -> str:
    slots = ", ".join(f"{slot}={value}" for slot, value in reading.slots)
    return f"{reading.intent}({slots}){'?' * reading.unsure}"


def _show(text: str) -> None:
    print("trace:", "".join(c if c.isprintable() else " " for c in text), file=sys.stderr, flush=True)
