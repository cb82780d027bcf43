"""A tap on its way to the loop."""

import re
from dataclasses import dataclass, field, replace

from grammars.templates.tree import Value
from host.drivers.inbox import Typed
from host.games.display import Button
from host.party.seating import LONGEST_NAME
from host.session.loop import Loop
from host.session.opening import can_be_said, tidy_name
from host.web.taps import taps_on_offer
from host.web.words import PageWords

LARGEST_NUMBER = 199  # As in the spoken grammar.


class TapRefusedError(Exception):
    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


@dataclass(frozen=True, kw_only=True)
class Tapped(Typed):
    """Its `text` is what was typed in the tap's field, if it has one."""

    tap: str
    words: PageWords = field(repr=False)

    def deliver(self, loop: Loop, at: float) -> None:
        # Looked up only now: since the page drew the button, its player may have left.
        tap = next((tap for tap in taps_on_offer(loop.party) if tap.id == self.tap), None)
        try:
            if tap is None:
                raise TapRefusedError(409, self.words.shown["too_late"])
            if tap.field is not None:
                typed = self._name() if tap.field == "name" else self._number()
                slots = (*tap.reading.slots, (tap.field, typed))
                tap = replace(tap, choice=typed, reading=replace(tap.reading, slots=slots))
        except TapRefusedError as refusal:
            self.reply.set_exception(refusal)
        else:
            self.reply.set_result(loop.type(sentence_of(tap, self.words), at, (tap.reading,)))

    def _name(self) -> Value:
        name = tidy_name(self.text)
        if len(name) > LONGEST_NAME:
            raise TapRefusedError(400, self.words.fill(self.words.shown["name_too_long"], most=str(LONGEST_NAME)))
        if not can_be_said(self.words.language, name):
            raise TapRefusedError(400, self.words.shown["not_a_name"])
        return name

    def _number(self) -> Value:
        if not re.fullmatch(r"[0-9]{1,3}", digits := self.text.strip()) or int(digits) > LARGEST_NUMBER:
            raise TapRefusedError(400, self.words.fill(self.words.shown["not_a_number"], most=str(LARGEST_NUMBER)))
        return int(digits)


def sentence_of(tap: Button, words: PageWords) -> str:
    own = words.taps[tap.name]
    return _filled(own.says_one if tap.choice == 1 and own.says_one else own.says, tap, words)


def label_of(tap: Button, words: PageWords) -> str:
    return _filled(words.taps[tap.name].label, tap, words)


def _filled(wording: str, tap: Button, words: PageWords) -> str:
    choice = "…" if tap.choice is None else str(tap.choice)
    return words.fill(wording, player=tap.player, number=choice, name=choice, game=words.title(choice))
