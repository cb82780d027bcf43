"""The usual sentences near a recogniser's words, for it to rescore.

A recogniser that has to spell freely garbles a name or a number in noise. Asked how likely a whole sentence is, it
does far better. Only the few sentences that tables say all the time are offered: among all those of the grammar,
one would fit any talk.
"""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from grammars.parsing.grammar import Grammar
from grammars.parsing.lattice import Lattice
from grammars.parsing.matcher import Matcher
from grammars.phonetic.heard_words import HeardWords, sounds_of, text_sounds
from grammars.phonetic.listening_words import awaited_answers, usual_sentences
from grammars.phonetic.nearest import Sentence, SentenceFinder
from grammars.phonetic.phonemes import Phonemes, cost_within
from grammars.phonetic.tuning import TUNING
from grammars.templates.tree import Value

_SLOT = re.compile(r"\{[^}]*\}")


class WrittenForms(NamedTuple):
    spoken: str
    in_digits: str  # The same, with its numbers in digits.


class Offer(NamedTuple):
    wordings: list[WrittenForms]  # Nearest first.
    is_forced: bool  # An awaited answer is so likely that the engine must pick one of them.
    has_score: bool  # The words hold a name or a number, in a game where any number may be said.


class UsualSentences:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._templates = usual_sentences(grammar)
        self._finder = SentenceFinder(grammar, self._templates)
        self._answers = lru_cache(maxsize=4)(self._all_answers)

    @cached_property
    def scores(self) -> list[str]:
        """The usual sentences that take any number, with every number about equally often.

        The nearest sentences would not do: an engine that has cut « quatre-vingt-dix-sept » short must hear it again.
        """
        patterns = [pattern for pattern in self._templates if "{number}" in pattern]
        chance, players = Random(0), self._grammar.players or ("",)

        def value(slot: str, number: int) -> Value:
            return chance.choice(players) if "player" in slot else number

        return [
            self._filled(pattern, [value(slot, number) for slot in _SLOT.findall(pattern)]).spoken
            for pattern in patterns
            for number in (*range(100), *chance.sample(range(100, 400), 40), *chance.sample(range(400, 3000), 10))
        ]

    def is_one(self, words: HeardWords, awaited: frozenset[str]) -> bool:
        return sounds_of(words) in self._answers(awaited).values() or len(words) in self._finder.whole_at(words)

    def is_in(self, words: HeardWords) -> bool:
        """Whether the words hold one, among others. A short one would be found in any talk."""
        runs = (
            words[start:][:length] for start in range(len(words)) for length in self._finder.whole_at(words[start:])
        )
        return any(len(sounds_of(run)) >= TUNING.short_sentence or run == words for run in runs)

    def answers(self, words: HeardWords, awaited: frozenset[str]) -> dict[WrittenForms, float]:
        """With their costs. They are too short to be found by their sounds, so a short reply may be any of them."""
        sounds = sounds_of(words)
        answers = self._answers(awaited) if len(sounds) < 2 * TUNING.short_sentence else {}
        return {wording: cost_within(answer, sounds, TUNING.skipped_sound) for wording, answer in answers.items()}

    def near(self, hypotheses: Iterable[HeardWords]) -> dict[WrittenForms, float]:
        """With their costs."""
        costs: dict[WrittenForms, float] = {}
        for sounds, words in {sounds_of(words): words for words in hypotheses}.items():
            found = self._finder.find(words, new_name=False) if len(sounds) <= TUNING.max_phonemes else []
            for sentence in list(filter(self._is_near, found))[: TUNING.max_candidates]:
                for wording in self._wordings(sentence.text, min(sentence.intents)):
                    costs[wording] = min(sentence.cost, costs.get(wording, sentence.cost))
        return costs

    def _is_near(self, sentence: Sentence) -> bool:
        own = len(text_sounds(self._grammar.language, sentence.text))
        left_out = len(text_sounds(self._grammar.language, sentence.around))
        return bool(sentence.intents) and sentence.cost < TUNING.usual_limit * own and left_out <= TUNING.max_left_out

    def _wordings(self, text: str, pattern: str) -> list[WrittenForms]:
        lattice = Lattice(text, self._grammar.vocabulary)
        whole = [path for path in Matcher(lattice).paths(self._templates[pattern], 0) if path.end == len(lattice.words)]
        return [self._filled(pattern, [value for _, value in path.slots]) for path in whole[:1]]

    def _all_answers(self, awaited: frozenset[str]) -> dict[WrittenForms, Phonemes]:
        wordings = (
            self._filled(pattern, values)
            for pattern in awaited_answers(self._grammar, awaited)
            for values in product(*map(self._values, _SLOT.findall(pattern)))
        )
        return {wording: text_sounds(self._grammar.language, wording.spoken) for wording in wordings}

    def _values(self, slot: str) -> Iterable[Value]:
        ends = [int(end) for end in re.findall(r"\d+", slot)]
        return range(ends[0], ends[1] + 1) if ends else self._grammar.players

    def _filled(self, pattern: str, values: Iterable[Value]) -> WrittenForms:
        form, values = _SLOT.sub("{}", pattern), list(values)
        words = [self._grammar.language.spelling.number(one) if isinstance(one, int) else one for one in values]
        return WrittenForms(*(text[0].upper() + text[1:] for text in (form.format(*words), form.format(*values))))
