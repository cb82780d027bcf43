"""Parts of an evening, by synthetic speech alone, in the virtual room. The players are Marie, Julien and a third."""

import re
import time

from testkit.room_players import EVENING, Players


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


def sit_down(guests, third, third_clip):
    guests.get("trou", lambda state: state["game"] == "trou")
    guests.get("marie", lambda state: state["players"] == ["Marie"])
    guests.get("julien", lambda state: state["players"] == ["Marie", "Julien"])
    guests.get(third_clip, lambda state: state["players"] == ["Marie", "Julien", third])
    guests.get("everyone", lambda _: any("c'est parti" in text for text in guests.host.reports[-1]["say"]))


def call_and_undo(guests):
    guests.get("start", lambda state: state["cards_read"])
    guests.get("call-julien", scores(0, 1, 0))
    guests.wait_for_card(2)
    guests.get("call-marie", scores(1, 1, 0))
    guests.get("undo", scores(0, 1, 0))


def finish_the_round(guests, call_for_the_third):
    host = guests.host
    guests.wait_for_card(8)
    guests.get(call_for_the_third, scores(0, 1, 1))
    guests.wait_for_card(12)  # Of 15. The host pauses after five cards in silence.
    guests.get("call-julien", scores(0, 2, 1))
    host.wait_for(lambda: host.state["over"])
    guests.speaker.wait_for_sound(time.monotonic())
    assert host.state["winners"] == ["Marie"], host.story()


def play_a_riddle(guests):
    host = guests.host
    guests.get("start", lambda state: state["turn"] == "Marie")
    guests.get("guess", lambda state: state["guess"])
    guests.get_read_back("holes", "trois trous")
    guests.get_read_back("value", "un")
    guests.get_read_back("answer", "moins deux")
    host.wait_for(lambda: host.state["guess"]["verdict"])
    assert host.state["guess"] == {"guesser": "Marie", "holder": "Julien", "verdict": "right"}, host.story()
    assert host.state["turn"] == "Julien"


def keep_score(guests):
    """Ten scores and a correction, each said once. testkit/clips/evening/clips.tsv has their words."""
    totals = {
        **{"score-1": (20, 0, 0), "score-2": (20, 97, 0), "score-3": (20, 97, 12), "score-4": (55, 139, 12)},
        **{"score-5": (55, 139, 122), "score-6": (115, 139, 122), "correction": (125, 139, 122)},
        **{"score-7": (125, 124, 122), "score-8": (125, 124, 158), "score-9": (133, 124, 158)},
    }
    for name, wanted in totals.items():
        assert guests.tell(name, scores(*wanted)), f"{name} went wrong for {guests.host.story()}"
