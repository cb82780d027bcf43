"""The quick ear: an engine that is primed for what the party listens for, and follows the speech as it comes."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import exp

import numpy as np

from audio.recognizers import UNKNOWN, Hypothesis, Priming, Recognizer, Transcript
from audio.sound import Samples
from audio.speech.segmenter import Segment
from grammars.phonetic.by_sound import Interpreter
from grammars.phonetic.decision import Context, Decision
from grammars.phonetic.phrases import hint, sample_phrases
from grammars.phonetic.proposals import QuickOpinion
from grammars.phonetic.stand_ins import stand_in
from grammars.phonetic.tuning import TUNING
from host.events import Listening


class QuickEar:
    def __init__(self, recognizer: Recognizer) -> None:
        self.knows = recognizer.knows
        self._recognizer = recognizer
        self._listening: Listening | None = None
        self._priming = Priming("", list)
        self._frames: list[Samples] | None = None  # Of the segment that the engine is hearing.
        self._fed = 0
        self._scores = lru_cache(maxsize=1)(self._sayable_scores)
        self.stand_ins: dict[str, str] = {}  # For each player whose name the engine lacks. Empty if there is none.

    def prime(self, listening: Listening) -> None:
        before, grammar, priming = self._listening, listening.grammar, self._priming
        self._listening = listening
        if before is None or before.grammar is not grammar or before.new_name != listening.new_name:
            unknown = (name for name in grammar.players if not self.knows(name))
            self.stand_ins = {name: stand_in(grammar.language, name, self.knows) for name in unknown}
            priming = Priming("", lambda: [*map(self._sayable, sample_phrases(grammar, UNKNOWN, listening.new_name))])
        priming = replace(priming, hint=hint(grammar, listening.new_name, listening.awaited))
        if priming != self._priming:
            self._abandon()
            self._recognizer.prime(priming)
            self._priming = priming

    def follow(self, frames: list[Samples]) -> None:
        """Gives the engine the frames of a segment that it has not had yet."""
        if frames is not self._frames:
            self._abandon()
            self._frames = frames
        if new := frames[self._fed :]:
            self._fed += len(new)
            self._recognizer.feed(np.concatenate(new))

    def transcribe(self, frames: list[Samples]) -> Transcript:
        self.follow(frames)
        self._frames, self._fed = None, 0
        return self._with_names(self._recognizer.finish())

    def opinion(
        self, interpreter: Interpreter, written: Transcript, segments: list[Segment], context: Context
    ) -> QuickOpinion:
        shares = weighted(written)
        decision = interpreter.understand(shares, context)
        if not decision.is_settled:
            frames = [frame for segment in segments for frame in segment.frames]
            decision = self._listen_again(interpreter, written, frames, context) or decision
        likely = (text for text, share in shares if share >= min(TUNING.min_weight, shares[0][1]))
        return QuickOpinion([interpreter.search.said_to_the_host(text) for text in likely], decision)

    def _listen_again(
        self, interpreter: Interpreter, written: Transcript, frames: list[Samples], context: Context
    ) -> Decision | None:
        """Has the engine weigh the usual sentences that sound near, against its own words. None if there are none."""
        offer = interpreter.worth_rescoring(weighted(written), context)
        sound = np.concatenate(frames)
        rescored = self._recognizer.decode_again(sound, self._scores(interpreter)) if offer.has_score else ()
        if offer.wordings and not rescored:
            rivals = () if offer.is_forced else tuple(Hypothesis(self._sayable(text), score) for text, score in written)
            sentences = [(self._sayable(spoken), in_digits) for spoken, in_digits in offer.wordings]
            rescored = self._recognizer.rescore(sound, sentences, rivals)
        if not rescored:
            return None
        share = TUNING.rescored_share * context.speech  # The rest keeps a laugh that is forced onto « deux » far off.
        return interpreter.understand(
            weighted(written, 1 - share) + weighted(self._with_names(rescored), share), context
        )

    def _sayable_scores(self, interpreter: Interpreter) -> list[str]:
        return [self._sayable(text) for text in interpreter.search.usual.scores]

    def _sayable(self, text: str) -> str:
        return _replaced(text, self.stand_ins)

    def _with_names(self, transcript: Transcript) -> Transcript:
        names = {words: name for name, words in self.stand_ins.items()}
        return tuple(Hypothesis(_replaced(text, names), score) for text, score in transcript)

    def _abandon(self) -> None:
        if self._frames is not None:
            self._recognizer.abandon()
        self._frames, self._fed = None, 0


def joined(transcripts: Sequence[Transcript]) -> Transcript:
    """The best ways to read several segments as one."""
    ways = product(*transcripts)
    whole = [Hypothesis(" ".join(part.text for part in way), sum(part.score for part in way)) for way in ways]
    return tuple(sorted(whole, key=lambda hypothesis: -hypothesis.score)[: TUNING.max_candidates])


def weighted(hypotheses: Transcript, total: float = 1.0) -> list[tuple[str, float]]:
    """Each text of one decode, with its share of the total."""
    best = max((hypothesis.score for hypothesis in hypotheses), default=0.0)
    odds = [exp(hypothesis.score - best) for hypothesis in hypotheses]
    return [(hypothesis.text, total * odd / sum(odds)) for hypothesis, odd in zip(hypotheses, odds, strict=True)]


def _replaced(text: str, replacements: Mapping[str, str]) -> str:
    for old, new in replacements.items():
        text = re.sub(rf"(?<![\w-]){re.escape(old)}(?![\w-])", new.replace("\\", ""), text) if old and new else text
    return text
