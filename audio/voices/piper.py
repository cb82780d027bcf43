"""A natural voice, through Piper. Runs as a process of its own: piper.py MODEL SPEED."""

import ctypes
import io
import json
import os
import sys
import wave
from pathlib import Path

from audio.native import import_onnxruntime, import_piper
from audio.voices.process import Synthesiser, serve


def load(model: Path, speed: float) -> Synthesiser:
    onnxruntime, piper = import_onnxruntime(), import_piper()
    # PiperVoice.load would take every core, spin on them, and keep the memory of its longest sentence.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = max(1, (os.cpu_count() or 1) // 2)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
    voice = piper.PiperVoice(session=session, config=config)
    manner = piper.SynthesisConfig(length_scale=config.length_scale / speed)

    def synthesise(text: str) -> bytes:
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            file.setparams((1, 2, config.sample_rate, 0, "NONE", ""))
            voice.synthesize_wav(text, file, manner, set_wav_format=False)
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)  # glibc would keep up to 100 MB that the sentence no longer needs.
        return sound.getvalue()

    return synthesise


if __name__ == "__main__":
    serve(lambda: load(Path(sys.argv[1]), float(sys.argv[2])))
