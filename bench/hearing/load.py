"""python -m bench.hearing.load ENGINE FOLDER: the processor's load through nonstop talk, in the virtual room."""

import argparse
import time
from pathlib import Path

import platformdirs
import psutil

from audio.sound import RATE
from bench.hearing.corpus import load
from bench.hearing.recordings import Recordings
from bench.room.table import Table
from testkit.acoustics import clip
from testkit.models import store_at
from testkit.room_host import COMMAND
from testkit.room_players import is_question

MINUTE = 60 * RATE


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.hearing.load")
    parser.add_argument("engine")
    parser.add_argument("recordings", type=Path, metavar="FOLDER", help="see bench/hearing/recordings.py")
    parser.add_argument("--models", metavar="FOLDER", help="as the setting models.folder")
    parser.add_argument("--minutes", type=int, default=5, metavar="N")
    args = parser.parse_args()
    talk = Recordings(args.recordings, load("held-out")).long_talk
    command = ("env", f"XDG_CACHE_HOME={platformdirs.user_cache_path()}", COMMAND)  # Where the self-check is kept.
    settings = {"models__folder": store_at(args.models).folder, "trou__reader": "table", "voice__speed": 2}
    with Table("--game", "trou", "--players", "Tom,Léa,Hugo", engine=args.engine, command=command, **settings) as table:
        table.start(clip("start"))
        host, first = psutil.Process(table.host.process.pid), len(table.host.reports)
        family = [host, *host.children(recursive=True)]
        before, began = _processor_seconds(family), time.monotonic()
        for minute in range(args.minutes):
            table.room.say(talk[minute * MINUTE :][:MINUTE])
        share = (_processor_seconds(family) - before) / (time.monotonic() - began)
        megabytes = sum(process.memory_full_info().pss for process in family) / 1e6
        questions = sum(map(is_question, table.host.reports[first:]))
        print(f"{share:.0%} of a core; {megabytes:.0f} MB; {questions} questions; scores {table.host.state['scores']}")
        time.sleep(1)
        delay = table.time_reply(clip("lea-1"))
        print("a call a second later:", "not scored" if delay is None else f"answered in {delay * 1000:.0f} ms")
        print(*table.host.messages, sep="\n")


def _processor_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


if __name__ == "__main__":
    main()
