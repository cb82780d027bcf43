"""The reasons not to act on the best candidate. Each is a function, whose name `--trace` shows."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from itertools import takewhile
from math import sqrt

from grammars.parsing.grammar import Grammar
from grammars.parsing.reading import Reading
from grammars.phonetic.decision import Context, key_words
from grammars.phonetic.heard_words import HeardWords, heard_words, sounds_of
from grammars.phonetic.listening_words import negation_words
from grammars.phonetic.numbers import may_hold_other_numbers, numbers_in, scraps_by_numbers
from grammars.phonetic.phonemes import cost_within
from grammars.phonetic.scoring import Interpretation, WeightedWords
from grammars.phonetic.search import Search
from grammars.phonetic.tuning import TUNING


class Outcome(IntEnum):
    ACT = 0
    ASK = 1
    IGNORE = 2


@dataclass(frozen=True)
class Case:
    best: Interpretation
    meaning: Reading
    others: list[Interpretation]  # The other meanings.
    hypotheses: list[WeightedWords]
    context: Context
    search: Search
    tolerance: float

    @property
    def grammar(self) -> Grammar:
        return self.search.grammar

    @property
    def is_short(self) -> bool:
        return self.best.phonemes < TUNING.short_sentence

    @property
    def is_expected(self) -> bool:
        return self.best.is_awaited or self.best.understanding.addressed

    @property
    def names_a_player(self) -> bool:
        return any(value in self.grammar.players for _, value in self.meaning.slots)


def too_far(case: Case) -> Outcome:
    """The sentence does not sound enough like what was heard."""
    best = case.best
    is_likely = best.is_awaited or best.contains_usual or best.written > 1 - 2 * TUNING.min_weight
    share = 1.0 if is_likely else TUNING.unusual_share
    allowance = share * case.tolerance * sqrt(best.phonemes)
    distance = best.distance - TUNING.awaited_slack * best.is_awaited
    if distance > TUNING.ask_limit * allowance or (distance > TUNING.act_limit * allowance and _is_scrap(case)):
        return Outcome.IGNORE
    return _ask_if(distance > TUNING.act_limit * allowance)


def loose_words(case: Case) -> Outcome:
    """The parser is unsure of it. A recogniser makes such words out of any talk, so a question needs more ground."""
    if not case.meaning.unsure or case.is_expected:
        return Outcome.ACT
    is_clear = case.best.distance <= TUNING.margin / 2 or case.best.contains_usual
    return Outcome.ASK if is_clear and case.names_a_player else Outcome.IGNORE


def negation(case: Case) -> Outcome:
    """The sentence passes over a word such as « pas » or « si », which the recogniser wrote."""
    language = case.grammar.language
    denied = negation_words(language) - set(language.spelling.fold(case.best.text))
    weight = sum(weight for words, weight in case.hypotheses if any(denied.intersection(w.key) for w in words))
    if case.best.is_awaited and case.is_short:  # « Si » is then a misheard « six ».
        return Outcome.ACT
    if weight < TUNING.min_weight:
        return Outcome.ACT
    return Outcome.IGNORE if weight > 1 - TUNING.min_weight or _is_scrap(case) else Outcome.ASK


def garbled_opening(case: Case) -> Outcome:
    """Unclear words before the key word are as likely to be « pourquoi » or « tu frôles » as part of a call."""
    language, anchors = case.grammar.language, key_words(case.grammar, case.best.text)
    names = {language.spelling.fold(player) for player in case.grammar.players}
    opening = list(takewhile(lambda word: word not in anchors, heard_words(language, case.best.text)))
    is_slight = len(sounds_of(word for word in opening if word.key not in names)) <= TUNING.slight_words
    if not anchors or not case.names_a_player or case.is_expected or is_slight:
        return Outcome.ACT
    distance = min(cost_within(sounds_of(opening), sounds_of(words)) for words, _ in case.hypotheses[:2])
    return _ask_if(distance > TUNING.margin / 2 and not case.best.written)


def ambiguous(case: Case) -> Outcome:
    """Another meaning fits almost as well, or the engine also wrote known talk, or another name or number."""
    best, intent = case.best, case.meaning.intent
    rivals = [
        other
        for other in case.others
        if not other.meaning or (other.meaning.intent == intent and (other.is_usual or not best.is_usual))
    ]
    is_close = any(other.cost < best.cost + TUNING.margin for other in case.others)
    return _ask_if(is_close or any(rival.written >= TUNING.min_weight for rival in rivals))


def doubtful_name(case: Case) -> Outcome:
    """A new name that is unclear, or on no list, is read back."""
    is_unclear = case.meaning.has("name") and case.best.distance > 2 * TUNING.margin
    return _ask_if(is_unclear or bool(case.search.unlisted_names(case.meaning)))


def doubtful_number(case: Case) -> Outcome:
    """One sound makes another number, so the engine must have written this one, and have had no other in mind."""
    if not numbers_in(case.meaning) or case.best.is_awaited:
        return Outcome.ACT
    language = case.grammar.language
    words = heard_words(language, case.best.text)
    scraps = scraps_by_numbers(language, words)

    def differs(rival: HeardWords) -> bool:
        has_other_scrap = not scraps_by_numbers(language, rival) <= scraps and not case.search.is_a_sentence(rival)
        return has_other_scrap or may_hold_other_numbers(language, rival, words)

    others = sum(weight for heard, weight in case.hypotheses if differs(heard))
    return _ask_if(others > TUNING.other_number or bool(scraps and not case.search.is_a_sentence(words)))


def off_topic(case: Case) -> Outcome:
    """While an answer is awaited, another short move must be unmistakable."""
    is_other = bool(case.context.awaited) and not case.best.is_awaited and case.is_short
    return _ask_if(is_other and case.best.distance > TUNING.margin)


def not_speech(case: Case) -> Outcome:
    """A laugh or a sneeze sounds like some short word."""
    silence = sum(weight for words, weight in case.hypotheses if not words)
    if not case.is_short or (case.context.speech >= TUNING.min_speech and silence < TUNING.min_weight):
        return Outcome.ACT
    return Outcome.ASK if case.best.is_awaited else Outcome.IGNORE


def too_few_words(case: Case) -> Outcome:
    """The speech lasted much longer than the sentence would, so the recogniser has left words out."""
    is_slow = case.best.phonemes < TUNING.min_rate * (case.context.seconds - 1)
    return Outcome.IGNORE if is_slow and _is_scrap(case) else _ask_if(is_slow)


VETOES: tuple[Callable[[Case], Outcome], ...] = (
    too_far,
    loose_words,
    negation,
    garbled_opening,
    ambiguous,
    doubtful_name,
    doubtful_number,
    off_topic,
    not_speech,
    too_few_words,
)


def _is_scrap(case: Case) -> bool:
    """Too slight to be worth a question that nobody expects."""
    return not case.is_expected and (case.is_short or not case.meaning.slots)


def _ask_if(condition: bool) -> Outcome:
    return Outcome.ASK if condition else Outcome.ACT
