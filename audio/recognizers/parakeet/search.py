"""A beam search for the likeliest texts, one token at a time."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from audio.recognizers import Hypothesis
from audio.recognizers.parakeet.lattice import Fork, Lattice, Probabilities
from audio.recognizers.parakeet.spelling import Vocabulary, plain

WIDTH = 3  # Paths kept for their probability, and as many again for their favoured words.
SPREAD = 8.0  # Nats. A path that is this far behind the best is dropped.
FAVOUR = 7.0  # The nats that a favoured word is let off, a share with each letter.


class _Path(NamedTuple):
    text: str
    score: float
    worth: float  # The score and the favour.


def search(lattice: Lattice, vocabulary: Vocabulary, favoured: Iterable[str], count: int) -> list[Hypothesis]:
    """The likeliest words, then the worthiest others. Each score is that of one spelling alone.

    No words at all is no rival here, as the model often finds that likeliest for clear speech.
    """
    favour = _Favour(vocabulary, favoured)
    ended: list[_Path] = []
    prefixes, lowest = [lattice.start], 0.0
    while prefixes:
        steps: list[tuple[_Path, Fork, int]] = []
        for fork in lattice.forks(prefixes, math.exp(lowest - SPREAD)):
            text = "".join(vocabulary.written[token] for token in fork.prefix.tokens)
            ended += [favour.weigh(text + " ", fork.ending())] if plain(text) else []
            if fork.frames and len(fork.prefix.tokens) < lattice.max_tokens:
                chances = fork.following(slice(None)) * vocabulary.allowed
                for token in {*np.argpartition(chances, -WIDTH)[-WIDTH:].tolist(), *favour.tokens_after(text, chances)}:
                    steps.append((favour.weigh(text + vocabulary.written[token], chances[token]), fork, token))
        kept = {index: steps[index] for rank in (1, 2) for index in _best([step[0] for step in steps], ended, rank)}
        prefixes = [fork.then(token) for _, fork, token in kept.values()]
        lowest = min((path.score for path, _, _ in kept.values()), default=0.0)
    return _distinct(ended, count) if ended else []


def _best(paths: list[_Path], ended: list[_Path], rank: int) -> list[int]:
    values = [float(path[rank]) for path in paths]
    bar = max([*values, *(float(path[rank]) for path in ended)], default=0.0) - SPREAD
    return sorted((index for index, value in enumerate(values) if value > bar), key=lambda index: -values[index])[
        :WIDTH
    ]


def _distinct(ended: list[_Path], count: int) -> list[Hypothesis]:
    likeliest, worthiest = max(ended, key=lambda path: path.score), sorted(ended, key=lambda path: -path.worth)
    found: dict[str, Hypothesis] = {}
    for path in [likeliest, *worthiest]:
        if path is likeliest or path.worth > worthiest[0].worth - SPREAD:
            found.setdefault(plain(path.text), Hypothesis(path.text.strip(), path.score))
    return list(found.values())[:count]


class _Favour:
    def __init__(self, vocabulary: Vocabulary, favoured: Iterable[str]) -> None:
        self._vocabulary = vocabulary
        self._words = {word for text in favoured for word in plain(text).split()}
        longest_first = sorted(self._words, key=len, reverse=True)
        self._shares = {word[:end]: end / len(word) for word in longest_first for end in range(1, len(word) + 1)}
        self._tokens: dict[str, list[int]] = {}

    def weigh(self, text: str, probability: float) -> _Path:
        """A word that is not finished has its share on credit."""
        score = math.log(probability) if probability else -math.inf
        words = plain(text).split() if self._words else []
        credit = self._shares.get(words.pop(), 0) if words and text[-1].isalnum() else 0
        return _Path(text, score, score + FAVOUR * (len(self._words.intersection(words)) + credit))

    def tokens_after(self, text: str, chances: Probabilities) -> list[int]:
        """The likeliest of the tokens that start a favoured word, and of those that go on with one."""
        begun = plain(text).rpartition(" ")[2] if text[-1:].isalnum() else ""
        starts = {"", " " + begun} if begun in self._shares else {""}
        return [token for start in starts for token in sorted(self._after(start), key=chances.item)[-WIDTH:]]

    def _after(self, start: str) -> list[int]:
        if start not in self._tokens:
            texts = (f" {word}" for word in self._words if f" {word}".startswith(start))
            steps = (step for text in texts for step in self._vocabulary.steps(text, len(start)))
            self._tokens[start] = list({token for token, end in steps if end > 1})  # Punctuation starts no word.
        return self._tokens[start]
