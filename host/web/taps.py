"""What a tap means, and whether it still counts.

Every snapshot is a screen, whose version is the time at which it was made. A tap carries the version that the phone
showed, the moment of the touch, and the phone's random id. Its reading comes from that screen, so a button brings the
card that it was drawn for. The tap does nothing if:

- it is stale: it is old, or the button has gone, or is now about something else;
- it is a repeat: the same button has just been taken, from another phone or from a screen that did not show it yet.

The other half is in static/touch.js: a button that has just appeared, moved or been tapped ignores fingers briefly.
Times here are `time.monotonic()`, which the stream tells the pages. All of this runs on the loop's thread.
"""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from host.drivers.inbox import Typed
from host.games.display import Button
from host.session.loop import Loop, Report
from host.web.fields import FieldError, filled
from host.web.words import GameWords

REACTION = 1.2  # Seconds from seeing something to tapping, at the quickest.
MAX_TAP_AGE = 10.0  # Seconds from the touch to its turn in the loop.
MAX_REMEMBERED = 64  # Screens, and taps.
AGAIN = ("again", "again")  # The slot that marks a deliberate second tap, as « encore » does in speech.


class Tap(Struct, frozen=True):
    """The body of POST /page/tap."""

    tap: str  # The button's id.
    version: float
    at: float
    phone: str
    text: str = ""  # What was typed in the button's field.


class TapRefusedError(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Offer(NamedTuple):
    button: Button
    subject: int


@dataclass(frozen=True)
class Screen:
    version: float
    offers: dict[str, Offer]  # By the button's id.
    words: GameWords
    asked_aloud: bool  # A sentence brought it, so it surprised nobody.
    phone: str | None  # The phone whose tap brought it.


class Taken(NamedTuple):
    tap: Tap
    version: float  # The first screen that showed its result.


class Screens:
    """The latest screens, and the taps that were taken on them."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._screens: deque[Screen] = deque(maxlen=MAX_REMEMBERED)
        self._taken: deque[Taken] = deque(maxlen=MAX_REMEMBERED)
        self._tapping: str | None = None

    def add(self, offers: dict[str, Offer], words: GameWords, was_heard: bool) -> float:
        """Returns the new screen's version."""
        screen = Screen(self._clock(), offers, words, was_heard and self._tapping is None, self._tapping)
        self._screens.append(screen)
        return screen.version

    def take(self, tap: Tap, loop: Loop, at: float) -> Report:
        words, age = self._screens[-1].words, max(self._clock() - tap.at, 0.0)
        if any(_repeats(tap, earlier) for earlier in self._taken):
            raise TapRefusedError(409, words.shown["already_done"])
        if age > MAX_TAP_AGE or (button := self._button_meant(tap)) is None:
            raise TapRefusedError(409, words.shown["too_late"])
        try:
            button = filled(button, tap.text, words)
        except FieldError as error:
            raise TapRefusedError(400, str(error)) from None
        reading = button.reading
        own = [earlier.tap for earlier in self._taken if earlier.tap.phone == tap.phone]
        if own and button.group == "player" and (own[-1].tap, own[-1].text) == (tap.tap, tap.text):
            reading = replace(reading, slots=(*reading.slots, AGAIN))
        self._tapping = tap.phone
        try:
            report = loop.type(words.sentence(button), at, (reading,), began=max(at - age, 0.0))
        finally:
            self._tapping = None
        self._taken.append(Taken(tap, self._screens[-1].version))
        return report

    def _button_meant(self, tap: Tap) -> Button | None:
        """The button as the user saw it, if it is still on offer and about the same thing."""
        shown = [screen for screen in self._screens if screen.version <= tap.version]
        now = self._screens[-1].offers.get(tap.tap)
        if now is None or not shown or shown[-1].version != tap.version:
            return None
        seen = shown[-1].offers.get(tap.tap)
        if seen is None or seen.subject != now.subject:
            return None
        # A finger that was already on its way when the screen changed by surprise was aiming at the one before.
        for after, screen in pairwise(reversed(shown)):
            before = screen.offers.get(tap.tap)
            if tap.at >= after.version + REACTION or before is None or before.subject != now.subject:
                break
            if before != seen and (after.asked_aloud or after.phone == tap.phone):
                break
            seen = before
        return seen.button


def _repeats(tap: Tap, earlier: Taken) -> bool:
    if (tap.tap, tap.text) != (earlier.tap.tap, earlier.tap.text):
        return False
    return tap.version < earlier.version or (tap.phone != earlier.tap.phone and tap.at < earlier.tap.at + REACTION)


@dataclass(frozen=True, kw_only=True)
class Tapped(Typed):
    """A tap on its way to the loop."""

    tap: Tap
    screens: Screens = field(repr=False)

    def deliver(self, loop: Loop, at: float) -> None:
        try:
            self.reply.set_result(self.screens.take(self.tap, loop, at))
        except TapRefusedError as refusal:
            self.reply.set_exception(refusal)
