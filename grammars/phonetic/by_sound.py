"""Decides for an engine that gives no true probabilities: words → candidates → cost → vetoes → act, ask or ignore."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import starmap
from math import sqrt

from grammars.language import Language
from grammars.parsing.grammar import Grammar
from grammars.parsing.reading import Understanding
from grammars.phonetic.decision import Context, Decision, Ending, listed, taking
from grammars.phonetic.heard_words import HeardWord, HeardWords, heard_words, text_sounds
from grammars.phonetic.numbers import is_number, numbers_in
from grammars.phonetic.phonemes import cost_within
from grammars.phonetic.scoring import Interpretation, Scorer, WeightedWords
from grammars.phonetic.search import Search
from grammars.phonetic.tuning import TUNING
from grammars.phonetic.usual import Offer
from grammars.phonetic.vetoes import VETOES, Case, Outcome
from grammars.templates.tree import Key


class Interpreter:
    def __init__(self, grammar: Grammar, tolerance: float = TUNING.tolerance) -> None:
        self.search = Search(grammar)
        self._language = grammar.language
        self._tolerance = tolerance
        self._usual = self.search.usual
        self._scorer = Scorer(self.search)
        self._spellings: dict[Key, set[str]] = {}
        for word in grammar.words:
            self._spellings.setdefault(word.key, set()).add(word.spelling.lower())

    def worth_rescoring(self, transcript: Iterable[tuple[str, float]], context: Context) -> Offer:
        """The usual sentences and awaited answers that sound near."""
        first, *others = self._hypotheses(transcript)
        likely = [first.words, *(words for words, weight in others if weight >= TUNING.min_weight)]
        answers = self._usual.answers(first.words, context.awaited)
        costs = self._usual.near(likely) | answers
        names = self.search.grammar.vocabulary.name_words
        has_score = any(is_number(self._language, word) or word.key[-1] in names for word in first.words)
        has_score = has_score and not answers and bool(self._usual.scores)
        return Offer(sorted(costs, key=costs.__getitem__), bool(answers), has_score)

    def understand(self, transcript: Iterable[tuple[str, float]], context: Context) -> Decision:
        """`transcript` holds texts and their weights."""
        hypotheses = self._hypotheses(transcript)
        decision = self._decide(hypotheses, context)
        words, weight = hypotheses[0]
        is_legible = weight >= TUNING.clear_weight
        return replace(decision, has_negation=self.search.has_negation(words), is_legible=is_legible)

    def _hypotheses(self, transcript: Iterable[tuple[str, float]]) -> list[WeightedWords]:
        """The likeliest first."""
        weights: dict[HeardWords, float] = {}
        for text, weight in transcript:
            words = heard_words(self._language, self.search.said_to_the_host(text))
            words = tuple(self._accented(word) for word in words)
            weights[words] = weights.get(words, 0.0) + weight
        return sorted(starmap(WeightedWords, weights.items()), key=lambda hypothesis: -hypothesis.weight)

    def _accented(self, word: HeardWord) -> HeardWord:
        """A long word that only lacks its accents, as « penalite » does, sounds as the grammar spells it."""
        spellings = self._spellings.get(word.key)
        is_bare = spellings and word.spelling not in spellings and len(word.sounds) >= TUNING.short_sentence
        return heard_words(self._language, min(spellings))[0] if spellings and is_bare else word

    def _decide(self, hypotheses: list[WeightedWords], context: Context) -> Decision:
        candidates = self._scorer.rank(hypotheses, context)
        ranked = [candidate for candidate in candidates if not candidate.is_unfinished]
        text = next((hypothesis.text for hypothesis in hypotheses if hypothesis.words), "")
        why = f"words {listed((h.text, h.weight) for h in hypotheses)}; costs {listed(map(_shown, candidates))}"
        if not ranked:
            decision = Decision(text, why=f"{why}; no sentence is near")
        elif (best := ranked[0]).meaning is None:
            decision = Decision(text, is_talk=self._is_near(best), why=f"{why}; talk")
        else:
            case = Case(best, best.meaning, ranked[1:], hypotheses, context, self.search, self._tolerance)
            decision = self._judge(case, text, why)
        # The start of a sentence never wins: it only makes the host wait for the rest.
        is_unfinished = any(one.is_unfinished and self._is_near(one) for one in candidates)
        return replace(decision, ending=Ending.UNFINISHED) if is_unfinished and not decision.is_sure else decision

    def _is_near(self, candidate: Interpretation) -> bool:
        return candidate.distance <= TUNING.act_limit * self._tolerance * sqrt(candidate.phonemes)

    def _judge(self, case: Case, text: str, why: str) -> Decision:
        outcome, veto = max(((veto(case), veto.__name__) for veto in VETOES), key=lambda verdict: verdict[0])
        if outcome is Outcome.IGNORE:
            return Decision(text, is_talk=veto == "negation", why=f"{why}; veto {veto}")
        best = case.best
        decision = taking(case.grammar, best.text, best.understanding, why)
        if outcome is Outcome.ASK:
            return decision.asking(f"veto {veto}")
        is_off_topic = bool(case.context.awaited) and not best.is_awaited
        is_settled = is_off_topic or ((best.is_usual or best.is_awaited) and best.distance <= TUNING.margin)
        is_settled &= best.is_awaited or not numbers_in(case.meaning)
        return replace(decision, is_settled=is_settled and decision.is_sure, why=f"{decision.why}; no veto")


def read_transcript(
    grammar: Grammar, text: str, awaited: frozenset[str] = frozenset(), new_name: bool = False
) -> Understanding:
    """Reads by sound what another program's recogniser wrote."""
    return _interpreter(grammar).understand([(text, 1.0)], Context(awaited, new_name)).understanding


def sounds_like(language: Language, heard_text: str, spoken_text: str) -> bool:
    """Whether what was heard is the spoken line, or a good part of it: the host's own echo."""
    heard, spoken = text_sounds(language, heard_text), text_sounds(language, spoken_text)
    if not heard or len(heard) < min(len(spoken) / 2, TUNING.echo_length):
        return False
    return cost_within(heard, spoken) <= min(TUNING.echo_slack * len(heard), TUNING.echo_limit * sqrt(len(heard)))


@lru_cache(maxsize=1)
def _interpreter(grammar: Grammar) -> Interpreter:
    return Interpreter(grammar)


def _shown(candidate: Interpretation) -> tuple[str, float]:
    kind = candidate.meaning.intent if candidate.meaning else "unfinished" if candidate.is_unfinished else "talk"
    return f"{kind}: {candidate.text}", candidate.cost
