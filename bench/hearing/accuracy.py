"""How often each kind of utterance has the right result."""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from audio.sound import Samples
from bench.hearing.corpus import Case, cases, guess_case
from bench.hearing.sounds import in_room, read_whole
from bench.hearing.trial import RIGHT, WRONG, Hearer, Stage
from bench.speak import clip

_IN_NOISE = ("calls", "guesses", "near misses")


def trials(split: str, recordings: Path | None) -> Iterator[tuple[str, Case, Samples]]:
    """Each utterance, with the row that it counts in. They come table by table, as a new grammar takes time."""
    cafe = read_whole(recordings / "cafe.ogg") if recordings else None
    numbered = sorted(enumerate(cases(split)), key=lambda pair: (pair[1].game, pair[1].table))
    for seed, case in numbered:
        voice = clip(case.voice, case.text)
        yield f"{case.kind}, quiet", case, in_room(voice, seed)
        if cafe is not None and case.kind in _IN_NOISE:
            yield f"{case.kind}, café at 6 dB", case, in_room(voice, seed, cafe)
    for seed, path in enumerate(sorted(recordings.glob("guesses/*.ogg")) if recordings else []):
        sign, size = path.stem.split("-")
        case = guess_case(numbered[0][1].table, "recorded", path.stem, int(size) * (1 if sign == "plus" else -1))
        yield "guesses, recorded", case, in_room(read_whole(path), seed)


def measure(stage: Stage, hearer: Hearer, split: str, recordings: Path | None, verbose: bool) -> dict[str, str]:
    counts: dict[str, Counter[str]] = {}
    for row, case, sound in trials(split, recordings):
        outcome, heard = stage.judge(case, sound, hearer)
        counts.setdefault(row, Counter())[outcome] += 1
        if verbose and outcome != RIGHT:
            print(f"{hearer.name}: {row}: {outcome}: {case.voice} said {case.text!r}, heard {heard}", file=sys.stderr)
    figures = {row: _summary(row, counts[row]) for row in sorted(counts)}
    if recordings:
        table, talk = next(cases(split)).table, read_whole(recordings / "talk.ogg")
        for game in ("trou", "kartatrou"):
            with stage.table(Case("talk", table, "recorded", "", game=game)) as (driver, reports):
                hearer.hear(driver, talk)
            changes = sum(one.state["scores"] != next_one.state["scores"] for one, next_one in pairwise(reports))
            obeyed = [report.heard for report in reports[1:] if report.heard and report.intent]
            figures[f"talk.ogg, {game}"] = f"{changes} score changes, {len(obeyed)} other reactions"
            if verbose and obeyed:
                print(f"{hearer.name}: talk.ogg, {game}: took {obeyed}", file=sys.stderr)
    return figures


def _summary(row: str, count: Counter[str]) -> str:
    total = count.total()
    if row.startswith("near misses"):
        return f"{count[WRONG]} of {total} taken for a call"
    return f"{count[RIGHT] / total:.1%} right ({count[RIGHT]} of {total}), {count[WRONG]} wrong"
