"""Whisper on CTranslate2, cut down for sentences of a second or two.

A hint makes it spell the game's words and names, but it also recites the hint over noise: words that it would never
have written unhinted are therefore written again. The few best paths of a beam search are the transcript.
"""

import math
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from audio.errors import AudioError
from audio.native import import_ctranslate2, import_tokenizers
from audio.recognizers import Hypothesis, Priming, Transcript
from audio.recognizers.heap import return_free_memory, returning_memory
from audio.sound import RATE, Samples

# Whisper was trained on 30 s. It hears almost as well in 6 s, for far less, but loops if no silence follows.
WINDOW, SILENCE_AFTER, MAX_WINDOW = 6.0, 2.0, 30.0
MAX_TOKENS_PER_SECOND = 8  # More than anyone says: a loop is cut short.
MAX_HINT_TOKENS = 100
MAX_NO_SPEECH = 0.8  # Whisper's own probability that the sound holds no speech.
TEMPERATURE = 2.0  # Its log probabilities are too sure of themselves, and are divided by this.
MIN_UNHINTED = -4.3  # Mean log probability of a token, without the hint. Below it, the words came from the hint.
BEAM = 3
MAX_RESCORED = 8  # Sentences. Each takes half as long as the transcript did.
TOKEN_BONUS = 0.5  # Added to the log probability of each token of a rescored sentence: it knows no card game.
PEAK = 0.5
_FFT, _HOP = 400, 160


class WhisperRecognizer:
    def __init__(self, folder: Path, language: str) -> None:
        self._ctranslate2 = import_ctranslate2()
        threads = min(max((os.cpu_count() or 1) - 1, 1), 4)  # One core is left to the sound.
        self._model = self._ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
        self._tokenizer = import_tokenizers().Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._filters = np.load(folder / "mel_filters.npy")
        if self._tokenizer.token_to_id(f"<|{language}|>") is None:
            raise AudioError(f"Whisper does not know the language {language!r}.")
        self._task = self._special("startoftranscript", language, "transcribe")
        self._prompt = self._task
        self._writes_digits = False
        self._encoded: tuple[Samples, Any] = (np.zeros(0, np.float32), None)
        self._sound: list[Samples] = []

    def prime(self, priming: Priming) -> None:
        return_free_memory()  # Between games and phases, when nobody waits for an answer.
        hint = self._tokens(priming.hint)[-MAX_HINT_TOKENS:]
        self._prompt = [*self._special("startofprev"), *hint, *self._task] if priming.hint else self._task
        self._writes_digits = any(map(str.isdigit, priming.hint))

    def knows(self, word: str) -> bool:
        return True  # It spells what it does not know, and matching by sound does the rest.

    def feed(self, sound: Samples) -> None:
        self._sound.append(sound)

    def finish(self) -> Transcript:
        sound, self._sound = np.concatenate(self._sound), []
        hinted = self._write(sound, self._prompt)
        said = tuple(one for one in hinted if not self._is_recited(sound, one.text))
        return said if hinted[0] in said else self._write(sound, self._task)

    def rescore(self, sound: Samples, sentences: Sequence[tuple[str, str]], rivals: Transcript) -> Transcript:
        scored = []
        for in_words, in_digits in sentences[:MAX_RESCORED]:
            by_token = self._log_probabilities(sound, self._prompt, in_digits if self._writes_digits else in_words)
            scored.append(Hypothesis(in_words, float((by_token + TOKEN_BONUS).sum()) / TEMPERATURE))
        return (*scored, *rivals)  # Both are sums of the same tokens' log probabilities.

    def decode_again(self, sound: Samples, phrases: Sequence[str]) -> Transcript:
        return ()

    def abandon(self) -> None:
        self._sound = []

    def _write(self, sound: Samples, prompt: list[int]) -> Transcript:
        seconds, prompt = len(sound) / RATE, [*prompt, *self._special("notimestamps")]
        max_tokens = int(MAX_TOKENS_PER_SECOND * (seconds + 1))
        with returning_memory(rare=seconds + SILENCE_AFTER > WINDOW):
            [result] = self._model.generate(
                self._encode(sound),
                [prompt],
                beam_size=BEAM,
                num_hypotheses=BEAM,
                max_length=max(2 * max_tokens, len(prompt) + max_tokens),  # It writes half of this at most.
                length_penalty=0,
                return_scores=True,
                return_no_speech_prob=True,
            )
        written = [
            Hypothesis(text, score / TEMPERATURE)
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
            if (text := _without_loop(self._text(tokens), stopped=len(tokens) >= max_tokens))
        ]
        return tuple(written) if written and result.no_speech_prob < MAX_NO_SPEECH else (Hypothesis("", 0.0),)

    def _is_recited(self, sound: Samples, text: str) -> bool:
        return bool(text) and self._log_probabilities(sound, self._task, text).mean() < MIN_UNHINTED

    def _log_probabilities(self, sound: Samples, prompt: list[int], text: str) -> Samples:
        """Aligning gives each token's in one pass. The alignment itself is not wanted, so it gets few frames."""
        with returning_memory():  # It holds a score for every word of the vocabulary at every token.
            [aligned] = self._model.align(self._encode(sound), prompt, [self._tokens(text)], 16)
        return np.log(np.maximum(np.array(aligned.text_token_probs, np.float32), 1e-12))

    def _encode(self, sound: Samples) -> Any:
        """The last result is kept, as a segment is often rescored."""
        if not np.array_equal(sound, self._encoded[0]):
            levelled = sound * np.float32(PEAK / max(float(np.abs(sound).max()), 1e-6))
            features = self._ctranslate2.StorageView.from_array(self._spectrogram(levelled))
            self._encoded = sound, self._model.encode(features)
        return self._encoded[1]

    def _spectrogram(self, sound: Samples) -> Samples:
        seconds = min(max(WINDOW, math.ceil(len(sound) / RATE + SILENCE_AFTER)), MAX_WINDOW)
        columns = int(seconds * RATE) // _HOP
        padded = np.pad(sound, (_FFT // 2, _FFT))
        frames = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::_HOP][:columns]
        power = np.abs(np.fft.rfft(frames * np.hanning(_FFT + 1)[:-1].astype(np.float32))) ** 2
        mel = np.zeros((len(self._filters), columns), np.float32)
        mel[:, : len(frames)] = np.einsum("mf,tf->mt", self._filters, power)  # A matrix product would wake BLAS.
        levels = np.log10(np.maximum(mel, 1e-10))
        return np.asarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)[None]

    def _text(self, tokens: list[int]) -> str:
        """It writes a list of digits as « 4-4-2 », which would read as subtractions."""
        return re.sub(r"\d(-\d){2,}", lambda run: run[0].replace("-", ", "), self._tokenizer.decode(tokens).strip())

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
