import itertools
import json

import pytest

from host.web.feed import Feed
from host.web.taps import Screens, Tap, Tapped
from host.web.words import PageWords


class Phones:
    """The page's side of a host on the virtual clock, with no server and no browser."""

    def __init__(self, table):
        self.table, self.words = table, PageWords(table.loop.language)
        self._ticks = itertools.count()
        self.feed = Feed(table.loop.party, self.words, is_shared=False)
        self.feed.screens = Screens(self.now)
        table.loop.watchers.append(self.feed.watch)
        table.loop.silent_watchers.append(self.feed.redraw)
        self.feed.watch(table.reports[-1])

    def now(self):
        return self.table.driver.now + next(self._ticks) * 1e-7

    @property
    def shown(self):
        return json.loads(next(self.feed.stream(lambda: True)).rpartition(b"data: ")[2])

    @property
    def offered(self):
        return [tap["id"] for tap in self.shown["taps"]]

    def touch(self, button, text="", phone="mine", names=""):
        """A finger lands now. The tap is not sent yet."""
        return Tap(str(next(self._ticks)), button, self.shown["version"], self.now(), phone, text, names)

    def send(self, tap):
        tapped = Tapped(tap.text, tap=tap, screens=self.feed.screens)
        self.table.driver._answer(tapped, gap=0)
        return tapped.reply.result(0)

    def tap(self, button, text="", phone="mine", after=1, names=""):
        self.table.driver.wait(after)
        return self.send(self.touch(button, text, phone, names))


@pytest.fixture
def phones(sit):
    return lambda *arguments: Phones(sit(*arguments))
