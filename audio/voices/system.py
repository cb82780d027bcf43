"""The system's voice, through pyttsx3. Runs as a process of its own: system.py LANGUAGE SPEED."""

import os
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from audio.native import start_pyttsx3
from audio.voices.process import Synthesiser, serve

WORDS_PER_MINUTE = 165


def load(language: str, speed: float) -> Synthesiser:
    # eSpeak NG connects to PulseAudio even to write a file, and would wait half a minute for one that is frozen.
    os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"
    engine = start_pyttsx3()
    engine.setProperty("voice", _voice_for(language, engine.getProperty("voices")))
    engine.setProperty("rate", round(WORDS_PER_MINUTE * speed))
    # pyttsx3 would apply both at the first line, and at once cancel whatever eSpeak NG had not yet got round to.
    engine.proxy.setBusy(False)
    _wait_for_espeak()
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())

    def synthesise(text: str) -> bytes:
        with _scratch_file() as path:
            finished.clear()
            engine.save_to_file(text, str(path))
            engine.runAndWait()
            # runAndWait can return early, and a line asked for too soon after another comes out empty.
            finished.wait()
            _wait_for_espeak()
            return path.read_bytes()

    return synthesise


def _voice_for(language: str, voices: list[Any]) -> str:
    """The voice's exact id: given anything else, pyttsx3 silently stays English."""
    named = [voice for voice in voices if voice.id.rpartition("/")[2] == language]
    speaking = [voice for voice in voices if any(str(code).startswith(language) for code in voice.languages)]
    if not named and not speaking:
        raise RuntimeError(f"it has no voice for the language {language}")
    return str((named or speaking)[0].id)


def _wait_for_espeak() -> None:
    espeak = sys.modules.get("pyttsx3.drivers._espeak")
    while espeak is not None and espeak.IsPlaying():
        time.sleep(0.001)


@contextmanager
def _scratch_file() -> Iterator[Path]:
    """pyttsx3 only writes to files. One in memory still works when the disk is full."""
    if sys.platform == "linux":
        with os.fdopen(os.memfd_create("speech")) as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "speech.wav")


if __name__ == "__main__":
    serve(lambda: load(sys.argv[1], float(sys.argv[2])))
