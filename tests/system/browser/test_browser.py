"""The page in headless Chromium."""

import pytest
from playwright.sync_api import expect

from host.web.feed import MAX_STREAMS
from testkit.page_host import Command, Host, open_pages, tap

pytestmark = pytest.mark.browser

MANUAL = ("--set", "trou.pace=manual")


def type_in(page, label, text):
    with page.expect_response("**/page/tap*"):
        page.get_by_label(label, exact=True).fill(text)
        page.keyboard.press("Enter")


def test_a_game_is_set_up_and_played_by_taps(new_phone, tmp_path):
    page, names = new_phone(locale="de-DE"), ["<b>Léa</b>", "=1+1"]
    with Command(tmp_path, terminal=True) as host:
        page.goto(host.url)
        tap(page, "Chacun son trou")
        type_in(page, "Prénom", ", ".join(names))
        type_in(page, "Prénom", "!!!")
        expect(page.get_by_role("alert")).to_contain_text("prénom")
        page.get_by_label("Prénom", exact=True).clear()
        tap(page, "Carte par carte", "1", "C'est tout", "C'est parti")
        expect(page.locator(".name")).to_have_text(names)

        tap(page, "Pénalité, <b>Léa</b>", "Pénalité, =1+1")
        expect(page.locator(".score")).to_have_text(["1", "1"])
        tap(page, "Annuler", "Pause")
        expect(page.locator(".stage h2")).to_have_text("Pause")
        expect(page.locator(".score")).to_have_text(["1", "0"])
        tap(page, "On reprend")
        for number in range(1, 11):
            expect(page.locator(".strip")).to_contain_text(f"Carte {number}/10")
            expect(page.locator(".strip .tag")).to_have_text("Interdit" if "pas:" in host.state["card"] else "À faire")
            host.say("suivante")
        expect(page.locator(".stage h2")).to_have_text("Bravo, =1+1 !")
        expect(page.locator(".stage li")).to_have_text(["1=1+10", "2<b>Léa</b>1"])  # Place, name, score.

        page.get_by_role("button", name="Historique").tap()
        expect(page.get_by_role("rowheader")).to_have_text(names[::-1])
        assert page.locator("time").evaluate("time => /^\\d\\d\\.\\d\\d\\.\\d{4}/.test(time.textContent)")


def test_kartatrou_shows_the_turn_the_reds_and_the_sum_only_after_the_verdict(page, tmp_path):
    with Host(tmp_path, "--game", "kartatrou", "--players", "Lili,Tom,Maman") as host:
        page.goto(host.url)
        tap(page, "C'est parti")
        page.get_by_role("button", name="Rouge").tap()
        tap(page, "Maman")
        expect(page.get_by_role("listitem").filter(has_text="Rouge")).to_contain_text("Maman")
        expect(page.locator(".player[aria-current] .name")).to_have_text("Tom")

        page.get_by_role("button", name="Je devine").tap()
        tap(page, "Lili", "3")
        expect(page.get_by_role("group", name="Combien vaut")).to_be_visible()
        tap(page, "1", "+1")
        expect(page.locator(".strip")).to_contain_text("+1")
        expect(page.locator(".sum b")).to_have_text(["3", "?", "=", "1"])
        host.write("+2")
        expect(page.locator(".sum b")).to_have_text(["3", "−2", "=", "1"])


def test_points_are_typed_with_their_sign(page, tmp_path):
    with Host(tmp_path, "--game", "ardoise", "--players", "Léa,Hugo") as host:
        page.goto(host.url)
        page.get_by_role("button", name="Manche 1, Hugo, Noter").tap()
        type_in(page, "Nombre", "10000")
        expect(page.get_by_role("alert")).to_contain_text("9999")
        page.get_by_label("Nombre").fill("250")
        page.get_by_role("button", name="Changer de signe").tap()
        tap(page, "Noter")
        expect(page.locator(".score")).to_have_text(["0", "−250"])
        expect(page.locator(".sheet")).to_have_count(0)


def test_the_help_stays_open_and_a_lapsed_question_stays_away(page, tmp_path):
    with Host(tmp_path, "--game", "kartatrou", "--players", "Lili,Tom") as host:
        page.goto(host.url)
        page.get_by_role("button", name="Aide").tap()
        tap(page, "C'est parti", "Arrêter")
        expect(page.get_by_role("button", name="Oui")).to_be_in_viewport()
        host.write("+11")
        expect(page.get_by_role("alertdialog")).to_have_count(0)
        page.reload()
        expect(page.get_by_role("region", name="Aide")).to_contain_text("j'échange")
        expect(page.get_by_role("alertdialog")).to_have_count(0)


def test_the_keyboard_is_enough_and_keeps_its_place(page, tmp_path):
    with Host(tmp_path, "--game", "trou", "--players", "Léa,Hugo", "--lang", "en", *MANUAL) as host:
        page.goto(host.url)
        expect(page.locator("html")).to_have_attribute("lang", "en")
        page.get_by_role("button", name="Let's go").press("Enter")
        expect(page.get_by_role("group", name="Controls")).to_be_focused()
        page.keyboard.press("Shift+Tab")
        penalty = page.get_by_role("button", name="Penalty, Hugo")
        expect(penalty).to_be_focused()
        expect(penalty).to_be_enabled()
        page.keyboard.press("Space")
        expect(page.locator("[aria-live]")).to_contain_text("penalty for Hugo")
        expect(penalty).to_be_focused()

        page.get_by_role("button", name="Menu").press("Enter")
        page.get_by_label("Write to Troubadour").fill("penalty for ")
        host.say("next card")
        expect(page.locator(".strip")).to_contain_text("Card 2")
        page.keyboard.type("Léa\n")
        expect(page.locator(".score")).to_have_text(["1", "1"])


def test_the_page_finds_the_host_again_after_a_restart(page, tmp_path):
    with Command(tmp_path, "--game", "trou", "--players", "Léa,Hugo", *MANUAL) as host:
        page.goto(host.url)
        tap(page, "C'est parti", "Pénalité, Hugo")
    expect(page.get_by_role("alert")).to_contain_text("ne répond plus")
    with Command(tmp_path, "--resume", port=host.port):
        expect(page.locator("#notice")).to_be_empty()
        tap(page, "On reprend", "Pénalité, Léa")
        expect(page.locator(".score")).to_have_text(["1", "1"])


def test_a_page_keeps_up_when_every_stream_is_taken(page, tmp_path):
    with Host(tmp_path, "--game", "kartatrou", "--players", "Lili,Tom") as host, open_pages(host.url, MAX_STREAMS):
        page.goto(host.url)
        tap(page, "Un tas, Tom")
        expect(page.locator(".score")).to_have_text(["0", "10"])


def test_the_printed_address_is_all_that_a_phone_needs(page, tmp_path):
    with Host(tmp_path, "--game", "trou", "--players", "Léa,Hugo", token="sesame") as host:
        page.goto(host.url)
        tap(page, "C'est parti")
        expect(page.locator("#game-trou")).to_be_attached()
        page.get_by_role("button", name="Menu").tap()
        assert page.get_by_role("img", name="Scannez").evaluate("code => code.decode().then(() => true)")
