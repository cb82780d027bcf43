"""The three graphs that audio.models.parakeet_conversion writes, run by onnxruntime."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from audio.errors import AudioError
from audio.native import import_onnxruntime
from audio.recognizers.heap import return_free_memory

Floats = NDArray[np.float32]
SUBSAMPLING = 8  # Rows of the spectrogram to a frame.
_FATAL = 4  # onnxruntime would otherwise print each error that it raises, an abort included.


class Aborted(Exception):
    """Another thread no longer wants the result."""


class Network:
    def __init__(self, folder: Path, threads: int) -> None:
        self._runtime = import_onnxruntime()
        try:
            self.tokens: list[str] = json.loads((folder / "tokens.json").read_bytes())
            self._encoder = self._open(folder / "encoder.onnx", threads)
            self._predictor = self._open(folder / "predictor.onnx", 1)
            self._joint = self._open(folder / "joint.onnx", 1)
        except Exception as error:  # onnxruntime's errors have no other base.
            raise AudioError(f"The model in {folder} cannot be loaded: {error}") from error
        return_free_memory()
        self.blank = len(self.tokens)
        self.first_state = np.zeros(self._predictor.get_inputs()[1].shape[1], np.float32)
        self._running = self._runtime.RunOptions()
        self._running.log_severity_level = _FATAL

    def abort(self) -> None:
        self._running.terminate = True

    def resume(self) -> None:
        self._running.terminate = False

    def encode(self, features: Floats) -> Floats:
        """A vector for each frame."""
        frames = np.arange(-(-len(features) // SUBSAMPLING))
        distances = np.arange(frames[-1], -len(frames), -1)
        pairs = frames[-1] - (frames[:, None] - frames)
        try:
            return self._run(self._encoder, features=features[None, None], distances=distances, pairs=pairs)[0]
        finally:
            return_free_memory()

    def predict(self, tokens: list[int], states: list[Floats]) -> list[Floats]:
        """The predictor's vectors and its states, after one more token on each of several paths."""
        return self._run(self._predictor, tokens=np.array(tokens, np.int64), state=np.stack(states))

    def join(self, sums: Floats) -> list[Floats]:
        """For each sum of a frame's vector and a predictor's, the probabilities of each token and of each duration."""
        return self._run(self._joint, sums=sums)

    def _open(self, file: Path, threads: int) -> Any:
        options = self._runtime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = _FATAL
        options.enable_cpu_mem_arena = False  # It would keep what the longest sound took.
        options.enable_mem_pattern = False  # It would keep a plan for every length of sound.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        return self._runtime.InferenceSession(str(file), options, providers=["CPUExecutionProvider"])

    def _run(self, session: Any, **inputs: NDArray[Any]) -> list[Floats]:
        try:
            return list(session.run(None, inputs, self._running))
        except Exception:
            if self._running.terminate:
                raise Aborted from None
            raise
