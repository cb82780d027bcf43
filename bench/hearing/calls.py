"""Calls and near misses in Chacun son trou: alone, in a café, and in the scenes of a party."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random

from audio.sound import Samples
from bench.hearing.corpus import NO, YES, Case
from bench.hearing.recordings import CROWDS, MUSIC
from bench.hearing.sounds import QUIET, Ambience, in_turn, together
from bench.hearing.stage import MAX_QUESTIONS, Stage, share

CALLS_PER_SCENE = 20
PAIRS_OF_CALLERS = 10
Figures = Iterator[tuple[str, str]]


def calls(stage: Stage) -> Figures:
    for row, ambience in ambiences(stage, "Calls caught"):
        cases = stage.chosen(stage.corpus.call_cases())
        yield row, _caught(Counter(_call(stage, row, case, _voice(stage, case), ambience) for case in cases))


def rare_calls(stage: Stage) -> Figures:
    row, cases = "Calls for uncommon names caught", stage.chosen(stage.corpus.rare_call_cases())
    yield row, _caught(Counter(_call(stage, row, case, _voice(stage, case), QUIET) for case in cases))


def near_misses(stage: Stage) -> Figures:
    for row, ambience in ambiences(stage, "Near misses scored"):
        count = Counter(_near_miss(stage, row, case, ambience) for case in stage.chosen(stage.corpus.near_miss_cases()))
        asked = share(count["asked"], count.total())
        yield row, f"{share(count['scored'], count.total())}; asked about {asked}; {count['obeyed']} other moves"


def scenes(stage: Stage) -> Figures:
    recordings, corpus = stage.recordings, stage.corpus
    assert recordings
    laughs, remarks = recordings.sounds("laughter"), corpus.remark_cases()

    def laugh(case: Case) -> tuple[Samples, float]:
        return Random(case.text).choice(laughs), 0.15

    def remark(case: Case) -> tuple[Samples, float]:
        return _voice(stage, Random(case.text).choice([other for other in remarks if other.voice != case.voice])), 0.2

    settings = {
        "0.15 s after a laugh": (laugh, QUIET),
        "0.2 s after someone else's remark": (remark, QUIET),
        "Over talk that is 20 dB fainter": (None, Ambience([recordings.long_talk], 20)),
        "A living room, and a crowd at 10 dB": (None, Ambience(recordings.sounds(*CROWDS), 10, recordings.living_room)),
        "Music at 10 dB": (None, Ambience(recordings.sounds(*MUSIC), 10)),
    }
    cases, overall = corpus.call_cases(), Counter[str]()
    for offset, (row, (lead_in, ambience)) in enumerate(settings.items()):
        count = Counter[str]()
        for case in stage.chosen(_spread(cases, CALLS_PER_SCENE, offset)):
            voice = _voice(stage, case)
            count[_call(stage, row, case, in_turn(*lead_in(case), voice) if lead_in else voice, ambience)] += 1
        overall += count
        yield row, _caught(count)
    yield "Calls caught over the five scenes", _caught(overall)
    count = Counter(_two_callers(stage))
    yield "Two callers, 0.5 s apart: both caught", f"{_caught(count)}; {count['one lost']} more got a question"
    yield "Three say « oui » together", _three_say_yes(stage)


def _spread(cases: list[Case], count: int, offset: int) -> list[Case]:
    """A sample of every table. Its uneven stride keeps it from meeting one voice or wording each time."""
    return [cases[index] for index in sorted((offset + 7 * (offset * count + n)) % len(cases) for n in range(count))]


def ambiences(stage: Stage, title: str) -> Iterator[tuple[str, Ambience]]:
    yield f"{title}, quiet", QUIET
    if stage.recordings:
        yield f"{title}, café at 6 dB", stage.recordings.cafe


def _voice(stage: Stage, case: Case) -> Samples:
    return stage.corpus.say(case.voice, case.text)


def _call(stage: Stage, row: str, case: Case, voice: Samples, ambience: Ambience) -> str:
    """A question about the wrong player is a miss: the caller would say no."""
    wanted = {player: int(player in case.penalised) for player in case.players}
    with stage.trial("trou", case.players, "c'est parti") as trial:
        trial.hear(ambience.around(voice, f"{row} {case.voice} {case.text}"))
        if any(score > wanted[player] for player, score in trial.state["scores"].items()):
            outcome = "wrong"
        elif trial.state["scores"] == wanted:
            return "at once"
        else:
            trial.confirm(case.voice, ambience)
            outcome = "asked" if trial.state["scores"] == wanted else "missed"
    stage.explain(row, outcome, f"{case.voice}, {case.text!r}", trial)
    return outcome


def _near_miss(stage: Stage, row: str, case: Case, ambience: Ambience) -> str:
    with stage.trial("trou", case.players, "c'est parti") as trial:
        before = trial.state
        trial.say(case.voice, case.text, ambience)
        if any(report.state["scores"] != before["scores"] for report in trial.reports):
            outcome = "scored"
        elif trial.state != before:
            outcome = "obeyed"
        elif trial.question:
            outcome = "asked"
        else:
            return "ignored"
    stage.explain(row, outcome, f"{case.voice}, {case.text!r}", trial)
    return outcome


def _two_callers(stage: Stage) -> Iterator[str]:
    singles = [case for case in stage.corpus.call_cases() if len(case.penalised) == 1]
    pairs = [
        (one, other)
        for one, other in pairwise(singles)
        if one.players == other.players and one.voice != other.voice and one.penalised != other.penalised
    ]
    for one, other in pairs[:: len(pairs) // PAIRS_OF_CALLERS][:PAIRS_OF_CALLERS]:
        both = replace(one, text=f"{one.text} / {other.text}", penalised=one.penalised | other.penalised)
        yield _both(stage, both, together([_voice(stage, one), _voice(stage, other)], 0.5))


def _both(stage: Stage, case: Case, voices: Samples) -> str:
    """Asked who else, the first caller gives the name that is missing."""
    wanted = {player: int(player in case.penalised) for player in case.players}
    with stage.trial("trou", case.players, "c'est parti") as trial:
        trial.hear(QUIET.around(voices, case.text))
        asked = trial.question is not None
        for _ in range(MAX_QUESTIONS + 1):
            missing = sorted(player for player in case.penalised if not trial.state["scores"][player])
            if missing and (question := trial.question):
                named = {player for player in case.players if player in question.rpartition(". ")[2]}
                trial.say(case.voice, (YES if named <= case.penalised else NO) if named else f"{missing[0]}.")
        scores = trial.state["scores"]
    if scores == wanted:
        return "asked" if asked else "at once"
    outcome = "wrong" if any(scores[player] > wanted[player] for player in scores) else "missed"
    stage.explain("Two callers", outcome, case.text, trial)
    return "one lost" if asked and outcome == "missed" else outcome


def _three_say_yes(stage: Stage) -> str:
    corpus, heard = stage.corpus, 0
    for first in range(len(corpus.voices)):
        voices = (corpus.voices * 2)[first : first + 3]
        with stage.trial("trou", corpus.tables[0], "c'est parti", "on arrête") as trial:
            trial.hear(QUIET.around(together([corpus.say(voice, YES) for voice in voices], 0.1), str(first)))
            heard += trial.state["over"]
            if not trial.state["over"]:
                stage.explain("Three say yes", "missed", ", ".join(voices), trial)
    return share(heard, len(corpus.voices))


def _caught(count: Counter[str]) -> str:
    caught = count["at once"] + count["asked"]
    return f"{share(caught, count.total())}; {count['asked']} of them by asking; {count['wrong']} to the wrong player"
