"""The reasons not to act on the best candidate. Each is a function, whose name `--trace` shows."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from itertools import takewhile
from math import sqrt

from grammars.parsing.grammar import Grammar
from grammars.parsing.reading import Reading
from grammars.phonetic.heard_words import HeardWord, heard_words, sounds_of
from grammars.phonetic.listening_words import negation_words
from grammars.phonetic.phonemes import cost_within
from grammars.phonetic.scoring import Candidate, Context, Hypothesis, rare_names
from grammars.phonetic.tuning import Tuning


class Outcome(IntEnum):
    ACT = 0
    ASK = 1
    IGNORE = 2


@dataclass(frozen=True)
class Case:
    best: Candidate
    meaning: Reading
    others: list[Candidate]  # The other meanings.
    hypotheses: list[Hypothesis]
    context: Context
    grammar: Grammar
    tuning: Tuning

    @property
    def is_short(self) -> bool:
        return self.best.phonemes < self.tuning.short_sentence

    @property
    def is_expected(self) -> bool:
        return self.best.is_awaited or self.best.understanding.addressed

    @property
    def names_a_player(self) -> bool:
        return any(value in self.grammar.players for _, value in self.meaning.slots)


def too_far(case: Case) -> Outcome:
    """The sentence does not sound enough like what was heard."""
    tuning, best = case.tuning, case.best
    is_likely = best.is_awaited or best.holds_usual or best.written > 1 - tuning.min_weight
    share = 1.0 if is_likely else tuning.unusual_share
    allowance = share * tuning.tolerance * sqrt(best.phonemes)
    distance = best.distance - tuning.awaited_slack * best.is_awaited
    if distance > tuning.ask_limit * allowance or (distance > tuning.act_limit * allowance and _is_scrap(case)):
        return Outcome.IGNORE
    return _ask_if(distance > tuning.act_limit * allowance)


def loose_words(case: Case) -> Outcome:
    """The parser is unsure of it. A recogniser makes such words out of any talk, so a question needs more ground."""
    if not case.meaning.unsure or case.is_expected:
        return Outcome.ACT
    is_clear = case.best.distance <= case.tuning.margin / 2 or case.best.holds_usual
    return Outcome.ASK if is_clear and case.names_a_player else Outcome.IGNORE


def negation(case: Case) -> Outcome:
    """The sentence passes over a word such as « pas » or « si », which the recogniser wrote."""
    language = case.grammar.language
    denied = negation_words(language) - set(language.spelling.fold(case.best.text))
    weight = sum(weight for words, weight in case.hypotheses if any(denied.intersection(w.key) for w in words))
    if case.best.is_awaited and case.is_short:  # « Si » is then a misheard « six ».
        return Outcome.ACT
    if weight < case.tuning.min_weight:
        return Outcome.ACT
    return Outcome.IGNORE if weight > 1 - case.tuning.min_weight or _is_scrap(case) else Outcome.ASK


def garbled_opening(case: Case) -> Outcome:
    """Unclear words before the key word are as likely to be « pourquoi » or « tu frôles » as part of a call."""
    language, anchors = case.grammar.language, _anchors(case)
    names = {language.spelling.fold(player) for player in case.grammar.players}
    opening = list(takewhile(lambda word: word not in anchors, heard_words(language, case.best.text)))
    is_slight = len(sounds_of(word for word in opening if word.key not in names)) <= 2  # As « une » is.
    if not anchors or not case.names_a_player or case.is_expected or is_slight:
        return Outcome.ACT
    distance = min(cost_within(sounds_of(opening), sounds_of(words)) for words, _ in case.hypotheses[:2])
    return _ask_if(distance > case.tuning.margin / 2 and not case.best.written)


def ambiguous(case: Case) -> Outcome:
    """Another meaning fits almost as well, or the engine also wrote known talk, or another name or number."""
    best, intent = case.best, case.meaning.intent
    rivals = [
        other
        for other in case.others
        if not other.meaning or (other.meaning.intent == intent and (other.is_usual or not best.is_usual))
    ]
    is_close = any(other.cost < best.cost + case.tuning.margin for other in case.others)
    return _ask_if(is_close or any(rival.written >= case.tuning.min_weight for rival in rivals))


def doubtful_name(case: Case) -> Outcome:
    """A new name that is unclear, or on no list, is read back."""
    is_unclear = case.meaning.has("name") and case.best.distance > 2 * case.tuning.margin
    return _ask_if(is_unclear or bool(rare_names(case.grammar, case.meaning)))


def off_topic(case: Case) -> Outcome:
    """While an answer is awaited, another short move must be unmistakable."""
    is_other = bool(case.context.awaited) and not case.best.is_awaited and case.is_short
    return _ask_if(is_other and case.best.distance > case.tuning.margin)


def not_speech(case: Case) -> Outcome:
    """A laugh or a sneeze sounds like some short word."""
    silence = sum(weight for words, weight in case.hypotheses if not words)
    if not case.is_short or (case.context.speech >= case.tuning.min_speech and silence < case.tuning.min_weight):
        return Outcome.ACT
    return Outcome.ASK if case.best.is_awaited else Outcome.IGNORE


def two_callers(case: Case) -> Outcome:
    """Two people called at once, and a name was drowned."""
    return _ask_if(bool(drowned_call(case)))


def too_few_words(case: Case) -> Outcome:
    """The speech lasted much longer than the sentence would, so the recogniser has left words out."""
    is_slow = case.best.phonemes < case.tuning.min_rate * (case.context.seconds - 1)
    return Outcome.IGNORE if is_slow and _is_scrap(case) else _ask_if(is_slow)


VETOES: tuple[Callable[[Case], Outcome], ...] = (
    too_far,
    loose_words,
    negation,
    garbled_opening,
    ambiguous,
    doubtful_name,
    off_topic,
    not_speech,
    two_callers,
    too_few_words,
)


def drowned_call(case: Case) -> str:
    """The key word, if it was said more often than a player was named."""
    anchors, players = _anchors(case), case.meaning.texts("player")
    times = Counter(word.sounds for word in anchors)
    return next((word.spelling for word in anchors if times[word.sounds] > len(players) > 0), "")


def _anchors(case: Case) -> list[HeardWord]:
    """Its long and rare words. « Pénalité » is seldom said by chance, but « mauvais doigt » is close to much talk."""
    language = case.grammar.language
    everyday = language.frequent_words.union(*map(language.spelling.fold, case.grammar.players))
    words = (word for word in heard_words(language, case.best.text) if not everyday.issuperset(word.key))
    return [word for word in words if len(word.sounds) >= case.tuning.short_sentence]


def _is_scrap(case: Case) -> bool:
    """Too slight to be worth a question that nobody expects."""
    return not case.is_expected and (case.is_short or not case.meaning.slots)


def _ask_if(condition: bool) -> Outcome:
    return Outcome.ASK if condition else Outcome.ACT
