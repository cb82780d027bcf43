"""Start-up time, processor time and memory, over the host and all its child processes."""

import signal
import time
from pathlib import Path
from statistics import median

import numpy as np
import psutil

from audio.sound import RATE
from bench.room.table import Table
from testkit.acoustics import CALLS, clip
from testkit.room_host import Host

GAME = ("--game", "trou", "--players", "Tom,Léa,Hugo,Inès")
QUIET_SECONDS = 20
ROOM_NOISE = 1e-3  # -60 dB: no real microphone gives zeros.


def start_up(models, _):
    with Table(*GAME, record=False, models__folder=models) as table:
        times, host = [], table.host
        for _ in range(5):
            host.stop(signal.SIGTERM)
            host = Host(table.room, table.folder, *GAME, models__folder=models)
            host.wait_until_listening()
            times.append(host.listening_at - host.started)
    yield "Start to listening on Whisper, median of 5", f"{median(times):.2f} s"


def at_rest(models, _):
    with Table(*GAME, record=False, models__folder=models, trou__reader="table") as table:
        time.sleep(12)  # Its introduction.
        for name in ["start", *(name for name, _ in CALLS)]:
            table.say(clip(name))
            time.sleep(3)
        host = psutil.Process(table.host.process.pid)
        processes = [host, *host.children()]
        before, began = [_processor_seconds(process) for process in processes], time.monotonic()
        table.room.say(np.random.default_rng(0).normal(0, ROOM_NOISE, QUIET_SECONDS * RATE))
        shares = [
            100 * (_processor_seconds(process) - seconds) / (time.monotonic() - began)
            for process, seconds in zip(processes, before, strict=True)
        ]
        memory = [process.memory_full_info() for process in processes]
    total = sum(part.pss for part in memory)
    yield "Processor in a quiet room", f"{sum(shares):.1f}% of a core"
    yield "  the host, then each child process", " + ".join(f"{share:.1f}" for share in shares)
    yield "Memory with Whisper and the system's voice (PSS)", f"{total / 1e6:.0f} MB"
    yield "  the host, then each child process", " + ".join(f"{part.pss / 1e6:.0f}" for part in memory)
    yield "  the same, with shared pages counted in each (RSS)", " + ".join(f"{part.rss / 1e6:.0f}" for part in memory)


def _processor_seconds(process):
    """From the scheduler's count of nanoseconds: the usual ticks are too coarse for so little."""
    return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{process.pid}/task").glob("*/schedstat")) / 1e9
