"""The ways in and out: the guest's page, the help, Back, the settings, games put aside, and erasing."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from host.web.access import Access
from testkit.page_host import Host, tap

pytestmark = pytest.mark.browser

TROU = ("--game", "trou", "--players", "Léa,Hugo")


def open_sheet(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label).tap()


def test_a_page_whose_token_has_changed_says_to_scan_the_code(page, tmp_path, monkeypatch):
    with Host(tmp_path, *TROU, token="sesame") as host:
        page.goto(host.url)
        expect(page.locator(".score")).to_have_count(2)
        admits = Access.admits
        monkeypatch.setattr(Access, "admits", lambda access, offered: admits(replace(access, token="new"), offered))
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # The phone wakes up.
        expect(page.locator("h1")).to_have_text("Scannez le code pour jouer")


def test_no_card_is_read_under_the_help_and_back_closes_it(page, tmp_path):
    with Host(tmp_path, *TROU) as host:
        page.goto(host.url)
        host.say("c'est parti")
        expect(page.locator(".strip")).to_contain_text("1/10")
        with page.expect_response("**/page/tap"):
            open_sheet(page, "Aide")
        host.write("+30")
        assert host.say("score")["state"]["cards_read"] == 1
        expect(page.locator(".lesson").first).to_be_in_viewport()
        tap(page, "On reprend")
        expect(page.locator(".sheet")).to_have_count(0)

        for path in (["Menu"], ["Menu", "Joueurs"], ["Menu", "Historique"]):
            open_sheet(page, *path)
            expect(page.get_by_role("region", name=path[-1])).to_be_visible()
            page.go_back()
            expect(page.locator(".sheet")).to_have_count(0)
            assert page.url == host.url


def test_a_table_is_seated_with_its_last_name_and_replays_with_other_settings(page, tmp_path):
    with Host(tmp_path, "--game", "trou", "--set", "trou.reader=table") as host:
        page.goto(host.url)
        host.tap("join", "Léa, Hugo")
        expect(page.locator(".seat")).to_have_count(2)
        expect(page.locator(".reason")).to_contain_text("trois")
        page.get_by_label("Prénom", exact=True).fill("Tom")
        tap(page, "C'est tout")
        expect(page.locator(".player .name")).to_have_text(["Léa", "Hugo", "Tom"])
        open_sheet(page, "Menu", "Réglages")
        tap(page, "1")
        host.say("c'est parti", "fin de la manche")
        expect(page.get_by_role("region", name="Réglages de la revanche")).to_be_visible()
        tap(page, "4")
        expect(page.locator(".strip")).to_contain_text("Manche 1/4")

        host.say("on joue à Kartatrou", "oui")
        page.get_by_label("Prénom", exact=True).fill("Zoé")
        tap(page, "Oui")  # To the same players.
        expect(page.locator(".player .name")).to_have_text(["Léa", "Hugo", "Tom", "Zoé"])


def test_games_put_aside_are_resumed_and_dropped_and_every_page_forgets(new_phone, tmp_path):
    page, other = new_phone(), new_phone()
    with Host(tmp_path, "--game", "kartatrou", "--players", "Lili,Tom") as host:
        host.say(
            "un tas pour Tom", "on joue à chacun son trou", "oui", "oui", "on joue aux cartes jumelles", "oui", "oui"
        )
        page.goto(host.url)
        open_sheet(page, "Menu", "Parties à finir")
        expect(page.locator(".aside h3 bdi")).to_have_text(["Chacun son trou", "Kartatrou"])
        kartatrou = page.get_by_role("article", name="Kartatrou")
        expect(kartatrou.get_by_role("listitem")).to_have_text(["Lili0", "Tom10"])
        page.get_by_role("article", name="Chacun son trou").get_by_role("button", name="Abandonner").tap()
        tap(page, "Oui")
        expect(page.locator(".aside")).to_have_count(1)
        kartatrou.get_by_role("button", name="Reprendre").tap()
        expect(page.locator(".score")).to_have_text(["0", "10"])
        expect(page.locator(".sheet")).to_have_count(0)

        other.goto(f"{host.url}#history")
        expect(other.locator(".history")).to_contain_text("Lili")
        open_sheet(page, "Menu")
        tap(page, "Tout effacer", "Oui")
        expect(other.locator(".history")).to_contain_text("Aucune partie")
        expect(page.locator(".said")).to_contain_text("oublié")
        assert ["Lili" in each.content() for each in (page, other)] == [False, False]
