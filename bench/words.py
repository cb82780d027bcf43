"""How well the host understands people's own words, typed.

python -m bench.words CASES.yaml [--misses]

The file holds `scenes` (name: {flags, before, after}) and `cases` ({scene, kind, say, like}). `flags` are those of
`troubadour play`, and `before` the lines that set the scene. `like` is a plain sentence that means the same as
`say`, or null for talk. `after` lists lines to type afterwards, where the state shows a move only later.

A move is  right    if the state is that of `like`; where that changes nothing, the intent must be the same too
           asked    if the host asks, and a yes gives the state of `like`
           wrong    if the state changed to something else, and missed otherwise
Talk is    quiet, asked (a yes then changes the state), or a phantom (the state changed)

"Changed" is judged against the same scene with a second of silence, so timers cancel out.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

import yaml

from grammars.parsing.grammar import Grammar
from host.session.loop import Report
from testkit.table import Table

SILENCE = "+1"
YES = {"fr": "oui", "en": "yes"}
MOVE_OUTCOMES, TALK_OUTCOMES = ("right", "asked", "wrong", "missed"), ("quiet", "asked", "phantom")
IN_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None


class Result(NamedTuple):
    intent: str | None
    reply: str
    states: list[Any]


def _seconds(lines: Sequence[str]) -> float:
    return sum(float(line) if line.startswith("+") else 1 for line in lines)


class Scene:
    def __init__(self, flags: Sequence[str] = (), before: Sequence[str] = (), after: Sequence[str] = ()) -> None:
        parser = argparse.ArgumentParser()
        for flag in ("--game", "--players"):
            parser.add_argument(flag)
        parser.add_argument("--lang", default="fr")
        parser.add_argument("--set", action="append", default=[])
        self._flags = parser.parse_args(map(str, flags))
        self._before, self._after = list(before), list(after)
        self._play = cache(self._reports)

    def _reports(self, line: str, then_yes: bool) -> list[Report]:
        flags = self._flags
        with (
            TemporaryDirectory(dir=IN_MEMORY) as folder,
            Table(folder, flags.game, flags.players, f"language={flags.lang}", *flags.set) as table,
        ):
            table.say(*self._before, line, YES[flags.lang] if then_yes else SILENCE, *self._after)
            return list(table.reports)

    def _states(self, reports: list[Report], wait: int) -> list[Any]:
        start = _seconds(self._before) + wait + 0.01
        times = [start + _seconds(self._after[:count]) for count in range(len(self._after) + 1)]
        return [[report.state for report in reports if report.t <= time][-1] for time in times]

    def hear(self, line: str) -> Result:
        reports, at = self._play(line, not self._after), _seconds([*self._before, line])
        said = next((report for report in reports if report.heard and abs(report.t - at) < 0.01), None)
        states = self._states(reports, 2 if self._after else 1)
        return Result(said.intent, " ".join(said.say), states) if said else Result(None, "", states)

    def confirmed(self, line: str) -> list[Any]:
        return self._states(self._play(line, True), 2)

    def outcome(self, say: str, like: str | None) -> str:
        still, got = self.hear(SILENCE).states, self.hear(say)
        if like is None:
            if got.states != still:
                return "phantom"
            return "quiet" if self.confirmed(say) in (still, self.confirmed(SILENCE)) else "asked"
        want = self.hear(like)
        if got.states != still:
            return "right" if got.states == want.states else "wrong"
        if want.states == still:
            is_same = got.intent and got.intent == want.intent and self.confirmed(say) == self.confirmed(like)
            return "right" if is_same else "missed"
        asks = got.reply.rstrip(" »").endswith("?")
        return "asked" if asks and self.confirmed(say) == want.states != self.confirmed(SILENCE) else "missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--misses", action="store_true", help="list each case that is not right or quiet")
    args = parser.parse_args()
    data = yaml.safe_load(args.cases.read_text(encoding="utf-8"))
    scenes = {name: Scene(**scene) for name, scene in data["scenes"].items()}
    moves, talk = Counter(dict.fromkeys(MOVE_OUTCOMES, 0)), Counter(dict.fromkeys(TALK_OUTCOMES, 0))
    with patch.object(Grammar, "read", lru_cache(maxsize=64)(Grammar.read)):  # A scene is played anew for each case.
        for case in sorted(data["cases"], key=lambda case: case["scene"]):
            scene, say, like = scenes[case["scene"]], case["say"], case["like"]
            outcome = scene.outcome(say, like)
            (talk if like is None else moves)[outcome] += 1
            if args.misses and outcome not in ("right", "quiet"):
                print(
                    f"{outcome:8}{case['scene']}: « {say} » ({like or 'talk'}) -> {scene.hear(say).intent}", flush=True
                )
    for name, counts in (("moves", moves), ("talk", talk)):
        shares = (f"{outcome} {count} ({count / max(counts.total(), 1):.1%})" for outcome, count in counts.items())
        print(f"{name} {counts.total()}: {', '.join(shares)}")


if __name__ == "__main__":
    main()
