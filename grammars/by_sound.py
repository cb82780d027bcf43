"""What a recogniser's words mean, going by their sound: a sentence, a doubt between two, or mere talk."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto

import hassil

from grammars.grammar import DECOY, WAKE, Grammar
from grammars.language import Language
from grammars.listening_words import listening_words
from grammars.nearest import HeardWord, Nearest, Sentence, SentenceFinder, heard_words, sounds_of
from grammars.phonemes import cost_within
from grammars.reading import Doubt, Reading, Understanding

LogLikelihood = Callable[[str], float]

# Costs are in phonemes, as in nearest.py. They were tuned on the benchmark's `tuning` split.
_AS_WRITTEN = 0.35  # A sentence this near is what the recogniser wrote, spelling aside.
_LIMIT, _LIMIT_PER_ROOT = -0.5, 1.1  # How far a sentence may be, by the square root of its length.
_UNCHECKED_SHARE = 0.5  # Of that limit, when the recogniser cannot weigh a sentence.
_PLAIN_SHARE, _CLEAR_LEAD = 0.25, 0.8
_PER_NAT = 0.12  # What each unit of log-likelihood below the recogniser's own words adds.
_RANK_PER_PHONEME, _RANK_PER_NAT = 0.8, 0.2
_AWAITED_BONUS = 0.6
_PER_NUMBER, _BIG_NUMBER = 0.5, 0.3
_MOST_READ, _MOST_RIVALS, _RIVAL_RANGE = 12, 4, 1.5
_DOUBT_MARGIN, _TALK_MARGIN = 0.3, 0.3
_ECHO_PER_PHONEME, _ECHO_SHARE, _ECHO_PHONEMES = 0.22, 0.5, 12


class Ending(Enum):
    """Whether the speaker may have more to say."""

    CLOSED = auto()  # Nothing may follow, or only what can be added afterwards: another name, a reason.
    OPEN = auto()
    UNFINISHED = auto()  # The start of a sentence, and not yet one.


@dataclass(frozen=True)
class Match:
    text: str
    understanding: Understanding = field(default_factory=Understanding)
    ending: Ending = Ending.OPEN
    is_decoy: bool = False


@dataclass(frozen=True)
class _Candidate:
    sentence: Sentence
    understanding: Understanding
    awaited: bool
    shortfall: float = 0.0  # In log-likelihood, below the recogniser's own words.

    @property
    def distance(self) -> float:
        return self.sentence.cost + _PER_NAT * self.shortfall

    @property
    def cost(self) -> float:
        """What it is ranked by: its distance, and how seldom such a thing is said."""
        numbers = [value for _, value in self.meaning.slots if isinstance(value, int)] if self.meaning else []
        oddness = _PER_NUMBER * max(len(numbers) - 1, 0) + _BIG_NUMBER * any(number > 4 for number in numbers)
        return (
            _RANK_PER_PHONEME * self.sentence.cost
            + _RANK_PER_NAT * self.shortfall
            + oddness
            - _AWAITED_BONUS * self.awaited
        )

    @property
    def meaning(self) -> Reading | None:
        return next(iter(self.understanding.readings), None)


class Interpreter:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._language = grammar.language
        self._finder = SentenceFinder(grammar)
        self._names = {self._language.spelling.fold(player)[-1:] for player in grammar.players}
        self._wake = min((sounds_of(heard_words(self._language, way)) for way in _ways_to_wake(grammar)), key=len)

    def understand(
        self,
        text: str,
        log_likelihood: LogLikelihood | None = None,
        *,
        new_name: bool = False,
        awaited: frozenset[str] = frozenset(),
        only_if_addressed: bool = False,
    ) -> list[Match]:
        """One match, or one for each of several sentences said in one breath. Talk is a match with no readings."""
        words = self._finder.words(text)
        if not words or any(mark in text.lower() for mark in listening_words(self._language).inventions):
            return []

        def match(part: list[HeardWord], check: LogLikelihood | None = None) -> Match:
            return self._match(part, check, new_name, awaited)

        whole = Match(_written(words)) if only_if_addressed else match(words, log_likelihood)
        if whole.understanding.readings or whole.is_decoy:
            return [whole]
        for part in self._after_wake_word(words):
            if (found := match(part)).understanding.readings:
                return [found]
        return [whole] if only_if_addressed else self._in_a_row(words, match) or [whole]

    def corroborates(self, text: str, sentence: str, tolerance: float) -> bool:
        """Whether a second transcript sounds like the sentence, and adds no word that would make it talk."""
        second, first = heard_words(self._language, text), heard_words(self._language, sentence)
        added = {part for word in second for part in word.key} - {part for word in first for part in word.key}
        if not added.isdisjoint(self._language.spelling.fold(listening_words(self._language).weighty)):
            return False
        sounds, others = sounds_of(first), sounds_of(second)
        return max(cost_within(sounds, others), cost_within(others, sounds)) <= tolerance * len(sounds)

    def _match(
        self, words: list[HeardWord], log_likelihood: LogLikelihood | None, new_name: bool, awaited: frozenset[str]
    ) -> Match:
        text, length = _written(words), len(sounds_of(words))
        nearest = self._finder.find(words, new_name)
        candidates = self._candidates(nearest, awaited)
        limit = _LIMIT_PER_ROOT * length**0.5 + _LIMIT
        if log_likelihood is None:
            limit *= _UNCHECKED_SHARE
        elif candidates and candidates[0].distance <= limit + _AWAITED_BONUS and not _is_plain(candidates, limit):
            candidates = _weighed(candidates, text, log_likelihood)
        as_written = self._grammar.read(text)
        best = next(iter(candidates), None)
        if best is None or best.distance > limit + _AWAITED_BONUS * best.awaited:
            unfinished = nearest.unfinished is not None and nearest.unfinished <= limit * _UNCHECKED_SHARE
            ending = Ending.UNFINISHED if unfinished and not as_written.readings else Ending.OPEN
            return Match(text, as_written, ending)

        names_someone = new_name and any(reading.has("name") for reading in as_written.readings[:1])
        if names_someone and best.distance > _AS_WRITTEN:
            return Match(text, as_written)
        if any(rival.meaning is None and rival.cost < best.cost + _TALK_MARGIN for rival in candidates):
            return Match(text, as_written, is_decoy=not as_written.readings)
        return Match(best.sentence.text, _with_doubt(best, candidates[1:]), self._ending(best, words))

    def _candidates(self, nearest: Nearest, awaited: frozenset[str]) -> list[_Candidate]:
        """The nearest sentence of each meaning, as the parser reads it, likeliest first."""
        by_meaning: dict[Reading | None, _Candidate] = {}
        for sentence in nearest.sentences[:_MOST_READ]:
            if sentence.cost > nearest.sentences[0].cost + _RIVAL_RANGE:
                break
            understanding = self._grammar.read(sentence.text)
            if understanding.readings or DECOY in sentence.intents:
                is_awaited = any(reading.intent in awaited for reading in understanding.readings)
                candidate = _Candidate(sentence, understanding, is_awaited)
                by_meaning.setdefault(candidate.meaning, candidate)
        ranked = sorted(by_meaning.values(), key=lambda candidate: candidate.cost)
        return [candidate for candidate in ranked[:_MOST_RIVALS] if candidate.cost <= ranked[0].cost + _RIVAL_RANGE]

    def _ending(self, best: _Candidate, words: list[HeardWord]) -> Ending:
        said = heard_words(self._language, best.sentence.text)
        if words[-1].mark in (",", "...", "…") or best.meaning is None or best.meaning.intent == WAKE:
            return Ending.OPEN
        ends_with_name = said[-1].key[-1:] in self._names and said[0].key[-1:] not in self._names
        return Ending.CLOSED if ends_with_name or not best.sentence.can_go_on else Ending.OPEN

    def _after_wake_word(self, words: list[HeardWord]) -> Iterator[list[HeardWord]]:
        """Where a sentence for the host may lie inside chatter: from its name to a punctuation mark, longest first."""
        for start, word in enumerate(words):
            if cost_within(self._wake, word.sounds) <= _ECHO_PER_PHONEME * len(self._wake):
                ends = [end for end in range(start + 2, len(words)) if words[end - 1].mark]
                yield from (words[start:end] for end in [len(words), *reversed(ends[:3])])

    def _in_a_row(self, words: list[HeardWord], match: Callable[[list[HeardWord]], Match]) -> list[Match]:
        """Sentences with no pause between them, if every one of them is understood."""
        sentences: list[list[HeardWord]] = [[]]
        for word in words:
            sentences[-1].append(word)
            if word.mark in (".", "!", "?") and word is not words[-1]:
                sentences.append([])
        matches = []
        for sentence in sentences if len(sentences) > 1 else []:
            matches.append(match(sentence))
            readings = matches[-1].understanding.readings
            if not readings or readings[0].has("name"):
                return []
        return matches


def sounds_like(language: Language, heard_text: str, spoken_text: str) -> bool:
    """Whether what was heard is the spoken line, or a good part of it: the host's own echo."""
    heard, spoken = sounds_of(heard_words(language, heard_text)), sounds_of(heard_words(language, spoken_text))
    if not heard or len(heard) < min(_ECHO_SHARE * len(spoken), _ECHO_PHONEMES):
        return False
    return cost_within(heard, spoken) <= _ECHO_PER_PHONEME * len(heard)


def _is_plain(candidates: list[_Candidate], limit: float) -> bool:
    """Whether the nearest sentence is so near, and so far ahead, that weighing would only cost time."""
    best, *rivals = candidates
    is_alone = all(rival.cost >= best.cost + _CLEAR_LEAD for rival in rivals)
    return is_alone and best.distance <= max(_AS_WRITTEN, _PLAIN_SHARE * limit)


def _weighed(candidates: list[_Candidate], text: str, log_likelihood: LogLikelihood) -> list[_Candidate]:
    """Each is moved away by how much less likely the recogniser finds it than its own words."""
    weighed = []
    for candidate in candidates:
        sentence = candidate.sentence.text
        sentence = sentence[0].upper() + sentence[1:] if text[0].isupper() else sentence
        shortfall = log_likelihood(text) - log_likelihood(sentence)
        weighed.append(replace(candidate, shortfall=shortfall))
    return sorted(weighed, key=lambda candidate: candidate.cost)


def _with_doubt(best: _Candidate, rivals: list[_Candidate]) -> Understanding:
    """Marks the slot in which a rival that is almost as near differs."""
    for rival in rivals:
        if rival.cost < best.cost + _DOUBT_MARGIN:
            readings = tuple(_doubting(reading, rival.understanding) for reading in best.understanding.readings)
            if readings != best.understanding.readings:
                return replace(best.understanding, readings=readings)
    return best.understanding


def _doubting(reading: Reading, rival: Understanding) -> Reading:
    for other in rival.readings:
        if other.intent == reading.intent and [slot for slot, _ in other.slots] == [slot for slot, _ in reading.slots]:
            for index, (ours, theirs) in enumerate(zip(reading.slots, other.slots, strict=True)):
                if ours != theirs:
                    return replace(reading, doubt=Doubt(index, theirs[1]))
    return reading


def _written(words: list[HeardWord]) -> str:
    return " ".join(word.spelling + word.mark for word in words)


def _ways_to_wake(grammar: Grammar) -> list[str]:
    return [
        way
        for template in grammar.language.wake
        for way in hassil.sample_expression(hassil.parse_sentence(template).expression)
    ]
