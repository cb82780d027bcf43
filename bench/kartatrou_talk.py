"""How long the host talks in Kartatrou, from --audio-out with the system voice.

python -m bench.kartatrou_talk [COMMAND]: the command defaults to this checkout's, and may be another release's.
A reply lasts from its first sound to its last, with its cue and the gaps between its lines.
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

GAP = 14.0  # Seconds between sentences: longer than any reply, and shorter than the wait for a hint.
SILENCE = 0.003


def riddle(guess: str) -> list[str]:
    return ["je devine chez Lili", "trois trous", "elle vaut un", guess]


SCENES = {
    "first swap": ([], ["j'échange"]),
    "later swaps, mean of 12": (["j'échange"], ["j'échange"] * 12),
    "first « Je devine »": ([], riddle("moins deux")),
    "second « Je devine », right": ([*riddle("plus un"), "j'échange", "j'échange"], riddle("moins deux")),
    "second « Je devine », wrong": ([*riddle("moins deux"), "j'échange", "j'échange"], riddle("plus un")),
    "second « Je devine », right again": ([*riddle("moins deux"), "j'échange", "j'échange"], riddle("moins deux")),
}


def seconds_of_talk(command: str, before: list[str], measured: list[str]) -> list[float]:
    """For each measured sentence. The verdict is added to the guess, without the 2 s of suspense."""
    with TemporaryDirectory() as folder:
        wav = Path(folder, "host.wav")
        flags = ["--game", "kartatrou", "--players", "Tom,Lili,Maman", "--seed", "1", "--set", "voice.engine=system"]
        flags += ["--text", "--json", "--no-web", "--data-dir", folder, "--audio-out", str(wav)]
        lines = "".join(f"+{GAP}\n{text}\n" for text in ["c'est parti", *before, *measured]) + f"+{GAP}\n"
        played = subprocess.run([command, "play", *flags], input=lines, capture_output=True, text=True, check=True)
        sound, rate = soundfile.read(wav)
    loud = np.flatnonzero(np.abs(sound) > SILENCE) / rate
    starts = [report["t"] for report in map(json.loads, played.stdout.splitlines()) if report["heard"]]
    return [_talk(loud[(loud >= start) & (loud < start + GAP)]) for start in starts[-len(measured) :]]


def _talk(loud: np.ndarray) -> float:
    """A silence longer than any within a reply is the wait for the verdict."""
    steps = np.diff(loud)
    return float(steps[steps < 0.8].sum())


def main() -> None:
    command = sys.argv[1] if sys.argv[1:] else str(Path(sys.executable).with_name("troubadour"))
    for name, (before, measured) in SCENES.items():
        seconds = seconds_of_talk(command, before, measured)
        print(f"{name}: {(mean if 'swap' in name else sum)(seconds):.1f} s", flush=True)


if __name__ == "__main__":
    main()
