"""Whisper on CTranslate2, cut down for sentences of a second or two."""

import math
import os
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from audio.errors import AudioError
from audio.native import import_ctranslate2
from audio.recognizers import Expectation, Transcript
from audio.recognizers.heap import return_free_memory, returning_memory
from audio.sound import RATE, Samples

# Whisper was trained on 30 s. It hears almost as well in 6 s, for far less, but loops if no silence follows.
_WINDOW, _SILENCE_AFTER, _LONGEST_WINDOW = 6.0, 2.0, 30.0
_WIDE_WINDOW = 15.0  # Better on a lone word, at four times the cost.
_FFT, _HOP = 400, 160
_TOKENS, _TOKENS_PER_SECOND = 8, 8  # More than anyone says: a loop is cut short.
_LONGEST_HINT = 100  # Tokens.
_NOT_SPEECH = 0.8


class WhisperRecognizer:
    def __init__(self, folder: Path, language: str) -> None:
        self._ctranslate2 = import_ctranslate2()
        from tokenizers import Tokenizer

        cores = os.cpu_count() or 1
        threads = cores if cores <= 2 else min(cores - 1, 4)  # With a core to spare, it is left to the sound.
        self._model = self._ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._filters = np.load(folder / "mel_filters.npy")
        if self._tokenizer.token_to_id(f"<|{language}|>") is None:
            raise AudioError(f"Whisper does not know the language {language!r}.")
        self._task = self._special("startoftranscript", language, "transcribe")
        self._prompt = self._task

    def expect(self, expectation: Expectation) -> None:
        return_free_memory()  # Between games and phases, when nobody waits for an answer.
        hint = self._tokens(expectation.hint)[-_LONGEST_HINT:]
        self._prompt = [*self._special("startofprev"), *hint, *self._task] if expectation.hint else self._task

    def knows(self, word: str) -> bool:
        return True  # It spells what it does not know, and matching by sound does the rest.

    def transcribe(self, sound: Samples) -> Transcript:
        prompt, most = self._prompt, _TOKENS + int(_TOKENS_PER_SECOND * len(sound) / RATE)
        with returning_memory(rare=len(sound) / RATE + _SILENCE_AFTER > _WINDOW):
            encoded = self._encode(sound, _WINDOW)
            written = self._write(encoded, prompt, most)

        def closer() -> Transcript:
            with returning_memory():
                return self._write(self._encode(sound, _WIDE_WINDOW), prompt, most)

        return replace(written, closer=closer, unprompted=lambda: self._write(encoded, self._task, most))

    def _encode(self, sound: Samples, window: float) -> Any:
        return self._model.encode(self._ctranslate2.StorageView.from_array(self._spectrogram(sound, window)))

    def _write(self, encoded: Any, prompt: list[int], most: int) -> Transcript:
        result = self._model.generate(
            encoded,
            [[*prompt, *self._special("notimestamps")]],
            beam_size=1,
            max_length=max(2 * most, len(prompt) + most),  # It writes half of this at most, the prompt aside.
            length_penalty=0,
            return_scores=True,
            return_no_speech_prob=True,
        )[0]
        tokens = result.sequences_ids[0]
        text = self._tokenizer.decode(tokens).strip() if result.no_speech_prob < _NOT_SPEECH else ""
        said = _without_loop(text, stopped=len(tokens) >= most)
        log_likelihood = cache(lambda sentence: self._score(encoded, prompt, sentence))
        surprise = -log_likelihood(said) if said and said != text else -result.scores[0]
        return Transcript(said, log_likelihood, surprise)

    def _score(self, encoded: Any, prompt: list[int], sentence: str) -> float:
        # Aligning gives each token's probability in one pass. The alignment is not wanted, so it gets few frames.
        ended = (
            sentence if sentence[-1:] in ".!?" else sentence.rstrip(",") + "."
        )  # Or stopping short would cost nothing.
        with returning_memory():  # It holds a score for every word of the vocabulary at every token.
            aligned = self._model.align(encoded, prompt, [self._tokens(ended)], 16)[0]
        return sum(math.log(max(probability, 1e-12)) for probability in aligned.text_token_probs)

    def _spectrogram(self, sound: Samples, window: float) -> Samples:
        seconds = min(max(window, math.ceil(len(sound) / RATE + _SILENCE_AFTER)), _LONGEST_WINDOW)
        columns = int(seconds * RATE) // _HOP
        padded = np.pad(sound, (_FFT // 2, _FFT))
        frames = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::_HOP][:columns]
        power = np.abs(np.fft.rfft(frames * np.hanning(_FFT + 1)[:-1].astype(np.float32))) ** 2
        mel = np.zeros((len(self._filters), columns), np.float32)
        mel[:, : len(frames)] = np.einsum("mf,tf->mt", self._filters, power)  # A matrix product would wake BLAS.
        levels = np.log10(np.maximum(mel, 1e-10))
        return np.asarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)[None]

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(" " + text, add_special_tokens=False).ids)

    def _special(self, *names: str) -> list[int]:
        return list(self._tokenizer.encode("".join(f"<|{name}|>" for name in names), add_special_tokens=False).ids)


def _without_loop(text: str, stopped: bool) -> str:
    """What it wrote before it began to repeat itself. If it had to be stopped, the rest is rambling."""
    written = text.split()
    words = [word.lower().strip(",.!?") for word in (written[:-1] if stopped else written)]  # The last may be cut.
    for period in range(1, len(words)):
        is_whole = written[period - 1][-1] in ".!?" and len(words) % period == 0
        comes_again = words[period:] == words[:-period] and len(words) - period >= min(period, 3)
        if comes_again and (stopped or is_whole):
            return " ".join(written[:period])
    if not stopped:
        return text
    opening = re.match(r"\S+ \S+(?=,)", text)  # It often writes a short answer, then recites its hint.
    return opening[0] if opening else ""
