"""From the end of a call to the first sound of the reply, beside the peers."""

import sys
import tempfile
from itertools import cycle, islice
from statistics import median

import numpy as np

from audio.sound import RATE
from bench.hearing.peers import BareVosk, StockWhisper
from bench.room import korean_host
from bench.room.table import Table, spoken_part
from grammars.parsing.grammar import grammar_for
from testkit import korean
from testkit.acoustics import CALLS, clip

# With real cards the host only answers. Tom judges.
PLAYERS = ("Tom", "Léa", "Hugo", "Inès")
SCOREKEEPER = {"trou__reader": "table"}


def on_whisper(models, args):
    calls = [clip(name) for name, _ in islice(cycle(CALLS), args.calls)]
    with Table("--game", "trou", "--players", ",".join(PLAYERS), models__folder=models, **SCOREKEEPER) as table:
        table.start(clip("start"))
        delays = [table.time_reply(call) for call in calls]
    stock = StockWhisper(models / "whisper-base")
    peer = [stock.decode_seconds(call, PLAYERS) for call in calls[: len(CALLS) + 1]][1:]
    yield from _compared("Whisper", delays, "stock faster-whisper's decode time", peer)


def on_vosk(_, args):
    models, players = korean.models_folder(), korean.PLAYERS
    host = {"engine": "vosk", "command": (sys.executable, "-m", korean_host.__name__), "models__folder": models}
    for order, wording in korean_host.CALLS.items():
        calls = [korean.say(wording.format(player=name)) for name in players[1:]]
        with Table("--game", "trou", "--players", ",".join(players), **host, **SCOREKEEPER) as table:
            table.start(korean.say(korean.START))
            delays = [table.time_reply(call) for call in islice(cycle(calls), args.calls)]
        peer = list(_bare_vosk_delays(models, calls))
        yield from _compared(f"Vosk, {order}", delays, "the bare Vosk loop's delay", peer)


def _bare_vosk_delays(models, calls):
    with tempfile.TemporaryDirectory() as folder:
        grammar = grammar_for(korean_host.tiny_language(folder), "trou", korean.PLAYERS)
        bare = BareVosk(models / "vosk-model-ko")
        for call in map(spoken_part, calls):
            for lead in range(RATE, RATE + 3200, 640):  # So that the call ends anywhere within one of its chunks.
                at, _ = next(bare.results(np.concatenate([np.zeros(lead), call, np.zeros(4 * RATE)]), grammar))
                yield at - (lead + len(call)) / RATE


def _compared(engine, delays, peer_name, peer):
    timed = [delay for delay in delays if delay is not None]
    yield f"Reply on {engine}, median of {len(timed)} in {len(delays)} calls", f"{median(timed) * 1000:.0f} ms"
    yield "  slowest", f"{max(timed) * 1000:.0f} ms"
    yield f"  {peer_name}", f"{median(peer) * 1000:.0f} ms"
    yield "  ours over theirs", f"{median(timed) / median(peer):.2f}"
