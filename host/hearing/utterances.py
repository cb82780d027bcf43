"""Joins segments into utterances, and finds the call among the talk of a table.

The segmenter cuts at every short pause, so a segment is part of a sentence, a whole one, or someone else's
remark. A segment that comes soon after another is first read together with it. If the two make no sentence but the
new one is a move, two cues decide. Another voice (by level or pitch, or after a laugh) says that it stands alone. A
first segment that is known talk, such as « si tu bouges », says that it does not. With only the first cue the host
acts, with only the second it ignores, and otherwise it asks.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from audio.settings import HearingSettings
from audio.speech.segmenter import Segment
from grammars.parsing.reading import Reading
from grammars.phonetic.decision import Decision, Ending
from grammars.phonetic.numbers import numbers_in
from grammars.phonetic.tuning import TUNING
from host.events import Heard
from host.hearing.decoder import DecodedSegment

Understand = Callable[[Sequence[DecodedSegment]], Decision]

_FRAGMENTS = ("players", "bare_names", "number")  # Intents that fit the start or the end of any talk.


@dataclass(frozen=True)
class Utterance:
    parts: tuple[DecodedSegment, ...]
    decision: Decision
    supersedes: bool = False  # It takes the place of the utterance before it, which is never told.
    told: bool = False  # The party has had it. It is kept a little longer, in case more names follow.

    @property
    def began(self) -> float:
        return self.parts[0].segment.began

    @property
    def ended(self) -> float:
        return self.parts[-1].segment.ended

    @property
    def level(self) -> float:
        return max(part.segment.level for part in self.parts)

    @property
    def intent(self) -> str | None:
        return self.decision.meaning.intent if self.decision.meaning else None

    @property
    def is_sentence(self) -> bool:
        return self.intent not in (None, *_FRAGMENTS)

    @property
    def is_call(self) -> bool:
        return self.is_sentence and self.decision.ending is Ending.CLOSED

    @property
    def is_mere_start(self) -> bool:
        """« Et Karim » is a call, unless « il veut du dessert ? » follows."""
        return self.is_sentence and self.decision.ending is Ending.UNFINISHED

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


def follow(
    before: Utterance | None, part: DecodedSegment, understand: Understand, settings: HearingSettings
) -> Utterance:
    """What a segment makes of the utterance just before it: a longer one, or a new one that starts with itself."""
    segment = part.segment
    if before is None or _is_apart(before, segment):
        return Utterance((part,), understand([part]))
    parts = (*before.parts, part)
    fits = len(parts) <= TUNING.max_segments and segment.ended - before.began <= settings.longest
    fits &= not (segment.cut or before.parts[-1].segment.masked)
    if before.told and before.is_sentence:
        alone = Utterance((part,), understand([part]))
        if fits and not alone.is_sentence:
            return _what_was_added(before, understand(parts), part) or alone
        return _heard_again(before, alone) or alone

    whole = Utterance(parts, understand(parts), supersedes=True) if fits else None
    if whole and whole.decision.is_sure and whole.decision.meaning != before.decision.meaning:
        return whole
    alone = Utterance((part,), understand([part]))
    if whole and whole.decision.is_sure:
        # The parser may pass over a call as the reason for what came before: « j'ai rien compris… Inès, pénalité ».
        return alone if alone.is_call and whole.intent != alone.intent else whole
    return _heard_again(before, alone) or _alone_or_whole(before, alone, whole, settings)


def _heard_again(before: Utterance, alone: Utterance) -> Utterance | None:
    is_same = alone.parts[0].segment.cut and alone.is_sentence and alone.decision.meaning == before.decision.meaning
    return replace(alone, decision=Decision("", why="heard again in the overlap")) if is_same else None


def _alone_or_whole(
    before: Utterance, alone: Utterance, whole: Utterance | None, settings: HearingSettings
) -> Utterance:
    """The two make no sure sentence together."""
    segment = alone.parts[0].segment
    is_other_voice = _is_other_voice(before.parts[-1].segment, segment)
    is_other_voice |= segment.began - before.ended > settings.pause and not before.is_mere_start
    is_hedged = (whole or before).decision.is_talk
    rest = alone.decision.meaning
    is_bare_number = rest is not None and not rest.unsure and bool(numbers_in(rest)) and not rest.has("player")
    if whole and before.is_sentence and is_bare_number and _lengthens_a_number(before, whole):
        return whole
    if before.is_sentence and (alone.is_sentence or is_other_voice or (before.is_call and not is_hedged)):
        return alone
    if alone.is_sentence:
        is_set_off = is_other_voice or before.intent == "players"  # « Julien ! Pénalité pour Julien ! »
        if alone.decision.understanding.addressed or (is_set_off and not is_hedged):
            return alone
        is_denied = (is_hedged or before.decision.has_negation) and _is_clear(before)
        if is_other_voice or (alone.is_call and not is_denied):
            return replace(alone, decision=alone.decision.asking("it follows talk"))
    return whole or replace(alone, decision=Decision(alone.decision.text, why=f"{alone.decision.why}; within talk"))


def _lengthens_a_number(before: Utterance, whole: Utterance) -> bool:
    """« Léa marque cent… vingt-sept » is worth a question, and is never a hundred."""
    short, long = (numbers_in(one.decision.meaning) if one.decision.meaning else [] for one in (before, whole))
    return len(short) == len(long) and short != long


def is_distant(level: float, near: float) -> bool:
    return level * TUNING.other_level < near


def _is_apart(before: Utterance, segment: Segment) -> bool:
    """Whether the two have nothing to do with each other, whatever their words."""
    is_noise = not before.decision.text and not before.parts[-1].segment.masked
    return is_noise or is_distant(before.level, segment.level) or is_distant(segment.level, before.level)


def _is_clear(utterance: Utterance) -> bool:
    """Whether its words can be believed. A recogniser also makes « pas » and « si » out of a laugh."""
    return utterance.decision.is_legible and any(one.segment.speech >= TUNING.clear_speech for one in utterance.parts)


def _is_other_voice(first: Segment, second: Segment) -> bool:
    if first.speech < TUNING.min_speech:
        return True
    ratio = second.pitch / (first.pitch * TUNING.declination) if first.pitch and second.pitch else 1.0
    return max(ratio, 1 / ratio) > TUNING.other_pitch


def _what_was_added(before: Utterance, whole: Decision, part: DecodedSegment) -> Utterance | None:
    """« Pénalité Léa, … Hugo et Inès » has been acted on for Léa: what is left is the same call for the others."""
    first, longer = before.decision.meaning, whole.meaning
    if first is None or longer is None or first.intent != longer.intent:
        return None
    added = tuple(slot for slot in longer.slots if slot not in first.slots)
    if not added or len(added) != len(longer.slots) - len(first.slots):
        return None
    reading = longer if first.unsure else Reading(longer.intent, added, unsure=longer.unsure)
    understanding = replace(whole.understanding, readings=(reading,))
    return Utterance((part,), replace(whole, understanding=understanding))
