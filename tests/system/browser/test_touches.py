"""Hurried fingers. Touches go through Chromium's own input, each with its time, so a busy machine changes nothing."""

import json
import time

import pytest
from playwright.sync_api import expect

from host.web.taps import REACTION
from testkit.page_host import Host, catch_up, tap

pytestmark = pytest.mark.browser

PLAYERS = ("--players", "Léa,Hugo,Tom")
TROU = ("--game", "trou", *PLAYERS, "--set", "trou.pace=manual", "--set", "trou.rounds=1")
COUNT = """
    window.counts = { lifts: 0, taps: 0 };
    addEventListener("pointerup", () => counts.lifts++);
    const send = window.fetch;
    window.fetch = (path, options) => ((counts.taps += path.startsWith("/page/tap")), send(path, options));
"""


class Finger:
    def __init__(self, page, host):
        self.page, self.host = page, host
        page.add_init_script(COUNT)
        page.goto(host.url)
        page.evaluate("clock.hurried = false")
        self._input = page.context.new_cdp_session(page)

    def catch_up(self):
        catch_up(self.page, self.host)

    def aim(self, label, at_leisure=True):
        """At leisure, there is time to read the screen, and every button has settled."""
        self.catch_up()
        if at_leisure:
            self.page.evaluate("clock.skip()")
        button = self.page.get_by_role("button", name=label, exact=True)
        expect(button).to_be_enabled()
        box = button.bounding_box()
        self._point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        return box

    def tap(self, *labels):
        for label in labels:
            self.aim(label)
            tap(self.page, label)

    def overlap(self, first, second):
        """The second thumb lands before the first has lifted."""
        points = []
        for thumb, label in enumerate((first, second)):
            self.aim(label)
            points.append(self._point | {"id": thumb})
        at = time.time()
        self._touch("touchStart", points[:1], at)
        self._touch("touchStart", points, at + 0.03)
        self._touch("touchEnd", points[:1], at + 0.08)
        self._touch("touchEnd", [], at + 0.12)

    def taps_sent_by_touching(self, at):
        """Touches the place that it aimed at, whatever is there by now."""
        sent = self.page.evaluate("counts.taps")
        self.land(at)
        self.lift(at)
        return self.page.evaluate("counts.taps") - sent

    def land(self, at):
        self._touch("touchStart", [self._point], at)

    def lift(self, at):
        lifts = self.page.evaluate("counts.lifts")
        self._touch("touchEnd", [], at + 0.04)
        self.page.wait_for_function("before => counts.lifts > before", arg=lifts)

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
        return self.page.evaluate("counts.taps") - sent + self.taps_sent_by_touching(first + gap)

    def _touch(self, kind, points, at):
        self._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})


def together(*fingers_and_labels):
    """The fingers land together, then lift one after the other. Returns the status of each tap."""
    for finger, label in fingers_and_labels:
        finger.aim(label)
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
        finger.tap("Pénalité, Hugo")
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
        one.tap("−1, Hugo", "Pénalité, Tom")
        expect(other.page.locator(".stage h2")).to_have_text("Bravo, Hugo !")


def test_overlapping_thumbs_both_count_and_so_does_a_long_press(page, tmp_path):
    with Host(tmp_path, *TROU, "--players", "Léa,Karim,Zoé", "--set", "trou.reader=table") as host:
        finger = Finger(page, host)
        host.say("c'est parti")
        finger.overlap("Pénalité, Karim", "Pénalité, Zoé")
        expect(page.locator(".score")).to_have_text(["0", "1", "1"])
        finger.aim("Pénalité, Karim")
        finger.land(time.time())
        time.sleep(0.8)  # Chromium tells a long press by the real clock.
        assert finger.answer_to_lifting(time.time()) == 200
        expect(page.locator(".score")).to_have_text(["0", "2", "1"])
        assert page.evaluate("counts.taps") == 3

        at = time.time()
        for step, player in enumerate(("Zoé", "Karim", "Zoé")):  # Quicker than a double tap.
            finger.aim(f"Pénalité, {player}", at_leisure=step == 0)
            assert finger.taps_sent_by_touching(at + step / 10) == 1
            expect(page.locator(".heard")).to_contain_text(player)
        expect(page.locator(".score")).to_have_text(["0", "3", "3"])


def are_apart(one, other):
    return one["x"] + one["width"] <= other["x"] or other["x"] + other["width"] <= one["x"]


def test_a_late_finger_skips_no_card_and_ends_nothing(page, tmp_path):
    with Host(tmp_path, *TROU) as host:
        finger = Finger(page, host)
        host.say("c'est parti")
        for cards in (1, 14):  # The next card comes by itself, then the end.
            place, changed = finger.aim("Suivante"), time.time()
            host.say(*["suivante"] * cards)
            finger.catch_up()
            assert finger.taps_sent_by_touching(changed + REACTION - 0.1) == 0
            expect(page.get_by_role("alert")).to_contain_text("rien fait")
        assert host.state["over"]
        assert are_apart(place, finger.aim("Revanche"))

        host.say("revanche", "c'est nous qui lisons", "deux manches")
        for _ in range(2):  # The second round's start has no other button beside it.
            place = finger.aim("C'est parti")
            tap(page, "C'est parti")
            assert are_apart(place, finger.aim("Fin de la manche"))
            host.say("fin de la manche")


def lose_replies(page):
    """Each tap reaches the host, and its reply is lost. Gives the list of their ids."""
    ids = []

    def lose(route):
        ids.append(route.request.post_data_json["id"])
        route.fetch()
        route.abort()

    page.route("**/page/tap", lose)
    return ids


def test_a_save_whose_reply_is_lost_counts_once(page, tmp_path):
    with Host(tmp_path, "--game", "ardoise", *PLAYERS) as host:
        # At first the stream is cut too, as when the phone has left the network.
        frozen = f"event: alive\ndata: {time.monotonic() + 1}\n\ndata: {json.dumps(host.screen())}\n\n"
        page.route("**/page/events", lambda route: route.fulfill(body=frozen, content_type="text/event-stream"))
        page.goto(host.url)
        ids = lose_replies(page)
        page.get_by_role("button", name="Menu").tap()
        field, send = page.get_by_label("Écrire à Troubadour"), page.get_by_role("button", name="Envoyer")
        field.fill("dix points pour Léa")
        send.tap()
        expect(page.get_by_role("alert")).to_contain_text("Réessayez")
        expect(field).to_have_value("dix points pour Léa")
        tries = len(ids)
        with page.expect_event("requestfailed", lambda request: request.url.endswith("/page/tap")):
            send.tap()
        assert (len(ids) > tries > 1, len(set(ids)), host.state["scores"]["Léa"]) == (True, 1, 10)

        # Once the stream is back, it vouches for each tap.
        page.unroute("**/page/events")
        expect(page.locator(".heard")).to_contain_text("dix points pour Léa")
        expect(page.locator("#notice")).to_be_empty()
        field.fill("dix points pour Hugo")
        send.tap()
        expect(page.locator(".heard")).to_contain_text("dix points pour Hugo")
        assert (len(set(ids)), host.state["scores"]) == (2, {"Léa": 10, "Hugo": 10, "Tom": 0})


def test_a_double_tap_on_a_fields_button_saves_once_and_invites_nothing(page, tmp_path):
    with Host(tmp_path, "--game", "jumelles", *PLAYERS) as host:
        finger = Finger(page, host)
        host.say("c'est parti", "fini")
        finger.aim("Noter, Tom")
        page.get_by_role("button", name="Noter, Tom").tap()
        page.get_by_label("Nombre").fill("12")
        assert finger.double_tap("Noter", 0.25) == 1
        assert host.state["scores"]["Tom"] == 12
        assert (page.locator("#notice").inner_text(), page.locator(".sheet").count()) == ("", 0)
