"""python -m bench.hearing --engine vosk --recordings FOLDER [PART...]"""

import argparse
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from bench.hearing import calls, evening, numbers, own_words, scores, seating, talk
from bench.hearing.corpus import SPLITS, load
from bench.hearing.recordings import Recordings
from bench.hearing.stage import Stage
from grammars.language import Language
from host.hearing import Ears
from host.hearing.engines import ENGINES
from host.settings import load_settings

PARTS = {
    "calls": calls.calls,
    "rare-calls": calls.rare_calls,
    "near-misses": calls.near_misses,
    "guesses": numbers.guesses,
    "scores": scores.scores,
    "scenes": calls.scenes,
    "numbers": numbers.lone_numbers,
    "seating": seating.seating,
    "talk": talk.talk,
}
ON_REQUEST = ("own-words", "evening")
NEED_RECORDINGS = ("scenes", "numbers", "talk")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.hearing", description="Measures how well the host hears.")
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"by default {', '.join(PARTS)}; also {', '.join(ON_REQUEST)}"
    )
    parser.add_argument("--engine", choices=["auto", *ENGINES], required=True)
    parser.add_argument("--recordings", type=Path, metavar="FOLDER", help="see bench/hearing/recordings.py")
    parser.add_argument("--words", type=Path, metavar="FILE", help="for own-words: see bench/hearing/own_words.py")
    parser.add_argument("--split", choices=SPLITS, default="held-out")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="a setting, as for play")
    parser.add_argument("--verbose", action="store_true", help="show what went wrong; only with --split tuning")
    parser.add_argument(
        "--match", default="", metavar="REGEX", help="only the synthetic cases whose 'VOICE TEXT' match"
    )
    args = parser.parse_intermixed_args()
    parts = args.parts or [part for part in PARTS if args.recordings or part not in NEED_RECORDINGS]
    for part in parts:
        if part not in (*PARTS, *ON_REQUEST):
            parser.error(f"unknown part {part}")
        if part in NEED_RECORDINGS and not args.recordings:
            parser.error(f"the part {part} needs --recordings")
    if "own-words" in parts and not args.words:
        parser.error("the part own-words needs --words")
    if (args.verbose or args.match) and args.split != "tuning":
        parser.error("--verbose and --match go with --split tuning: held-out errors must stay unseen")

    settings = load_settings(None, [*args.set, "trou.pace=manual"], {"engine": args.engine, "language": "fr"})
    language, corpus = Language("fr"), load(args.split)
    recordings = Recordings(args.recordings, corpus) if args.recordings else None
    with closing(Ears(settings, language)) as ears:
        stage = Stage(settings, language, ears, corpus, recordings, args.verbose, args.match)
        print(f"{ears.names}, {args.split}")
        measures = PARTS | {
            "own-words": partial(own_words.own_words, path=args.words),
            "evening": evening.evening,
        }
        for part in parts:
            began = time.process_time()
            for row, figure in measures[part](stage):
                print(f"  {row:44} {figure}", flush=True)
            print(f"  ({part}: {time.process_time() - began:.0f} s of processor time)", flush=True)


if __name__ == "__main__":
    main()
