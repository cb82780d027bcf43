"""An utterance as positions, with the grammar's words that lie between them. Fillers and repeats may be skipped."""

import re
from collections.abc import Iterator, Mapping, Set

from grammars.parsing.matcher import Path
from grammars.parsing.new_names import NewNames
from grammars.parsing.vocabulary import Index, Vocabulary
from grammars.templates.tree import Key
from grammars.text.folding import Token, tidy

UNSURE = ("unsure", 1)  # The hidden slot of a match that the host should ask about.
FREE_WORDS = ("anything", 1)  # The hidden slot of a match that took words from outside the grammar.
FREE_WORD_AT = "anything_at"  # The hidden slot that holds the position of each of them.
UNUSED = ("unused", 1)  # The slot of a reading that leaves out a number or a name that was said.
MAX_WORDS = 90  # Enough for a score for each of twelve players.
REPEAT_LENGTHS = range(1, 7)  # In words.
SKIP_COST = 1.0
INFLECTION_COST = 0.02
PET_NAME_COST = 1.0
ANYTHING_COST = 3.2  # For each word. It is above an unknown word's, so that any other reading comes first.
_NUMBER_END = re.compile(r"[,.;:!?…]")


class Lattice:
    """It has no words if the text has more than MAX_WORDS, once what is said three times running is cut to two."""

    def __init__(self, text: str, vocabulary: Vocabulary, skippable: Mapping[int, float] = {}) -> None:
        """`skippable` gives the cost of passing over further words, by position."""
        self._text, self._skippable = tidy(text), skippable
        self._vocabulary = vocabulary
        self._tokens: list[Token] = []
        self.words: Key = ()  # In full forms.
        for token in vocabulary.language.spelling.tokens(self._text):
            full = vocabulary.full_forms([token.word])
            self._tokens += [token] * len(full)
            self.words += full
            end = len(self.words)
            extra = next((n for n in REPEAT_LENGTHS if self._repeats(end - n, n) and self._repeats(end - 2 * n, n)), 0)
            extra *= not self.has_number(end - extra, end)  # « Triple vingt » may well be thrown three times.
            self.words, self._tokens = self.words[: end - extra], self._tokens[: end - extra]
            if len(self.words) > MAX_WORDS:
                self.words, self._tokens = (), []
                break
        self.stems = tuple(map(vocabulary.stem, self.words))
        self._names = NewNames(self._text, self._tokens, vocabulary)
        self._starting: dict[int, list[tuple[Key, Path]]] = {}
        self._wildcards: dict[tuple[str, int], list[Path]] = {}
        self._skips: dict[int, dict[int, float]] = {}
        for position in range(len(self.words), -1, -1):
            self._skips[position] = self._reachable_from(position)
        self.words_at = list(map(self._words_at, range(len(self.words) + 1)))

    def text_from(self, position: int) -> str:
        return self._text[self._tokens[position].start :]

    def is_among(self, position: int, words: Mapping[str, set[str]]) -> bool:
        """An accent, where one is written, tells « là » from « la »."""
        token = self._tokens[position]
        written = self._text[token.start : token.end].lower()
        return self.words[position] in words and (written.isascii() or written in words[self.words[position]])

    def has_number(self, start: int, end: int) -> bool:
        return not self._vocabulary.language.counting_words.isdisjoint(self.words[start:end])

    def follows_closely(self, position: int) -> bool:
        """Whether no punctuation parts this word from the one before."""
        return not _NUMBER_END.search(self._text[self._tokens[position - 1].end : self._tokens[position].start])

    def is_one_number(self, start: int, end: int) -> bool:
        """Digits and hyphens hold a number together. Punctuation, further digits or any other word end it."""
        said = [at for at in range(start, end) if self.words[at] in self._vocabulary.language.number_words] or [start]
        inner = range(said[0] + 1, said[-1] + 1)
        if any(
            at in self._skippable and self.words[at] != self._vocabulary.conjunction for at in set(inner) - set(said)
        ):
            return False
        is_one = len({self._tokens[at].start for at in said if self._is_digits(at)}) < 2
        return is_one and all(map(self.follows_closely, inner)) and not (self._is_inside(start) or self._is_inside(end))

    def _is_inside(self, position: int) -> bool:
        """Whether it lies within a number that is written as one."""
        if not 0 < position < len(self.words) or self.words[position] not in self._vocabulary.language.number_words:
            return self.words[position : position + 1] == (self._vocabulary.conjunction,) and self._is_digits(position)
        before, after = self._tokens[position - 1 : position + 1]
        is_compound = self._text[before.end : after.start] == "-" and self.has_number(position - 1, position)
        return is_compound or (self._is_digits(position) and before.start == after.start)

    def _is_digits(self, position: int) -> bool:
        return self._text[self._tokens[position].start].isdecimal()

    def skips(self, position: int) -> Mapping[int, float]:
        """Each position that can be reached by skipping words, with the cost."""
        return self._skips[position]

    def _words_at(self, position: int) -> dict[Key, list[Path]]:
        found: dict[Key, list[Path]] = {}
        for start, cost in self._skips[position].items():
            for key, path in self._words_from(start):
                found.setdefault(key, []).append(Path(cost + path.cost, path.end, path.slots))
        return found

    def all_words(self) -> Set[Key]:
        """The grammar's words that lie anywhere in it."""
        return {key for start in range(len(self.words)) for key, _ in self._words_from(start)}

    def wildcards_at(self, kind: str, position: int) -> list[Path]:
        if (kind, position) not in self._wildcards:
            paths = self._new_names(position) if kind == "name" else self._free_words(position)
            self._wildcards[kind, position] = list(paths)
        return self._wildcards[kind, position]

    def _new_names(self, position: int) -> Iterator[Path]:
        for start, cost in self._skips[position].items():
            yield from (Path(cost + name.cost, name.end, name.slots) for name in self._names.at(start))

    def _free_words(self, position: int) -> Iterator[Path]:
        """They never hold a hedge or somebody's name, either of which may change the meaning."""
        for end, token in enumerate(self._tokens[position:], position + 1):
            if token.word in self._vocabulary.language.hedges or self._names.is_known(token.word):
                return
            places = tuple((FREE_WORD_AT, at) for at in range(position, end))
            yield Path(ANYTHING_COST * len(places), end, (FREE_WORDS, *places))

    def _words_from(self, start: int) -> list[tuple[Key, Path]]:
        if start not in self._starting:
            found = self._starting[start] = list(self._matches(start, self._vocabulary.words))
            if start < len(self.words) and not found and (name := self._vocabulary.pet_name_of(self.words[start])):
                found.append((name, Path(PET_NAME_COST, start + 1, (UNSURE,))))
        return self._starting[start]

    def _matches(self, start: int, index: Index) -> Iterator[tuple[Key, Path]]:
        vocabulary, numbers = self._vocabulary, self._vocabulary.language.number_words
        for key, full in index.get(self.stems[start], {}).items() if start < len(self.words) else ():
            end = start + len(full)
            if self.words[start] in numbers and not all(
                map(self.follows_closely, range(len(self.words))[start + 1 : end])
            ):
                continue  # « Dix, sept » is not « dix-sept ».
            if self.words[start:end] == full:
                yield key, Path(0.0, end, ())
            elif key in vocabulary.name_keys or (self.words[start] in numbers and numbers.isdisjoint(full)):
                continue  # "Two" is no form of "twos".
            elif self.stems[start:end] == tuple(map(vocabulary.stem, full)):
                yield key, Path(INFLECTION_COST, end, ())

    def _reachable_from(self, position: int) -> dict[int, float]:
        ends = {path.end for _, path in self._matches(position, self._vocabulary.fillers) if not path.cost}
        ends |= {position + length for length in REPEAT_LENGTHS if self._repeats(position, length)}
        if position < len(self.words) and self._tokens[position].optional:
            ends.add(position + 1)
        steps = {position + 1: self._skippable[position]} if position in self._skippable else {}
        reachable = {position: 0.0}
        for step, first in sorted((steps | dict.fromkeys(ends, SKIP_COST)).items()):
            for end, cost in self._skips[step].items():
                reachable[end] = min(reachable.get(end, float("inf")), cost + first)
        return reachable

    def _repeats(self, position: int, length: int) -> bool:
        """Whether the words from `position` repeat those before it. A number said twice may be two cards."""
        again = self.words[position : position + length]
        return (
            position >= length
            and again == self.words[position - length : position]
            and not self._vocabulary.language.number_words.issuperset(again)
        )
