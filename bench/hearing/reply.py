"""python -m bench.hearing.reply ENGINE [--quarter]: from the end of a clear call to the reply, in the virtual room."""

import argparse
import os
import shlex
import sys
from itertools import groupby
from statistics import median

import platformdirs
import psutil

from bench.hearing.corpus import load
from bench.room import quarter_core
from bench.room.table import Table
from testkit.acoustics import clip
from testkit.models import store_at
from testkit.room_host import COMMAND


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.hearing.reply")
    parser.add_argument("engine")
    parser.add_argument("--quarter", action="store_true", help="hold the host to a quarter of one core")
    parser.add_argument("--models", metavar="FOLDER", help="as the setting models.folder")
    parser.add_argument("--command", default=str(COMMAND), help="another release's `troubadour`, to compare with")
    parser.add_argument("--calls", type=int, default=12, metavar="N")
    args = parser.parse_args()
    corpus = load("held-out")
    players = corpus.tables[0]
    cases = [case for case in corpus.call_cases() if case.players == players and len(case.penalised) == 1]
    cases = [next(same) for _, same in groupby(cases, lambda case: case.penalised)]  # Or they would count once.
    held = [sys.executable, "-m", quarter_core.__name__] * args.quarter
    cache = f"XDG_CACHE_HOME={platformdirs.user_cache_path()}"  # Where the self-check is remembered.
    settings = {"models__folder": store_at(args.models).folder, "trou__reader": "table", "voice__speed": 2}
    flags, command = ("--game", "trou", "--players", ",".join(("Tom", *players))), shlex.split(args.command)
    with Table(*flags, engine=args.engine, command=("env", cache, *held, *command), **settings) as table:
        table.start(clip("start"))
        delays = [table.time_reply(corpus.say(case.voice, case.text)) for case in cases[: args.calls]]
        host = psutil.Process(table.host.process.pid)
        family = host.children(recursive=True) + [host] * (not args.quarter)
        megabytes = sum(process.memory_full_info().pss for process in family) / 1e6
    timed = sorted(round(delay * 1000) for delay in delays if delay is not None)
    print(f"median {median(timed)} ms of {timed}; {megabytes:.0f} MB; load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
