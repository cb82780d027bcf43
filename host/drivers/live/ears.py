"""The ears on a real microphone: loaded in the background, and fed from the microphone's own thread."""

import threading
import time
from collections import deque
from collections.abc import Callable

import numpy as np

from audio.sound import FRAME, RATE, Samples
from audio.speech.stillness import Stillness
from grammars.language import Language
from host.events import Heard, Listening
from host.hearing import Ears
from host.settings import Settings

LEAD = 10  # Frames from before the room stirred, which the ears get too.
STUCK = 30.0  # Seconds inside one frame, or inside one task of the recogniser. However slow, it has then hung.


class LiveEars:
    """Times are in seconds since `origin`. Its callbacks come from other threads, and must not block."""

    def __init__(
        self,
        settings: Settings,
        language: Language,
        origin: float,
        *,
        on_ready: Callable[[Ears], None],
        on_heard: Callable[[Heard, float], None],
    ) -> None:
        self._settings = settings
        self._origin = origin
        self._on_ready = on_ready
        self._on_heard = on_heard
        self._loader = threading.Thread(target=self._load, args=(language,), name="ears", daemon=True)
        self._ears: Ears | None = None
        self._listening: Listening | None = None
        self._unfed: deque[tuple[Samples, float, bool]] = deque(maxlen=round(settings.hearing.stale * RATE / FRAME))
        self._stillness = Stillness()
        self._last_at = 0.0
        self._feeding_since: float | None = None
        self.speaking = False
        self.may_go_on = False  # By the frames heard so far, so that ears which lag are not taken for silence.
        self.busy_since: float | None = None

    @property
    def healthy(self) -> bool:
        since, ears = self._feeding_since, self._ears
        return (since is None or self._now() - since < STUCK) and (ears is None or ears.task_seconds < STUCK)

    @property
    def loading(self) -> bool:
        return self._loader.is_alive()

    def load(self) -> None:
        """It may download a model, so it is only called once there is a microphone."""
        if self._loader.ident is None:
            self._loader.start()

    def expect(self, listening: Listening) -> None:
        """Takes effect at the next frame, so that the loop never waits for the ears."""
        self._listening = listening

    def feed(self, frame: Samples, at: float, masked: bool) -> None:
        self._last_at = max(self._last_at, at)
        self._unfed.append((frame, self._last_at, masked))  # They wait while the model loads, or the room is still.
        ears = self._ears
        if ears is None or masked or self.may_go_on or self.busy_since is not None:
            self._stillness.disturb()
        if ears and self._listening:
            ears.expect(self._listening)  # Also in a still room, or the next sentence would wait for the priming.
        if self._stillness.holds(frame) or ears is None:
            if ears and len(self._unfed) > LEAD:
                self._unfed.popleft()
            return
        self._feeding_since = self._now()
        while self._unfed:
            self._feed(ears, *self._unfed.popleft())
        self._feeding_since = None

    def interrupt(self) -> None:
        """The microphone has gone, perhaps in mid-sentence."""
        self.feed(np.zeros(FRAME, np.float32), self._last_at, masked=True)
        self.speaking, self.may_go_on, self.busy_since = False, False, None

    def close(self) -> None:
        ears, self._ears = self._ears, None
        if ears:
            ears.close()

    def _now(self) -> float:
        return time.monotonic() - self._origin

    def _load(self, language: Language) -> None:
        self._ears = Ears(self._settings, language, live=True)
        self._on_ready(self._ears)

    def _feed(self, ears: Ears, frame: Samples, at: float, masked: bool) -> None:
        for heard in ears.feed(frame, at, masked=masked):
            self._on_heard(heard, at)
        self.speaking, self.may_go_on, self.busy_since = ears.speaking, ears.may_go_on(at), ears.busy_since
