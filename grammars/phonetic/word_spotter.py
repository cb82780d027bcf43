"""Finds where each word of a vocabulary may lie in a run of phonemes, and at what cost, all words at once."""

from collections.abc import Iterable, Sequence

import numpy as np

from grammars.phonetic.phonemes import Phonemes, distance, weight

Spots = dict[str, list[tuple[float, int]]]  # For each word that may start here: its costs, and where it then ends.

_LONGEST = 15  # Phonemes heard for one word.
_SLACK, _SLACK_PER_PHONEME = 0.35, 0.42  # How far a word may be from what was heard.
_LAX = 1.0


class WordSpotter:
    def __init__(self, pronunciations: Iterable[tuple[str, Phonemes]], lax: set[str]) -> None:
        """The `lax` words are offered even where they sound quite unlike what was heard."""
        entries = [(word, sounds[:_LONGEST]) for word, sounds in pronunciations if sounds]
        entries.sort(key=lambda entry: (-len(entry[1]), entry))
        self._words = [word for word, _ in entries]
        self._alphabet = sorted({phoneme for _, sounds in entries for phoneme in sounds})
        number = {phoneme: index for index, phoneme in enumerate(self._alphabet)}
        # Column k holds the k-th phoneme of every word that has one: the longest words come first.
        self._columns = [
            np.array([number[sounds[k]] for _, sounds in entries if len(sounds) > k])
            for k in range(len(entries[0][1]) if entries else 0)
        ]
        self._lost = np.array([weight(phoneme) for phoneme in self._alphabet], np.float32)
        self._limits = np.array(
            [_SLACK + _SLACK_PER_PHONEME * len(sounds) + _LAX * (word in lax) for word, sounds in entries],
            np.float32,
        )

    def spot(self, heard: Phonemes, trust: Sequence[float]) -> list[Spots]:
        """For each position, the words that may start there. `trust` scales the cost of denying each phoneme."""
        if not self._words:
            return [{} for _ in heard]
        count = len(heard)
        span = min(count, _LONGEST)
        trusted = np.array(trust, np.float32)
        swapped = np.full((len(self._alphabet), count + span), 1e3, np.float32)
        swapped[:, :count] = np.array([[distance(a, b) for b in heard] for a in self._alphabet]) * trusted
        added = np.cumsum([0, *(np.array([weight(phoneme) for phoneme in heard]) * trusted), *[1e3] * span])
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
            spots[start].setdefault(self._words[word], []).append((max(cost, 0.0), start + taken + 1))
        return spots
