"""From segments to a decision, by the quick ear, the careful one, or both."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from audio.recognizers import Transcript
from audio.sound import Samples
from audio.speech.segmenter import Segment
from grammars.phonetic import odds
from grammars.phonetic.by_sound import Interpreter
from grammars.phonetic.decision import Context, Decision, Ending
from grammars.phonetic.numbers import numbers_in
from grammars.phonetic.phrases import favoured_words, hint
from grammars.phonetic.proposals import NO_OPINION
from host.events import Listening
from host.hearing.careful import CarefulEar, Need
from host.hearing.quick import QuickEar, joined

log = logging.getLogger(__name__)

WARM_UP_WORDS = 4
LONGEST_ANSWER = 2.5  # Seconds. Longer speech with no move in it is talk, whatever the host waits for.


@dataclass(frozen=True)
class DecodedSegment:
    segment: Segment
    transcript: Transcript = ()  # The quick ear's.
    cut_at: float = field(default_factory=time.monotonic)


class Decoder:
    """Only one thread at a time may use it."""

    def __init__(self, quick: QuickEar | None, careful: CarefulEar | None, tolerance: float) -> None:
        self._quick = quick
        self._careful = careful
        self._tolerance = tolerance
        self._listening: Listening | None = None
        self._interpreter: Interpreter
        self._favoured: tuple[str, ...] = ()
        self._warned: set[str] = set()
        self._is_anticipating = False

    def can_hear(self, word: str) -> bool:
        """From any thread."""
        return self._quick is None or self._quick.knows(word) or bool(self._careful and self._careful.helps)

    def prime(self, listening: Listening) -> None:
        """Does ahead of time all that would slow the first sentence down."""
        before, grammar = self._listening, listening.grammar
        if before == listening:
            return
        self._listening = listening
        if before is None or before.grammar is not grammar:
            self._interpreter = Interpreter(grammar, self._tolerance)
        if before is None or before.grammar is not grammar or before.new_name != listening.new_name:
            self._favoured = favoured_words(grammar)
            wording = hint(grammar, listening.new_name, listening.awaited)
            usual = " ".join(wording.split(". ")[-1].split()[:WARM_UP_WORDS])
            for text in (usual, usual[1:]):  # Garbled, it also goes through the search.
                self._interpreter.understand([(text, 1.0)], Context(new_name=listening.new_name))
        if self._quick:
            self._quick.prime(listening)

    def follow(self, frames: list[Samples], so_far: list[Samples] | None, listening: Listening) -> None:
        """`frames` are those of the segment under way. `so_far` is the whole utterance, if the speaker is silent."""
        self.prime(listening)
        if self._careful and (so_far or self._is_anticipating):
            self._careful.anticipate(so_far, self._favoured)
        self._is_anticipating = so_far is not None
        if self._quick:
            self._quick.follow(frames)

    def transcribe(
        self, segment: Segment, so_far: list[Samples], cut_at: float, listening: Listening
    ) -> DecodedSegment:
        self.follow(segment.frames, so_far, listening)
        self._is_anticipating = False
        return DecodedSegment(segment, self._quick.transcribe(segment.frames) if self._quick else (), cut_at)

    def understand(self, parts: Sequence[DecodedSegment], listening: Listening) -> Decision:
        """Reads the segments as one sentence."""
        self.prime(listening)
        segments = [part.segment for part in parts]
        seconds, speech = sum(one.ended - one.began for one in segments), max(one.speech for one in segments)
        context = Context(listening.awaited, listening.new_name, seconds, speech)
        frames, since = [frame for one in segments for frame in one.spoken], parts[-1].cut_at
        opinion, need = NO_OPINION, Need.HELP
        if self._quick:
            written = joined([part.transcript for part in parts])
            opinion = self._quick.opinion(self._interpreter, written, segments, context)
            need = self._need(opinion.decision, context)
        if self._careful and (transcript := self._careful.hear(frames, self._favoured, need, since)):
            score = partial(self._careful.score, since=since)
            decision = odds.decide(self._interpreter.search, transcript, score, context, opinion)
            return replace(decision, why="; ".join(filter(None, (opinion.decision.why, decision.why))))
        self._warn_of_unknown_names()
        return opinion.decision

    def _need(self, quick: Decision, context: Context) -> Need:
        if quick.meaning is None:
            is_expected = context.awaited or context.new_name or quick.ending is Ending.UNFINISHED
            return Need.HELP if is_expected and context.seconds <= LONGEST_ANSWER else Need.TALK
        may_name_another = self._quick and self._quick.stand_ins and quick.meaning.has("player")
        is_weak_point = may_name_another or numbers_in(quick.meaning) or quick.meaning.has("name") or context.new_name
        return Need.CHECK if quick.is_settled and not is_weak_point else Need.HELP

    def _warn_of_unknown_names(self) -> None:
        for name in self._quick.stand_ins if self._quick else ():
            if name not in self._warned and not self.can_hear(name):
                self._warned.add(name)
                log.warning(f"Vosk's model lacks the name {name}, and may miss it: use a nickname, or add Parakeet.")
