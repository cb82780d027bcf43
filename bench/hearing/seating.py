"""Five people give their names, each until the host has it."""

import re
from itertools import cycle, islice

from bench.hearing.calls import Figures
from bench.hearing.corpus import NO, YES
from bench.hearing.stage import Stage, Trial
from grammars.phonetic.espeak import pronounce

MAX_TRIES = 4
_SAME_VOWELS = str.maketrans("ɛɔœəɑ", "eoøøa")


def seating(stage: Stage) -> Figures:
    for names in stage.corpus.newcomers:
        tries = confirmed = strangers = 0
        with stage.trial(None, (), "on joue à chacun son trou") as trial:
            for name, voice, sentences in stage.corpus.introductions(names):
                for sentence in islice(cycle(sentences), MAX_TRIES):
                    tries += 1
                    before = trial.state["players"]
                    trial.say(voice, sentence)
                    if trial.state["players"] == before and _is_among(stage, name, _asked_words(trial)):
                        confirmed += 1
                        trial.say(voice, YES)
                    seated = [player for player in trial.state["players"] if player not in before]
                    if len(seated) == 1 and _is_among(stage, name, seated):
                        break
                    if seated:
                        strangers += len(seated)
                        trial.say(voice, NO)
            players = trial.state["players"]
        if tries + confirmed > len(names):
            stage.explain("Seating", f"{tries} tries", ", ".join(names), trial)
        right = sum(_is_among(stage, name, players) for name in names)
        yield (
            f"Tries to seat {len(names)} common names",
            f"{tries}, and {confirmed} times « oui »; {right} seated right; {strangers} wrong names given a seat",
        )


def _asked_words(trial: Trial) -> list[str]:
    return re.findall(r"[\w-]+", trial.question or "")


def _is_among(stage: Stage, name: str, words: list[str]) -> bool:
    """By sound, as a player has no screen: Sara is Sarah."""

    def sound(word: str) -> str:
        return "".join(pronounce(stage.corpus.for_the_ear.get(word, word), stage.language)).translate(_SAME_VOWELS)

    return sound(name) in map(sound, words)
