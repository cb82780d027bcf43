"""Recorded talk and noise, in which nobody makes a move."""

import time
from itertools import pairwise

from audio.sound import RATE
from bench.hearing.calls import Figures
from bench.hearing.recordings import CROWDS, HUMAN_NOISES, MUSIC, TALK
from bench.hearing.sounds import QUIET
from bench.hearing.stage import Stage, is_question

_PIECE = 30 * RATE  # Each piece meets a new party, so that a pause or a sleep taken by mistake hides no later error.
_GAMES = ("trou", "kartatrou", "ardoise")


def talk(stage: Stage) -> Figures:
    """The games take the pieces in turn."""
    assert stage.recordings
    long_talk = stage.recordings.long_talk
    pieces = [(f"talk.ogg at {at // RATE} s", long_talk[at : at + _PIECE]) for at in range(0, len(long_talk), _PIECE)]
    pieces += [(one.path.stem, one.sound) for one in stage.recordings.of(*TALK, *HUMAN_NOISES, *CROWDS, *MUSIC)]
    changes = moves = questions = 0
    busy = 0.0
    for turn, game in enumerate(_GAMES):
        for name, sound in pieces[turn :: len(_GAMES)]:
            with stage.trial(game, stage.corpus.tables[0], "c'est parti") as trial:
                states, heard, began = [trial.state], QUIET.around(sound, name), time.process_time()
                trial.hear(heard)
                busy += time.process_time() - began
            states += [report.state for report in trial.reports]
            changed = [(old, new) for old, new in pairwise(states) if old != new]
            scored = sum(old["scores"] != new["scores"] for old, new in changed)
            asked = sum(is_question(report.say) for report in trial.reports if report.heard)
            changes, moves, questions = changes + scored, moves + len(changed) - scored, questions + asked
            if changed or asked:
                trial.reports[:] = [report for report in trial.reports if report.intent or report.say]
                stage.explain(f"Talk, {game}", "acted" if changed else "asked", name, trial)
    hours = sum(len(sound) for _, sound in pieces) / RATE / 3600
    yield (
        f"In {hours * 60:.0f} minutes of talk and noise",
        f"{changes} score changes; {questions} questions ({questions / hours:.1f} an hour); {moves} other moves",
    )
    yield "  processor time, with no limit on the careful ear", f"{busy / hours / 3600:.0%} of a core"
