"""Calls made while the host reads a card, in a room where it hears itself."""

import random
import time
from itertools import cycle

from bench.room.table import Table
from testkit.acoustics import CALLS, clip


def calls_over_the_host(models, args, **more):
    chance, calls = random.Random(0), cycle(CALLS)
    made = right = overlapping = 0
    called = dict.fromkeys(("Léa", "Hugo", "Inès"), 0)
    settings = {"models__folder": models, "trou__pace": 2, "trou__rounds": 20} | more
    with Table("--game", "trou", "--players", ",".join(called), "--seed", "1", echo=True, **settings) as table:
        host, speaker = table.host, table.speaker
        while made < args.calls:
            if host.state["cards_read"] == 0:
                speaker.wait_for_silence(1)
                table.start(clip("start"))
            card = host.state["cards_read"]
            host.wait_for(lambda: host.state["cards_read"] != card)  # noqa: B023
            if host.state["cards_read"] == 0:
                continue
            speaker.wait_for_sound(time.monotonic())
            time.sleep(chance.uniform(0.05, 0.4))
            name, player = next(calls)
            before, since = host.state["scores"], time.monotonic()
            table.say(clip(name), limit=1.5)
            made += 1
            called[player] += 1
            right += host.state["scores"] == before | {player: before[player] + 1}
            overlapping += sum(at < since + 1 for at in speaker.loud_times(since)) / 100
        uncalled = sum(max(0, score - called[player]) for player, score in host.state["scores"].items())
        extra = len(host.heard) - made - sum(report["intent"] == "start" for report in host.heard)
    yield f"Calls made over the host, with echo (on average {overlapping / made:.1f} s over it)", f"{right} of {made}"
    yield "  penalties that nobody called", str(uncalled)
    yield "  utterances heard beyond those spoken", str(max(0, extra))
