"""Carries the latest snapshot from the loop's thread to the open pages, and never makes the loop wait."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from host.party import Party
from host.saved import Saved
from host.session.loop import Report
from host.web.buttons import buttons_on_offer
from host.web.snapshot import question_sentences, snapshot
from host.web.taps import Offer, Screens
from host.web.words import PageWords

log = logging.getLogger(__name__)

MAX_STREAMS = 32  # Each holds a thread. Further pages ask again and again instead.
VOICE_FIRST = 0.05  # Seconds that the pages wait, so that they never compete with the start of the spoken reply.
KEEP_ALIVE = 4.0  # Seconds between the signs of life that tell a page that the host is still there.
CLOSE_CHECK = 1.0  # How soon a page that has closed gives its stream back.
STREAM_LIFE = 60.0  # Bounds what piles up for a page that has stopped reading.
FIRST_SNAPSHOT = 10.0


class Feed:
    def __init__(self, party: Party, words: PageWords, is_shared: bool) -> None:
        self._party = party
        self._words = words
        self._is_shared = is_shared
        self.screens = Screens()
        self._heard: dict[str, Any] = {}
        self._said: list[str] = []
        self._state: dict[str, Any] | None = None
        self._event = b""
        self._started = threading.Event()
        self._news = threading.Event()
        self._announced = threading.Condition()  # Never taken by the loop's thread.
        self._free_streams = threading.Semaphore(MAX_STREAMS)
        self._closed = False
        self._has_failed = False
        self._erasures = party.saved.erasures

    def watch(self, report: Report) -> None:
        """On the loop's thread, after each JSON line."""
        self._state = report.state
        self._heard = {"heard": report.heard, "understood": report.intent is not None}
        self._said = report.say or self._said
        self.redraw(report.t, was_heard=report.heard is not None)

    def redraw(self, at: float, was_heard: bool = False) -> None:
        """On the loop's thread. A question lapses with no JSON line, and the page must still drop it."""
        party = self._party
        if party.saved.erasures != self._erasures:
            self._erasures = party.saved.erasures
            self.screens.forget()
        try:
            # A question stands apart from the caption, and leaves nothing behind.
            asked = question_sentences(party)
            self._said = [sentence for sentence in self._said if sentence not in asked]
            words = self._words.during(party.table.id if party.table else None)
            buttons = buttons_on_offer(party, at)
            shown = snapshot(party, buttons, words)
            scores = {player["name"]: player["score"] for player in shown["players"]}
            pairs = zip(buttons, shown["taps"], strict=True)
            offers = {button.id: Offer(button, tap["about"], scores.get(button.player)) for button, tap in pairs}
            shown |= self._heard | {"said": self._said, "shared": self._is_shared, "taken": self.screens.taken}
            shown["version"] = self.screens.add(offers, words, was_heard)
            self._event = b"data: " + msgspec.json.encode(shown) + b"\n\n"
        except Exception as error:  # Such as a mistake in page.yaml. The page is not worth the game.
            if not self._has_failed:
                log.warning(f"the table page cannot be drawn ({error!r}); play goes on")
            self._has_failed = True
        self._started.set()
        self._news.set()

    @property
    def saved(self) -> Saved:
        """It is immutable, so any thread may read it."""
        return self._party.saved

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
        yield _sign_of_life() + sent
        if not self._free_streams.acquire(blocking=False):
            return
        try:
            began = written = time.monotonic()
            while not self._closed and not page_is_gone() and written < began + STREAM_LIFE:
                with self._announced:
                    if self._event is sent:
                        self._announced.wait(CLOSE_CHECK)
                latest = self._event
                if latest is not sent or time.monotonic() > written + KEEP_ALIVE:
                    yield _sign_of_life() if latest is sent else latest
                    sent, written = latest, time.monotonic()
        finally:
            self._free_streams.release()

    def close(self) -> None:
        self._closed = True
        self._news.set()


def _sign_of_life() -> bytes:
    """It carries the clock by which a page dates its taps."""
    return f"event: alive\ndata: {time.monotonic()}\n\n".encode()
