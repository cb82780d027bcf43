"""How well the score sheet follows whole evenings in people's own words, typed.

python -m bench.sheet FOLDER [--misses | --all]

Each YAML file of the folder is an evening: `preset`, `lang`, `players`, and `lines` of {say, kind, wait, totals}.
`totals` are everyone's after the line. A line of the kind `talk` must do nothing; any other must be taken.

A line is  right   if the totals are the expected ones, with no question
           asked   if the host asks and a yes gives them, or if it asks about talk
           wrong   if the totals become anything else, with no question
           misled  if they do so after a yes, and missed otherwise

After a line that fails, the expected totals are written in, so that the next one is judged by itself.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from bench.words import IN_MEMORY, YES
from grammars.parsing.reading import Reading
from host.events import Heard
from testkit.table import Table

OUTCOMES = ("right", "asked", "missed", "misled", "wrong")


def judge(table: Table, line: dict[str, Any], yes: str) -> tuple[str, str]:
    """The outcome, and what the host said."""
    before, expected = table.state["scores"], line["totals"]
    reply, is_talk = table.say(line["say"]), line["kind"] == "talk"
    question, is_taken = table.loop.party.question, table.intent is not None
    if table.state["scores"] not in (before, expected):
        return "wrong", reply
    if question and not question.is_offer:
        if is_talk:
            return "asked", reply
        reply += " | " + table.say(yes)
        is_made = table.state["scores"] == expected and table.loop.party.question is None
        return "asked" if is_made else "missed" if table.state["scores"] in (before, expected) else "misled", reply
    return "right" if table.state["scores"] == expected and (is_taken or is_talk) else "missed", reply


def mend(table: Table, line: dict[str, Any], before: dict[str, int]) -> None:
    def take(intent: str, *slots: tuple[str, str | int]) -> None:
        table.hear(Heard("", (Reading(intent, slots),), table.driver.now, table.driver.now, addressed=True, typed=True))

    expected = line["totals"]
    if table.state["scores"] not in (before, expected):
        take("undo")
    changes = [(name, total - before[name]) for name, total in expected.items() if total != before[name]]
    if changes and line["kind"] != "correct" and table.state["scores"] == before:
        take("points", *[it for name, n in changes for it in (("next", "entry"), ("player", name), ("points", n))][1:])
    for name, total in expected.items():
        if table.state["scores"][name] != total:
            take("set_score", ("player", name), ("number", total))


def play(path: Path) -> Iterator[tuple[str, dict[str, Any], str]]:
    evening = yaml.safe_load(path.read_text(encoding="utf-8"))
    settings = (f"ardoise.preset={evening['preset']}", f"language={evening['lang']}")
    with (
        TemporaryDirectory(dir=IN_MEMORY) as folder,
        Table(folder, "ardoise", ",".join(evening["players"]), *settings) as table,
    ):
        for line in evening["lines"]:
            table.say(f"+{line.get('wait', 0)}")
            before = table.state["scores"]
            outcome, reply = judge(table, line, YES[evening["lang"]])
            mend(table, line, before)
            yield outcome, line, reply


def summary(name: str, counts: Counter[str]) -> str:
    lines, works = counts.total(), counts["right"] + counts["asked"]
    shares = f"{counts['right'] / lines:.0%} with no question, {works / lines:.0%} with one at most"
    return f"{name:10} {lines:4} lines: {shares} ({', '.join(f'{counts[it]} {it}' for it in OUTCOMES)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="show each line that is not right")
    parser.add_argument("--all", action="store_true", help="show every line")
    arguments, total = parser.parse_args(), Counter[str]()
    for path in sorted(arguments.folder.glob("*.yaml")):
        counts = Counter[str]()
        for outcome, line, reply in play(path):
            counts[outcome] += 1
            if arguments.all or (arguments.misses and outcome != "right"):
                print(f"  {outcome} {line['kind']}: {line['say']}\n      {reply}")
        print(summary(path.stem, counts))
        total += counts
    print(summary("all", total))


if __name__ == "__main__":
    main()
