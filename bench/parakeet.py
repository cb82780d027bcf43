"""Parakeet beside stock faster-whisper, on the same clips. Each engine runs in a process of its own.

python -m bench.parakeet [--threads N]          time and memory, on the self-check's synthetic calls and near misses
python -m bench.parakeet --recordings FOLDER    words wrong, in a third of the real sentences that its index.tsv lists
"""

import argparse
import csv
import multiprocessing
import re
import resource
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import soundfile
import soxr
from unicode_rbnf import RbnfEngine

from audio.models import Kind, ModelStore
from audio.recognizers.parakeet.spelling import plain
from audio.sound import RATE, Samples
from grammars.language import Language
from host.hearing.engines import load_parakeet
from host.settings import load_settings

ENGINES: tuple[Kind, ...] = ("parakeet", "whisper")
CALLS = Path(__file__).parents[1] / "grammars/fr/demo/self-check"
READERS = ("artikulate", "jlo")  # The others' texts are annotated, or missing.
NAMES = ("Léa", "Hugo", "Inès", "Camille")
MOVES = [f"{move} {name}" for move in ("pénalité pour", "une pénalité pour", "tu mets douze à") for name in NAMES]


def load(engine: Kind, threads: int, names: tuple[str, ...]) -> Callable[[Samples], str]:
    folder = ModelStore(load_settings().models).ensure(engine, "fr")
    if engine == "parakeet":
        model = load_parakeet(folder, Language("fr"), threads)
        return lambda sound: model.hear(sound).transcripts(names)[0].text
    from faster_whisper import WhisperModel

    stock = WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)
    prompt = ", ".join(names) + "." if names else None
    return lambda sound: "".join(part.text for part in stock.transcribe(sound, "fr", initial_prompt=prompt)[0])


def speed(engine: Kind, threads: int) -> float:
    calls = [read(file) for file in sorted(CALLS.glob("*.ogg"))]
    loading, transcribe = timed(load, engine, threads, NAMES)
    transcribe(calls[0])
    began = time.process_time()
    seconds = median(timed(transcribe, call)[0] for call in calls)
    load_per_second = (time.process_time() - began) / (sum(map(len, calls)) / RATE)
    print(
        f"{engine}: {seconds:.3f} s for a clip of {median(map(len, calls)) / RATE:.1f} s (medians of {len(calls)}),"
        f" {load_per_second:.2f} s of processor for each second, checked and loaded in {loading:.1f} s,"
        f" {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB at most"
    )
    return seconds


def steps(threads: int) -> None:
    model = load_parakeet(ModelStore(load_settings().models).ensure("parakeet", "fr"), Language("fr"), threads)
    rows = []
    for file in sorted(CALLS.glob("*.ogg")):
        encoding, heard = timed(model.hear, read(file))
        rows.append((encoding, timed(heard.transcripts, NAMES)[0], timed(heard.score, MOVES)[0]))
    encoding, searching, scoring = map(median, zip(*rows, strict=True))
    print(f"parakeet: encoder {encoding:.3f} s, transcripts {searching:.3f} s, {len(MOVES)} scores {scoring:.3f} s")


def words_wrong(engine: Kind, threads: int, folder: Path) -> None:
    transcribe = load(engine, threads, ())
    with (folder / "index.tsv").open(encoding="utf-8") as index:
        rows = csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE)
        sentences = [row for row in rows if row["speaker id"] in READERS and row["kind"] in ("read", "device")]
    said = {row["file"]: words(row["text"]) for row in sentences[::3]}
    wrong = sum(edits(right, words(transcribe(read(folder / file)))) for file, right in said.items())
    print(f"{engine}: {wrong} words wrong of {sum(map(len, said.values()))}, in {len(said)} sentences")


def words(text: str) -> list[str]:
    french = RbnfEngine.for_language("fr")
    return plain(re.sub(r"\d+", lambda digits: f" {french.format_number(int(digits[0])).text} ", text)).split()


def edits(right: list[str], heard: list[str]) -> int:
    row = list(range(len(heard) + 1))
    for word in right:
        above, row = row, [row[0] + 1]
        for index, other in enumerate(heard):
            row.append(min(above[index] + (word != other), above[index + 1] + 1, row[-1] + 1))
    return row[-1]


def read(file: Path) -> Samples:
    sound, rate = soundfile.read(file, dtype="float32", always_2d=True)
    return soxr.resample(sound.mean(1), rate, RATE)


def timed(action, *arguments):
    began = time.perf_counter()
    result = action(*arguments)
    return time.perf_counter() - began, result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--recordings", type=Path)
    args = parser.parse_args()
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as apart:
        if args.recordings:
            for engine in ENGINES:
                apart.apply(words_wrong, (engine, args.threads, args.recordings))
        else:
            ours, stock = (apart.apply(speed, (engine, args.threads)) for engine in ENGINES)
            print(f"Parakeet is {stock / ours:.1f} times as fast")
            apart.apply(steps, (args.threads,))
        apart.close()
        apart.join()


if __name__ == "__main__":
    main()
