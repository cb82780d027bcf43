"""From the end of a call to the first sound of the reply, beside the peers."""

import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import numpy as np

from audio.sound import RATE
from bench.hearing.peers import BareVosk, StockWhisper
from bench.room.table import Table, spoken_part
from tests.hearing import korean
from tests.room.acoustics import CALLS, clip

# With real cards the host only answers. Tom judges.
PLAYERS = ("Tom", "Léa", "Hugo", "Inès")
SCOREKEEPER = {"trou__reader": "table"}


def on_whisper(models, count):
    calls = [clip(name) for name, _ in islice(cycle(CALLS), count)]
    with Table("--game", "trou", "--players", ",".join(PLAYERS), models__folder=models, **SCOREKEEPER) as table:
        table.start(clip("start"))
        delays = [table.time_reply(call) for call in calls]
    stock = StockWhisper(models / "whisper-base")
    peer = [stock.decode_seconds(call, PLAYERS) for call in calls[: len(CALLS) + 1]][1:]
    yield from _compared("Whisper", delays, "stock faster-whisper's decode time", peer)


def on_vosk(_, count):
    models, players = korean.models_folder(), korean.PLAYERS
    calls = [korean.say(f"{name} {korean.PENALTY}") for name in islice(cycle(players[1:]), count)]
    host = {"engine": "vosk", "command": (sys.executable, "-m", "bench.room.korean_host"), "models__folder": models}
    with Table("--game", "trou", "--players", ",".join(players), **host, **SCOREKEEPER) as table:
        table.start(korean.say(korean.START))
        delays = [table.time_reply(call) for call in calls]
    with tempfile.TemporaryDirectory() as folder:
        bare, grammar = BareVosk(models / "vosk-model-ko"), korean.language(Path(folder)).grammar("trou", players)
        peer = []
        for call in map(spoken_part, calls[:2]):
            for lead in range(RATE, RATE + 3200, 640):  # Its answers come on a grid of 0.2 s.
                at, _ = next(bare.results(np.concatenate([np.zeros(lead), call, np.zeros(4 * RATE)]), grammar))
                peer.append(at - (lead + len(call)) / RATE)
    yield from _compared("Vosk", delays, "the bare Vosk loop's delay", peer)


def _compared(engine, delays, peer_name, peer):
    timed = [delay for delay in delays if delay is not None]
    yield f"Reply on {engine}, median of {len(timed)} in {len(delays)} calls", f"{median(timed) * 1000:.0f} ms"
    yield "  slowest", f"{max(timed) * 1000:.0f} ms"
    yield f"  {peer_name}", f"{median(peer) * 1000:.0f} ms"
    yield "  ours over theirs", f"{median(timed) / median(peer):.2f}"
