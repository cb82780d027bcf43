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
STUCK = 15.0  # Seconds inside one frame.
LATE_IN_A_ROW = 5  # Utterances that the recogniser never answered in time: it has hung.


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
        on_error: Callable[[Exception], None],
    ) -> None:
        self._settings = settings
        self._origin = origin
        self._on_ready = on_ready
        self._on_heard = on_heard
        self._on_error = on_error
        self._loader = threading.Thread(target=self._load, args=(language,), name="ears", daemon=True)
        self._ears: Ears | None = None
        self._listening: Listening | None = None
        self._unfed: deque[tuple[Samples, float, bool]] = deque(maxlen=round(settings.hearing.stale * RATE / FRAME))
        self._stillness = Stillness()
        self._last_at = 0.0
        self._feeding_since: float | None = None
        self._late = 0
        self.speaking = False
        self.may_go_on = False  # By the frames heard so far, so that ears which lag are not taken for silence.
        self.busy_since: float | None = None

    @property
    def healthy(self) -> bool:
        since = self._feeding_since
        return self._late < LATE_IN_A_ROW and (since is None or self._now() - since < STUCK)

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
        if self._stillness.holds(frame) or ears is None:
            if ears and len(self._unfed) > LEAD:
                self._unfed.popleft()
            return
        self._feeding_since = self._now()
        try:
            while self._unfed:
                self._feed(ears, *self._unfed.popleft())
        except Exception as error:  # The loop's thread raises it: a deaf host must not look alive.
            self._ears = None
            self._on_error(error)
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
        try:
            ears = Ears(self._settings, language, live=True)
        except Exception as error:
            self._on_error(error)
        else:
            self._ears = ears
            self._on_ready(ears)

    def _feed(self, ears: Ears, frame: Samples, at: float, masked: bool) -> None:
        stale = self._settings.hearing.stale
        if self._listening:
            ears.expect(self._listening)
        for heard in ears.feed(frame, at, masked=masked or self._now() - at > stale):
            self._late = self._late + 1 if heard.text is None and at - heard.ended > stale else 0
            self._on_heard(heard, at)
        self.speaking, self.may_go_on, self.busy_since = ears.speaking, ears.may_go_on(at), ears.busy_since
