"""What one would write first, to compare with: stock faster-whisper, and a bare Vosk loop."""

import json
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from audio.recognizers import UNKNOWN
from audio.sound import FRAME, RATE, Samples
from grammars.parsing.grammar import Grammar
from grammars.phonetic.phrases import sample_phrases


class StockWhisper:
    """faster-whisper's defaults on the same int8 model, with the names in its prompt."""

    name = "stock faster-whisper"

    def __init__(self, folder: Path, language: str = "fr", threads: int = 0) -> None:
        from faster_whisper import WhisperModel

        self._model = WhisperModel(str(folder), device="cpu", compute_type="int8", cpu_threads=threads)
        self._language = language

    def transcribe(self, sound: Samples, names: Sequence[str]) -> list[str]:
        segments, _ = self._model.transcribe(sound, language=self._language, initial_prompt=", ".join(names) + ".")
        return [segment.text.strip() for segment in segments]

    def sentences(self, sound: Samples, grammar: Grammar) -> list[str]:
        return self.transcribe(sound, grammar.players)

    def decode_seconds(self, sound: Samples, names: Sequence[str]) -> float:
        began = time.perf_counter()
        self.transcribe(sound, names)
        return time.perf_counter() - began


class BareVosk:
    """One recogniser with our phrases as its grammar, and Vosk's own end of speech."""

    name = "bare Vosk loop"

    def __init__(self, folder: Path) -> None:
        import vosk

        vosk.SetLogLevel(-1)
        self._vosk, self._model = vosk, vosk.Model(str(folder))

    def results(self, sound: Samples, grammar: Grammar) -> Iterator[tuple[float, str]]:
        """Each result, with the time at which it would come if the sound were live."""
        phrases = [phrase.lower() for phrase in sample_phrases(grammar, UNKNOWN)] + [UNKNOWN]
        known = [phrase for phrase in phrases if all(self._model.vosk_model_find_word(w) > 0 for w in phrase.split())]
        recognizer = self._vosk.KaldiRecognizer(self._model, RATE, json.dumps(known, ensure_ascii=False))
        pcm, now = (np.clip(sound, -1, 1) * 32767).astype("<i2"), 0.0
        for start in range(0, len(pcm), FRAME):
            began = time.perf_counter()
            ended = recognizer.AcceptWaveform(pcm[start : start + FRAME].tobytes())
            text = json.loads(recognizer.Result())["text"] if ended else ""
            now = max(now, (start + FRAME) / RATE) + time.perf_counter() - began
            if text:
                yield now, text
        if text := json.loads(recognizer.FinalResult())["text"]:
            yield now, text

    def sentences(self, sound: Samples, grammar: Grammar) -> list[str]:
        return [text for _, text in self.results(sound, grammar)]
