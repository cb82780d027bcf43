"""Ranks the meanings that a transcript may have, and says which are near enough to act on.

Costs are in phonemes, as in nearest.py. The constants were tuned on the benchmark's `tuning` split, on Whisper.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise
from math import sqrt

from grammars.language import DECOY
from grammars.parsing.grammar import Grammar
from grammars.parsing.reading import Doubt, Reading, Understanding
from grammars.phonetic.listening_words import listening_words
from grammars.phonetic.nearest import Nearest, Sentence, Slip

AS_WRITTEN = 0.35  # A sentence this near is what the recogniser wrote, spelling aside.
_LIMIT, _LIMIT_PER_ROOT = -0.5, 1.05  # How far a sentence may be, by the square root of its length.
_VALUE_LIMIT, _VALUE_LIMIT_PER_PHONEME = 0.9, 0.22  # How far one name or number in it may be.
_UNCHECKED_SHARE = 0.5  # Of those limits, when the recogniser cannot weigh a sentence.
_PER_NAT = 0.12  # What each unit of log-likelihood below the recogniser's own words adds to the distance.
_RANK_PER_PHONEME, _RANK_PER_NAT = 0.7, 0.2  # Between rivals, the sound counts for more.
_TRY_UNPUNCTUATED = 8.0  # The shortfall above which a sentence is weighed again without its commas.
_AWAITED_BONUS = 0.6  # For an answer to what the host has just asked.
_CLEAR_OPENING, _OPENING_WORDS = 1.0, 5  # What unclear first words may cost, and how many are looked at.
_WAKE_PHONEMES = 6  # Not counted in an addressed sentence's length.
_RARE_NAME, _RARE_NAME_PER_NAT, _RAREST_NAME = 0.3, 0.35, 1.8  # Against a new name that is on no list.
_PER_NUMBER, _BIG_NUMBER, _LARGEST_USUAL = 0.6, 0.3, 4  # Against many numbers, and large ones.
_MOST_READ, _MOST_RIVALS, _RIVAL_RANGE = 12, 4, 1.5
_DOUBT_MARGIN, _TALK_MARGIN = 0.3, 0.3  # A rival value, or a decoy, this close in rank prevails.
_PLAIN_SHARE, _CLEAR_LEAD, _SURE = 0.25, 0.8, 1.5  # When weighing is skipped.
_GARBLED = 5.0  # With this much surprise, unknown words are no new name.
_INVENTED, _INVENTED_PER_PHONEME = 3.0, 0.3  # A perfect sentence written with this much surprise was made up.
_RECITED_PHONEMES = 5  # Names in the hint's own order get no more allowance than so short a sentence.


@dataclass(frozen=True)
class Evidence:
    """What the recogniser can tell beyond its words."""

    log_likelihood: Callable[[str], float] | None = None  # Of any sentence, given the sound.
    surprise: float = 0.0  # Minus the log-likelihood of its own words.

    @property
    def is_sure(self) -> bool:
        return self.surprise <= _SURE


@dataclass(frozen=True)
class Candidate:
    sentence: Sentence
    understanding: Understanding
    awaited: bool
    strangeness: float  # Of its new names, if the recogniser may have made them up.
    shortfall: float = 0.0  # In log-likelihood, below the recogniser's own words.

    @property
    def meaning(self) -> Reading | None:
        """None for a decoy."""
        return next(iter(self.understanding.readings), None)

    @property
    def distance(self) -> float:
        return self.sentence.cost + _PER_NAT * self.shortfall

    @property
    def numbers(self) -> list[int]:
        return [value for _, value in self.meaning.slots if isinstance(value, int)] if self.meaning else []

    @property
    def slip(self) -> Slip:
        """Its worst-heard name or number. « Un » may be a mere article."""
        return max(self.sentence.name_slip, self.sentence.number_slip if self.numbers else Slip())

    @property
    def rank(self) -> float:
        """Lower for a nearer sentence, and for a thing more often said."""
        numbers = self.numbers
        oddness = _PER_NUMBER * max(len(numbers) - 1, 0) + _BIG_NUMBER * any(n > _LARGEST_USUAL for n in numbers)
        nearness = _RANK_PER_PHONEME * self.sentence.cost + _RANK_PER_NAT * self.shortfall
        return nearness + oddness + self.strangeness - _AWAITED_BONUS * self.awaited


class Contest:
    """The nearest sentence of each meaning, as the parser reads it."""

    def __init__(self, grammar: Grammar, nearest: Nearest, awaited: frozenset[str], evidence: Evidence) -> None:
        self._nearest, self._evidence, self._seating = nearest, evidence, list(pairwise(grammar.players))
        self._grammar = grammar
        self._share = 1.0 if evidence.log_likelihood else _UNCHECKED_SHARE
        self._limit = _limit(nearest.phonemes)
        self._ranked = _candidates(grammar, nearest, awaited, evidence.surprise)
        if evidence.log_likelihood and self._ranked and self._needs_weighing():
            weighed = (_weighed(candidate, nearest.text, evidence.log_likelihood) for candidate in self._ranked)
            self._ranked = sorted(weighed, key=lambda candidate: candidate.rank)

    @property
    def winner(self) -> Candidate | None:
        """The best, if it is near enough. It is a decoy whenever one is almost as good."""
        best = next(iter(self._ranked), None)
        if best is None or not self._is_near(best):
            return None
        rivals = [rival for rival in self._ranked if rival.rank < best.rank + _TALK_MARGIN]
        if decoy := next((rival for rival in rivals if rival.meaning is None), None):
            return decoy
        if not self._values_are_near(best) or self._has_garbled_opening(best):
            return None
        return replace(best, understanding=self._with_doubt(best))

    @property
    def is_invented(self) -> bool:
        """Given noise, Whisper writes a likely sentence, without believing it."""
        for candidate in self._ranked:
            if candidate.sentence.text.lower() == self._nearest.text.lower():
                named = candidate.meaning.texts("player") if candidate.meaning else []
                recites_hint = any(pair in self._seating for pair in pairwise(named))
                allowed = _INVENTED_PER_PHONEME * (_RECITED_PHONEMES if recites_hint else self._nearest.phonemes)
                allowed += _INVENTED * (candidate.awaited and bool(candidate.numbers))  # Those get a second opinion.
                return self._evidence.surprise > _INVENTED + allowed
        return False

    @property
    def is_garbled(self) -> bool:
        return self._evidence.surprise > _GARBLED

    @property
    def is_unfinished(self) -> bool:
        return self._nearest.unfinished is not None and self._nearest.unfinished <= self._limit * _UNCHECKED_SHARE

    def _needs_weighing(self) -> bool:
        """It takes time, so not when the best is hopeless, nor when it is near, sure and far ahead."""
        best, *rivals = self._ranked
        if best.sentence.cost > self._limit + 2 * _AWAITED_BONUS:
            return False
        lead = _CLEAR_LEAD if self._evidence.is_sure else _RIVAL_RANGE
        is_near = best.sentence.cost <= max(AS_WRITTEN, _PLAIN_SHARE * self._limit)
        return not is_near or best.slip.cost > AS_WRITTEN or any(r.rank < best.rank + lead for r in rivals)

    def _is_near(self, candidate: Candidate) -> bool:
        addressed = candidate.understanding.addressed
        is_expected = (
            candidate.awaited or addressed or (candidate.meaning is not None and candidate.meaning.has("name"))
        )
        # The host's name is easy to hear, and must not buy room for the words after it.
        limit = _limit(max(self._nearest.phonemes - _WAKE_PHONEMES, 1)) if addressed else self._limit
        numbers = len(candidate.numbers) if candidate.sentence.cost > 2 * AS_WRITTEN else 0  # They fit any noise.
        distance = candidate.distance + _PER_NUMBER * max(numbers - 1, 0)
        return distance <= self._share * (limit + _AWAITED_BONUS * is_expected)

    def _values_are_near(self, candidate: Candidate) -> bool:
        """A long sentence may be garbled here and there, but a name or number must not be made up from its context."""
        slip = candidate.slip
        if slip.cost <= AS_WRITTEN:
            return True
        distance = candidate.distance * slip.cost / candidate.sentence.cost
        limit = self._share * (_VALUE_LIMIT + _VALUE_LIMIT_PER_PHONEME * slip.phonemes)
        return distance <= limit + _AWAITED_BONUS * candidate.awaited

    def _has_garbled_opening(self, candidate: Candidate) -> bool:
        """Unclear words before a whole sentence are likelier to be « c'est pas » or « ça mérite » than « mets »."""
        if candidate.sentence.cost <= _CLEAR_OPENING or candidate.awaited:
            return False
        words = self._nearest.text.split()
        rests = (self._grammar.read(" ".join(words[dropped:])) for dropped in range(1, min(len(words), _OPENING_WORDS)))
        return any(rest.readings[:1] == (candidate.meaning,) for rest in rests)

    def _with_doubt(self, best: Candidate) -> Understanding:
        """Marks the slot in which a rival that is almost as good differs."""
        for rival in self._ranked[1:]:
            if rival.rank < best.rank + _DOUBT_MARGIN:
                readings = tuple(_doubting(reading, rival.understanding) for reading in best.understanding.readings)
                if readings != best.understanding.readings:
                    return replace(best.understanding, readings=readings)
        return best.understanding


def _limit(phonemes: int) -> float:
    return _LIMIT + _LIMIT_PER_ROOT * sqrt(phonemes)


def _candidates(grammar: Grammar, nearest: Nearest, awaited: frozenset[str], surprise: float) -> list[Candidate]:
    common_names = listening_words(grammar.language).first_names.split()
    strangeness = min(_RARE_NAME + _RARE_NAME_PER_NAT * surprise, _RAREST_NAME)
    rarest = 0.0
    by_meaning: dict[Reading | None, Candidate] = {}
    for sentence in nearest.sentences[:_MOST_READ]:
        if sentence.cost > nearest.sentences[0].cost + _RIVAL_RANGE + rarest:
            break
        understanding = grammar.read(sentence.text)
        if understanding.readings or DECOY in sentence.intents:
            is_awaited = any(reading.intent in awaited for reading in understanding.readings)
            names = [name for reading in understanding.readings[:1] for name in reading.texts("name")]
            rare = sum(word not in common_names for name in names for word in name.split())
            candidate = Candidate(sentence, understanding, is_awaited, rare * strangeness)
            rarest = max(rarest, candidate.strangeness)
            by_meaning.setdefault(candidate.meaning, candidate)
    return sorted(by_meaning.values(), key=lambda candidate: candidate.rank)[:_MOST_RIVALS]


def _weighed(candidate: Candidate, text: str, log_likelihood: Callable[[str], float]) -> Candidate:
    sentence = candidate.sentence.text
    if sentence.lower() == text.lower():
        return candidate
    for joined in re.findall(r"\w+(?:-\w+)+", text):  # Hyphens change the tokens, and not the sound.
        sentence = re.sub(joined.replace("-", " "), joined, sentence, flags=re.IGNORECASE)
    sentence = sentence[0].upper() + sentence[1:] if text[0].isupper() else sentence
    shortfall = log_likelihood(text) - log_likelihood(sentence)
    if shortfall > _TRY_UNPUNCTUATED:  # The commas are the transcript's, and may not suit these words.
        shortfall = min(shortfall, log_likelihood(text) - log_likelihood(sentence.replace(", ", " ")))
    return replace(candidate, shortfall=shortfall)


def _doubting(reading: Reading, rival: Understanding) -> Reading:
    for other in rival.readings:
        if other.intent == reading.intent and len(other.slots) == len(reading.slots):
            for index, ((slot, ours), (other_slot, theirs)) in enumerate(zip(reading.slots, other.slots, strict=True)):
                is_number = isinstance(ours, int) and isinstance(theirs, int)  # « Plus » or « moins » is in the slot.
                if (slot, ours) != (other_slot, theirs) and (slot == other_slot != "name" or is_number):
                    return replace(reading, doubt=Doubt(index, theirs))
    return reading
