"""People give their names, twice if need be."""

import re
from collections import Counter

from bench.hearing.calls import Figures
from bench.hearing.corpus import NO, YES
from bench.hearing.stage import Stage, Trial, share
from grammars.phonetic.espeak import pronounce

_SAME_VOWELS = str.maketrans("ɛɔœəɑ", "eoøøa")


def seating(stage: Stage) -> Figures:
    common = [name for names in stage.corpus.newcomers for name in names]
    for kind, names in {"Common": common, "Uncommon": stage.corpus.rare_names}.items():
        count = Counter(_seat(stage, *newcomer) for newcomer in stage.corpus.introductions(tuple(names)))
        seated = share(count["first try"] + count["second try"], count.total())
        yield f"{kind} names seated within two tries", f"{seated}; {count['first try']} at the first"


def _seat(stage: Stage, name: str, voice: str, sentences: list[str]) -> str:
    """The newcomer says yes to their name read back, and no to any other that is offered or welcomed."""
    outcome = "missed"
    with stage.trial(None, (), "on joue à chacun son trou") as trial:
        for attempt, sentence in zip(("first try", "second try"), sentences, strict=False):
            trial.say(voice, sentence)
            if not trial.state["players"] and _is_among(stage, name, _asked_words(trial)):
                trial.say(voice, YES)
            if len(seated := trial.state["players"]) == 1 and _is_among(stage, name, seated):
                outcome = attempt
                break
            if seated:
                trial.driver.type(NO)
    if outcome != "first try":
        stage.explain("Seating", outcome, f"{voice}, {name}", trial)
    return outcome


def _asked_words(trial: Trial) -> list[str]:
    return re.findall(r"[\w-]+", trial.question or "")


def _is_among(stage: Stage, name: str, words: list[str]) -> bool:
    """By sound, as a player has no screen: Sara is Sarah."""

    def sound(word: str) -> str:
        return "".join(pronounce(stage.corpus.for_the_ear.get(word, word), stage.language)).translate(_SAME_VOWELS)

    return sound(name) in map(sound, words)
