"""An utterance read to the letter: only fillers and repeated words may be passed over."""

from collections.abc import Mapping
from itertools import takewhile

from grammars.parsing.matcher import Path
from grammars.parsing.new_names import NewNames
from grammars.parsing.vocabulary import Vocabulary
from grammars.templates.tree import Key
from grammars.text.folding import tidy

SKIP_COST = 1.0
ANYTHING_COST = 2.0  # For each word, so that words of the grammar always read better.
LONGEST_REPEAT = 6


class SpelledLattice:
    budget = float("inf")

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        tidied = tidy(text)
        self._vocabulary = vocabulary
        self._tokens = list(vocabulary.language.spelling.tokens(tidied))
        self.words = tuple(token.word for token in self._tokens)
        self._names = NewNames(tidied, self._tokens, vocabulary)
        self._words_at: dict[int, dict[Key, list[Path]]] = {}
        self._reachable: dict[int, dict[int, float]] = {}

    def words_at(self, position: int) -> Mapping[Key, list[Path]]:
        if position not in self._words_at:
            found = self._words_at[position] = {}
            for start, cost in self._skips(position).items():
                for key in self._keys_at(start, self._vocabulary.words):
                    found.setdefault(key, []).append(Path(cost, start + len(key), ()))
        return self._words_at[position]

    def wildcards_at(self, kind: str, position: int) -> list[Path]:
        if kind == "name":
            return [
                Path(cost + name.cost, name.end, name.slots)
                for start, cost in self._skips(position).items()
                for name in self._names.at(start)
            ]
        plain = takewhile(lambda word: word not in self._vocabulary.language.hedges, self.words[position:])
        return [Path(ANYTHING_COST * count, position + count, ()) for count, _ in enumerate(plain, 1)]

    def cost_to_end(self, position: int) -> float | None:
        return self._skips(position).get(len(self.words))

    def _keys_at(self, position: int, by_first_word: Mapping[str, set[Key]]) -> list[Key]:
        candidates = by_first_word.get(self.words[position], ()) if position < len(self.words) else ()
        return [key for key in candidates if self.words[position : position + len(key)] == key]

    def _skips(self, position: int) -> dict[int, float]:
        """Each position that can be reached by passing over words, with the cost."""
        if position not in self._reachable:
            reachable = {position: 0.0}
            for length in self._skippable_lengths(position):
                for end, cost in self._skips(position + length).items():
                    reachable[end] = min(reachable.get(end, float("inf")), cost + SKIP_COST)
            self._reachable[position] = reachable
        return self._reachable[position]

    def _skippable_lengths(self, position: int) -> set[int]:
        lengths = {len(key) for key in self._keys_at(position, self._vocabulary.fillers)}
        if position < len(self.words) and self._tokens[position].optional:
            lengths.add(1)
        for length in range(1, min(position, LONGEST_REPEAT) + 1):
            repeated = self.words[position - length : position]
            # A number said twice may be two cards: only a template may take it.
            is_number = all(word in self._vocabulary.language.number_words for word in repeated)
            if not is_number and self.words[position : position + length] == repeated:
                lengths.add(length)
        return lengths
