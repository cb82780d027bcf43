"""Hurried fingers. Touches go through Chromium's own input, each with its time, so a busy machine changes nothing."""

import time

import pytest
from playwright.sync_api import expect

from host.web.taps import REACTION
from testkit.page_host import Host, tap

pytestmark = pytest.mark.browser

PLAYERS = ("--players", "Léa,Hugo,Tom")
TROU = ("--game", "trou", *PLAYERS, "--set", "trou.pace=manual", "--set", "trou.rounds=1")
COUNT = """
    window.counts = { clicks: 0, taps: 0 };
    addEventListener("click", () => counts.clicks++);
    const send = window.fetch;
    window.fetch = (path, options) => ((counts.taps += path.startsWith("/page/tap")), send(path, options));
"""


class Finger:
    def __init__(self, page, host):
        self.page, self.host = page, host
        page.add_init_script(COUNT)
        page.goto(host.url)
        self._input = page.context.new_cdp_session(page)

    def catch_up(self):
        self.page.wait_for_selector(f'.table[data-version="{self.host.screen()["version"]}"]')

    def aim(self, label):
        self.catch_up()
        button = self.page.get_by_role("button", name=label, exact=True)
        expect(button).to_be_enabled()
        box = button.bounding_box()
        self._point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def land(self, at):
        self._touch("touchStart", [self._point], at)

    def lift(self, at):
        clicks = self.page.evaluate("counts.clicks")
        self._touch("touchEnd", [], at + 0.04)
        self.page.wait_for_function("before => counts.clicks > before", arg=clicks)

    def answer_to_lifting(self, at):
        with self.page.expect_response("**/page/tap") as answer:
            self.lift(at)
        return answer.value.status

    def double_tap(self, label, gap):
        """The second touch lands on whatever the first has put there. Returns how many taps were sent."""
        self.aim(label)
        first, sent = time.time(), self.page.evaluate("counts.taps")
        self.land(first)
        assert self.answer_to_lifting(first) == 200
        self.catch_up()
        self.land(first + gap)
        self.lift(first + gap)
        return self.page.evaluate("counts.taps") - sent

    def _touch(self, kind, points, at):
        self._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})


def together(*fingers_and_labels):
    """The fingers land together, then lift one after the other. Returns the status of each tap."""
    for finger, label in fingers_and_labels:
        finger.aim(label)
    time.sleep(REACTION)  # Both have had time to read the screen.
    at = time.time()
    for finger, _ in fingers_and_labels:
        finger.land(at)
    return [finger.answer_to_lifting(at) for finger, _ in fingers_and_labels]


def test_a_double_tap_on_any_kind_of_button_acts_once(page, tmp_path):
    with Host(tmp_path) as host:
        finger = Finger(page, host)

        def double_tap(label, gap=0.2):
            assert finger.double_tap(label, gap) == 1, label
            return host.state

        assert double_tap("Kartatrou")["game"] == "kartatrou"
        host.tap("join", "Zoé, Léa, Hugo, Tom")
        assert double_tap("Retirer, Zoé", 0.3)["players"] == ["Léa", "Hugo", "Tom"]
        assert double_tap("C'est tout", 0.1)["turn"] is None
        assert double_tap("Un tas, Tom")["scores"]["Tom"] == 10
        host.say("un tas pour Tom", "c'est parti")
        assert double_tap("J'échange", 0.3)["turn"] == "Hugo"
        host.say("je devine chez Léa")
        double_tap("3")
        expect(page.locator(".sum b")).to_have_text(["3", "?", "=", "?"])
        assert double_tap("Annuler")["turn"] == "Hugo"
        host.say("un tas pour Tom")
        assert double_tap("Oui")["winners"] == ["Tom"]

        host.say("on joue à chacun son trou", "oui", "c'est nous qui lisons", "une manche", "comme d'habitude")
        assert not double_tap("C'est parti")["over"]
        assert double_tap("Pénalité, Hugo")["scores"]["Hugo"] == 1
        tap(page, "Pénalité, Hugo")
        assert host.state["scores"]["Hugo"] == 2  # On purpose.
        assert double_tap("Fin de la manche", 0.3)["winners"] == ["Tom"]


def test_two_phones_around_a_card_change_and_the_end_of_the_game(new_phone, tmp_path):
    with Host(tmp_path, *TROU) as host:
        one, other = Finger(new_phone(), host), Finger(new_phone(), host)
        host.say("c'est parti", "pénalité pour Léa")
        assert together((one, "Suivante"), (other, "Suivante")) == [200, 409]
        expect(other.page.get_by_role("alert")).to_contain_text("déjà")
        assert host.state["cards_read"] == 2

        # The penalty is for the second card, so the third can cost Léa another.
        assert together((one, "Suivante"), (other, "Pénalité, Léa")) == [200, 200]
        assert host.say("pénalité pour Léa")["state"]["scores"]["Léa"] == 3
        assert together((one, "−1, Léa"), (other, "−1, Léa")) == [200, 409]
        assert together((one, "Annuler"), (other, "Annuler")) == [200, 409]
        assert host.state["scores"] == {"Léa": 3, "Hugo": 0, "Tom": 0}

        host.say(*["suivante"] * 12)
        assert together((one, "Suivante"), (other, "Pénalité, Hugo")) == [200, 200]
        assert (host.state["over"], host.state["winners"]) == (True, ["Tom"])
        tap(one.page, "−1, Hugo", "Pénalité, Tom")
        expect(other.page.locator(".stage h2")).to_have_text("Bravo, Hugo !")
