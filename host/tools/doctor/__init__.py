"""The checks of `troubadour doctor`: one module a subject, each with check(settings), which yields findings."""

from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    DETAIL = ""
    FINE = "ok"
    WARNING = "warning"  # It may be meant, or play may go on in spite of it.
    FAULT = "FAULT"


class Finding(NamedTuple):
    verdict: Verdict
    text: str
    remedy: str | None = None


def detail(text: str) -> Finding:
    return Finding(Verdict.DETAIL, text)


def fine(text: str) -> Finding:
    return Finding(Verdict.FINE, text)


def warning(text: str, remedy: str) -> Finding:
    return Finding(Verdict.WARNING, text, remedy)


def fault(text: str, remedy: str | None = None) -> Finding:
    return Finding(Verdict.FAULT, text, remedy)
