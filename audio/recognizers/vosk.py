"""Vosk, decoding while people speak.

Vosk makes a bigram model of the phrases that it is given, and can write only their words. The phrases therefore
include frequent words, so that talk comes out as talk. Its few best paths are the transcript. To rescore some
sentences, it decodes the sound again with those alone.

Each segment ends with `FinalResult`, which drops the i-vector state. Keeping it helps in noise but harms in quiet,
and at a table the next segment is another voice, at another level.
"""

import json
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from audio.errors import AudioError
from audio.native import import_vosk
from audio.recognizers import UNKNOWN, Hypothesis, Priming, Transcript
from audio.sound import RATE, Samples

MAX_HYPOTHESES = 6
SENTENCE_ODDS = 200  # How much more often a usual sentence is said than another word that sounds near.
PEAK = 0.5  # The level that a segment is brought to, as far as its peak is known.
HELD_SECONDS = 0.7  # The start of a segment waits this long, so that the peak of its first word is known.


class VoskRecognizer:
    def __init__(self, folder: Path, spellings: Mapping[str, Sequence[str]]) -> None:
        """`spellings` says what to listen for in place of words that the model may lack."""
        self._vosk = import_vosk()
        self._vosk.SetLogLevel(-2)  # Errors only: it warns of every segment that ends inside a word.
        try:
            self._model = self._vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing more precise.
            raise AudioError(f"Vosk cannot load the model in {folder}. Run: troubadour models") from error
        self._spellings = spellings
        self._spell = lru_cache(maxsize=8192)(self._spelling)
        # A fall-back of one word is a homophone, and needs no translating back.
        self._stand_ins = {self._spell(word): word for word in spellings if " " in self._spell(word)}
        self._phrases: object = None
        self._decoder: Any = None
        self._again: tuple[object, Any] = (None, None)  # The phrases of `decode_again`, and their decoder.
        self._held: list[Samples] = []
        self._peak = 0.0
        self._samples = 0

    def prime(self, priming: Priming) -> None:
        if priming.phrases is not self._phrases:
            self._phrases = priming.phrases
            self._decoder, self._again = None, (None, None)  # Their memory is freed before the next takes any.
            self._decoder = self._new_decoder(priming.phrases())
            # The first decode compiles the network and the start of the graph: noise pays for that, not a player.
            self.feed(np.random.default_rng(0).normal(0, 1, RATE // 2).astype(np.float32))
            self.finish()

    def knows(self, word: str) -> bool:
        return bool(self._spelt([word]))

    def feed(self, sound: Samples) -> None:
        self._held.append(sound)
        self._samples += len(sound)
        self._peak = max(self._peak, float(np.abs(sound).max()))
        if self._samples >= HELD_SECONDS * RATE:
            self._decode_held()

    def finish(self) -> Transcript:
        self._decode_held()
        self._peak, self._samples = 0.0, 0
        return self._best_paths(self._decoder) or (Hypothesis("", 0.0),)

    def rescore(self, sound: Samples, sentences: Sequence[tuple[str, str]], rivals: Transcript) -> Transcript:
        """Two decodes give the same words scores several nats apart, so the rivals' words compete in this one."""
        phrases = [in_words for in_words, _ in sentences] * (SENTENCE_ODDS if rivals else 1)
        phrases += sorted({word for one in rivals for word in one.text.replace("…", UNKNOWN).split()})
        return self._decode_whole(self._new_decoder(phrases), sound)

    def decode_again(self, sound: Samples, phrases: Sequence[str]) -> Transcript:
        if phrases is not self._again[0]:
            self._again = phrases, self._new_decoder(phrases)
        return self._decode_whole(self._again[1], sound)

    def abandon(self) -> None:
        self.finish()

    def _new_decoder(self, phrases: Iterable[str]) -> Any:
        """An empty grammar kills the process, and so does a change of grammar in a decoder that has had sound."""
        if not (spelt := self._spelt(phrases)):
            return None
        decoder = self._vosk.KaldiRecognizer(self._model, RATE, json.dumps(spelt, ensure_ascii=False))
        decoder.SetMaxAlternatives(MAX_HYPOTHESES)
        return decoder

    def _decode_whole(self, decoder: Any, sound: Samples) -> Transcript:
        if decoder:
            decoder.AcceptWaveform(_pcm(sound, float(np.abs(sound).max())))
        return self._best_paths(decoder)

    def _decode_held(self) -> None:
        held, self._held = self._held, []
        if self._decoder and held:  # Vosk's own end of speech comes far too late, and is not acted on.
            self._decoder.AcceptWaveform(_pcm(np.concatenate(held), self._peak))

    def _best_paths(self, decoder: Any) -> Transcript:
        paths = json.loads(decoder.FinalResult()).get("alternatives", []) if decoder else []
        return tuple(Hypothesis(self._written(path["text"]), path["confidence"]) for path in paths)

    def _written(self, text: str) -> str:
        text = f" {text.replace(UNKNOWN, '…')} "
        for stand_in, word in self._stand_ins.items():
            text = text.replace(f" {stand_in} ", f" {word} ")
        return text.strip()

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


def _pcm(sound: Samples, peak: float) -> bytes:
    return (sound * (32767 * PEAK / max(peak, 1e-6))).astype("<i2").tobytes()
