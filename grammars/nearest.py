"""The sentences of a grammar that sound most like a recogniser's words, however it spelt them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from grammars.automaton import ANYTHING, NAME, Automaton, State
from grammars.grammar import WAKE, Grammar
from grammars.language import Language
from grammars.listening_words import listening_words
from grammars.phonemes import Phonemes, pronounce
from grammars.text import tidy
from grammars.tree import EMPTY, Choice, Key, Node, Sequence, Tagged, Word, walk
from grammars.word_spotter import Spots, WordSpotter

# Costs are in phonemes: 1 is a sound lost, added or replaced by an unlike one.
_BUDGET, _BUDGET_PER_PHONEME = 0.9, 0.3
_BEAM, _WIDTH = 2.8, 30  # At each phoneme, how far behind the best a sentence may be, and how many are kept.
_RESPELT_COST = 0.1  # For each word that the recogniser did not write: many small words fit anything.
_ASIDE_COST = 0.05
_SWALLOWED_COST, _MOST_SWALLOWING = 0.9, 3
_NAME_COST, _AWAITED_NAME_COST, _ANYTHING_COST = 0.3, 0.1, 0.05  # For each phoneme of a word outside the grammar.
_SURE_START = 1.0  # Only a sentence that has cost less so far may go on with anything at all.
_KNOWN_TRUST, _WEIGHTY_TRUST = 1.2, 8.0  # A real word was more probably said than a made-up one.
_MOST_PHONEMES = 110

_WORD = re.compile(r"((?:[+\-−–] ?)?\d+|\+|[^\W\d_]+(?:['-][^\W\d_]+)*'?)(?: ?([,.!?…]+))?")


class HeardWord(NamedTuple):
    spelling: str
    key: Key
    sounds: Phonemes
    mark: str  # The punctuation after it.


@dataclass(frozen=True)
class Sentence:
    text: str
    cost: float
    intents: frozenset[str]
    can_go_on: bool


@dataclass(frozen=True)
class Nearest:
    sentences: list[Sentence]  # Nearest first.
    unfinished: float | None = None  # The cost of taking the words for the start of a longer sentence.


class _Path(NamedTuple):
    cost: float
    state: State
    text: str
    values: tuple[Key, ...]  # The words that fill slots: paths that differ in them are rivals, and both are kept.


_Step = tuple[float, int, Key | None, str]  # Cost, end, the grammar's word unless it is an aside, and its spelling.
_Arrival = tuple[float, _Path, Key | None, str]


def heard_words(language: Language, text: str) -> list[HeardWord]:
    words = []
    for written, mark in _WORD.findall(tidy(text)):
        key = (
            language.spelling.fold(written)
            if written[0].isalpha()
            else language.spelling.fold(written.replace(" ", ""))
        )
        said = [written] if written[0].isalpha() else key  # Digits and signs are said as the fold writes them.
        sounds = tuple(sound for part in said for sound in pronounce(part, language.code))
        if sounds:
            words.append(HeardWord(written, key, sounds, mark))
    return words


def sounds_of(words: list[HeardWord]) -> Phonemes:
    return tuple(sound for word in words for sound in word.sounds)


class SentenceFinder:
    def __init__(self, grammar: Grammar) -> None:
        self._language = language = grammar.language
        fold, words = language.spelling.fold, listening_words(language)
        self._weighty = set(fold(words.weighty))
        self._known = language.frequent_words | grammar.own_words
        # Small words that may be passed over are taken only as written: by sound, they would swallow anything.
        self._asides = {fold(aside) for aside in [*language.fillers, *language.openers, *language.closers]}

        maybe_wake = Choice([EMPTY, grammar.wake])
        utterances: dict[str, Node] = {
            intent: Sequence([maybe_wake, body, maybe_wake]) for intent, body in grammar.intents.items()
        }
        self._automaton = Automaton({**utterances, WAKE: Choice([grammar.wake])})
        self._wake_words = grammar.wake.first
        nodes = list(walk(*utterances.values()))
        filling = walk(*(node for node in nodes if isinstance(node, Tagged) and node.slots))
        self._values = {node.key for node in filling if isinstance(node, Word)}

        others = {fold(word): respelt for word, respelt in words.pronunciations.items()}
        spellings: dict[tuple[Key, Phonemes], str] = {}
        self._long_fillers = {fold(filler) for filler in language.fillers if len(pronounce(filler, language.code)) > 3}
        spellings |= {
            (fold(w), pronounce(w, language.code)): w for w in language.fillers if fold(w) in self._long_fillers
        }
        # Of two spellings that sound alike, the accented one is kept.
        for word in sorted((node for node in nodes if isinstance(node, Word)), key=lambda word: word.spelling):
            for way in [word.spelling, *others.get(word.key, [])]:
                spellings[word.key, sounds_of(heard_words(language, way))] = word.spelling
        self._slight = {
            key: word for (key, sounds), word in spellings.items() if len(sounds) == 1 and key not in self._values
        }
        small_numbers = [language.spelling.number(number) for number in range(1, 5)]
        self._spelt = {word.key: word.spelling for word in grammar.words}
        self._spellings = {word.spelling.lower() for word in grammar.words}
        self._spotter = WordSpotter(spellings, lax={fold(word) for word in [*grammar.players, *small_numbers]})

    def words(self, text: str) -> list[HeardWord]:
        """The words of a transcript. One that only lacks an accent sounds as the grammar spells it."""
        words = heard_words(self._language, text)
        for index, word in enumerate(words):
            if word.key in self._spelt and word.spelling.lower() not in self._spellings and word.spelling.isalpha():
                words[index] = word._replace(sounds=sounds_of(heard_words(self._language, self._spelt[word.key])))
        return words

    def find(self, words: list[HeardWord], new_name: bool = False) -> Nearest:
        sounds = sounds_of(words)
        if not 0 < len(sounds) <= _MOST_PHONEMES:
            return Nearest([])
        spots = self._spotter.spot(sounds, [self._trust(word) for word in words for _ in word.sounds])
        starts: dict[int, list[HeardWord]] = {}
        marks: dict[int, str] = {}
        position = 0
        for index, word in enumerate(words):
            starts[position] = words[index:]
            position += len(word.sounds)
            marks[position] = word.mark
        written = {word.spelling.lower() for word in words}

        budget = _BUDGET + _BUDGET_PER_PHONEME * len(sounds)
        reached: list[list[_Arrival]] = [[] for _ in range(len(sounds) + 1)]
        reached[0].append((0.0, _Path(0.0, self._automaton.start(), "", ()), None, ""))
        for position, here in enumerate(spots):
            rest = starts.get(position, [])
            asides = list(self._asides_at(position, rest, here))
            paths = self._best(reached[position], marks.get(position, ""))
            for path in [*paths, *self._swallowing(paths)]:
                steps = (*_words(path, here, written), *asides, *self._strangers(path, position, rest, new_name))
                for cost, end, key, spelling in steps:
                    if path.cost + cost <= budget:
                        reached[end].append((path.cost + cost, path, key, spelling))
        return self._gather(self._best(reached[-1], words[-1].mark))

    def _trust(self, word: HeardWord) -> float:
        if not self._weighty.isdisjoint(word.key):
            return _WEIGHTY_TRUST
        return _KNOWN_TRUST if self._known.issuperset(word.key) else 1.0

    def _asides_at(self, position: int, rest: list[HeardWord], here: Spots) -> Iterator[_Step]:
        for key in sorted(self._long_fillers & here.keys()):
            yield from ((cost + _RESPELT_COST, end, None, spelling) for cost, end, spelling in here[key])
        for count in range(1, min(len(rest), 3) + 1):
            aside = rest[:count]
            if tuple(part for word in aside for part in word.key) in self._asides:
                yield _ASIDE_COST, position + len(sounds_of(aside)), None, " ".join(word.spelling for word in aside)

    def _swallowing(self, paths: list[_Path]) -> list[_Path]:
        """The best paths, after a word of one sound that went unheard: « mets-en une [à] Maman »."""
        return self._best(
            [
                (path.cost + _SWALLOWED_COST, path, key, self._slight[key])
                for path in paths[:_MOST_SWALLOWING]
                if path.text
                for key in sorted(path.state.following.keys() & self._slight.keys())
            ],
            "",
        )

    def _strangers(self, path: _Path, position: int, rest: list[HeardWord], new_name: bool) -> Iterator[_Step]:
        """Words from outside the grammar, where it leaves room for them."""
        if not rest:
            return
        word = rest[0]
        may_be_name = not self._known.issuperset(word.key) or self._language.word_like_names.issuperset(word.key)
        is_introduced = path.text and path.cost < _RESPELT_COST and word.spelling[0].isupper()
        if NAME in path.state.following and may_be_name and (new_name or is_introduced):
            cost = (_AWAITED_NAME_COST if new_name else _NAME_COST) * len(word.sounds)
            yield cost, position + len(word.sounds), NAME, word.spelling
        if ANYTHING in path.state.following and path.cost < _SURE_START:
            length = len(sounds_of(rest))
            cost = (2 * _AWAITED_NAME_COST if new_name else _ANYTHING_COST) * length
            yield cost, position + length, ANYTHING, " ".join(word.spelling for word in rest)

    def _best(self, arrivals: list[_Arrival], mark: str) -> list[_Path]:
        arrivals.sort(key=lambda arrival: arrival[0])
        kept: dict[tuple[State, tuple[Key, ...]], _Path] = {}
        for cost, path, key, spelling in arrivals:
            if len(kept) == _WIDTH or cost > arrivals[0][0] + _BEAM:
                break
            state = path.state if key is None else path.state.after(key)
            values = (*path.values, key) if key is not None and key in self._values else path.values
            if (state, values) not in kept:
                space = " " if path.text and not path.text.endswith("'") and not spelling.startswith("-") else ""
                kept[state, values] = _Path(cost, state, path.text + space + spelling + mark, values)
        return list(kept.values())

    def _gather(self, paths: list[_Path]) -> Nearest:
        sentences: dict[object, Sentence] = {}
        for path in paths:
            if path.state.intents:
                can_go_on = not self._wake_words.issuperset(path.state.following)
                sentence = Sentence(path.text, path.cost, path.state.intents, can_go_on)
                sentences.setdefault((path.state.intents, path.values), sentence)
        return Nearest(list(sentences.values()), next((path.cost for path in paths if not path.state.intents), None))


def _words(path: _Path, here: Spots, written: set[str]) -> Iterator[_Step]:
    for key in sorted(path.state.following.keys() & here.keys()):
        for cost, end, spelling in here[key]:
            yield cost + _RESPELT_COST * (spelling.lower() not in written), end, key, spelling
