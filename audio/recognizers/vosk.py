"""Vosk in grammar mode, with a second pass against frequent words."""

import json
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from audio.errors import AudioError
from audio.native import import_vosk
from audio.recognizers import UNKNOWN, Expectation, Transcript
from audio.sound import RATE, Samples


class VoskRecognizer:
    def __init__(self, folder: Path, spellings: Mapping[str, Sequence[str]]) -> None:
        """`spellings` says what to listen for in place of words that the model may lack."""
        self._vosk = import_vosk()
        self._vosk.SetLogLevel(-1)
        try:
            self._model = self._vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing more precise.
            raise AudioError(f"Vosk cannot load the model in {folder}. Run: troubadour models") from error
        self._spellings = spellings
        self._spell = lru_cache(maxsize=8192)(self._spelling)
        self._phrases: object = None
        self._first_pass: Any = None
        self._free_pass: Any = None
        self._rivals: list[str] = []

    def expect(self, expectation: Expectation) -> None:
        if expectation.phrases is self._phrases:
            return
        self._phrases = expectation.phrases
        # Always a new decoder: changing the grammar of one that has had sound kills the process.
        self._first_pass = self._decoder([*self._spelt(expectation.phrases()), *self._spelt([UNKNOWN])])
        self._rivals = self._spelt([*expectation.rivals, UNKNOWN])

    def knows(self, word: str) -> bool:
        return bool(self._spelt([word]))

    def transcribe(self, sound: Samples) -> Transcript:
        pcm = (np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()
        text = _decode(self._first_pass, pcm)
        rivals = self._rivals
        return Transcript(
            text,
            against_rivals=cache(lambda: _decode(self._decoder([*self._spelt(text.split(UNKNOWN)), *rivals]), pcm)),
            unprompted=lambda: Transcript(self._decode_freely(pcm)),
        )

    def _decode_freely(self, pcm: bytes) -> str:
        self._free_pass = self._free_pass or self._vosk.KaldiRecognizer(self._model, RATE)
        return _decode(self._free_pass, pcm)

    def _decoder(self, phrases: list[str]) -> Any:
        if not phrases:  # An empty grammar kills the process.
            return None
        return self._vosk.KaldiRecognizer(self._model, RATE, json.dumps(phrases, ensure_ascii=False))

    def _spelt(self, phrases: Iterable[str]) -> list[str]:
        """The phrases that the model can say whole. It would keep the rest of one that has an unknown word."""
        spelt = ([self._spell(word) for word in phrase.split()] for phrase in phrases)
        return [" ".join(words) for words in spelt if words and all(words)]

    def _spelling(self, written: str) -> str:
        """The word as the model's vocabulary has it, or nothing."""
        word = unicodedata.normalize("NFC", written).lower().replace("’", "'").strip(",.!?")
        bare = "".join(letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))
        for whole in (word, *self._spellings.get(word, ()), word.replace("œ", "oe"), bare):
            for way in (whole, whole.replace("-", " "), whole.replace("-", " ").replace("'", "' ")):
                if way.split() and all(self._model.vosk_model_find_word(part) > 0 for part in way.split()):
                    return " ".join(way.split())
        return ""


def _decode(decoder: Any, pcm: bytes) -> str:
    if decoder is None:
        return ""
    decoder.AcceptWaveform(pcm)  # Vosk's own end of speech is not acted on: the whole sound is one utterance.
    return str(json.loads(decoder.FinalResult())["text"])
