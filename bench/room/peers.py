"""What one would write first, to compare delays with: a bare Vosk loop, and stock faster-whisper."""

import json
import re
import time

import numpy as np

from audio.sound import FRAME, RATE

_LEAD = 0.5  # Seconds before the end of a call from which the loop is fed on the real clock.


class BareVosk:
    """One recogniser, with the calls as its grammar and Vosk's own end of speech."""

    def __init__(self, folder, sentences):
        import vosk

        vosk.SetLogLevel(-1)
        phrases = [" ".join(re.findall(r"\w+", sentence.lower())) for sentence in sentences] + ["[unk]"]
        self._recognizer = vosk.KaldiRecognizer(vosk.Model(str(folder)), RATE, json.dumps(phrases, ensure_ascii=False))

    def delay(self, call):
        """Seconds from the end of the call to its words. No device or voice adds to them, as they do to the host's."""
        sound = np.pad(call, (RATE, 5 * RATE))  # The virtual room is as silent.
        pcm = (np.clip(sound, -1, 1) * 32767).astype("<i2")
        ended = None
        for start in range(0, len(pcm), FRAME):
            from_end = (start + FRAME - RATE - len(call)) / RATE
            if from_end > -_LEAD:
                ended = ended or time.monotonic() - from_end
                time.sleep(max(0.0, ended + from_end - time.monotonic()))
            is_final = self._recognizer.AcceptWaveform(pcm[start : start + FRAME].tobytes())
            if is_final and json.loads(self._recognizer.Result())["text"] and from_end > 0:
                return time.monotonic() - ended
        return None


class StockWhisper:
    """faster-whisper's defaults on the same int8 model, with the names in its prompt."""

    def __init__(self, folder):
        from faster_whisper import WhisperModel

        self._model = WhisperModel(str(folder), device="cpu", compute_type="int8")

    def decode_seconds(self, sound, names):
        began = time.perf_counter()
        list(self._model.transcribe(sound, language="fr", initial_prompt=", ".join(names) + ".")[0])
        return time.perf_counter() - began
