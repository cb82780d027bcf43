"""The sentences of a grammar that sound most like a recogniser's words, however it spelt them.

A beam search walks the phonemes that were heard and the grammar's automaton side by side.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from math import inf
from typing import NamedTuple

from grammars.language import DECOY
from grammars.parsing.grammar import WAKE, Grammar
from grammars.phonetic.automaton import ANYTHING, NAME, Automaton, State
from grammars.phonetic.heard_words import HeardWord, heard_words, sounds_of, written
from grammars.phonetic.lexicon import Lexicon, first_name_spotter
from grammars.phonetic.word_spotter import Spots
from grammars.templates.tree import EMPTY, Choice, Node, Sequence

# Costs are in phonemes: 1 is a sound lost, added or replaced by an unlike one.
_BUDGET, _BUDGET_PER_PHONEME = 0.9, 0.3
_NEAR_BUDGET = 1.4
_BEAM, _WIDTH = 2.8, 40  # At each phoneme, how far behind the best a sentence may be, and how many are kept.
_RESPELT_COST = 0.1  # For each word that the recogniser did not write: many small words fit anything.
_RUN_IN_COST = 0.35
_TIE = 0.001
_ASIDE_COST, _LONGEST_ASIDE = 0.05, 3
_SWALLOWED_COST, _MOST_SWALLOWING = 0.9, 8
_NAME_COST, _AWAITED_NAME_COST = 0.3, 0.1  # For each phoneme of a word outside the grammar.
_COMMON_NAME_COST, _MOST_NAMES = 0.2, 6
_ANYTHING_COST, _ANYTHING_FOR_A_NAME_COST = 0.05, 0.2
_SURE_START = 1.0  # Only a sentence that has cost less so far may go on with anything at all.
_KNOWN_TRUST, _WEIGHTY_TRUST = 1.2, 8.0  # A real word was more probably said than a made-up one.
_MOST_PHONEMES = 110


class Slip(NamedTuple):
    """How badly one word was heard."""

    cost: float = 0.0
    phonemes: int = 0


@dataclass(frozen=True)
class Sentence:
    text: str
    cost: float
    intents: frozenset[str]
    can_go_on: bool
    name_slip: Slip  # The worst of its names, and of its numbers.
    number_slip: Slip


@dataclass(frozen=True)
class Nearest:
    text: str
    phonemes: int
    sentences: list[Sentence]  # Nearest first.
    unfinished: float | None = None  # The cost of taking the words for the start of a longer sentence.


class _Path(NamedTuple):
    cost: float
    state: State
    text: str = ""
    values: tuple[str, ...] = ()  # The words that fill slots: paths that differ in them are rivals, and both are kept.
    name_slip: Slip = Slip()
    number_slip: Slip = Slip()


_Step = tuple[float, int, str | None, str]  # Cost, end, the automaton's word unless it is an aside, and the text.
_Arrival = tuple[float, _Path, str | None, str]


class SentenceFinder:
    def __init__(self, grammar: Grammar) -> None:
        self._language = grammar.language
        self._lexicon = Lexicon(grammar)
        maybe_wake = Choice([EMPTY, grammar.wake])
        utterances: dict[str, Node] = {
            intent: Sequence([maybe_wake, body, maybe_wake]) for intent, body in grammar.intents.items()
        }
        utterances[DECOY] = Choice([utterances.get(DECOY, Choice([])), self._lexicon.decoys])
        self._automaton = Automaton({**utterances, WAKE: grammar.wake})

    def words(self, text: str) -> list[HeardWord]:
        """The words of a transcript. One that only lacks an accent sounds as the grammar spells it."""
        lexicon, words = self._lexicon, heard_words(self._language, text)
        for index, word in enumerate(words):
            if word.key in lexicon.by_key and word.spelling.lower() not in lexicon.lower_case:
                words[index] = word._replace(sounds=lexicon.sounds[lexicon.by_key[word.key]] or word.sounds)
        return words

    def find(self, words: list[HeardWord], new_name: bool = False, *, only_near: bool = False) -> Nearest:
        """`only_near` is quicker, for words that are a sentence already and need only their close rivals."""
        sounds = sounds_of(words)
        if not 0 < len(sounds) <= _MOST_PHONEMES:
            return Nearest(written(words), len(sounds), [])
        trust = [self._trust(word) for word in words for _ in word.sounds]
        spots = self._lexicon.spotter.spot(sounds, trust)
        # Talk made only of ordinary words must not be bent into a name: « mais non » is not Manon.
        seeks_name = new_name and not all(self._lexicon.known.issuperset(word.key) for word in words)
        first_names = first_name_spotter(self._language).spot(sounds, trust) if seeks_name else [{} for _ in sounds]
        edges = [0, *accumulate(len(word.sounds) for word in words)]
        words_from = {edge: words[index:] for index, edge in enumerate(edges)}
        marks = {edge: word.mark for edge, word in zip(edges[1:], words, strict=True)}
        folded = {part for word in words for part in word.key}
        spelt = {word.spelling.lower() for word in words}
        fold = self._language.spelling.fold

        budget = min(_BUDGET + _BUDGET_PER_PHONEME * len(sounds), _NEAR_BUDGET if only_near else inf)
        reached: list[list[_Arrival]] = [[] for _ in range(len(sounds) + 1)]
        reached[0].append((0.0, _Path(0.0, self._automaton.start()), None, ""))
        for position, here in enumerate(spots):
            rest = words_from.get(position, [])
            asides = list(self._asides(position, rest, here))
            run_in = self._run_in(spots, position)
            names = _nearest_names(first_names[position])
            paths = self._best(reached[position], marks.get(position, ""))
            for path in [*paths, *self._swallowing(paths)]:
                steps: list[_Step] = [*asides, *self._strangers(path, position, rest, new_name)]
                # One garbled name must not be cut into two: they need a comma, or to be written right.
                follows_name = bool(path.values) and path.text.endswith(path.values[-1])
                if NAME in path.state.following:
                    steps += [step for step in names if not follows_name or (rest and step[3] == rest[0].spelling)]
                steps += [step for step in run_in if step[2] in path.state.following]
                for word in sorted(path.state.following & here.keys()):
                    respelt = 0.0 if folded.issuperset(fold(word)) else _RESPELT_COST
                    respelt += 0.0 if word in spelt else _TIE * (1 + word.isascii())  # « à » is likelier than « a ».
                    steps += [(cost + respelt, end, word, word) for cost, end in here[word]]
                for cost, end, label, text in steps:
                    if path.cost + cost <= budget:
                        reached[end].append((path.cost + cost, path, label, text))
        paths = self._best(reached[-1], words[-1].mark)
        unfinished = next((path.cost for path in paths if not path.state.intents), None)
        return Nearest(written(words), len(sounds), self._sentences(paths), unfinished)

    def _trust(self, word: HeardWord) -> float:
        if not self._lexicon.weighty.isdisjoint(word.key):
            return _WEIGHTY_TRUST
        return _KNOWN_TRUST if self._lexicon.known.issuperset(word.key) else 1.0

    def _asides(self, position: int, rest: list[HeardWord], here: Spots) -> Iterator[_Step]:
        for filler in sorted(self._lexicon.long_fillers & here.keys()):
            yield from ((cost + _RESPELT_COST, end, None, filler) for cost, end in here[filler])
        if position == 0 and (grunt := self._lexicon.grunts.get(rest[0].sounds)):  # « Ah », written « A ».
            yield _RESPELT_COST, 1, None, grunt
        for count in range(1, min(len(rest), _LONGEST_ASIDE) + 1):
            aside = rest[:count]
            if tuple(part for word in aside for part in word.key) in self._lexicon.asides:
                yield _ASIDE_COST, position + len(sounds_of(aside)), None, " ".join(word.spelling for word in aside)

    def _run_in(self, spots: list[Spots], position: int) -> list[_Step]:
        """Names whose first sound is the last of the word before: « pénalité‿Élise »."""
        before = spots[position - 1] if position else {}
        return [
            (cost + _RUN_IN_COST, end, name, name)
            for name in sorted(self._lexicon.names & before.keys())
            for cost, end in before[name]
            if end > position + 1 and cost < _SURE_START
        ]

    def _swallowing(self, paths: list[_Path]) -> list[_Path]:
        """The best paths, after a word of one sound that went unheard: « mets-en une [à] Maman »."""
        arrivals: list[_Arrival] = [
            (path.cost + _SWALLOWED_COST, path, word, word)
            for path in paths[:_MOST_SWALLOWING]
            if path.text
            for word in sorted(path.state.following & self._lexicon.slight)
        ]
        return self._best(arrivals, "")

    def _strangers(self, path: _Path, position: int, rest: list[HeardWord], new_name: bool) -> Iterator[_Step]:
        """Words from outside the grammar, where it leaves room for them."""
        if rest and NAME in path.state.following:
            word = rest[0]
            is_word = self._lexicon.known.issuperset(word.key) and not self._language.word_like_names & set(word.key)
            is_introduced = path.text and not path.values and path.cost < _RESPELT_COST and word.spelling[0].isupper()
            if not is_word and (new_name or is_introduced):
                cost = (_AWAITED_NAME_COST if new_name else _NAME_COST) * len(word.sounds)
                yield cost, position + len(word.sounds), NAME, word.spelling
        if rest and ANYTHING in path.state.following and path.cost < _SURE_START:
            length = len(sounds_of(rest))
            cost = (_ANYTHING_FOR_A_NAME_COST if new_name else _ANYTHING_COST) * length
            yield cost, position + length, ANYTHING, " ".join(word.spelling for word in rest)

    def _best(self, arrivals: list[_Arrival], mark: str) -> list[_Path]:
        arrivals.sort(key=lambda arrival: arrival[0])
        lexicon = self._lexicon
        kept: dict[tuple[State, tuple[str, ...]], _Path] = {}
        for cost, path, word, text in arrivals:
            if len(kept) == _WIDTH or cost > arrivals[0][0] + _BEAM:
                break
            state = path.state if word is None else path.state.after(word)
            values = (*path.values, text) if word == NAME or word in lexicon.values else path.values
            if (state, values) not in kept:
                slip = Slip(cost - path.cost, len(lexicon.sounds.get(text, ())))
                name_slip = max(path.name_slip, slip) if word in lexicon.names else path.name_slip
                number_slip = max(path.number_slip, slip) if word in lexicon.numbers else path.number_slip
                space = " " if path.text and not path.text.endswith("'") and not text.startswith("-") else ""
                kept[state, values] = _Path(
                    cost, state, path.text + space + text + mark, values, name_slip, number_slip
                )
        return list(kept.values())

    def _sentences(self, paths: list[_Path]) -> list[Sentence]:
        sentences: dict[object, Sentence] = {}
        for path in paths:
            if path.state.intents:
                can_go_on = not self._lexicon.wake.issuperset(path.state.following)
                sentence = Sentence(
                    path.text, path.cost, path.state.intents, can_go_on, path.name_slip, path.number_slip
                )
                sentences.setdefault((path.state.intents, path.values), sentence)
        return list(sentences.values())


def _nearest_names(here: Spots) -> list[_Step]:
    steps: list[_Step] = [(cost + _COMMON_NAME_COST, end, NAME, name) for name in here for cost, end in here[name]]
    return sorted(steps, key=lambda step: (step[0] - _BUDGET_PER_PHONEME * step[1], step[3]))[:_MOST_NAMES]
