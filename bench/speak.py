"""Make synthetic speech with Kokoro (Apache-2.0), as 16 kHz mono files. Needs espeak-ng and npm.

Each line of standard input is FILE, VOICE and TEXT, between tabs:

    printf 'lea.ogg\\tsiwis\\tPénalité pour Léa !\\n' | python -m bench.speak

VOICE is siwis (the one native French voice; SIWIS data, CC BY 4.0), low or child (the same, shifted), or another
Kokoro voice, whose timbre is borrowed: im_nicola, ef_dora, pf_dora, hf_alpha, hm_omega... Those have an accent and
garble some lines. Spell for the ear where espeak-ng errs: « plusse deux ». Voices named af_, am_, bf_ or bm_ speak
English.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
import tarfile
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import platformdirs
import soundfile
import soxr

from audio.native import import_onnxruntime
from audio.sound import RATE, Samples

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
MODEL_RATE = 24000
CACHE = platformdirs.user_cache_path("troubadour-bench")
SHIFTS = {"siwis": 1.0, "low": 0.84, "child": 1.16}


def speak(voice: str, text: str) -> Samples:
    session, vocabulary = _model()
    ids = [vocabulary[phoneme] for phoneme in _phonemes(text, voice) if phoneme in vocabulary]
    shift = SHIFTS.get(voice, 1.0)
    inputs = {
        "input_ids": np.array([[0, *ids, 0]]),
        "style": _style(voice)[len(ids)][None],
        "speed": np.array([1 / shift], "f4"),
    }
    sound = soxr.resample(session.run(None, inputs)[0][0], MODEL_RATE * shift, RATE)
    loud = np.flatnonzero(abs(sound) > 0.01)
    sound = sound[max(0, loud[0] - 400) : loud[-1] + 800]
    return np.asarray(0.5 * sound / abs(sound).max(), np.float32)


def clip(voice: str, text: str) -> Samples:
    """The same as `speak`, made only once: clips are kept in the user's cache."""
    path = CACHE / "clips" / f"{voice}-{hashlib.sha256(text.encode()).hexdigest()[:16]}.flac"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}.part")
        soundfile.write(unfinished, speak(voice, text), RATE, format="FLAC")
        unfinished.replace(path)
    return np.asarray(soundfile.read(path, dtype="float32")[0])


@cache
def _model() -> "tuple[InferenceSession, dict[str, int]]":
    from huggingface_hub import hf_hub_download

    onnxruntime = import_onnxruntime()
    vocabulary = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text())["model"]["vocab"]
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options), vocabulary


def _style_table(name: str) -> Samples:
    package = CACHE / "kokoro-js-1.2.1.tgz"
    if not package.exists():  # Kokoro's makers ship its voices in their npm package.
        CACHE.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "pack", "-s", "kokoro-js@1.2.1"], cwd=CACHE, check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(package) as archive:
        member = archive.extractfile(f"package/voices/{name}.bin")
        assert member is not None
        return np.frombuffer(member.read(), "f4").reshape(-1, 256).copy()


def _speaks_english(voice: str) -> bool:
    return voice.startswith(("af_", "am_", "bf_", "bm_"))


@cache
def _style(voice: str) -> Samples:
    if _speaks_english(voice):
        return _style_table(voice)
    french = _style_table("ff_siwis")
    if voice not in SHIFTS:  # The first half of a style is timbre, the second prosody.
        other = _style_table(voice)
        french[:, :128] = other[:, :128]
        french[:, 128:] = (french[:, 128:] + other[:, 128:]) / 2
    return french


def _phonemes(text: str, voice: str) -> str:
    language = "en-us" if _speaks_english(voice) else "fr"
    clauses = []
    for clause, mark in re.findall(r"([^,.!?]*\w[^,.!?]*)([,.!?]?)", text):
        ipa = subprocess.check_output(["espeak-ng", "-q", "--ipa", "-v", language, clause], text=True)
        if "(en)" in ipa:
            raise ValueError(f"espeak-ng reads part of {clause!r} as English: spell it for the ear")
        clauses.append(" ".join(ipa.split()).replace("-", "") + mark)
    return " ".join(clauses)


if __name__ == "__main__":
    for line in sys.stdin:
        file, voice_name, sentence = line.rstrip("\n").split("\t")
        soundfile.write(file, speak(voice_name, sentence), RATE)
