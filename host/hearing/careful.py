"""The careful ear: Parakeet, on a thread of its own. It measures itself, and helps as far as the machine can afford."""

import logging
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass
from enum import Enum, auto
from math import inf
from statistics import median
from typing import TypeVar

import numpy as np

from audio.recognizers import Transcript
from audio.recognizers.parakeet import Aborted, Heard, Parakeet
from audio.sound import FRAME, RATE, Samples
from grammars.phonetic.tuning import ODDS
from host.hearing.worker import Worker

log = logging.getLogger(__name__)

T = TypeVar("T")

# In seconds.
CALL = 1.8  # The sound of a usual call.
FIXED_COST = 1.5  # Any sound takes as long to hear as if it lasted this much more, with the lead-in.
HEAD_START = 0.3  # Speech that takes it no longer is begun at the first silence, though it may not be over.
CHECK = 0.1  # A clear move waits no longer for the second ear's words: it is what is left of its closing silence.
MEASURE_AGAIN = 60.0  # A machine that was too slow may only have been busy.
TALK_SHARE, TALK_BURST = 0.1, 4.0  # Of the time, and at a stretch, that talk may keep it at work.
LONG = 4.0  # Longer sound is mostly talk, of which each text costs much.

TEXTS, FEW_TEXTS = 5, 2
TIMINGS = 5


class Need(Enum):
    """Why the quick ear wants a second opinion."""

    CHECK = auto()  # It is sure of the move.
    HELP = auto()  # It is unsure, or there is a number or a new name.
    TALK = auto()  # It found no move.


@dataclass(frozen=True)
class _Hearing:
    frames: list[Samples]
    favoured: tuple[str, ...]
    result: Future[tuple[Heard, Transcript] | None]

    def is_of(self, frames: list[Samples], favoured: tuple[str, ...]) -> bool:
        is_same = len(frames) == len(self.frames) and frames[0] is self.frames[0] and frames[-1] is self.frames[-1]
        return is_same and favoured == self.favoured


class CarefulEar:
    """It joins as soon as its model is on disk, which `stamp` dates: a model that failed may be replaced.

    `patience` is how long a doubt may wait, in seconds.

    With no patience it is the only ear: it hears everything, however long that takes, and its faults are raised. Unless
    it is live, its time does not count, so that the same sound always gives the same result.
    """

    def __init__(
        self, stamp: Callable[[], float | None], load: Callable[[], Parakeet], *, live: bool, patience: float | None
    ) -> None:
        self._stamp = stamp
        self._tried: float | None = None
        self._was_stopped = False
        self._load = load
        self._live = live
        self._patience = patience
        self._worker = Worker(threaded=live, name="careful ear")
        self._model: Parakeet | None = None
        self._has_failed = False
        self._hearing: _Hearing | None = None
        self._timings: deque[float] = deque(maxlen=TIMINGS)  # Seconds for each second of sound.
        self._timed_at = -inf
        self._rested_at = -inf  # When the time that it has spent will have been made up for.
        self._loading: Future[None] | None = None
        self._look_for_model()
        if self._loading and patience is None:
            self._loading.result()

    @property
    def is_there(self) -> bool:
        """Loaded, or about to be."""
        return self._loading is not None and not self._has_failed

    @property
    def call_seconds(self) -> float | None:
        """How long a usual call takes it. None if it is not there."""
        return self._seconds_for(CALL) if self._model else None

    @property
    def helps(self) -> bool:
        """While it loads, it is expected to."""
        return self._seconds_for(CALL) <= self._limit(Need.HELP) if self._model else self.is_there

    def anticipate(self, frames: list[Samples] | None, favoured: tuple[str, ...]) -> None:
        """Starts on speech that may be over, where that costs little. None: the speaker has gone on."""
        if frames is None:
            self._abandon()
        elif (
            self._live
            and self._is_free()
            and self._seconds_for(len(frames) * FRAME / RATE) <= HEAD_START
            and self._is_rested
        ):
            self._start(frames, favoured)

    def hear(self, frames: list[Samples], favoured: tuple[str, ...], need: Need, since: float) -> Transcript | None:
        """None if it cannot tell in time, counted from `since` on the monotonic clock."""
        self._look_for_model()
        if not self._is_free():
            return None
        if not (self._hearing and self._hearing.is_of(frames, favoured)):
            now, limit = time.monotonic(), self._limit(need)
            if need is Need.TALK and not self._is_rested:
                return None
            if now + self._seconds_for(len(frames) * FRAME / RATE) > since + limit:
                if now > self._timed_at + MEASURE_AGAIN:
                    self._timed_at = now
                    self._start(frames, favoured)
                return None
        heard = self._wait(self._start(frames, favoured).result, since + self._limit(need))
        return heard and heard[1]

    def score(self, sentences: Sequence[tuple[str, ...]], since: float) -> list[float] | None:
        """Against the sound that `hear` has just written."""
        assert self._hearing is not None
        heard = self._hearing.result.result()
        assert heard is not None
        scores = self._worker.run(lambda: self._guarded(lambda: heard[0].score(sentences, ODDS.depth)))
        return self._wait(scores, since + self._limit(Need.HELP))

    def close(self) -> None:
        self._abandon()
        self._worker.close()

    @property
    def _is_rested(self) -> bool:
        return self._limit(Need.TALK) == inf or self._rested_at < time.monotonic() + TALK_BURST / TALK_SHARE

    def _look_for_model(self) -> None:
        if not self.is_there and (stamp := self._stamp()) not in (None, self._tried):
            self._tried, self._has_failed = stamp, False
            self._loading = self._worker.run(lambda: self._guarded(self._join))

    def _is_free(self) -> bool:
        """A task that has outlasted every wait is stopped. If it then goes on, it has hung."""
        model, is_overdue = self._model, self._worker.task_seconds > self._limit(Need.HELP)
        has_hung, self._was_stopped = is_overdue and self._was_stopped, is_overdue
        if model and is_overdue:
            model.abort()
            self._abandon()
        return model is not None and not has_hung

    def _limit(self, need: Need) -> float:
        if self._patience is None or not self._live:
            return inf
        return CHECK if need is Need.CHECK else self._patience

    def _seconds_for(self, sound_seconds: float) -> float:
        return median(tuple(self._timings)) * (sound_seconds + FIXED_COST)

    def _start(self, frames: list[Samples], favoured: tuple[str, ...]) -> _Hearing:
        model = self._model
        if not (self._hearing and self._hearing.is_of(frames, favoured)):
            self._abandon()
            result = self._worker.run(
                lambda: self._guarded(lambda: self._write(model, frames, favoured) if model else None)
            )
            self._hearing = _Hearing(frames, favoured, result)
        return self._hearing

    def _abandon(self) -> None:
        hearing, model, self._hearing = self._hearing, self._model, None
        if hearing and model and not hearing.result.cancel() and not hearing.result.done():
            model.abort()

    def _wait(self, result: Future[T | None], until: float) -> T | None:
        try:
            return result.result(None if until == inf else max(until - time.monotonic(), 0))
        except (TimeoutError, CancelledError):
            return None

    # On its own thread.

    def _join(self) -> None:
        model = self._load()
        noise = list(np.random.default_rng(0).normal(0, 1, (round(CALL * RATE / FRAME), FRAME)).astype(np.float32))
        model.hear(np.concatenate(noise[:8]))  # The first run pays for reading the weights.
        self._write(model, noise, ())
        self._model = model

    def _write(self, model: Parakeet, frames: list[Samples], favoured: tuple[str, ...]) -> tuple[Heard, Transcript]:
        began = time.monotonic()
        heard = model.hear(np.concatenate(frames))
        transcript = heard.transcripts(favoured, FEW_TEXTS if len(frames) * FRAME / RATE > LONG else TEXTS)
        self._timed_at = time.monotonic()
        self._timings.append((self._timed_at - began) / (len(frames) * FRAME / RATE + FIXED_COST))
        return heard, transcript

    def _guarded(self, task: Callable[[], T]) -> T | None:
        began = time.monotonic()
        try:
            return task()
        except Aborted:
            return None
        except Exception as error:  # onnxruntime raises nothing more precise.
            if self._patience is None:
                raise
            self._model, self._has_failed = None, True
            log.warning(f"playing on without Parakeet. {error}")
            return None
        finally:
            owed = max(self._rested_at, began) + (time.monotonic() - began) / TALK_SHARE
            self._rested_at = min(owed, time.monotonic() + 2 * TALK_BURST / TALK_SHARE)
