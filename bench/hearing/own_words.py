"""Moves in people's own words, spoken, beside the same moves typed.

The file holds `scenes` (name: {flags, before, after}) and `cases` ({scene, say, like}). `like` is a plain sentence that
means the same, or null for talk. `after` is typed afterwards, for moves that show only later.
The splits take the moves in turn.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import yaml

from audio.sound import RATE
from bench.hearing.calls import Figures
from bench.hearing.corpus import SPLITS, YES
from bench.hearing.sounds import AFTER, QUIET
from bench.hearing.stage import Stage, Trial, is_question, share
from bench.speak import clip
from host.drivers.virtual import LINE_GAP
from host.events import Heard
from host.settings import load_settings

SAMPLE = 70
Speak = Callable[[Trial, str], None]


@dataclass(frozen=True)
class _Result:
    states: str  # In one case, as speech has none: « tonton Michel » is Tonton Michel.
    intent: str | None
    asked: bool


def own_words(stage: Stage, path: Path) -> Figures:
    data = yaml.safe_load(path.read_text(encoding="utf-8"))
    moves = [case for case in data["cases"] if case["like"]][stage.corpus.share :: len(SPLITS)]
    sample = sorted(Random(0).sample(moves, min(SAMPLE, len(moves))), key=lambda case: case["scene"])
    typed, spoken, unsayable = Counter[str](), Counter[str](), 0
    for index, case in enumerate(sample):
        scene = data["scenes"][case["scene"]] | ({"after": case["after"]} if "after" in case else {})
        voice, said = stage.corpus.voices[index % len(stage.corpus.voices)], case["say"]
        if "troubadour" not in said.lower() and _needs_wake_word(stage, scene, case["like"]):
            said = f"Troubadour, {said}"
        try:
            sounds = {text: QUIET.around(clip(voice, _for_voice(stage, text)), text) for text in (said, YES)}
        except ValueError:
            unsayable += 1
            continue

        def aloud(trial: Trial, text: str, sounds: Any = sounds) -> None:
            trial.hear(sounds[text])

        def in_as_long(trial: Trial, text: str, sounds: Any = sounds, said: str = said) -> None:
            """Typed when the clip's speech would have ended, so that the same timers fall due."""
            rest = AFTER - stage.settings.hearing.pause
            trial.driver.wait(len(sounds.get(text, sounds[said])) / RATE - rest - LINE_GAP)
            _type(trial, text)
            trial.driver.wait(rest)

        typed[if_typed := _grade(stage, scene, case["say"], case["like"], _type, _type)] += 1
        spoken[outcome := _grade(stage, scene, said, case["like"], aloud, in_as_long)] += 1
        if stage.verbose and outcome != if_typed:
            _play(stage, scene, partial(_explained, stage, f"{outcome}, typed {if_typed}", aloud), said)
    understood = []
    for row, count in {"Own words understood, typed": typed, "  spoken": spoken}.items():
        understood.append(count["right"] + count["asked"])
        yield row, f"{share(understood[-1], count.total())}; {count['asked']} of them by asking; {count['wrong']} wrong"
    yield "  spoken, as a share of typed", f"{understood[1] / understood[0]:.1%}"
    yield "  left out, as the voice cannot say them", str(unsayable)


def _explained(stage: Stage, outcome: str, speak: Speak, trial: Trial, text: str) -> None:
    speak(trial, text)
    stage.explain("Own words", outcome, repr(text), trial)


def _for_voice(stage: Stage, text: str) -> str:
    return stage.language.for_voice(text if text.rstrip()[-1] in ".!?" else f"{text}.")


def _grade(stage: Stage, scene: dict[str, Any], said: str, like: str, speak: Speak, reference: Speak) -> str:
    still, wanted = _play(stage, scene, reference, ""), _play(stage, scene, reference, like)
    got = _play(stage, scene, speak, said)
    if got.states != still.states:
        return "right" if got.states == wanted.states else "wrong"
    if wanted.states == still.states and got.intent == wanted.intent:
        return "right"
    if got.asked and wanted.states != still.states:
        yes_alone = _play(stage, scene, reference, "", YES).states
        if _play(stage, scene, speak, said, YES).states == _play(stage, scene, reference, like, "").states != yes_alone:
            return "asked"
    return "missed"


def _needs_wake_word(stage: Stage, scene: dict[str, Any], like: str) -> bool:
    """A typed line is always addressed to the host. Aloud, some moves need its name."""
    return _play(stage, scene, _overhear, like) != _play(stage, scene, _type, like)


def _play(stage: Stage, scene: dict[str, Any], speak: Speak, *texts: str) -> _Result:
    flags = argparse.ArgumentParser()
    flags.add_argument("--game")
    flags.add_argument("--players", default="")
    flags.add_argument("--set", action="append", default=[])
    args = flags.parse_args(map(str, scene.get("flags", ())))
    players, settings = [name for name in args.players.split(",") if name], load_settings(assignments=args.set)
    with stage.trial(args.game, players, *scene.get("before", ()), settings=settings) as trial:
        for text in texts:
            speak(trial, text)
        replies, states = [report for report in trial.reports if report.heard and report.say], [trial.state]
        for line in scene.get("after", ()):
            trial.driver.follow(line)
            states.append(trial.state)
    return _Result(
        repr(states).casefold(), replies[-1].intent if replies else None, bool(replies) and is_question(replies[-1].say)
    )


def _type(trial: Trial, text: str) -> None:
    """No text is a second of silence."""
    trial.driver.follow(text or f"+{LINE_GAP}")


def _overhear(trial: Trial, text: str) -> None:
    driver = trial.driver
    driver.wait(LINE_GAP)
    understood = driver.loop.listening.grammar.read(text)
    driver.loop.hear(Heard(text, understood.readings, driver.now, driver.now, understood.addressed))
    driver._finish_speaking()
