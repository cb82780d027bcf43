"""The sentences of a grammar that sound most like a recogniser's words, however it spelt them.

A beam search walks the phonemes that were heard and the grammar's automaton side by side. A sentence may start and
end at any word: those around it are kept as they were written, for the parser to judge.
"""

from collections.abc import Iterator, Mapping
from itertools import accumulate, chain
from typing import NamedTuple

from grammars.parsing.grammar import Grammar
from grammars.phonetic.automaton import ANYTHING, NAME, Automaton, State
from grammars.phonetic.heard_words import HeardWords, sounds_of, written
from grammars.phonetic.lexicon import Lexicon, first_name_spotter
from grammars.phonetic.listening_words import SEATING_ONLY
from grammars.phonetic.tuning import TUNING
from grammars.phonetic.word_spotter import Spots
from grammars.templates.tree import Node


class Sentence(NamedTuple):
    cost: float  # With that of the words around it.
    before: str
    text: str
    after: str
    intents: frozenset[str]  # Empty for the start of a sentence that is not finished.

    @property
    def around(self) -> str:
        return f"{self.before} {self.after}".strip()

    @property
    def whole(self) -> str:
        return f"{self.before} {self.text} {self.after}".strip()


class _Path(NamedTuple):
    cost: float
    state: State
    start: int  # The heard word at which it began.
    words: tuple[str, ...] = ()
    values: tuple[str, ...] = ()  # The words that fill slots: paths that differ in them are rivals, and both are kept.


_Step = tuple[float, int, str | None, str]  # Cost, end, the automaton's word unless it is a filler, and the text.
_Arrival = tuple[float, _Path, str | None, str]


class SentenceFinder:
    def __init__(self, grammar: Grammar, sentences: Mapping[str, Node]) -> None:
        self._language = grammar.language
        self._lexicon = Lexicon(grammar, list(sentences.values()))
        self._automaton = Automaton(sentences)
        self._slight = self._automaton.by_key(self._lexicon.slight)

    def whole_at(self, words: HeardWords) -> Iterator[int]:
        """The lengths of the sentences with which the words begin, to the letter. Hyphens do not count."""
        keys = tuple(part for word in words for part in word.key)
        length_at = {edge: length for length, edge in enumerate(accumulate((len(w.key) for w in words), initial=0))}
        pending = [(self._automaton.start(), 0)]
        while pending:
            state, position = pending.pop()
            if state.intents and position in length_at:
                yield length_at[position]
            for end in range(position + 1, len(keys) + 1):
                spellings = self._automaton.spellings.get(keys[position:end])
                if spellings and state.may_take(spellings[0]):
                    pending.append((state.after(spellings[0]), end))

    def find(self, words: HeardWords, new_name: bool) -> list[Sentence]:
        """Nearest first. With `new_name`, common first names are looked for too."""
        sounds = sounds_of(words)
        spots = self._lexicon.spotter.spot(sounds)
        names = first_name_spotter(self._language).spot(sounds) if new_name else [{} for _ in sounds]
        word_at = {edge: index for index, edge in enumerate(accumulate((len(w.sounds) for w in words), initial=0))}
        spelt = {word.spelling for word in words}
        start = self._automaton.start(without=() if new_name else SEATING_ONLY)

        found: list[Sentence] = []
        reached: list[list[_Arrival]] = [[] for _ in range(len(sounds) + 1)]
        least = [TUNING.skipped_sound * position for position in range(len(reached))]  # The cheapest way there, so far.
        for position, arrivals in enumerate(reached):
            index = word_at.get(position)
            paths = self._best(arrivals, TUNING.skipped_sound * position)
            opening = [] if index is None else [_Path(TUNING.skipped_sound * position, start, index)]
            paths += self._best(list(self._after_unheard_word(opening + paths)), TUNING.skipped_sound * position)
            found += [] if index is None else self._sentences(paths, words, index)
            paths += opening
            if position == len(sounds):
                break
            here, nearest_names = _steps(spots[position], spelt), _nearest_names(names[position])
            spotted = self._automaton.by_key(here)
            for path in paths:
                steps = [] if index is None else list(self._as_written(path, position, words[index:]))
                steps += nearest_names if path.state.may_take(NAME) else []
                steps += chain.from_iterable(map(here.__getitem__, path.state.taken(spotted)))
                for cost, end, label, text in steps:
                    if (total := path.cost + cost) <= least[end] + TUNING.beam:
                        reached[end].append((total, path, label, text))
                        least[end] = min(least[end], total)
        return sorted(found, key=lambda sentence: sentence.cost)

    def _after_unheard_word(self, paths: list[_Path]) -> Iterator[_Arrival]:
        """The best paths, after a slight word that went unheard: « mets-en une [à] Maman »."""
        for path in paths[: TUNING.max_candidates]:
            for word in path.state.taken(self._slight):
                yield path.cost + self._lexicon.slight[word] + TUNING.respelt_word, path, word, word

    def _as_written(self, path: _Path, position: int, rest: HeardWords) -> Iterator[_Step]:
        """Fillers, and words from outside the grammar where it leaves room for them."""
        word, end = rest[0], position + len(rest[0].sounds)
        if filler := self._lexicon.fillers.get(word.sounds):
            yield TUNING.respelt_word, end, None, filler
        if path.state.may_take(NAME) and not self._lexicon.known.issuperset(word.key):
            yield TUNING.free_sound * len(word.sounds), end, NAME, word.spelling.title()
        if path.state.may_take(ANYTHING):
            length = len(sounds_of(rest))
            yield TUNING.free_sound * length, position + length, ANYTHING, written(word.spelling for word in rest)

    def _best(self, arrivals: list[_Arrival], all_skipped: float) -> list[_Path]:
        arrivals.sort(key=lambda arrival: arrival[0])
        kept: dict[tuple[State, tuple[str, ...]], _Path] = {}
        for cost, path, word, text in arrivals:
            if len(kept) == TUNING.beam_width or cost > min(arrivals[0][0], all_skipped) + TUNING.beam:
                break
            state = path.state if word is None else path.state.after(word)
            values = (*path.values, text) if word == NAME or word in self._lexicon.values else path.values
            if (state, values) not in kept:
                kept[state, values] = _Path(cost, state, path.start, (*path.words, text), values)
        return list(kept.values())

    def _sentences(self, paths: list[_Path], words: HeardWords, end: int) -> Iterator[Sentence]:
        """The paths that end before the word at `end`, one for each meaning."""
        skipped, after = TUNING.skipped_sound * len(sounds_of(words[end:])), written(w.spelling for w in words[end:])
        seen = set()
        for path in paths:
            intents = path.state.intents
            is_opening = not after and not path.start and path.cost <= TUNING.margin
            if (intents or is_opening) and (intents, path.values) not in seen:
                seen.add((intents, path.values))
                before = written(word.spelling for word in words[: path.start])
                yield Sentence(path.cost + skipped, before, written(path.words), after, intents)


def _steps(here: Spots, spelt: set[str]) -> dict[str, list[_Step]]:
    respelt = {word: 0.0 if word.lower() in spelt else TUNING.respelt_word for word in here}
    return {word: [(cost + respelt[word], end, word, word) for cost, end in here[word]] for word in here}


def _nearest_names(here: Spots) -> list[_Step]:
    """A name costs more than another word, or every long name would be cut into two short ones."""
    steps: list[_Step] = [(cost + TUNING.skipped_sound, end, NAME, name) for name in here for cost, end in here[name]]
    return sorted(steps, key=lambda step: (step[0] - TUNING.word_slack * step[1], step[3]))[: TUNING.max_candidates]
