"""Load time, idle CPU and memory of the ears. speed.py runs it in a process of its own."""

import json
import sys
import time
from pathlib import Path

import numpy as np
import psutil

from audio.files.recordings import read_recording
from audio.sound import FRAME
from audio.speech.segmenter import FRAME_SECONDS
from grammars.language import Language
from grammars.parsing.grammar import grammar_for
from host.events import Listening
from host.hearing import Ears
from host.settings import load_settings

_CLIPS = Path(__file__).parents[2] / "testkit/clips/fr"
_IDLE_SECONDS = 15


def main(engine: str, assignments: list[str]) -> dict[str, str]:
    began = time.perf_counter()
    language = Language("fr")
    ears = Ears(load_settings(None, assignments, {"engine": engine}), language, live=True)
    ears.expect(Listening(grammar_for(language, "trou", ("Léa", "Hugo", "Inès", "Tom"))))
    loaded = time.perf_counter() - began
    for path in sorted(_CLIPS.glob("*.ogg")):
        for frame in read_recording(path):
            ears.feed(frame, 0)
        ears.flush(0)

    quiet = np.random.default_rng(0).normal(0, 1e-3, (int(_IDLE_SECONDS / FRAME_SECONDS), FRAME)).astype(np.float32)
    began, spent = time.perf_counter(), time.process_time()
    for index, frame in enumerate(quiet):
        time.sleep(FRAME_SECONDS)
        ears.feed(frame, index * FRAME_SECONDS)
    share = (time.process_time() - spent) / (time.perf_counter() - began)
    return {
        f"{engine}: loading the language and the model": f"{loaded:.2f} s",
        f"{engine}: CPU of the ears in a quiet room": f"{share:.1%} of a core",
        f"{engine}: memory after hearing the test clips": f"{psutil.Process().memory_info().rss >> 20} MB",
    }


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1], sys.argv[2:])))
