"""Holds the engine and the interpreter, and keeps both primed for what the party listens for."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import exp

import numpy as np

from audio.recognizers import UNKNOWN, Hypothesis, Priming, Recognizer, Transcript
from audio.sound import Samples
from audio.speech.segmenter import Segment
from grammars.phonetic.by_sound import Decision, Interpreter
from grammars.phonetic.phrases import hint, sample_phrases
from grammars.phonetic.scoring import Context
from grammars.phonetic.tuning import TUNING
from host.events import Listening

log = logging.getLogger(__name__)

WARM_UP_WORDS = 4


@dataclass(frozen=True)
class Clause:
    """The words of one segment."""

    segment: Segment
    transcript: Transcript


class Decoder:
    """Only one thread at a time may use it."""

    def __init__(self, recognizer: Recognizer, tolerance: float) -> None:
        self._recognizer = recognizer
        self._tuning = replace(TUNING, tolerance=tolerance)
        self._listening: Listening | None = None
        self._interpreter: Interpreter
        self._priming = Priming("", list)
        self._frames: list[Samples] | None = None  # Of the segment that the engine is hearing.
        self._fed = 0
        self._warned: set[str] = set()

    def prime(self, listening: Listening) -> None:
        """Does ahead of time all that would slow the first sentence down."""
        before, grammar, priming = self._listening, listening.grammar, self._priming
        if before == listening:
            return
        self._listening = listening
        if before is None or before.grammar is not grammar:
            self._interpreter = Interpreter(grammar, self._tuning)
            self._warn_of_unknown_names(grammar.players)
        wording = hint(grammar, listening.new_name, listening.awaited)
        if before is None or before.grammar is not grammar or before.new_name != listening.new_name:
            priming = Priming("", partial(sample_phrases, grammar, UNKNOWN, listening.new_name))
            usual = " ".join(wording.split(". ")[-1].split()[:WARM_UP_WORDS])
            for text in (usual, usual[1:]):  # Garbled, it also goes through the search.
                self._interpreter.understand([(text, 1.0)], Context(new_name=listening.new_name))
        priming = replace(priming, hint=wording)
        if priming != self._priming:
            self._abandon()
            self._recognizer.prime(priming)
            self._priming = priming

    def follow(self, frames: list[Samples], listening: Listening) -> None:
        """Gives the engine the frames of a segment that it has not had yet."""
        self.prime(listening)
        if frames is not self._frames:
            self._abandon()
            self._frames = frames
        if new := frames[self._fed :]:
            self._fed += len(new)
            self._recognizer.feed(np.concatenate(new))

    def transcribe(self, segment: Segment, listening: Listening) -> Clause:
        self.follow(segment.frames, listening)
        self._frames, self._fed = None, 0
        return Clause(segment, self._recognizer.finish())

    def understand(self, clauses: Sequence[Clause], listening: Listening) -> Decision:
        """Reads the clauses as one sentence."""
        self.prime(listening)
        ways = product(*(clause.transcript for clause in clauses))
        joined = [Hypothesis(" ".join(part.text for part in way), sum(part.score for part in way)) for way in ways]
        written = sorted(joined, key=lambda hypothesis: -hypothesis.score)[: TUNING.max_candidates]
        segments = [clause.segment for clause in clauses]
        seconds, speech = sum(one.ended - one.began for one in segments), max(one.speech for one in segments)
        context, transcript = Context(listening.awaited, listening.new_name, seconds, speech), weighted(written)
        decision = self._interpreter.understand(transcript, context)
        if decision.is_settled or not (offer := self._interpreter.worth_rescoring(transcript, context)).wordings:
            return decision
        sound = np.concatenate([frame for segment in segments for frame in segment.frames])
        rescored = [*self._recognizer.rescore(sound, offer.wordings), *([] if offer.is_forced else written)]
        share = TUNING.rescored_share * speech  # The rest keeps a laugh that is forced onto « deux » far from it.
        transcript = weighted(written, 1 - share) + weighted(rescored or written, share)
        return self._interpreter.understand(transcript, context)

    def _abandon(self) -> None:
        if self._frames is not None:
            self._recognizer.abandon()
        self._frames, self._fed = None, 0

    def _warn_of_unknown_names(self, players: Sequence[str]) -> None:
        for name in players:
            if name not in self._warned and not self._recognizer.knows(name):
                self._warned.add(name)
                log.warning(f"Vosk's model lacks the name {name}: use a nickname, or --engine whisper.")


def weighted(hypotheses: Sequence[Hypothesis], total: float = 1.0) -> list[tuple[str, float]]:
    """Each text with its share of the total."""
    best = max((hypothesis.score for hypothesis in hypotheses), default=0.0)
    odds = [exp(hypothesis.score - best) for hypothesis in hypotheses]
    return [(hypothesis.text, total * odd / sum(odds)) for hypothesis, odd in zip(hypotheses, odds, strict=True)]
