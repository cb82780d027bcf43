"""What a terminal shows. Standard output is the dialogue, or JSON lines; all else goes to standard error."""

import logging
import sys
from typing import TYPE_CHECKING

import msgspec

if TYPE_CHECKING:
    from host.session.loop import Report


class _StandardError(logging.Handler):
    """Writes one line a message, to whatever standard error is at the time."""

    def emit(self, record: logging.LogRecord) -> None:
        print(f"troubadour: {' '.join(record.getMessage().splitlines())}", file=sys.stderr, flush=True)


_HANDLER = _StandardError(logging.WARNING)


def show_warnings() -> None:
    for package in ("host", "grammars", "audio"):
        logging.getLogger(package).addHandler(_HANDLER)


def print_json(report: "Report") -> None:
    sys.stdout.buffer.write(msgspec.json.encode(report) + b"\n")
    sys.stdout.buffer.flush()


class Dialogue:
    """Shows what was heard, what was said, and the scores when they change."""

    def __init__(self) -> None:
        self._scores: dict[str, int] = {}

    def __call__(self, report: "Report") -> None:
        lines = [f"> {report.heard}"] if report.heard else []
        lines += [f"  Troubadour: {text}" for text in report.say]
        scores = report.state["scores"]
        if scores and scores != self._scores:
            lines.append("  [ " + " | ".join(f"{player} {score}" for player, score in scores.items()) + " ]")
        self._scores = scores
        if lines:
            print("\n".join("".join(c if c.isprintable() else " " for c in line) for line in lines), flush=True)
