"""From the end of a call to the first sound of the reply, beside the peers."""

import sys
import time
from itertools import groupby
from statistics import median

import psutil

from bench.hearing.corpus import load
from bench.room import quarter_core
from bench.room.peers import BareVosk, StockWhisper
from bench.room.table import Table, spoken_part
from testkit.acoustics import clip
from testkit.models import store_at
from testkit.room_host import COMMAND

CORPUS = load("held-out")
PLAYERS = CORPUS.tables[0]
# With real cards the host only answers. A quick voice shortens the run, and not the delay.
SCOREKEEPER = {"trou__reader": "table", "voice__speed": 2}
NAMES = 3


def on_whisper(models, args):
    calls = [CORPUS.say(case.voice, case.text) for case in _calls(args.calls)]
    delays, _ = _time_calls(calls, engine="whisper", models__folder=models)
    stock = StockWhisper(models / "whisper-base")
    peer = median([stock.decode_seconds(call, PLAYERS) for call in calls[:7]][1:])
    yield from _summary("Reply on Whisper", delays)
    yield "  over stock faster-whisper's decode time", f"{_typical(delays) / peer:.2f} of {peer * 1000:.0f} ms"


def on_vosk(models, args):
    cases = _calls(args.calls)
    calls = [CORPUS.say(case.voice, case.text) for case in cases]
    free = {"engine": "vosk", "models__folder": models}
    held = free | {"command": (sys.executable, "-m", quarter_core.__name__, COMMAND)}

    delays, memory = _time_calls(calls, **free)
    bare = BareVosk(store_at(models).ensure("vosk", "fr"), [case.text for case in cases])
    ended = [delay for call in calls if (delay := bare.delay(spoken_part(call))) is not None]
    yield from _summary("Reply on Vosk", delays)
    # A model that cannot tell silence from a held sound ends few calls, and late: the ratio then means nothing.
    yield "  calls that the bare Vosk loop ended within 5 s", f"{len(ended)} of {len(calls)}"
    if len(ended) > len(calls) / 2:
        yield "  over that loop's delay", f"{_typical(delays) / median(ended):.2f} of {median(ended) * 1000:.0f} ms"
    answered, seating_memory = _give_names(**free)
    yield "  names answered", f"{answered} of {NAMES}"
    yield "  memory with the system's voice (PSS, every process): calls, seating", f"{memory} MB, {seating_memory} MB"

    held_delays, _ = _time_calls(calls, **held)
    yield from _summary("On a quarter of one core", held_delays)
    yield "  over the free delay", f"{_typical(held_delays) / _typical(delays):.2f}"
    lost = sum(one is not None and other is None for one, other in zip(delays, held_delays, strict=True))
    yield "  calls that only the free host scored", str(lost)
    yield "  names answered", f"{_give_names(**held)[0]} of {NAMES}"


def _calls(count):
    """Never the same player twice running, which would be taken for one call."""
    cases = [case for case in CORPUS.call_cases() if case.players == PLAYERS and len(case.penalised) == 1]
    return [next(group) for _, group in groupby(cases, lambda case: case.penalised)][:count]


def _time_calls(calls, **host):
    # The first player judges, and cannot be called.
    with Table("--game", "trou", "--players", ",".join(("Tom", *PLAYERS)), **host, **SCOREKEEPER) as table:
        table.start(clip("start"))
        return [table.time_reply(call) for call in calls], _megabytes(table)


def _give_names(**host):
    answered = 0
    with Table("--game", "trou", **host, **SCOREKEEPER) as table:
        for _, voice, sentences in list(CORPUS.introductions(CORPUS.newcomers[0]))[:NAMES]:
            table.speaker.wait_for_silence()
            began = time.monotonic()
            if (report := table.say(CORPUS.say(voice, sentences[0]))) and report["say"]:
                table.speaker.wait_for_sound(began)
                answered += 1
        return answered, _megabytes(table)


def _megabytes(table):
    host = psutil.Process(table.host.process.pid)
    return round(sum(process.memory_full_info().pss for process in [host, *host.children(recursive=True)]) / 1e6)


def _typical(delays):
    return median(delay for delay in delays if delay is not None)


def _summary(title, delays):
    timed = [delay for delay in delays if delay is not None]
    yield f"{title}, median of the {len(timed)} in {len(delays)} calls that scored", f"{median(timed) * 1000:.0f} ms"
    yield "  slowest", f"{max(timed) * 1000:.0f} ms"
