"""python -m bench.hearing --engine whisper --recordings FOLDER"""

import argparse
from collections.abc import Mapping
from pathlib import Path

from audio.models import ModelStore
from bench.hearing import accuracy, evening, speed
from bench.hearing.corpus import SPLITS
from bench.hearing.peers import BareVosk, StockWhisper
from bench.hearing.trial import Hearer, Ours, Peer, Stage
from bench.speak import CACHE
from grammars.language import Language
from host.hearing import Ears
from host.settings import load_settings

PARTS = ("evening", "accuracy", "peers", "speed")


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m bench.hearing", description="How well and how fast the host hears."
    )
    parser.add_argument("--engine", choices=["vosk", "whisper"], required=True)
    parser.add_argument("--recordings", type=Path, metavar="FOLDER", help="holds cafe.ogg, talk.ogg and guesses/")
    parser.add_argument("--split", choices=SPLITS, default="held-out")
    parser.add_argument("--only", choices=PARTS, action="append", help="repeatable; by default, every part")
    parser.add_argument("--hours", type=float, default=4, help="the length of the simulated evening")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="a setting, as for play")
    parser.add_argument("--verbose", action="store_true", help="show every utterance that went wrong")
    args = parser.parse_args()
    parts = args.only or PARTS
    settings = load_settings(None, [*args.set, "trou.pace=manual"], {"engine": args.engine, "language": "fr"})
    stage, store = Stage(settings, Language("fr")), ModelStore(settings.models)

    if "evening" in parts:  # First, while this process holds nothing else.
        _show("A simulated evening", evening.measure(settings, args.split, args.hours))
    hearers: list[Hearer] = [Ours(Ears(settings, stage.language))] if "accuracy" in parts else []
    if "peers" in parts:
        hearers.append(Peer(StockWhisper(store.ensure("whisper", "fr")), CACHE / "peers"))
        if french_vosk := store.find("vosk", "fr"):
            hearers.append(Peer(BareVosk(french_vosk), cache=None))
        else:
            print("The French Vosk model is not on disk, so the bare Vosk loop is only timed, in Korean.\n")
    for hearer in hearers:
        _show(
            f"{hearer.name}, {args.split}", accuracy.measure(stage, hearer, args.split, args.recordings, args.verbose)
        )
    if "speed" in parts:
        calls = speed.french_calls(stage.language, args.split)
        delays = speed.whisper_delays(settings, calls) | speed.vosk_delays(settings, calls)
        _show("Speed and cost", delays | speed.footprint(args.engine, args.set))


def _show(title: str, figures: Mapping[str, str]) -> None:
    print(title, *(f"  {name:50} {figure}" for name, figure in figures.items()), "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
