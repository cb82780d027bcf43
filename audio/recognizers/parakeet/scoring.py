"""The probability of given sentences, however the model would write them.

Any run of tokens that spells a sentence counts: « Léa, 12. » as well as « lea 12 ». All the sentences advance together,
a token at a time, and share the runs that they have in common.
"""

import heapq
import math
import sys
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from audio.recognizers.parakeet.lattice import Fork, Lattice, Prefix
from audio.recognizers.parakeet.spelling import Vocabulary

NEGLIGIBLE = math.exp(-5)  # A spelling's share of the probability of another that has got at least as far.
MAX_SPELLINGS = 8  # Of one text, at a time. In a long one, each doubtful comma or capital would double them.

Place = tuple[str, int]  # A text, and how many of its characters are written.
Path = tuple[Prefix, list[Place]]


def score_sentences(
    lattice: Lattice, vocabulary: Vocabulary, sentences: Sequence[Collection[str]], lowest: float
) -> list[float]:
    """Each sentence is a set of plain texts. Paths whose log probability falls under `lowest` are given up."""
    scorer = _Scorer(
        vocabulary, {text + " " for texts in sentences for text in texts}, math.exp(lowest) or sys.float_info.min
    )
    scorer.run(lattice)
    totals = (sum(scorer.totals[text + " "] for text in texts) for texts in sentences)
    return [math.log(total) if total > math.exp(lowest) else -math.inf for total in totals]


class _Scorer:
    """Each text starts and ends with a space. Neither need be written, and the last stands for any punctuation."""

    def __init__(self, vocabulary: Vocabulary, texts: set[str], floor: float) -> None:
        self.totals = dict.fromkeys(sorted(texts), 0.0)
        self._floor = floor
        self._vocabulary = vocabulary
        self._steps = cache(self._find_steps)
        self._leaders = {text: np.zeros(len(text) + 1) for text in texts}  # The likeliest path to each place.

    def run(self, lattice: Lattice) -> None:
        paths: list[Path] = [(lattice.start, [(text, 1) for text in self.totals])]
        for _ in range(lattice.max_tokens + 1):
            forks = lattice.forks([prefix for prefix, _ in paths], self._floor)
            grown = [path for fork, (_, places) in zip(forks, paths, strict=True) for path in self._grow(fork, places)]
            paths = self._worthwhile(grown)

    def _grow(self, fork: Fork, places: list[Place]) -> list[Path]:
        further: dict[int, list[Place]] = defaultdict(list)
        for text, at in places:
            if at >= len(text) - 1:
                self.totals[text] += fork.ending()
            tokens, ends = self._steps(text, at)
            if not (fork.frames and len(tokens)):
                continue
            chances = fork.following(tokens)
            np.maximum.at(self._leaders[text], ends, chances)
            for index in np.flatnonzero(chances > self._bars(text)[ends]).tolist():
                further[int(tokens[index])].append((text, int(ends[index])))
        return [(fork.then(token), reached) for token, reached in further.items()]

    def _worthwhile(self, paths: list[Path]) -> list[Path]:
        """For each text, the few paths that stand highest above their bars."""
        rivals: dict[str, list[tuple[float, int, int]]] = defaultdict(list)
        bars = cache(self._bars)
        for index, (prefix, places) in enumerate(paths):
            for text, at in places:
                rivals[text].append((prefix.arrivals.sum() / bars(text)[at], index, at))
        kept: dict[int, list[Place]] = defaultdict(list)
        for text, entries in rivals.items():
            for height, index, at in heapq.nlargest(MAX_SPELLINGS, entries):
                if height > 1:
                    kept[index].append((text, at))
        return [(paths[index][0], places) for index, places in kept.items()]

    def _bars(self, text: str) -> NDArray[np.float64]:
        """What a path must have, at each place, to be followed."""
        ahead = np.maximum.accumulate(self._leaders[text][::-1])[::-1]
        return np.maximum(NEGLIGIBLE * np.maximum(ahead, self.totals[text]), self._floor)

    def _find_steps(self, text: str, at: int) -> NDArray[np.intp]:
        return np.array(self._vocabulary.steps(text, at), np.intp).reshape(-1, 2).T
