"""How long the ears take, on the real clock, and what they cost."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import msgspec
import numpy as np

from audio.models import ModelStore
from audio.sound import FRAME, RATE, Samples
from audio.speech.segmenter import FRAME_SECONDS
from bench.hearing.corpus import cases
from bench.hearing.peers import BareVosk, StockWhisper
from bench.hearing.sounds import BEFORE, in_room
from bench.speak import clip
from grammars.language import Language
from grammars.parsing.grammar import Grammar, grammar_for
from host.events import Listening
from host.hearing import Ears
from host.settings import Settings
from testkit import korean

_CALLS = 20
_AUDIBLE = 0.01

Calls = list[tuple[Samples, Grammar]]


def french_calls(language: Language, split: str) -> Calls:
    table = next(cases(split)).table
    calls = [case for case in cases(split) if case.kind == "calls" and case.table == table][:_CALLS]
    return [(clip(case.voice, case.text), grammar_for(language, "trou", table)) for case in calls]


def whisper_delays(settings: Settings, calls: Calls) -> dict[str, str]:
    ours = _delay(msgspec.structs.replace(settings, engine="whisper"), calls)
    peer = StockWhisper(ModelStore(settings.models).ensure("whisper", settings.language))
    theirs = median(peer.decode_seconds(voice, grammar.players) for voice, grammar in calls)
    return {"Whisper: end of a call to its reading": _compared(ours, theirs, f"{peer.name}'s decoding")}


def vosk_delays(settings: Settings, calls: Calls) -> dict[str, str]:
    """In French if that model is on disk, else in the tests' Korean."""
    with tempfile.TemporaryDirectory() as scratch:
        if ModelStore(settings.models).find("vosk", settings.language) is None:
            models = msgspec.structs.replace(settings.models, folder=str(korean.models_folder()))
            settings = msgspec.structs.replace(settings, models=models)
            grammar = grammar_for(korean.language(Path(scratch)), "trou", korean.PLAYERS)
            calls = [(korean.say(f"{name} {korean.PENALTY}"), grammar) for name in korean.PLAYERS] * 4
        code = calls[0][1].language.code
        ours = _delay(msgspec.structs.replace(settings, engine="vosk"), calls)
        peer = BareVosk(ModelStore(settings.models).ensure("vosk", code))
        ends = [next(peer.results(in_room(voice, 0), grammar))[0] - _end(voice) for voice, grammar in calls]
    return {f"Vosk ({code}): end of a call to its reading": _compared(ours, median(ends), f"the {peer.name}")}


def footprint(engine: str, assignments: list[str]) -> dict[str, str]:
    """Measured in a process that does nothing else."""
    command = [sys.executable, "-m", "bench.hearing.footprint", engine, *assignments]
    figures: dict[str, str] = json.loads(subprocess.check_output(command))
    return figures


def _delay(settings: Settings, calls: Calls) -> list[float]:
    delays = []
    with closing(Ears(settings, calls[0][1].language, live=True)) as ears:
        now = 0.0
        for seed, (voice, grammar) in enumerate(calls):
            ears.expect(Listening(grammar))
            start = time.perf_counter()
            for index, frame in enumerate(in_room(voice, seed).reshape(-1, FRAME)):
                time.sleep(max(0.0, start + (index + 1) * FRAME_SECONDS - time.perf_counter()))
                if any(heard.readings for heard in ears.feed(frame, now)):
                    delays.append(time.perf_counter() - start - _end(voice))
                now += FRAME_SECONDS
    return delays


def _end(voice: Samples) -> float:
    return BEFORE + float(np.flatnonzero(np.abs(voice) > _AUDIBLE)[-1]) / RATE


def _compared(ours: list[float], theirs: float, peer: str) -> str:
    typical, worst = median(ours), max(ours)
    spread = f"median of {len(ours)}, worst {worst:.2f} s"
    return f"{typical:.2f} s ({spread}): {typical / theirs:.2f} of {peer}, {theirs:.2f} s"
