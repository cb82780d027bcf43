"""What a tap means, and whether it still counts.

Every snapshot is a screen, whose version is the time at which it was made. A tap carries an id, the version that the
phone showed, the moment of the touch, and the phone's random id. Its reading comes from that screen, so a button brings
the card that it was drawn for. The tap does nothing if:

- its id has been taken already: the reply was lost, and the same reply is given again;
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
JOIN = "join"  # The id of the field for new players.
AGAIN = ("again", "again")  # The slot that marks a deliberate second tap, as « encore » does in speech.


class Tap(Struct, frozen=True):
    """The body of POST /page/tap."""

    id: str
    tap: str | None  # The button's id, or None for a sentence.
    version: float
    at: float
    phone: str
    text: str = ""  # The sentence, or what was typed in the button's field.
    names: str = ""  # What was typed in the field for new players, and not yet added.


class TapRefusedError(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Offer(NamedTuple):
    button: Button
    subject: int
    score: int | None  # Of the button's player.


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
    report: Report


class Screens:
    """The latest screens, and the taps that were taken on them."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._started = clock()
        self._screens: deque[Screen] = deque(maxlen=MAX_REMEMBERED)
        self._taken: deque[Taken] = deque(maxlen=MAX_REMEMBERED)
        self._tapping: Tap | None = None
        # By phone, button and text: a player's button as that phone's tap left it, for as long as it stays so.
        self._left_by: dict[tuple[str, str, str], Offer] = {}

    @property
    def taken(self) -> list[str]:
        """The ids of the latest taps, by which a page knows that its tap counted even if the reply is lost."""
        return [earlier.tap.id for earlier in self._taken] + ([self._tapping.id] if self._tapping else [])

    def forget(self) -> None:
        """After an erasure, no name may come back as the reply to an old tap."""
        self._started = self._clock()
        self._screens.clear()
        self._taken.clear()

    def add(self, offers: dict[str, Offer], words: GameWords, was_heard: bool) -> float:
        """Returns the new screen's version."""
        phone = self._tapping.phone if self._tapping else None
        self._screens.append(Screen(self._clock(), offers, words, was_heard and phone is None, phone))
        self._left_by = {key: offer for key, offer in self._left_by.items() if offers.get(key[1]) == offer}
        return self._screens[-1].version

    def take(self, tap: Tap, loop: Loop, at: float) -> Report:
        if done := next((earlier for earlier in self._taken if earlier.tap.id == tap.id), None):
            return done.report
        if not self._screens:
            raise TapRefusedError(503, "the page could not be drawn")
        words, age = self._screens[-1].words, max(self._clock() - tap.at, 0.0)
        if age > MAX_TAP_AGE or tap.version < self._started:  # An earlier run of the host may have taken it.
            raise TapRefusedError(409, words.shown["too_late"])
        buttons = self._buttons_for(tap, tap.tap, words) if tap.tap else []
        if len(buttons) > 1 and buttons[-1].name == "yes" and (question := loop.party.question):
            buttons[-1] = replace(buttons[-1], reading=question.move.reading)  # Adding the names ends the question.
        self._tapping = tap
        try:
            report = _press(buttons, words, loop, at, max(at - age, 0.0)) if buttons else loop.type(tap.text, at)
        finally:
            self._tapping = None
        self._taken.append(Taken(tap, self._screens[-1].version, report))
        if (offer := self._screens[-1].offers.get(tap.tap or "")) and offer.button.group == "player":
            self._left_by[tap.phone, offer.button.id, tap.text] = offer
        return report

    def _buttons_for(self, tap: Tap, button_id: str, words: GameWords) -> list[Button]:
        """All that the tap does, in order."""
        if self._is_a_repeat(tap):
            raise TapRefusedError(409, words.shown["already_done"])
        if (button := self._button_meant(tap, button_id)) is None:
            raise TapRefusedError(409, words.shown["too_late"])
        join = self._screens[-1].offers.get(JOIN)
        try:
            first = filled(join.button, tap.names, words) if join and tap.names.strip() else button.first
            button = filled(button, tap.text, words)
        except FieldError as error:
            raise TapRefusedError(400, str(error)) from None
        if (tap.phone, tap.tap, tap.text) in self._left_by:
            button = replace(button, reading=replace(button.reading, slots=(*button.reading.slots, AGAIN)))
        return [first, button] if first else [button]

    def _is_a_repeat(self, tap: Tap) -> bool:
        """Whoever has tapped something else in between, as in Karim, Zoé, Karim, means it."""
        alike = [earlier for earlier in self._taken if (earlier.tap.tap, earlier.tap.text) == (tap.tap, tap.text)]
        own_last = next((earlier for earlier in reversed(self._taken) if earlier.tap.phone == tap.phone), None)
        others = [earlier for earlier in alike if earlier.tap.phone != tap.phone]
        if own_last and own_last in alike and tap.version < own_last.version:
            return True
        return any(tap.version < other.version or tap.at < other.tap.at + REACTION for other in others)

    def _button_meant(self, tap: Tap, button_id: str) -> Button | None:
        """The button as the user saw it, if it is still on offer and about the same thing."""
        shown = [screen for screen in self._screens if screen.version <= tap.version]
        now = self._screens[-1].offers.get(button_id)
        if now is None or not shown or shown[-1].version != tap.version:
            return None
        seen = shown[-1].offers.get(button_id)
        if seen is None or seen.subject != now.subject:
            return None
        # A finger that was already on its way when the screen changed by surprise was aiming at the one before.
        for after, screen in pairwise(reversed(shown)):
            before = screen.offers.get(button_id)
            if tap.at >= after.version + REACTION or before is None or before.subject != now.subject:
                break
            if before != seen and (after.asked_aloud or after.phone == tap.phone):
                break
            seen = before
        return seen.button


def _press(buttons: list[Button], words: GameWords, loop: Loop, at: float, began: float) -> Report:
    for button in buttons:
        before = loop.party.saved
        report = loop.type(words.sentence(button), at, (button.reading,), began=began)
        left_out = set(button.reading.texts("name")) - set(loop.party.players)
        if loop.party.saved is before or left_out or loop.party.question:  # Refused, if only in part, or in question.
            break
    return report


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
