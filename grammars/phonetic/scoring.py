"""For an engine whose scores are no probabilities: gives each meaning of a transcript a cost, in phonemes.

A transcript is a few weighted hypotheses: the engine's best paths, and the usual sentences that it has rescored. The
candidates are the hypotheses as written, and the grammar's sentences that sound nearest to them. Each goes through
the parser that reads typed lines, so speech and text mean the same.

A candidate's `distance` is its edit distance to the hypotheses, averaged by their weights. It is small only if the
recogniser both wrote the sentence and had little else in mind. Its `cost` adds what makes it unlikely whatever the
sound. The lowest cost wins, and vetoes.py then says whether to act on it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from grammars.language import DECOY
from grammars.parsing.reading import Reading, Understanding
from grammars.parsing.syntax import Kind
from grammars.phonetic.decision import Context, gist
from grammars.phonetic.heard_words import HeardWords, heard_words, sounds_of, text_sounds, written
from grammars.phonetic.phonemes import Phonemes, cost_within
from grammars.phonetic.search import Search, needs_no_search
from grammars.phonetic.tuning import TUNING


class WeightedWords(NamedTuple):
    words: HeardWords
    weight: float

    @property
    def text(self) -> str:
        return written(word.spelling for word in self.words)


@dataclass(frozen=True)
class Interpretation:
    text: str
    understanding: Understanding  # With no readings, it is known talk, or the start of a sentence.
    phonemes: int
    distance: float
    prior_cost: float
    is_awaited: bool
    is_usual: bool  # It is one of the usual sentences, or of the awaited answers.
    contains_usual: bool
    is_unfinished: bool = False
    written: float = 0.0  # The weight of the hypotheses that say just this.

    @property
    def cost(self) -> float:
        return self.distance + self.prior_cost

    @property
    def meaning(self) -> Reading | None:
        return next(iter(self.understanding.readings), None)


class Scorer:
    def __init__(self, search: Search) -> None:
        self._search = search
        self._grammar, self._usual, self._read = search.grammar, search.usual, search.read
        self._language = search.grammar.language

    def rank(self, hypotheses: list[WeightedWords], context: Context) -> list[Interpretation]:
        """The best candidate of each meaning, the cheapest first."""
        candidates = []
        settled: set[Phonemes] = set()  # Reading takes time, and most hypotheses are homophones of the first.
        for hypothesis in hypotheses:
            sounds, is_first = sounds_of(hypothesis.words), hypothesis is hypotheses[0]
            if not sounds or sounds in settled or (hypothesis.weight < TUNING.min_weight / 2 and not is_first):
                continue
            exact = self._search.read_exactly(hypothesis.text, context)
            if exact.readings or exact.is_talk:
                share = sum(weight for words, weight in hypotheses if sounds_of(words) == sounds)
                candidates.append(replace(self._candidate(hypothesis.text, exact, hypotheses, context), written=share))
            if needs_no_search(exact, context):
                settled.add(sounds)
            elif is_first or hypothesis.weight >= TUNING.min_weight:
                settled.add(sounds)
                candidates += self._near(hypothesis.words, hypotheses, context)
        by_meaning: dict[object, Interpretation] = {}
        for candidate in sorted(candidates, key=lambda candidate: candidate.cost):
            meaning = candidate.meaning and gist(self._grammar, candidate.meaning, candidate.understanding)
            by_meaning.setdefault(meaning or candidate.is_unfinished, candidate)
        return list(by_meaning.values())

    def _is_stray(self, text: str) -> bool:
        """A recogniser makes a word of one sound out of a breath: « on reprend en ». A number is never stray."""
        spelling = self._language.spelling
        numbers = {spelling.fold(way) for way in spelling.ways_to_say(1)}
        return len(text_sounds(self._language, text)) == 1 and spelling.fold(text) not in numbers

    def _near(self, words: HeardWords, hypotheses: list[WeightedWords], context: Context) -> Iterator[Interpretation]:
        for sentence in self._search.near(words, context):
            text = sentence.whole
            # Unlike the edit distance, the search knows liaisons, and charges for respelt, free and skipped words.
            extra = sentence.cost - _distance(text_sounds(self._language, text), words)
            if sentence.intents and DECOY not in sentence.intents:
                around = text_sounds(self._language, f"{sentence.before} {sentence.after}")
                is_spoilt = self._is_stray(f"{sentence.before} {sentence.after}") and not _is_sure(self._read(text))
                if is_spoilt and _is_sure(understanding := self._read(sentence.text)):
                    extra_alone = sentence.cost - _distance(text_sounds(self._language, sentence.text), words)
                    yield self._candidate(sentence.text, understanding, hypotheses, context, extra_alone)
                if (understanding := self._read(text)).readings:
                    extra -= TUNING.skipped_sound * len(around)  # The parser has found them harmless.
                    yield self._candidate(text, understanding, hypotheses, context, extra)
                elif (understanding := self._read(sentence.text)).addressed:  # The host's name sets it off from talk.
                    own = [WeightedWords(heard_words(self._language, sentence.text), 1.0)]
                    distance = sentence.cost - TUNING.skipped_sound * len(around)
                    yield self._candidate(sentence.text, understanding, own, context, distance)
            else:
                candidate = self._candidate(text, Understanding(), hypotheses, context, extra)
                yield replace(candidate, is_unfinished=not sentence.intents)

    def _candidate(
        self,
        text: str,
        understanding: Understanding,
        hypotheses: list[WeightedWords],
        context: Context,
        extra: float = 0,
    ) -> Interpretation:
        sounds, readings = text_sounds(self._language, text), understanding.readings
        distance = max(extra + sum(weight * _distance(sounds, words) for words, weight in hypotheses), 0)
        is_awaited = context.awaits(understanding)
        prior_cost = TUNING.unexpected * (bool(context.awaited) and not is_awaited)
        words = heard_words(self._language, text)
        is_usual = self._usual.is_one(words, context.awaited)
        if readings:
            prior_cost += TUNING.unusual * (not is_usual)
            rare = text_sounds(self._language, " ".join(self._search.unlisted_names(readings[0])))
            is_answer = readings[0].has("name") or self._grammar.kinds[readings[0].intent] == Kind.ANSWER
            prior_cost += TUNING.unexpected * (is_answer and not is_awaited)
            prior_cost += TUNING.rare_name * len(rare) + TUNING.unsure_reading * readings[0].unsure
            players, slots = self._grammar.players, readings[0].slots
            values = sum(isinstance(value, int) or value in players or slot == "name" for slot, value in slots)
            is_written = any(sounds == sounds_of(words) for words, _ in hypotheses) and values > 0
            prior_cost += 0.0 if is_written else TUNING.odd_values * abs(values - 1)
        return Interpretation(
            text, understanding, len(sounds), distance, prior_cost, is_awaited, is_usual, self._usual.is_in(words)
        )


def _is_sure(understanding: Understanding) -> bool:
    return bool(understanding.readings) and not understanding.readings[0].unsure


def _distance(sounds: Phonemes, words: HeardWords) -> float:
    return cost_within(sounds, sounds_of(words), TUNING.skipped_sound)
