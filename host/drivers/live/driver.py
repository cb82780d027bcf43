"""Drives the loop on the real clock. The thread that calls `run_live` is the only one to touch the loop."""

import atexit
import contextlib
import os
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from host.drivers.inbox import Inbox, Typed
from host.drivers.keyboard import typed_lines
from host.drivers.virtual import is_held
from host.session.loop import Loop, Speech
from host.settings import Settings

if TYPE_CHECKING:
    from host.drivers.live.sound import LiveSound

HEARTBEAT = 1.0  # Seconds.
HELD_POLL = 0.03
_WAKE, _END_OF_INPUT = object(), object()


def run_live(
    loop: Loop,
    settings: Settings,
    inbox: Inbox,
    *,
    sound: bool,
    heartbeat: Callable[[], None],
    typed: Iterable[str] | None = None,
) -> None:
    """Runs until it is interrupted or, with no sound, until the typed lines end: by default, standard input's."""
    driver = _Driver(loop, inbox, heartbeat)
    loop.party.hears = False  # Until there is a microphone, and the ears are loaded.
    with ExitStack() as stack:
        if sound:
            from host.drivers.live.sound import LiveSound

            driver.sound = stack.enter_context(closing(LiveSound(loop, settings, driver.origin, driver.soon)))
        if not sound or _is_our_terminal():
            arguments = (typed_lines() if typed is None else typed, inbox, not sound)
            threading.Thread(target=_read_keyboard, args=arguments, name="keyboard", daemon=True).start()
        try:
            driver.run()
        except KeyboardInterrupt:
            if driver.sound and driver.sound.loading:
                # Python would end that thread inside a native library, which aborts. The rest closes first.
                atexit.register(os._exit, 0)
            raise


class _Driver:
    def __init__(self, loop: Loop, inbox: Inbox, heartbeat: Callable[[], None]) -> None:
        self.origin = time.monotonic()
        self.sound: LiveSound | None = None
        self._loop = loop
        self._inbox = inbox
        self._heartbeat = heartbeat
        self._next_beat = 0.0
        self._news: deque[Callable[[], object]] = deque()

    def soon(self, action: Callable[[], object]) -> None:
        """From any thread. It never waits behind the page's sentences, and never blocks the sound."""
        self._news.append(action)
        with contextlib.suppress(queue.Full):  # Then the loop's thread is not asleep.
            self._inbox.put_nowait(_WAKE)

    def run(self) -> None:
        silent = _SilentMouth(lambda speech: self.soon(lambda: self._loop.spoken(speech, self._now())))
        self._loop.start(self.sound.mouth if self.sound else silent, 0.0)
        while True:
            while self._news:
                self._news.popleft()()
            if self.sound:
                self.sound.update()
            try:
                message = self._inbox.get(timeout=self._keep_time())
            except queue.Empty:
                continue
            if message is _END_OF_INPUT:
                return
            if isinstance(message, Typed) and message.reply.set_running_or_notify_cancel():
                if self.sound:
                    self.sound.begin()
                message.deliver(self._loop, self._now())

    def _now(self) -> float:
        return time.monotonic() - self.origin

    def _keep_time(self) -> float:
        """Does what is due, and returns how long it may then sleep."""
        now, due = self._now(), self._loop.deadline
        if now >= self._next_beat:
            self._next_beat = now + HEARTBEAT
            if self.sound is None or self.sound.healthy:
                self._heartbeat()
        if due is None or (self.sound and not self.sound.begun):
            return self._next_beat - now
        if due > now:
            return min(due, self._next_beat) - now
        if self.sound and is_held(due, now, self.sound.busy_since):
            return HELD_POLL
        if self._news:  # Read after busy_since: an utterance that has just been recognised comes first.
            return 0
        if self.sound:
            self.sound.time_out(due)
        else:
            self._loop.timeout(now)
        return 0


class _SilentMouth:
    """For typed play: a line ends as soon as it is shown."""

    def __init__(self, on_end: Callable[[Speech], None]) -> None:
        self._on_end = on_end

    def say(self, speech: Speech) -> None:
        self._on_end(speech)

    def hush(self) -> None:
        """Nothing is ever still being said."""

    def prepare(self, texts: Iterable[str]) -> None:
        """There is no voice."""

    def set_volume(self, volume: int) -> None:
        """There is no voice."""

    def forget(self) -> None:
        from audio.voices.cache import forget_rendered_speech

        forget_rendered_speech()


def _is_our_terminal() -> bool:
    """A job in the background that read its terminal would be stopped."""
    try:
        return os.isatty(0) and os.tcgetpgrp(0) == os.getpgrp()
    except OSError:  # A terminal, but not the one that controls this process.
        return True


def _read_keyboard(typed: Iterable[str], inbox: Inbox, ends_play: bool) -> None:
    for text in typed:
        inbox.put(Typed(text))
    if ends_play:
        inbox.put(_END_OF_INPUT)
