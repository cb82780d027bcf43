"""Scores said aloud to a new score sheet."""

from collections import Counter

from bench.hearing.calls import Figures, ambiences
from bench.hearing.corpus import Case
from bench.hearing.sounds import Ambience
from bench.hearing.stage import Stage, share


def scores(stage: Stage) -> Figures:
    for row, ambience in ambiences(stage, "Scores right"):
        count = Counter(_score(stage, row, case, ambience) for case in stage.chosen(stage.corpus.score_cases()))
        right = share(count["at once"] + count["asked"], count.total())
        yield row, f"{right}; {count['asked']} of them by asking; {count['wrong']} left a wrong total"


def _score(stage: Stage, row: str, case: Case, ambience: Ambience) -> str:
    """Half a sentence noted with no question is a wrong total. A question about another score is a miss."""
    wanted = dict.fromkeys(case.players, 0) | dict(case.points)
    with stage.trial("ardoise", case.players) as trial:
        trial.say(case.voice, case.text, ambience)
        noted = trial.state["scores"]
        if noted == wanted:
            return "at once"
        is_half = any(noted.values()) and not trial.question
        if is_half or any(points not in (0, wanted[player]) for player, points in noted.items()):
            outcome = "wrong"
        else:
            trial.confirm(case.voice, ambience)
            outcome = "asked" if trial.state["scores"] == wanted else "missed"
    stage.explain(row, outcome, f"{case.voice}, {case.text!r}", trial)
    return outcome
