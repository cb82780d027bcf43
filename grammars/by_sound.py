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
_AS_WRITTEN = 0.35  # A sentence this near needs no check against the sound.
_LIMIT, _LIMIT_PER_PHONEME = 0.3, 0.27  # How far a sentence may be, the recogniser's own doubt included.
_UNCHECKED_SHARE = 0.5  # Of that limit, when the recogniser cannot weigh a sentence.
_PER_NAT = 0.12  # What each unit of log-likelihood below the recogniser's own words adds.
_AWAITED_BONUS = 0.6
_RIVAL_RANGE, _MOST_RIVALS = 1.3, 3  # The meanings that are weighed against the sound.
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
    cost: float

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
        words = _without_loop(heard_words(self._language, text))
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
        text = _written(words)
        nearest = self._finder.find(words, new_name)
        limit = _LIMIT + _LIMIT_PER_PHONEME * len(sounds_of(words))
        candidates = self._candidates(nearest, awaited, limit if log_likelihood else limit * _UNCHECKED_SHARE)
        as_written = self._grammar.read(text)
        has_new_name = bool(as_written.readings) and as_written.readings[0].has("name")
        if log_likelihood and candidates and (len(candidates) > 1 or candidates[0].sentence.cost > _AS_WRITTEN):
            candidates = _weighed(candidates, text, log_likelihood)
        best = candidates[0] if candidates and candidates[0].cost <= limit else None

        if as_written.readings and (best is None or (has_new_name and new_name and best.cost > _AS_WRITTEN)):
            return Match(text, as_written)
        if best is None:
            unfinished = nearest.unfinished is not None and nearest.unfinished <= limit * _UNCHECKED_SHARE
            return Match(text, as_written, Ending.UNFINISHED if unfinished else Ending.OPEN)
        if any(rival.meaning is None and rival.cost < best.cost + _TALK_MARGIN for rival in candidates):
            if not as_written.readings:
                return Match(text, as_written, is_decoy=True)
            return Match(text, as_written)
        return Match(best.sentence.text, _with_doubt(best, candidates[1:]), self._ending(best, words))

    def _candidates(self, nearest: Nearest, awaited: frozenset[str], limit: float) -> list[_Candidate]:
        """The nearest sentence of each meaning, as the parser reads it."""

        def cost(sentence: Sentence) -> float:
            return sentence.cost - min(_AWAITED_BONUS, sentence.cost / 2) * bool(awaited & sentence.intents)

        by_meaning: dict[Reading | None, _Candidate] = {}
        for sentence in sorted(nearest.sentences, key=cost)[:8]:
            first = next(iter(by_meaning.values()), None)
            if cost(sentence) > (first.cost + _RIVAL_RANGE if first else limit) or len(by_meaning) == _MOST_RIVALS:
                break
            candidate = _Candidate(sentence, self._grammar.read(sentence.text), cost(sentence))
            if candidate.meaning is not None or DECOY in sentence.intents:
                by_meaning.setdefault(candidate.meaning, candidate)
        return list(by_meaning.values())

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


def _weighed(candidates: list[_Candidate], text: str, log_likelihood: LogLikelihood) -> list[_Candidate]:
    def cost(candidate: _Candidate) -> float:
        sentence = candidate.sentence.text
        shortfall = log_likelihood(text) - log_likelihood(
            sentence[0].upper() + sentence[1:] if text[0].isupper() else sentence
        )
        return candidate.cost + _PER_NAT * shortfall * (candidate.sentence.cost > _AS_WRITTEN)

    return sorted((replace(candidate, cost=cost(candidate)) for candidate in candidates), key=lambda c: c.cost)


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


def _without_loop(words: list[HeardWord]) -> list[HeardWord]:
    """Whisper sometimes writes a sentence over and over, until it is stopped in the middle of a word."""
    keys = [word.key for word in words]
    for length in range(1, len(words) // 2 + 1):
        repeats = all(keys[index] == keys[index - length] for index in range(length, len(keys) - 1))
        if repeats and words[length - 1].mark in (".", "!", "?") and (len(keys) > 2 or keys[0] == keys[1]):
            return words[:length]
    return words


def _written(words: list[HeardWord]) -> str:
    return " ".join(word.spelling + word.mark for word in words)


def _ways_to_wake(grammar: Grammar) -> list[str]:
    return [
        way
        for template in grammar.language.wake
        for way in hassil.sample_expression(hassil.parse_sentence(template).expression)
    ]
