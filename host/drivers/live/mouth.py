"""The host's speech on a real speaker. Its methods never wait for the voice or the device.

One thread plays the queued lines in order. Another renders ahead, a sentence at a time, and stands aside whenever the
first needs the voice. So a reply starts at once if it is in the cache, and otherwise waits for one sentence at most.
"""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from math import inf

import numpy as np

from audio.devices.player import Player
from audio.errors import AudioError
from audio.sound import VOICE_RATE, Samples
from audio.voices.cues import cue, gain, silence
from audio.voices.voice import Voice, sentences
from host.drivers.live.queued_line import QueuedLine
from host.drivers.recording import LINE_GAP
from host.drivers.virtual import LONGEST_HOLD
from host.session.loop import Speech

log = logging.getLogger(__name__)

MAX_QUEUED = 32  # Lines. Beyond that the oldest are left out: nobody wants a reply that is minutes old.
POLITE_WAIT = 3.0  # Seconds for a speaker to finish. Each new line starts them again, so a run of calls is heard whole.
BREATH = 0.5  # Of silence, once it has had to wait: where two calls came in a row, a third is likely.
MAX_REMARK_WAIT = 0.5  # Seconds for which a remark that is still being rendered is waited for.
MAX_CARD_DELAY = 0.85  # Seconds for which a remark may go on before a card. With the gap after it, that makes one.
MAX_STALL = 240.0  # Seconds on one sentence: more than every try of both engines, and than playing it, can take.
POLL = 0.02


class LiveMouth:
    def __init__(
        self,
        voice: Voice,
        player: Player,
        *,
        someone_speaks: Callable[[], bool],
        would_miss_speech: Callable[[], bool],
        ears_busy: Callable[[], bool],
        on_end: Callable[[Speech, float], None],
    ) -> None:
        self.recent: deque[QueuedLine] = deque(maxlen=8)  # The lines that were sounded last, or are being.
        self.due: float | None = None  # When the lines that are now being queued were due, if that was earlier.
        self._voice = voice
        self._player = player
        self._someone_speaks = someone_speaks
        self._would_miss_speech = would_miss_speech  # Its voice deafens it, and a speaker may be about to go on.
        self._ears_busy = ears_busy
        self._on_end = on_end
        self._gain = 1.0
        self._changed = threading.Condition()
        self._queue: deque[QueuedLine] = deque()
        self._current: QueuedLine | None = None
        self._likely: deque[str] = deque()
        self._forgetting = False
        self._begun = self._closed = self._warned = False
        self._last_progress = 0.0
        threading.Thread(target=self._speak, name="speech", daemon=True).start()
        threading.Thread(target=self._render_ahead, name="render ahead", daemon=True).start()

    @property
    def healthy(self) -> bool:
        return self._current is None or time.monotonic() - self._last_progress < MAX_STALL

    def begin(self) -> None:
        """Lines wait in the queue until this is called."""
        with self._changed:
            self._begun = True
            self._changed.notify_all()

    def say(self, speech: Speech) -> None:
        with self._changed:
            now = time.monotonic()
            self._queue.append(QueuedLine(speech, now, self.due or now))
            if self._queue[-1].is_card:
                self._limit_remarks(now + MAX_CARD_DELAY)
            if len(self._queue) > MAX_QUEUED:
                self._on_end(self._queue.popleft().speech, time.monotonic())
            self._changed.notify_all()

    def hush(self) -> None:
        with self._changed:
            for line in self._unhushed():
                if line.speech.interruptible:
                    self._cut(line)

    def prepare(self, texts: Iterable[str]) -> None:
        with self._changed:
            self._likely = deque(texts)
            self._changed.notify_all()

    def set_volume(self, volume: int) -> None:
        self._gain = gain(volume)

    def forget(self) -> None:
        with self._changed:
            self._likely.clear()
            self._forgetting = True  # Again, once what is being rendered now has reached the disk.
            self._changed.notify_all()
        self._voice.forget()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._voice.close()

    def _unhushed(self) -> list[QueuedLine]:
        return [line for line in (self._current, *self._queue) if line and not line.hushed]

    def _cut(self, line: QueuedLine) -> None:
        line.hushed = True
        if line is self._current:
            self._player.stop()
            self._changed.notify_all()

    def _limit_remarks(self, expires: float) -> None:
        for line in self._unhushed():
            if line.speech.remark:
                line.expires = min(line.expires, expires)
                if inf > line.sounds_until > line.expires:
                    self._cut(line)

    def _speak(self) -> None:
        while True:
            with self._changed:
                self._current = None
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._closed or (self._begun and self._queue))
                if self._closed:
                    return
                self._last_progress = time.monotonic()
                line = self._current = self._queue.popleft()
            try:
                if self._player.format and not line.hushed:
                    self._sound(line)
            except AudioError as error:
                self._warn_once(error)
            line.ended = min(line.ended, time.monotonic())
            self._on_end(line.speech, line.ended)

    def _sound(self, line: QueuedLine) -> None:
        playback = None
        for sound in self._sounds(line):  # Each sentence is rendered while the one before plays.
            if playback:
                playback.wait()
            else:
                self._wait_for_silence(line)
            with self._changed:
                self._last_progress = now = time.monotonic()
                ends = now + len(sound) / VOICE_RATE
                line.hushed |= ends > line.expires
                if line.hushed:
                    break
                line.sounds_until = ends
                if not playback:
                    line.began = now
                    self.recent.append(line)
            playback = self._player.play(sound * np.float32(self._gain))
            if line.hushed:  # Between the two tests, so its stop may have come before the sound.
                self._player.stop()
        with self._changed:
            line.rendered = True
            self._changed.notify_all()
        if playback:
            line.ended = playback.wait()
            if not line.hushed:
                time.sleep(max(0, line.ended - time.monotonic()))

    def _sounds(self, line: QueuedLine) -> Iterator[Samples]:
        speech = line.speech
        parts = self._remark(line) if speech.remark else self._voice.stream(speech.text)
        if speech.cue:  # In one piece, so that the card always comes at the same instant after its cue.
            yield np.concatenate([cue(speech.cue), next(parts, silence(0))])
        yield from parts

    def _remark(self, line: QueuedLine) -> Iterator[Samples]:
        """In one piece, if the other thread has rendered it in time. This one must stay free for a card."""
        text = line.speech.text
        with self._changed:
            self._changed.notify_all()
            self._changed.wait_for(lambda: line.hushed or self._voice.holds(text), MAX_REMARK_WAIT)
        if not line.hushed and self._voice.holds(text):
            yield self._voice.render(text)

    def _wait_for_silence(self, line: QueuedLine) -> None:
        if self.recent and not self.recent[-1].hushed:
            time.sleep(max(0, self.recent[-1].ended + LINE_GAP / 2 - time.monotonic()))
        last_heard = -inf
        while not line.hushed:
            now = time.monotonic()
            last_heard = now if self._someone_speaks() else last_heard
            free = inf if self._would_miss_speech() else last_heard + BREATH
            with self._changed:
                newest = self._queue[-1] if self._queue else line
            if now > min(free, newest.queued + POLITE_WAIT, line.wanted + LONGEST_HOLD):
                return
            time.sleep(POLL)

    def _render_ahead(self) -> None:
        while not self._closed:
            with self._changed:
                if self._forgetting and self._current is None and not self._queue:
                    self._forgetting = False
                    self._voice.forget()
                self._changed.notify_all()  # A remark may be waiting for the last sentence.
                sentence = self._next_to_render()
                if sentence is None:
                    self._changed.wait(0.2 if self._player.format and self._likely else 2)
                    continue
            try:
                self._voice.warm_up()
                self._voice.prepare(sentence)
            except AudioError as error:
                self._warn_once(error)
                self.prepare([])

    def _next_to_render(self) -> str | None:
        """Queued lines, then remarks. Lines that are only likely wait for those, and for the ears to be idle."""
        current = self._current
        if not self._player.format or (current and not current.rendered and not current.speech.remark):
            return None
        waiting = [line for line in self._unhushed() if line.unrendered and not line.rendered]
        if line := min(waiting, key=lambda line: line.speech.remark, default=None):
            return line.unrendered.popleft()
        while self._begun and self._likely and not self._ears_busy():
            if parts := sentences(self._likely.popleft()):
                self._likely.extendleft(reversed(parts[1:]))
                return parts[0]
        return None

    def _warn_once(self, error: AudioError) -> None:
        if not self._warned and not self._closed:
            self._warned = True
            log.warning(f"{error}; play goes on without speech")
