"""Finds where each word of a vocabulary may lie in a run of phonemes, and at what cost, all words at once."""

from collections.abc import Iterable

import numpy as np

from grammars.phonetic.phonemes import Phonemes, distance, weight
from grammars.phonetic.tuning import TUNING

Spots = dict[str, list[tuple[float, int]]]  # For each word that may start here: its costs, and where it then ends.

MAX_WORD_PHONEMES = 10


class WordSpotter:
    def __init__(self, pronunciations: Iterable[tuple[str, Phonemes]]) -> None:
        homophones: dict[Phonemes, list[str]] = {}
        for word, sounds in sorted(pronunciations):
            homophones.setdefault(sounds[:MAX_WORD_PHONEMES], []).append(word)
        entries = sorted(((words, sounds) for sounds, words in homophones.items() if sounds), key=lambda e: -len(e[1]))
        self._words = [words for words, _ in entries]
        self._alphabet = sorted({phoneme for _, sounds in entries for phoneme in sounds})
        number = {phoneme: index for index, phoneme in enumerate(self._alphabet)}
        # Column k holds the k-th phoneme of every word that has one: the longest words come first.
        self._columns = [
            np.array([number[sounds[k]] for _, sounds in entries if len(sounds) > k])
            for k in range(len(entries[0][1]) if entries else 0)
        ]
        self._lost = np.array([weight(phoneme) for phoneme in self._alphabet], np.float32)
        self._limits = np.array([TUNING.word_slack * (len(sounds) + 1) for _, sounds in entries], np.float32)

    def spot(self, heard: Phonemes) -> list[Spots]:
        """For each position, the words that may start there."""
        if not self._words:
            return [{} for _ in heard]
        count = len(heard)
        span = min(count, MAX_WORD_PHONEMES)
        swapped = np.full((len(self._alphabet), count + span), 1e3, np.float32)
        swapped[:, :count] = [[distance(a, b) for b in heard] for a in self._alphabet]
        added = np.cumsum([0, *map(weight, heard), *[1e3] * span])
        ends = np.arange(span + 1)[:, None] + np.arange(count)
        all_added = (added[ends] - added[:count]).astype(np.float32)[:, None, :]
        # An edit distance over [phonemes taken, word, start], less `all_added`: adding is then a running minimum.
        steps = (swapped[:, ends[:-1]].transpose(1, 0, 2) - np.diff(all_added, axis=0)).copy()
        costs = np.zeros((span + 1, len(self._words), count), np.float32)
        for column in self._columns:
            live = costs[:, : len(column)]
            diagonal = live[:-1] + steps[:, column]
            live += self._lost[column][:, None]
            np.minimum(live[1:], diagonal, out=live[1:])
            for taken in range(1, span + 1):
                np.minimum(live[taken], live[taken - 1], out=live[taken])
        costs = (costs + all_added)[1:]

        spots: list[Spots] = [{} for _ in heard]
        found = np.nonzero(costs <= self._limits[:, None])
        for cost, taken, word, start in zip(costs[found].tolist(), *(axis.tolist() for axis in found), strict=True):
            spot = max(cost, 0.0), start + taken + 1
            for spelling in self._words[word]:
                spots[start].setdefault(spelling, []).append(spot)
        return spots
