"""Decides on probabilities, for an engine that gives the exact one of any sentence.

Each sentence that the words may stand for has odds: how well it fits the sound, how well it fits what the quick ear
wrote, and how likely a table is to say it, as the engine knows no card game. Talk is one meaning among the others.
Words that are clear have no rival, so they mean what they mean typed.
"""

from dataclasses import replace
from math import exp, inf, log

from grammars.phonetic.as_written import with_players_names
from grammars.phonetic.decision import Context, Decision, Ending, listed, taking
from grammars.phonetic.heard_words import heard_words, text_sounds
from grammars.phonetic.numbers import numbers_in
from grammars.phonetic.proposals import SURE, Proposal, QuickOpinion, Score, Scored, proposals
from grammars.phonetic.search import Search
from grammars.phonetic.tuning import ODDS, TUNING
from grammars.templates.tree import SCALES


def decide(search: Search, transcript: Scored, score: Score, context: Context, quick: QuickOpinion) -> Decision:
    """`transcript` holds the engine's best texts, the likeliest first."""
    grammar = search.grammar
    written = [quick.decision.text, *[text for text, _ in transcript if text][:1]]
    is_no_scrap = any(len(text_sounds(grammar.language, text)) >= TUNING.short_sentence for text in written)
    if is_no_scrap or quick.decision.is_sure:
        transcript, score = _given_words(transcript, score)
    if not transcript or not (sentences := proposals(search, transcript, score, context, quick)):
        return quick.decision
    top, shares = sentences[0], probabilities(sentences)
    why = f"careful words {listed(transcript)}; probabilities {listed((one.text, share) for one, share in shares)}"
    best, share = next(((one, share) for one, share in shares if one.meaning), (top, 0.0))
    has_other_number = best.has_number and top.has_number and top.meaning not in (None, best.meaning)
    if has_other_number and top.likelihood >= ODDS.clear and not top.is_unsure:  # Neither ear overrules the other.
        best, share = top if top.likelihood >= ODDS.certain else best, ODDS.ask
    if (
        share < ODDS.ask
        and top.likelihood < ODDS.clear
        and not top.understanding.is_talk
        and _is_worth_asking(quick.decision)
    ):
        return quick.decision.asking(f"{why}; the careful ear is lost")
    if share < ODDS.ask:  # Lone names are still passed on, as if typed.
        kept = top.understanding if top.meaning is None else replace(top.understanding, readings=())
        decision = Decision(top.text, kept, is_talk=shares[0][0].understanding.is_talk, why=f"{why}; no move")
    else:
        decision = taking(grammar, with_players_names(grammar, best.text), best.understanding, f"{why}; probable")
        if doubt := _doubt(best, share, sentences):
            decision = decision.asking(doubt)
    words = heard_words(grammar.language, top.text)
    if not (decision.is_sure and best.meaning) and not top.understanding.is_talk:
        is_unfinished = any(not sentence.intents for sentence in search.near(words, context))
        decision = replace(decision, ending=Ending.UNFINISHED) if is_unfinished else decision
    return replace(decision, has_negation=search.has_negation(words), is_legible=top.likelihood >= ODDS.legible)


def _is_worth_asking(quick: Decision) -> bool:
    return quick.meaning is not None and (
        quick.is_sure or bool(quick.meaning.has("player") and numbers_in(quick.meaning))
    )


def _given_words(transcript: Scored, score: Score) -> tuple[Scored, Score]:
    """The engine often finds silence likeliest for speech. These are its scores, given that there are words."""
    words = [(text, likelihood) for text, likelihood in transcript if text]
    silence = sum(exp(likelihood) for text, likelihood in transcript if not text)
    lift = -log(max(1 - silence, sum(exp(likelihood) for _, likelihood in words), exp(-ODDS.most_lift)))

    def lifted(sentences: list[tuple[str, ...]]) -> list[float] | None:
        return None if (scores := score(sentences)) is None else [one + lift for one in scores]

    return [(text, likelihood + lift) for text, likelihood in words], lifted


def probabilities(sentences: list[Proposal]) -> list[tuple[Proposal, float]]:
    """The best sentence of each meaning, the likeliest first. The engine's own best words come first in `sentences`."""
    best_of: dict[object, tuple[Proposal, float]] = {}
    for sentence, odds in sorted(((one, _odds(one, sentences[0])) for one in sentences), key=lambda pair: -pair[1]):
        best_of.setdefault(sentence.meaning, (sentence, odds))
    highest = max(odds for _, odds in best_of.values())
    total = sum(exp(odds - highest) for _, odds in best_of.values())
    return [(sentence, exp(odds - highest) / total) for sentence, odds in best_of.values()]


def _doubt(best: Proposal, share: float, sentences: list[Proposal]) -> str | None:
    """Any number, name or talk is a sentence too, so there are rivals that nobody has proposed."""
    if share < ODDS.act:
        return "it has a rival"
    alike = [one for one in sentences if one.meaning == best.meaning]
    likelihood = max(map(_likelihood, alike))
    if best.has_unlisted_name and likelihood < ODDS.clear:
        return "the name is unclear"
    if likelihood < ODDS.legible and sentences[0].likelihood >= ODDS.clear:
        return "the careful ear heard other words"
    if best.quick_verdict == SURE:
        return None
    if any(
        one.quick_verdict == SURE and (likelihood < ODDS.clear or (one.has_number and best.has_number))
        for one in sentences
    ):
        return "the ears differ"
    if not best.is_seconded and any(one.is_rewritten for one in alike):
        return "it was written in other digits"
    has_few_rivals = not best.has_number or (best.is_awaited and best.phonemes >= TUNING.short_sentence)
    if likelihood < (ODDS.legible if best.is_seconded else ODDS.clear) and not (best.is_usual and has_few_rivals):
        return "neither ear heard it clearly"
    return None


def _likelihood(sentence: Proposal) -> float:
    """The engine spells names its own way, so a sentence is also as likely as all the words that sound like it."""
    alike = sum(exp(likelihood - ODDS.phoneme * apart) for likelihood, apart in sentence.distances)
    return max(sentence.likelihood, log(alike) if alike else -inf)


def _odds(sentence: Proposal, top: Proposal) -> float:
    # When even its best words are improbable, it has drifted into another language, and its opinion is worth less.
    weight = 1 / (ODDS.temperature - min(top.likelihood, 0) / ODDS.drift)
    fit = weight * max(_likelihood(sentence) - top.likelihood, -ODDS.depth)
    fit -= ODDS.left_out * max(top.phonemes - sentence.phonemes, 0)  # The engine forgives that too readily.
    quick_fit = ODDS.quick_verdict * sentence.quick_verdict - min(
        ODDS.quick_phoneme * sentence.quick_distance, ODDS.quick_ear
    )
    return fit + quick_fit + _prior(sentence, top)


def _prior(sentence: Proposal, top: Proposal) -> float:
    """Against words that the grammar does not know. The longer the sound, the less it fits a sentence by chance."""
    known = min(ODDS.known_phoneme * top.phonemes, ODDS.known)
    if sentence.is_unprompted or not (sentence.meaning or sentence.understanding.is_talk):
        return 0.0
    awaited = ODDS.awaited_alone if sentence.has_one_ear else ODDS.awaited
    prior = known + awaited * sentence.is_awaited - ODDS.unlisted_name * sentence.has_unlisted_name
    prior -= ODDS.large_number * sum(log(max(number / SCALES[0], 1)) for number in sentence.numbers)
    return max(prior - ODDS.unusual * (not sentence.is_usual) - ODDS.unsure_reading * sentence.is_unsure, 0.0)
