"""python -m bench.hearing.in_the_room auto|parakeet [--models FOLDER]: a whole evening by sound, with echo."""

import argparse
import os
import signal
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from testkit.evening import Guests, call_and_undo, finish_the_round, keep_score, play_a_riddle, sit_down
from testkit.models import store_at
from testkit.room import Room
from testkit.room_host import Host
from testkit.room_players import is_question


def play(guests: Guests) -> None:
    sit_down(guests, "Philomène", "rare-name")
    call_and_undo(guests)
    finish_the_round(guests, "call-rare-name")
    guests.get("kartatrou", lambda state: state["game"] == "kartatrou")
    play_a_riddle(guests)
    guests.speaker.wait_for_sound(time.monotonic() - 1)
    guests.get("sheet", lambda state: state["game"] == "ardoise")
    if is_question(guests.host.reports[-1]):  # Whether the same people play.
        guests.tell("yes", lambda _: True)
    keep_score(guests)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.hearing.in_the_room")
    parser.add_argument("engine", choices=["auto", "parakeet"])
    parser.add_argument("--models", metavar="FOLDER", help="as the setting models.folder")
    parser.add_argument("--trace", action="store_true", help="as for play")
    args = parser.parse_args()
    settings = {"models__folder": store_at(args.models).folder, "voice__speed": 2, "trou__rounds": 1, "trou__pace": 2}
    with closing(Room(echo=True)) as room, TemporaryDirectory() as folder:
        os.environ.update(room.env)
        guests = Guests(room)
        host = guests.greeted_by(Host(room, Path(folder), *["--trace"] * args.trace, engine=args.engine, **settings))
        play(guests)
        host.stop(signal.SIGTERM)
        print(host.story(), f"\nsaid twice: {guests.repeats or 'nothing'}")


if __name__ == "__main__":
    main()
