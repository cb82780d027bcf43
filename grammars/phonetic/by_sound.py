"""From a recogniser's words to a decision: words → candidates → score → vetoes → act, ask or ignore."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache
from itertools import starmap
from math import sqrt

from grammars.language import Language
from grammars.parsing.grammar import Grammar
from grammars.parsing.reading import Reading, Understanding
from grammars.phonetic.heard_words import HeardWord, Words, heard_words, text_sounds
from grammars.phonetic.listening_words import host_name, listening_words, negation_words
from grammars.phonetic.phonemes import cost_within
from grammars.phonetic.scoring import Candidate, Context, Hypothesis, Scorer
from grammars.phonetic.tuning import TUNING, Tuning
from grammars.phonetic.usual import Offer, UsualSentences
from grammars.phonetic.vetoes import VETOES, Case, Outcome, drowned_call
from grammars.templates.tree import Key

_SOUND_EFFECT = re.compile(r"\[[^]]*\]|\([^)]*\)|\*[^*]*\*")  # As in subtitles: « [Musique] ».


class Ending(Enum):
    """Whether the speaker may have more to say."""

    CLOSED = auto()  # A whole call. Only what can be added afterwards may follow: another name, a reason.
    OPEN = auto()
    UNFINISHED = auto()  # The start of a sentence, and not yet one.


@dataclass(frozen=True)
class Decision:
    """To act on the readings; to ask, if they are unsure; to ignore the words, if there are none."""

    text: str  # Empty for a sound with no words in it.
    understanding: Understanding = field(default_factory=Understanding)
    ending: Ending = Ending.OPEN
    is_talk: bool = False  # The words are known to be no move, as a negation or a threat is.
    has_negation: bool = False
    is_settled: bool = False  # Rescoring the usual sentences could not make it any better.
    why: str = ""

    @property
    def meaning(self) -> Reading | None:
        return next(iter(self.understanding.readings), None)

    def asking(self, why: str) -> "Decision":
        readings = tuple(replace(reading, unsure=True) for reading in self.understanding.readings)
        return replace(self, understanding=replace(self.understanding, readings=readings), why=f"{self.why}; {why}")


class Interpreter:
    def __init__(self, grammar: Grammar, tuning: Tuning = TUNING) -> None:
        self._grammar = grammar
        self._language = grammar.language
        self._tuning = tuning
        self._usual = UsualSentences(grammar)
        self._scorer = Scorer(grammar, self._usual)
        self._spellings: dict[Key, set[str]] = {}
        for word in grammar.words:
            self._spellings.setdefault(word.key, set()).add(word.spelling.lower())
        self._names = {word for player in grammar.players for word in self._language.spelling.fold(player)}

    def worth_rescoring(self, transcript: Iterable[tuple[str, float]], context: Context) -> Offer:
        """The usual sentences and awaited answers that sound near."""
        first, *others = self._hypotheses(transcript)
        likely = [first.words, *(words for words, weight in others if weight >= TUNING.min_weight)]
        answers = self._usual.answers(first.words, context.awaited)
        costs = self._usual.near(likely) | answers
        return Offer(sorted(costs, key=costs.__getitem__), is_forced=bool(answers))

    def understand(self, transcript: Iterable[tuple[str, float]], context: Context) -> Decision:
        """`transcript` holds texts and their weights."""
        hypotheses = self._hypotheses(transcript)
        decision = self._decide(hypotheses, context)
        negations = negation_words(self._language)
        return replace(decision, has_negation=any(negations.intersection(word.key) for word in hypotheses[0].words))

    def _hypotheses(self, transcript: Iterable[tuple[str, float]]) -> list[Hypothesis]:
        """The likeliest first."""
        weights: dict[Words, float] = {}
        for text, weight in transcript:
            words = self._from_hosts_name(heard_words(self._language, spoken_part(self._language, text)))
            words = tuple(self._accented(word) for word in words)
            weights[words] = weights.get(words, 0.0) + weight
        return sorted(starmap(Hypothesis, weights.items()), key=lambda hypothesis: -hypothesis.weight)

    def _accented(self, word: HeardWord) -> HeardWord:
        """A long word that only lacks its accents, as « penalite » does, sounds as the grammar spells it."""
        spellings = self._spellings.get(word.key)
        is_bare = spellings and word.spelling not in spellings and len(word.sounds) >= self._tuning.short_sentence
        return heard_words(self._language, min(spellings))[0] if spellings and is_bare else word

    def _from_hosts_name(self, words: Words) -> Words:
        """In mid-talk, the host's name starts a sentence of its own."""
        name = self._language.spelling.fold(host_name(self._language))
        return words[next((index for index, word in enumerate(words[:-2]) if word.key == name), 0) :]

    def _decide(self, hypotheses: list[Hypothesis], context: Context) -> Decision:
        candidates = self._scorer.rank(hypotheses, context)
        ranked = [candidate for candidate in candidates if not candidate.is_unfinished]
        text = next((hypothesis.text for hypothesis in hypotheses if hypothesis.words), "")
        why = f"words {_listed((h.text, h.weight) for h in hypotheses)}; costs {_listed(map(_shown, candidates))}"
        if not ranked:
            decision = Decision(text, why=f"{why}; no sentence is near")
        elif (best := ranked[0]).meaning is None:
            decision = Decision(text, is_talk=self._is_near(best), why=f"{why}; talk")
        else:
            case = Case(best, best.meaning, ranked[1:], hypotheses, context, self._grammar, self._tuning)
            decision = self._judge(case, text, why)
        # The start of a sentence never wins: it only makes the host wait for the rest.
        is_unfinished = any(one.is_unfinished and self._is_near(one) for one in candidates)
        is_sure = decision.meaning is not None and not decision.meaning.unsure
        return replace(decision, ending=Ending.UNFINISHED) if is_unfinished and not is_sure else decision

    def _is_near(self, candidate: Candidate) -> bool:
        return candidate.distance <= self._tuning.act_limit * self._tuning.tolerance * sqrt(candidate.phonemes)

    def _judge(self, case: Case, text: str, why: str) -> Decision:
        outcome, veto = max(((veto(case), veto.__name__) for veto in VETOES), key=lambda verdict: verdict[0])
        if outcome is Outcome.IGNORE:
            return Decision(text, is_talk=veto == "negation", why=f"{why}; veto {veto}")
        best, readings = case.best, case.best.understanding.readings
        if key_word := drowned_call(case):  # Read once this call is made, it has the host ask for the other name.
            readings = (replace(readings[0], rest=key_word),)
        decision = Decision(best.text, replace(best.understanding, readings=readings), self._ending(case), why=why)
        if outcome is Outcome.ASK:
            return decision.asking(f"veto {veto}")
        is_off_topic = bool(case.context.awaited) and not best.is_awaited
        is_settled = is_off_topic or ((best.is_usual or best.is_awaited) and best.distance <= self._tuning.margin)
        return replace(decision, is_settled=is_settled and not readings[0].unsure, why=f"{why}; no veto")

    def _ending(self, case: Case) -> Ending:
        words = self._language.spelling.fold(case.best.text)
        first, last = words[0] in self._names, words[-1] in self._names
        has_number = any(isinstance(value, int) for _, value in case.meaning.slots)
        is_call = first != last and (last or not has_number)  # « Tom pose cinq… » is not over.
        return Ending.CLOSED if is_call else Ending.OPEN


def read_transcript(
    grammar: Grammar, text: str, awaited: frozenset[str] = frozenset(), new_name: bool = False
) -> Understanding:
    """Reads by sound what another program's recogniser wrote."""
    return _interpreter(grammar).understand([(text, 1.0)], Context(awaited, new_name)).understanding


def spoken_part(language: Language, text: str) -> str:
    """Recognisers that learnt from subtitles write sound effects, and credits where there is only noise."""
    is_invented = any(mark in text.lower() for mark in listening_words(language).inventions)
    return "" if is_invented else _SOUND_EFFECT.sub(" ", text)


def sounds_like(language: Language, heard_text: str, spoken_text: str) -> bool:
    """Whether what was heard is the spoken line, or a good part of it: the host's own echo."""
    heard, spoken = text_sounds(language, heard_text), text_sounds(language, spoken_text)
    if not heard or len(heard) < min(len(spoken) / 2, TUNING.echo_length):
        return False
    return cost_within(heard, spoken) <= min(TUNING.echo_slack * len(heard), TUNING.echo_limit * sqrt(len(heard)))


@lru_cache(maxsize=1)
def _interpreter(grammar: Grammar) -> Interpreter:
    return Interpreter(grammar)


def _shown(candidate: Candidate) -> tuple[str, float]:
    kind = candidate.meaning.intent if candidate.meaning else "unfinished" if candidate.is_unfinished else "talk"
    return f"{kind}: {candidate.text}", candidate.cost


def _listed(scored: Iterable[tuple[str, float]]) -> str:
    return ", ".join(f"« {text} » {score:.2f}" for text, score in list(scored)[:3]) or "none"
