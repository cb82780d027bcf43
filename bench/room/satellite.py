"""The host on a smart speaker's software, such as linux-voice-assistant, beside the host on the same room's devices."""

from statistics import median

from bench.room.over_speech import calls_over_the_host
from bench.room.replies import SCOREKEEPER
from bench.room.table import Table
from testkit.acoustics import CALLS, clip


def beside_local_devices(models, args):
    host = {"engine": "vosk", "models__folder": models, "echo": True}
    typical = {}
    for where, speaker in (("local devices", None), ("the smart speaker", args.speaker)):
        with Table("--game=trou", "--players=Tom,Léa,Hugo,Inès", satellite=speaker, **host, **SCOREKEEPER) as table:
            table.start(clip("start"))
            delays = [table.time_reply(clip(CALLS[n % len(CALLS)][0])) for n in range(args.calls)]
        timed = [delay * 1000 for delay in delays if delay is not None]
        typical[where] = median(timed)
        title = f"Reply on {where}, median of the {len(timed)} in {args.calls} calls that scored"
        yield title, f"{median(timed):.0f} ms ({min(timed):.0f} to {max(timed):.0f})"
    yield "  added by the smart speaker", f"{typical['the smart speaker'] - typical['local devices']:.0f} ms"


def over_its_voice(models, args):
    yield from calls_over_the_host(models, args, engine="vosk", satellite=args.speaker)
