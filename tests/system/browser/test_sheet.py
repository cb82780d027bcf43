"""The score sheet in a browser, by real touches."""

import pytest
from playwright.sync_api import expect

from testkit.page_host import TELEVISION, Host, tap

pytestmark = pytest.mark.browser

TWELVE = [
    "Léa",
    "Hugo",
    "Anne-Sophie",
    "Tom",
    "Maximilien",
    "Inès",
    "Grand-mère",
    "Zoé",
    "Karim",
    "Nina",
    "Bob",
    "Paul",
]


def sheet(folder, players, *settings):
    return Host(folder, "--game", "ardoise", "--players", players, *(it for each in settings for it in ("--set", each)))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def swipe_down(page, start):
    box, screen = start.bounding_box(), page.context.new_cdp_session(page)
    for kind, down in (("touchStart", 0), *(("touchMove", down) for down in range(30, 330, 30))):
        screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": box["x"] + 20, "y": box["y"] + 20 + down}]}
        )
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_an_entry_from_three_rounds_back_is_found_and_corrected(page, tmp_path):
    with sheet(tmp_path, "Léa,Hugo,<b>Tom</b>", "ardoise.preset=skyjo") as host:
        for number in range(1, 15):
            host.say(f"Léa 1, Hugo {80 if number == 12 else 1}, les autres 2")
        host.say("Léa 4")
        page.goto(host.url)
        expect(button(page, "Manche 15, Hugo, à compter")).to_be_in_viewport()
        expect(page.locator(".grid .name")).to_have_text(["Léa", "Hugo", "<b>Tom</b>"])
        before, wrong = host.state["sheet"], button(page, "Manche 12, Hugo, 80")
        expect(wrong).to_be_in_viewport(ratio=1)
        wrong.tap()
        page.keyboard.type("12 5\n")
        expect(page.get_by_role("alert")).to_contain_text("plusieurs nombres")
        page.get_by_label("Points", exact=True).fill("8")
        tap(page, "Noter")
        expect(page.locator(".score")).to_have_text(["18", "21", "28"])
        expect(page.locator(".sheet")).to_have_count(0)
        before[11]["Hugo"] = 8
        assert host.state["sheet"] == before

        expect(button(page, "Manche 1, Léa, 1")).not_to_be_in_viewport()
        swipe_down(page, button(page, "Manche 7, Léa, 1"))
        expect(button(page, "Manche 1, Léa, 1")).to_be_in_viewport()
        expect(page.locator(".score").first).to_be_in_viewport()
        expect(page.locator(".sheet")).to_have_count(0)

        button(page, "Évolution du score").tap()
        expect(page.locator(".sheet .curves polyline")).to_have_count(3)
        button(page, "Fermer").tap()
        expect(button(page, "Manche 15, Léa, 4")).to_be_in_viewport(ratio=0.99)

        button(page, "Menu").tap()
        button(page, "Historique").tap()
        expect(page.locator(".history summary")).to_contain_text("Skyjo")
        expect(page.locator(".history .grid tbody tr").nth(11).locator("td")).to_have_text(["1", "8", "2"])
        expect(page.locator(".history .grid .name").last).to_have_text("<b>Tom</b>")


def test_tarot_is_picked_and_a_deal_is_given_in_its_form(page, tmp_path):
    with Host(tmp_path, "--game", "ardoise") as host:
        page.goto(host.url)
        button(page, "Belote, Uno…").tap()
        tap(page, "Tarot")
        page.get_by_label("Prénom").fill("Léa, Hugo, Tom")
        tap(page, "C'est tout")
        button(page, "Noter une donne").tap()
        for choice in ("Hugo", "Garde"):
            page.get_by_role("radio", name=choice, exact=True).tap()
        page.get_by_label("Points", exact=True).fill("49")
        button(page, "Noter").tap()
        expect(page.get_by_role("alert")).to_contain_text("Bouts")
        page.get_by_role("radio", name="2").tap()
        page.get_by_label("Poignée").select_option(label="Simple")
        tap(page, "Noter")
        expect(page.locator(".score")).to_have_text(["−86", "172", "−86"])
        button(page, "Manche 1, Hugo, 172, garde").tap()
        button(page, "Refaire la donne").tap()
        page.get_by_role("radio", name="Tom").tap()
        tap(page, "Noter")
        expect(page.locator(".score")).to_have_text(["−86", "−86", "172"])


def test_a_round_of_a_long_sheet_is_reached_and_corrected(page, tmp_path):
    with sheet(tmp_path, "Léa") as host:
        host.say(*(f"Léa {number}" for number in range(1, 53)))
        page.goto(host.url)
        expect(button(page, "Manche 3, Léa, 3")).to_be_attached()
        page.get_by_role("combobox").select_option(label="Manches 1 – 50")
        button(page, "Manche 2, Léa, 2").tap()
        page.keyboard.type("1'250\n")
        expect(button(page, "Manche 2, Léa, 1250")).to_be_in_viewport()
        page.get_by_role("combobox").select_option(label="Dernières manches")
        expect(button(page, "Manche 53, Léa, Noter")).to_be_in_viewport()


def test_twelve_players_fit_a_television(page, tmp_path):
    with sheet(tmp_path, ",".join(TWELVE)) as host:
        host.say(*["1250 pour tout le monde"] * 9, "c'est Maximilien qui donne")
        page.set_viewport_size(TELEVISION)
        page.goto(host.url)
        expect(page.locator(".grid .score")).to_have_text(["11250"] * 12)
        expect(page.locator(".show .curves polyline")).to_have_count(12)
        for last in (button(page, "Manche 10, Paul, Noter"), page.locator(".show .chart")):
            expect(last).to_be_in_viewport(ratio=0.99)
        cut = "names => names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.title)"
        assert page.locator(".grid .name").evaluate_all(cut) == []
