"""Joins segments into utterances, and finds the call among the talk of a table.

The segmenter cuts at every short pause, so a segment is a clause: part of a sentence, a whole one, or someone else's
remark. A clause that comes soon after another is first read together with it. If the two make no sentence but the
new one is a move, two cues decide. Another voice (by level or pitch, or after a laugh) says that it stands alone. A
first clause that is known talk, such as « si tu bouges », says that it does not. With only the first cue the host
acts, with only the second it ignores, and otherwise it asks.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from audio.settings import HearingSettings
from audio.speech.segmenter import Segment
from grammars.parsing.reading import Reading
from grammars.phonetic.by_sound import Decision, Ending
from grammars.phonetic.tuning import TUNING
from host.events import Heard
from host.hearing.decoder import Clause, weighted

Understand = Callable[[Sequence[Clause]], Decision]

_FRAGMENTS = ("players", "bare_names", "number")  # Intents that fit the start or the end of any talk.


@dataclass(frozen=True)
class Utterance:
    clauses: tuple[Clause, ...]
    decision: Decision
    supersedes: bool = False  # It takes the place of the utterance before it, which is never told.
    told: bool = False  # The party has had it. It is kept a little longer, in case more names follow.

    @property
    def began(self) -> float:
        return self.clauses[0].segment.began

    @property
    def ended(self) -> float:
        return self.clauses[-1].segment.ended

    @property
    def level(self) -> float:
        return max(clause.segment.level for clause in self.clauses)

    @property
    def intent(self) -> str | None:
        return self.decision.meaning.intent if self.decision.meaning else None

    @property
    def is_sentence(self) -> bool:
        return self.intent not in (None, *_FRAGMENTS)

    @property
    def is_call(self) -> bool:
        return self.is_sentence and self.decision.ending is Ending.CLOSED

    def wait(self, pause: float, patience: float | None) -> float:
        """The silence that ends it."""
        meaning = self.decision.meaning
        lacks_number = meaning is not None and meaning.has("sign")  # « Moins… » is an answer too.
        if self.decision.ending is Ending.UNFINISHED or (lacks_number and patience):
            return max(patience or 0.0, TUNING.unfinished_pauses * pause)
        return min(pause, TUNING.call_pause) if self.is_call else pause

    def heard(self) -> Heard:
        decision, understanding = self.decision, self.decision.understanding
        return Heard(
            decision.text or None,
            understanding.readings,
            self.began,
            self.ended,
            understanding.addressed,
            why=decision.why,
        )


def follow(before: Utterance | None, clause: Clause, understand: Understand, settings: HearingSettings) -> Utterance:
    """What a clause makes of the utterance just before it: a longer one, or a new one that starts with itself."""
    alone, segment = Utterance((clause,), understand([clause])), clause.segment
    if before is None or _is_apart(before, segment):
        return alone
    if segment.cut and alone.is_sentence and alone.decision.meaning == before.decision.meaning:
        return replace(alone, decision=Decision("", why="heard again in the overlap"))

    clauses = (*before.clauses, clause)
    fits = len(clauses) <= TUNING.max_clauses and segment.ended - before.began <= settings.longest
    fits &= not (segment.cut or before.clauses[-1].segment.masked)
    whole = Utterance(clauses, understand(clauses), supersedes=True) if fits else None
    if before.told and before.is_sentence:
        return alone if alone.is_sentence or whole is None else _what_was_added(before, whole, clause) or alone
    if whole and (meaning := whole.decision.meaning) and not meaning.unsure:
        # The parser may pass over a call as the reason for what came before: « j'ai rien compris… Inès, pénalité ».
        hides_call = alone.is_call and meaning == before.decision.meaning and meaning.intent != alone.intent
        return alone if hides_call else whole

    is_other_voice = (
        _is_other_voice(before.clauses[-1].segment, segment) or segment.began - before.ended > settings.pause
    )
    is_hedged = (whole or before).decision.is_talk
    if before.is_sentence and (alone.is_sentence or is_other_voice or (before.is_call and not is_hedged)):
        return alone
    if alone.is_sentence:
        is_set_off = is_other_voice or before.intent == "players"  # « Julien ! Pénalité pour Julien ! »
        if alone.decision.understanding.addressed or (is_set_off and not is_hedged):
            return alone
        is_denied = (is_hedged or before.decision.has_negation) and any(map(_is_clear, before.clauses))
        if is_other_voice or (alone.is_call and not is_denied):
            return replace(alone, decision=alone.decision.asking("it follows talk"))
    return whole or replace(alone, decision=Decision(alone.decision.text, why=f"{alone.decision.why}; within talk"))


def is_distant(level: float, near: float) -> bool:
    return level * TUNING.other_level < near


def _is_apart(before: Utterance, segment: Segment) -> bool:
    """Whether the two have nothing to do with each other, whatever their words."""
    is_noise = not before.decision.text and not before.clauses[-1].segment.masked
    return is_noise or is_distant(before.level, segment.level) or is_distant(segment.level, before.level)


def _is_clear(clause: Clause) -> bool:
    """Whether its words can be believed. A recogniser also makes « pas » and « si » out of a laugh."""
    weight = max((weight for _, weight in weighted(clause.transcript)), default=1.0)
    return clause.segment.speech >= TUNING.clear_speech and weight >= TUNING.clear_weight


def _is_other_voice(first: Segment, second: Segment) -> bool:
    if first.speech < TUNING.min_speech:
        return True
    ratio = second.pitch / (first.pitch * TUNING.declination) if first.pitch and second.pitch else 1.0
    return max(ratio, 1 / ratio) > TUNING.other_pitch


def _what_was_added(before: Utterance, whole: Utterance, clause: Clause) -> Utterance | None:
    """« Pénalité Léa, … Hugo et Inès » has been acted on for Léa: what is left is the same call for the others."""
    first, longer = before.decision.meaning, whole.decision.meaning
    if first is None or longer is None or first.intent != longer.intent:
        return None
    added = tuple(slot for slot in longer.slots if slot not in first.slots)
    if not added or len(added) != len(longer.slots) - len(first.slots):
        return None
    reading = longer if first.unsure else Reading(longer.intent, added, unsure=longer.unsure)
    understanding = replace(whole.decision.understanding, readings=(reading,))
    return Utterance((clause,), replace(whole.decision, understanding=understanding))
