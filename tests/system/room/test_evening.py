"""A whole evening on Vosk, by synthetic speech alone, in a room where the host hears itself."""

import re
import signal
import time

import pytest

from testkit.room_players import EVENING, Players

pytestmark = [pytest.mark.room, pytest.mark.model]

MAX_REPEATS = 3  # Of 17 sentences. Which clip a model misses differs from one model to the next.


class Guests(Players):
    """When the host has not understood, they say it once more, in other words. Each repeat is counted."""

    def __init__(self, room):
        super().__init__(room, EVENING)
        self.repeats = []

    def get(self, name, done):
        before = self.host.state
        if not self.tell(name, done):
            assert self.host.state["scores"] == before["scores"], f"a wrong move by {self.host.story()}"
            self.repeats.append(name)
            super().get(f"{name}-again", done)

    def get_read_back(self, name, words):
        """For the parts of a riddle, which the public state does not show."""
        first = len(self.host.said)
        self.get(name, lambda _: any(re.search(rf"\b{words}\b[^?]*$", text, re.I) for text in self.host.said[first:]))

    def wait_for_card(self, number):
        """That card, or the next one if it has gone by."""
        number = max(number, self.host.state["cards_read"] + 1)
        self.host.wait_for(lambda: self.host.state["cards_read"] >= number)
        self.speaker.wait_for_sound(time.monotonic())


def scores(*wanted):
    return lambda state: tuple(state["scores"].values()) == wanted


def test_two_games_from_an_empty_data_folder(open_room, start_host, vosk_models):
    guests = Guests(open_room(echo=True))
    host = guests.greeted_by(start_host(guests.room, engine="vosk", models__folder=vosk_models, trou__rounds=1))

    guests.get("trou", lambda state: state["game"] == "trou")
    guests.get("marie", lambda state: state["players"] == ["Marie"])
    guests.get("julien", lambda state: state["players"] == ["Marie", "Julien"])
    guests.get("sophie", lambda state: state["players"] == ["Marie", "Julien", "Sophie"])
    guests.get("everyone", lambda _: any("c'est parti" in text for text in host.reports[-1]["say"]))
    guests.get("start", lambda state: state["cards_read"])

    guests.get("call-julien", scores(0, 1, 0))
    guests.wait_for_card(4)
    guests.get("call-marie", scores(1, 1, 0))
    guests.get("undo", scores(0, 1, 0))
    guests.wait_for_card(8)
    guests.get("call-sophie", scores(0, 1, 1))
    guests.wait_for_card(12)  # Of 15. The host pauses after five cards in silence.
    guests.get("call-julien", scores(0, 2, 1))
    host.wait_for(lambda: host.state["over"])
    guests.speaker.wait_for_sound(time.monotonic())
    assert host.state["winners"] == ["Marie"], host.story()

    guests.get("kartatrou", lambda state: state["game"] == "kartatrou")
    guests.get("start", lambda state: state["turn"] == "Marie")
    assert host.state["players"] == ["Marie", "Julien", "Sophie"], host.story()
    guests.get("guess", lambda state: state["guess"])
    guests.get_read_back("holes", "trois trous")
    guests.get_read_back("value", "un")
    guests.get_read_back("answer", "moins deux")
    host.wait_for(lambda: host.state["guess"]["verdict"])

    assert host.state["guess"] == {"guesser": "Marie", "holder": "Julien", "verdict": "right"}, host.story()
    assert host.state["turn"] == "Julien"
    assert len(guests.repeats) <= MAX_REPEATS, f"{guests.repeats} were said twice to {host.story()}"
    assert host.stop(signal.SIGTERM) == 0
    assert host.messages == ["Listening, with Vosk."]
