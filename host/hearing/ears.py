"""Moves sound down the line as it comes, and decides when the party is told."""

import logging
import time
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial

from audio.errors import AudioError
from audio.sound import Samples
from audio.speech.segmenter import FRAME_SECONDS, Segment, Segmenter
from grammars.language import Language
from grammars.parsing.grammar import grammar_for
from grammars.phonetic.decision import Decision
from grammars.phonetic.espeak import PhonemeError, pronounce
from grammars.phonetic.listening_words import just_asked
from grammars.phonetic.tuning import TUNING
from host.events import Heard, Listening
from host.hearing import engines
from host.hearing.decoder import DecodedSegment, Decoder
from host.hearing.utterances import Utterance, follow, is_distant
from host.hearing.worker import Worker
from host.settings import Settings

log = logging.getLogger(__name__)

UNCLEAR = "…"  # The text of speech whose words are not known.
MAX_AFTERTHOUGHT = 1.5  # Seconds. Longer speech after a call is no « ou pas », and the call does not wait for it.
TABLE_CALLS = 6
MAX_LATENESS = 3  # Times `hearing.stale`. A sentence is then given up, as even a question would come too late.


@dataclass
class _Job:
    segment: Segment
    decoded: Future[DecodedSegment] | None  # None for a masked segment, which is not decoded.
    inputs: tuple[Utterance | None, Listening] | None = None
    utterance: Future[Utterance] | None = None


class Ears:
    """Live, it decodes in a worker thread. Otherwise the same frames always give the same utterances and times."""

    def __init__(self, settings: Settings, language: Language, *, live: bool = False) -> None:
        try:
            pronounce("a", language)
        except PhonemeError as error:
            raise AudioError(str(error)) from error
        self.engine, quick, self.careful = engines.open_ears(settings, language, live)
        tolerance = settings.hearing.vosk_tolerance if self.engine == "vosk" else TUNING.tolerance
        self._decoder = Decoder(quick, self.careful, tolerance)
        self.can_hear = self._decoder.can_hear
        self._settings = settings.hearing
        self._live = live
        self._segmenter = Segmenter(settings.hearing.longest)
        self._worker = Worker(threaded=live, name="ears")
        self._language = language
        self._expected: Listening | None = None
        self._ahead: Future[None] | None = None  # Priming, or the decoding of speech that is still under way.
        self._jobs: deque[_Job] = deque()
        self._last: Utterance | None = None
        self._levels: deque[float] = deque(maxlen=TABLE_CALLS)
        self._is_behind = False

    @property
    def names(self) -> str:
        """Of the engines at work."""
        has_joined = self.engine != "parakeet" and self.careful and self.careful.is_there
        return self.engine.capitalize() + (" and Parakeet" if has_joined else "")

    @property
    def speaking(self) -> bool:
        return self._segmenter.speaking and not self._is_distant

    @property
    def busy_since(self) -> float | None:
        """When the oldest utterance began that is still under way, or being recognised. Distant talk does not count."""
        last = self._last
        if last and not last.told and (last.decision.meaning or not is_distant(last.level, self._table_level)):
            return last.began
        near = (job.segment.began for job in self._jobs if not is_distant(job.segment.level, self._table_level))
        return next(near, None if self._is_distant else self._segmenter.began)

    @property
    def task_seconds(self) -> float:
        return self._worker.task_seconds

    def may_go_on(self, now: float) -> bool:
        """Whether speech that began at `now` would follow the last at once: more names, or another call."""
        return self._segmenter.silence(now) < self._settings.pause and not self._is_distant

    def expect(self, listening: Listening) -> None:
        listening = replace(listening, awaited=just_asked(listening.grammar, listening.awaited))
        if listening == self._expected:
            return
        if self._expected and self._expected.grammar is not listening.grammar and self._last and self._last.told:
            self._last = None
        self._expected = listening
        if self._live:
            self._ahead = self._worker.run(lambda: self._decoder.prime(self._listening))

    def feed(self, frame: Samples, at: float, *, masked: bool = False) -> list[Heard]:
        """Takes one frame, which starts at `at`, and gives the utterances that are now complete."""
        self._queue(self._segmenter.feed(frame, at, masked))
        heard = self._advance(at + FRAME_SECONDS)
        if self._ahead is None or self._ahead.done():
            if self._ahead:
                self._ahead.result()
            if self._segmenter.speaking:
                frames, count = self._segmenter.frames, self._segmenter.until_silence
                so_far = self._with_start(frames[:count]) if count else None
                self._ahead = self._worker.run(lambda: self._decoder.follow(frames, so_far, self._listening))
        return heard

    def flush(self, at: float) -> list[Heard]:
        """The input has ended: gives whatever is left."""
        self._queue(self._segmenter.flush())
        heard = self._advance(at, block=True) + self._tell()
        self._last = None
        self._levels.clear()
        return heard

    def close(self) -> None:
        self._worker.close()
        if self.careful:
            self.careful.close()

    @property
    def _listening(self) -> Listening:
        return self._expected or Listening(grammar_for(self._language, None, ()))

    @property
    def _table_level(self) -> float:
        """That of the faintest recent call, so that a shout does not make a child seem distant."""
        return min(self._levels, default=0.0)

    @property
    def _is_distant(self) -> bool:
        return self._segmenter.speaking and is_distant(self._segmenter.loudest, self._table_level)

    def _with_start(self, frames: list[Samples]) -> list[Samples]:
        """With the segments before, if they are likely to be read as one sentence."""
        last = self._last
        goes_on = last and not last.told and last.decision.text and len(last.parts) < TUNING.max_segments
        return (
            [*(frame for part in last.parts for frame in part.segment.spoken), *frames] if last and goes_on else frames
        )

    def _queue(self, segment: Segment | None) -> None:
        if segment is not None:
            so_far, now = self._with_start(segment.spoken), time.monotonic()
            decode = partial(self._decoder.transcribe, segment, so_far, now)
            self._jobs.append(
                _Job(segment, None if segment.masked else self._worker.run(lambda: decode(self._listening)))
            )

    def _advance(self, now: float, block: bool = False) -> list[Heard]:
        heard: list[Heard] = []
        while self._jobs:
            job = self._jobs[0]
            heard += self._settle(job.segment.began)
            lateness = (now - job.segment.ended) / self._settings.stale if self._live else 0.0
            if job.decoded is None or lateness > MAX_LATENESS:
                heard += self._tell() + self._drop(job)
            else:
                result = self._joining(job, job.decoded)
                if not (block or result.done()):
                    return heard
                utterance, self._is_behind = result.result(), False
                if lateness > 1:
                    utterance = replace(utterance, decision=utterance.decision.asking("recognised late"))
                heard += [] if utterance.supersedes else self._tell()
                self._last = utterance
            self._jobs.popleft()
        return heard + self._settle(self._silent_until(now))

    def _silent_until(self, now: float) -> float:
        began, last = self._segmenter.began, self._last
        if began is None or last is None or last.decision.meaning is None:
            return now if began is None else began
        if last.is_call and now - began > MAX_AFTERTHOUGHT:
            return max(began, last.ended + last.wait(self._settings.pause, None))
        return now if self._segmenter.speaking and is_distant(self._segmenter.loudest, last.level) else began

    def _drop(self, job: _Job) -> list[Heard]:
        """Not a word of it counts, and what follows at once may be the rest of it."""
        segment = replace(job.segment, masked=True)
        self._last = Utterance((DecodedSegment(segment),), Decision("", is_talk=True), told=True)
        if job.decoded is None:
            return []
        if job.utterance:
            job.utterance.cancel()
        job.decoded.cancel()
        was_behind, self._is_behind = self._is_behind, True
        if was_behind:
            return []
        log.warning("speech is coming faster than it can be recognised; some was dropped")
        return [Heard(UNCLEAR, (), segment.began, segment.ended, addressed=True, why="dropped as stale")]

    def _settle(self, silent_until: float) -> list[Heard]:
        """Tells the last utterance, and later forgets it, as the silence after it grows."""
        if self._last is None:
            return []
        silence, pause = silent_until - self._last.ended + 1e-6, self._settings.pause
        wait = self._last.wait(pause, self._listening.patience)
        heard = self._tell() if silence >= wait else []
        if silence >= max(wait, pause):
            self._last = None
        return heard

    def _tell(self) -> list[Heard]:
        if self._last is None or self._last.told:
            return []
        last = self._last = replace(self._last, told=True)
        if last.is_call:
            self._levels.append(last.level)
        heard, is_speech = last.heard(), last.parts[-1].segment.speech >= TUNING.min_speech
        is_unclear_answer = heard.text is None and is_speech and bool(self._listening.awaited)
        return [replace(heard, text=UNCLEAR) if is_unclear_answer else heard]

    def _joining(self, job: _Job, decoded: Future[DecodedSegment]) -> Future[Utterance]:
        """It is started again if the party has moved on meanwhile."""
        before, listening = self._last, self._listening
        if job.utterance is None or job.inputs is None or job.inputs[0] is not before or job.inputs[1] != listening:
            understand = partial(self._decoder.understand, listening=listening)
            job.inputs = before, listening
            job.utterance = self._worker.run(lambda: follow(before, decoded.result(), understand, self._settings))
        return job.utterance
