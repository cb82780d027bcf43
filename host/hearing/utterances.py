"""Joins stretches of speech into utterances. A pause ends one only if its words allow that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from audio.settings import HearingSettings
from audio.sound import RATE
from audio.speech.segmenter import Stretch
from grammars.parsing.reading import Reading
from grammars.phonetic.by_sound import Ending, Match
from grammars.text.folding import split
from host.events import Heard

Decode = Callable[[Sequence[Stretch], bool], list[Match]]  # The flag keeps only what follows the host's name.

_HOPELESS = 3.0  # Seconds of talk after which no more words can make a sentence of it.
_FARTHER = 0.5  # A voice this much fainter is someone else's.
_UNFINISHED_PAUSES = 2  # Someone who stops in mid-sentence gets this many pauses to go on.


@dataclass(frozen=True)
class Utterance:
    stretches: tuple[Stretch, ...]
    matches: list[Match]
    within_talk: bool = False  # Its start is not a sentence's start.
    supersedes: bool = False  # It takes the place of the utterance before it, which is never told.
    told: bool = False  # The party has had it. It is kept a little longer, in case more names follow.

    @property
    def began(self) -> float:
        return self.stretches[0].began

    @property
    def ended(self) -> float:
        return self.stretches[-1].ended

    @property
    def meaning(self) -> Reading | None:
        readings = self.matches[-1].understanding.readings if self.matches else ()
        return readings[0] if readings else None

    @property
    def ending(self) -> Ending:
        return self.matches[-1].ending if self.matches else Ending.CLOSED

    def wait(self, pause: float, patience: float | None) -> float:
        """The silence that ends it, beyond the short one that ended its last stretch."""
        lacks_number = self.meaning is not None and self.meaning.has("sign")  # « Moins… » is an answer too.
        if self.ending is Ending.UNFINISHED or (lacks_number and patience):
            return max(patience or 0.0, _UNFINISHED_PAUSES * pause)
        return pause if self.ending is Ending.OPEN else 0.0

    def heard(self) -> list[Heard]:
        if not self.matches:
            return [Heard(None, (), self.began, self.ended)]
        step = (self.ended - self.began) / len(self.matches)
        return [
            Heard(
                match.text,
                match.understanding.readings,
                self.began + index * step,
                self.began + (index + 1) * step,
                match.understanding.addressed,
            )
            for index, match in enumerate(self.matches)
        ]


def follow(before: Utterance | None, stretch: Stretch, decode: Decode, settings: HearingSettings) -> Utterance:
    """What a stretch makes of the utterance just before it: a longer one, or a new one that starts with itself."""

    def hear(stretches: tuple[Stretch, ...], within_talk: bool = False) -> Utterance:
        return Utterance(
            stretches, decode(stretches, within_talk or stretch.cut_after), within_talk, len(stretches) > 1
        )

    if stretch.cut_before:
        rest = hear((stretch,), within_talk=True)
        if before is None or before.meaning is None or rest.meaning is None or _opening(before) != _opening(rest):
            return rest
        return replace(rest, supersedes=True)  # The overlap holds the same sentence again, and holds it whole.
    if before is None or not before.matches:
        return hear((stretch,))

    joined = (*before.stretches, stretch)
    seconds = [len(part.sound) / RATE for part in joined]
    after_pause = stretch.began - before.ended > settings.pause
    is_talk = before.meaning is None and before.ending is not Ending.UNFINISHED
    if sum(seconds) > settings.longest or (is_talk and (before.within_talk or sum(seconds[:-1]) > _HOPELESS)):
        return hear((stretch,), within_talk=before.meaning is None and not after_pause)

    if before.told:
        alone = hear((stretch,))
        if alone.meaning is not None and not _is_only_names(alone.meaning):
            return alone
        return _what_was_added(before, hear(joined, before.within_talk), stretch) or alone

    whole = hear(joined, before.within_talk)
    if whole.meaning is None and not any(match.is_decoy for match in whole.matches):
        loudness = stretch.level / max(part.level for part in before.stretches)
        if loudness < _FARTHER and before.meaning is not None:
            return replace(before, supersedes=True)
        # Two sentences in a row; a false start, given up; or a call over distant talk.
        was_sentence = before.meaning is not None and not _is_only_names(before.meaning)
        may_stand_alone = was_sentence or after_pause or 1 / loudness < _FARTHER
        if may_stand_alone and (alone := hear((stretch,))).meaning is not None and not _is_only_names(alone.meaning):
            return alone
    return whole


def _opening(utterance: Utterance) -> list[str]:
    return [token.word for token in split(utterance.matches[-1].text)[:2]]


def _is_only_names(reading: Reading) -> bool:
    """Such a reading fits the end of any talk, so it is no proof that a new sentence has begun."""
    return reading.intent in ("players", "bare_names")


def _what_was_added(before: Utterance, whole: Utterance, stretch: Stretch) -> Utterance | None:
    """« Pénalité Léa, … Hugo et Inès » has been acted on for Léa: what is left is the same call for the others."""
    first, longer = before.meaning, whole.meaning
    if first is None or longer is None or first.intent != longer.intent:
        return None
    added = tuple(slot for slot in longer.slots if slot not in first.slots)
    if not added or len(added) != len(longer.slots) - len(first.slots) or longer.doubt:
        return None
    match = whole.matches[-1]
    understanding = replace(match.understanding, readings=(Reading(longer.intent, added),))
    return Utterance((stretch,), [replace(match, understanding=understanding)])
