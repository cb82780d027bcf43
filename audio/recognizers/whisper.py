"""Whisper on CTranslate2, cut down for sentences of a second or two.

With a hint it spells the game's words and names, but also writes them where they were not said. So each segment is
written twice, with the hint and without, and the two together are the transcript. While the host waits for a short
answer, it is written a third time, with only the tokens of the possible answers.
"""

import math
import os
import re
from pathlib import Path
from typing import Any

import numpy as np

from audio.errors import AudioError
from audio.native import import_ctranslate2, import_tokenizers
from audio.recognizers import Hypothesis, Priming, Transcript, weighted
from audio.recognizers.heap import return_free_memory, returning_memory
from audio.sound import RATE, Samples

# Whisper was trained on 30 s. It hears almost as well in 6 s, for far less, but loops if no silence follows.
WINDOW, SILENCE_AFTER, MAX_WINDOW = 6.0, 2.0, 30.0
MAX_TOKENS_PER_SECOND = 8  # More than anyone says: a loop is cut short.
MAX_HINT_TOKENS = 100
MAX_NO_SPEECH = 0.8  # Whisper's own probability that the sound holds no speech.
TEMPERATURE = 3.0  # Its log probabilities are too sure of themselves, and are divided by this.
MAX_ANSWER_SECONDS = 2.0
ANSWER_BEAM = 3
PEAK = 0.5
_FFT, _HOP = 400, 160


class WhisperRecognizer:
    def __init__(self, folder: Path, language: str) -> None:
        self._ctranslate2 = import_ctranslate2()
        cores = os.cpu_count() or 1
        threads = cores if cores <= 2 else min(cores - 1, 4)  # With a core to spare, it is left to the sound.
        self._model = self._ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
        self._tokenizer = import_tokenizers().Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._filters = np.load(folder / "mel_filters.npy")
        if self._tokenizer.token_to_id(f"<|{language}|>") is None:
            raise AudioError(f"Whisper does not know the language {language!r}.")
        self._task = self._special("startoftranscript", language, "transcribe")
        self._prompt = self._task
        self._answer_tokens: tuple[int, ...] = ()
        self._sound: list[Samples] = []

    def prime(self, priming: Priming) -> None:
        return_free_memory()  # Between games and phases, when nobody waits for an answer.
        hint = self._tokens(priming.hint)[-MAX_HINT_TOKENS:]
        self._prompt = [*self._special("startofprev"), *hint, *self._task] if priming.hint else self._task
        ways = [way + "." for answer in priming.answers for way in (answer, answer.capitalize())]
        self._answer_tokens = tuple(sorted({token for way in ways for token in self._tokens(way)}))

    def knows(self, word: str) -> bool:
        return True  # It spells what it does not know, and matching by sound does the rest.

    def feed(self, sound: Samples) -> None:
        self._sound.append(sound)

    def finish(self) -> Transcript:
        sound, self._sound = np.concatenate(self._sound), []
        sound = sound * np.float32(PEAK / max(float(np.abs(sound).max()), 1e-6))
        seconds = len(sound) / RATE
        with returning_memory(rare=seconds + SILENCE_AFTER > WINDOW):
            encoded = self._encode(sound)
            written = [self._write(encoded, prompt, seconds) for prompt in (self._prompt, self._task)]
            may_be_answer = self._answer_tokens and seconds <= MAX_ANSWER_SECONDS
            chosen = self._choose(encoded, self._answer_tokens) if may_be_answer else []
        free = weighted((text, score / TEMPERATURE) for text, score in written if text)
        return (*(free or [Hypothesis("", 1.0)]), *weighted(chosen, forced=True))

    def abandon(self) -> None:
        self._sound = []

    def _encode(self, sound: Samples) -> Any:
        return self._model.encode(self._ctranslate2.StorageView.from_array(self._spectrogram(sound)))

    def _write(self, encoded: Any, prompt: list[int], seconds: float) -> tuple[str, float]:
        """The text, and its log probability."""
        max_tokens = int(MAX_TOKENS_PER_SECOND * (seconds + 1))
        max_length = max(2 * max_tokens, len(prompt) + max_tokens)  # It writes half of this at most.
        result = self._generate(encoded, prompt, beam_size=1, max_length=max_length, return_no_speech_prob=True)
        tokens = result.sequences_ids[0]
        text = self._tokenizer.decode(tokens).strip() if result.no_speech_prob < MAX_NO_SPEECH else ""
        return _without_loop(text, stopped=len(tokens) >= max_tokens), result.scores[0]

    def _choose(self, encoded: Any, tokens: tuple[int, ...]) -> list[tuple[str, float]]:
        """What it writes with only these tokens to write with, and the log probabilities."""
        others = sorted(set(range(self._tokenizer.get_vocab_size())) - {*tokens, *self._special("endoftext")})
        result = self._generate(
            encoded,
            self._task,
            beam_size=ANSWER_BEAM,
            num_hypotheses=ANSWER_BEAM,
            max_length=2 * MAX_TOKENS_PER_SECOND,
            suppress_tokens=others,
        )
        return [
            (self._tokenizer.decode(ids).strip(), score)
            for ids, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def _generate(self, encoded: Any, prompt: list[int], **options: object) -> Any:
        prompts = [[*prompt, *self._special("notimestamps")]]
        return self._model.generate(encoded, prompts, length_penalty=0, return_scores=True, **options)[0]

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
