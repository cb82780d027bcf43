"""python -m bench.room [PART...] [--calls N] [--pages N] [--speaker COMMAND]"""

import argparse
import os
import shlex

from bench.room import cost, echo, over_speech, pages, replies, satellite
from bench.room.table import Table
from testkit.models import store_at

PARTS = {
    "whisper": replies.on_whisper,
    "vosk": replies.on_vosk,
    "pages": pages.with_pages,
    "over": over_speech.calls_over_the_host,
    "echo": echo.simulated_rooms,
    "rest": cost.at_rest,
    "start": cost.start_up,
}
WITH_SPEAKER = {"satellite": satellite.beside_local_devices, "satellite-over": satellite.over_its_voice}


def main():
    parser = argparse.ArgumentParser(prog="python -m bench.room", description="Measures the host in the virtual room.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--calls", type=int, default=12, metavar="N", help="calls in each part")
    parser.add_argument("--verbose", action="store_true", help="show what the host heard and said")
    parser.add_argument("--pages", type=int, default=20, metavar="N", help="table pages held open in the part `pages`")
    parser.add_argument("--models", metavar="FOLDER", help="as the setting models.folder")
    parser.add_argument(
        "--speaker", type=shlex.split, metavar="COMMAND", help=f"runs a smart speaker, for {' and '.join(WITH_SPEAKER)}"
    )
    args = parser.parse_args()
    parts = PARTS | (WITH_SPEAKER if args.speaker else {})
    Table.verbose = args.verbose
    if unknown := [part for part in args.parts if part not in parts]:
        parser.error(f"unknown part {unknown[0]}")
    store = store_at(args.models)
    for part in args.parts or parts:
        store.ensure("vosk" if part in ("vosk", *WITH_SPEAKER) else "whisper", "fr")
        for what, figure in parts[part](store.folder, args):
            print(f"{what:72} {figure}", flush=True)
        print(f"{'  load average':72} {os.getloadavg()[0]:.1f}", flush=True)


main()
