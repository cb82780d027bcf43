"""Carries the latest snapshot from the loop's thread to the open pages, and never makes the loop wait."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from host.party import Party
from host.session.loop import Report
from host.web.snapshot import snapshot
from host.web.words import PageWords

log = logging.getLogger(__name__)

MOST_STREAMS = 32  # Each holds a thread. Further pages ask again and again instead.
VOICE_FIRST = 0.05  # Seconds that the pages wait, so that they never compete with the start of the spoken reply.
KEEP_ALIVE = 4.0  # By these a page knows that the host is still there.
LOOK_UP = 1.0  # How soon a page that has closed gives its stream back.
STREAM_LIFE = 60.0  # Bounds what piles up for a page that has stopped reading.
FIRST_SNAPSHOT = 10.0
ALIVE = b"event: alive\ndata:\n\n"


class Feed:
    def __init__(self, party: Party, words: PageWords, is_shared: bool) -> None:
        self._party = party
        self._words = words
        self._fixed = {"shared": is_shared}
        self._said: list[str] = []
        self._state: dict[str, Any] | None = None
        self._event = b""
        self._started = threading.Event()
        self._news = threading.Event()
        self._announced = threading.Condition()  # Never taken by the loop's thread.
        self._free_streams = threading.Semaphore(MOST_STREAMS)
        self._closed = False
        self._has_failed = False

    def watch(self, report: Report) -> None:
        """On the loop's thread."""
        self._said = report.say or self._said
        captions = {"at": report.t, "heard": report.heard, "understood": report.intent is not None, "said": self._said}
        self._state = report.state
        try:
            shown = snapshot(self._party, report.state, self._words) | captions | self._fixed
            self._event = b"data: " + msgspec.json.encode(shown) + b"\n\n"
        except Exception as error:  # Such as a mistake in page.yaml. The page is not worth the game.
            if not self._has_failed:
                log.warning(f"the table page cannot be drawn ({error!r}); play goes on")
            self._has_failed = True
        self._started.set()
        self._news.set()

    def state(self) -> dict[str, Any] | None:
        """None if the host is still starting."""
        self._started.wait(FIRST_SNAPSHOT)
        return self._state

    def announce(self) -> None:
        """Wakes the streams after each change, until closed. It needs a thread of its own."""
        while not self._closed:
            self._news.wait()
            time.sleep(VOICE_FIRST)
            self._news.clear()
            with self._announced:
                self._announced.notify_all()

    def stream(self, page_is_gone: Callable[[], bool]) -> Iterator[bytes]:
        """Server-sent events. The page opens the stream again whenever it ends."""
        sent = self._event
        yield sent or ALIVE
        if not self._free_streams.acquire(blocking=False):
            return
        try:
            began = written = time.monotonic()
            while not self._closed and not page_is_gone() and written < began + STREAM_LIFE:
                with self._announced:
                    if self._event is sent:
                        self._announced.wait(LOOK_UP)
                latest = self._event
                if latest is not sent or time.monotonic() > written + KEEP_ALIVE:
                    yield ALIVE if latest is sent else latest
                    sent, written = latest, time.monotonic()
        finally:
            self._free_streams.release()

    def close(self) -> None:
        self._closed = True
        self._news.set()
