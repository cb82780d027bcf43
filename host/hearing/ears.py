"""Decides when each stretch of speech is decoded, and when the party is told."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import TypeVar

from audio.sound import Samples
from audio.speech.segmenter import FRAME_SECONDS, Listener, Stretch
from grammars.language import Language
from grammars.parsing.grammar import grammar_for
from grammars.phonetic.by_sound import Match
from host.events import Heard, Listening
from host.hearing.decoder import Decoder
from host.hearing.utterances import Utterance, follow
from host.settings import Settings

_MOST_WAITING = 4  # Stretches. When decoding falls behind, the oldest go.

T = TypeVar("T")


@dataclass(frozen=True)
class _Job:
    stretch: Stretch
    before: Utterance | None
    listening: Listening
    result: Future[Utterance]


class Ears:
    """Live, it decodes in a worker thread, and starts during the silence that ends a sentence.

    Otherwise it has no thread, and the same frames always give the same utterances at the same times.
    """

    def __init__(self, settings: Settings, language: Language, *, live: bool = False) -> None:
        self._settings = settings.hearing
        self._decoder = Decoder(settings, language)
        self._listener = Listener(settings.hearing.longest)
        self._worker = ThreadPoolExecutor(1, "ears") if live else None
        self._listening: Listening | None = None
        self._language = language
        self._waiting: deque[Stretch] = deque(maxlen=_MOST_WAITING)
        self._job: _Job | None = None
        self._preparing: Future[None] | None = None
        self._last: Utterance | None = None

    @property
    def engine(self) -> str:
        return self._decoder.engine

    @property
    def speaking(self) -> bool:
        return self._listener.speaking

    @property
    def busy_since(self) -> float | None:
        """When the oldest utterance began that is still under way, or being recognised."""
        if self._last and not self._last.told:
            return self._last.began
        return self._waiting[0].began if self._waiting else self._listener.began

    def may_go_on(self, now: float) -> bool:
        """Whether speech that began at `now` would follow the last at once: more names, or another call."""
        return self._listener.silence(now) < self._settings.pause

    def can_hear(self, name: str) -> bool:
        return self._decoder.can_hear(name)

    def expect(self, listening: Listening) -> None:
        before, self._listening = self._listening, listening
        if before is not None and before.grammar is listening.grammar:
            return
        if self._last and not self._last.told:  # It was read with names or a game that are gone.
            self._waiting = deque([*self._last.stretches, *self._waiting], maxlen=_MOST_WAITING)
        self._last = None
        if self._worker:
            if self._preparing:
                self._preparing.cancel()
            self._preparing = self._worker.submit(self._decoder.warm_up, listening)

    def feed(self, frame: Samples, at: float, *, masked: bool = False) -> list[Heard]:
        """Takes one frame, which starts at `at`, and gives the utterances that are now complete."""
        self._queue(self._listener.feed(frame, at, masked))
        return self._advance(at + FRAME_SECONDS)

    def flush(self, at: float) -> list[Heard]:
        """The input has ended: gives whatever is left."""
        self._queue(self._listener.flush())
        heard = self._advance(at, block=True) + self._tell()
        self._last = None
        return heard

    def close(self) -> None:
        if self._worker:
            self._worker.shutdown(wait=False, cancel_futures=True)

    def _queue(self, stretch: Stretch | None) -> None:
        if stretch is not None:
            self._waiting.append(stretch)

    def _advance(self, now: float, block: bool = False) -> list[Heard]:
        heard: list[Heard] = []
        while self._waiting:
            stretch = self._waiting[0]
            heard += self._settle(stretch.began)
            is_stale = self._worker is not None and now - stretch.ended > self._settings.stale
            if is_stale or stretch.masked:
                heard += self._drop(stretch, is_stale)
            else:
                result = self._decoding(stretch)
                if not (block or result.done()):
                    return heard
                utterance = result.result()
                if not utterance.supersedes:
                    heard += self._tell()
                self._last, self._job = utterance, None
            self._waiting.popleft()
        began = self._listener.began
        heard += self._settle(now if began is None else began)
        tentative = self._listener.tentative
        if self._worker and tentative and not tentative.masked:
            self._decoding(tentative)
        return heard

    def _drop(self, stretch: Stretch, is_stale: bool) -> list[Heard]:
        """Not a word of it counts, and what follows at once is the rest of it."""
        heard = self._tell()
        if is_stale:  # What was waiting for it is older still.
            heard = [Heard(None, (), heard[0].began if heard else stretch.began, stretch.ended)]
        self._last = Utterance((stretch,), [Match("")], within_talk=True, told=True)
        return heard

    def _settle(self, silent_until: float) -> list[Heard]:
        """Tells the last utterance, and later forgets it, as the silence after it grows."""
        if self._last is None:
            return []
        silence, pause = silent_until - self._last.ended, self._settings.pause
        wait = self._last.wait(pause, self._listening.patience if self._listening else None)
        heard = self._tell() if silence >= wait else []
        if silence >= max(wait, pause):
            self._last = None
        return heard

    def _tell(self) -> list[Heard]:
        if self._last is None or self._last.told:
            return []
        self._last = replace(self._last, told=True)
        return self._last.heard()

    def _decoding(self, stretch: Stretch) -> Future[Utterance]:
        """The decoding of a stretch, which is started unless it is under way with all that it depends on unchanged."""
        listening = self._listening = self._listening or Listening(grammar_for(self._language, None, ()))
        job, before = self._job, self._last
        if job is None or job.stretch is not stretch or job.before is not before or job.listening != listening:
            if job:
                job.result.cancel()

            def decode(stretches: Sequence[Stretch], only_if_addressed: bool) -> list[Match]:
                return self._decoder.decode(stretches, listening, only_if_addressed)

            result = self._run(lambda: follow(before, stretch, decode, self._settings))
            job = self._job = _Job(stretch, before, listening, result)
        return job.result

    def _run(self, work: Callable[[], T]) -> Future[T]:
        if self._worker:
            return self._worker.submit(work)
        done: Future[T] = Future()
        done.set_result(work())
        return done
