"""The page in headless Chromium, against the real command."""

from playwright.sync_api import expect

from host.web.feed import MAX_STREAMS
from testkit.page_host import TELEVISION, Host, behind_token, open_pages

MANUAL = ("--set", "trou.pace=manual")


def tap(page, *labels):
    for label in labels:
        with page.expect_response("**/page/tap*") as answer:
            page.get_by_role("button", name=label, exact=True).click()
        assert answer.value.ok, answer.value.text()


def type_name(page, name):
    with page.expect_response("**/page/tap*"):
        page.get_by_label("Prénom").fill(name)
        page.keyboard.press("Enter")


def test_a_game_is_set_up_and_played_by_taps(page, tmp_path):
    names = ["<b>Léa</b>", "=1+1"]
    with Host(tmp_path, terminal=True) as host:
        page.goto(host.url)
        tap(page, "Chacun son trou")
        for name in names:
            type_name(page, name)
        type_name(page, "!!!")
        expect(page.get_by_role("alert")).to_contain_text("prénom")
        tap(page, "Carte par carte", "1", "C'est tout", "C'est parti")
        expect(page.locator(".name")).to_have_text(names)

        tap(page, "Pénalité, <b>Léa</b>", "Pénalité, =1+1")
        expect(page.locator(".score")).to_have_text(["1", "1"])
        tap(page, "Annuler")
        expect(page.locator(".score")).to_have_text(["1", "0"])
        tap(page, "Pause")
        expect(page.locator(".stage h2")).to_have_text("Pause")
        tap(page, "On reprend")
        for number in range(1, 11):
            expect(page.locator(".strip")).to_contain_text(f"Carte {number} sur 10")
            forbids = host.state["card"].startswith("pas:")
            expect(page.locator(".dont .badge" if forbids else ".do .badge")).to_have_text(
                "Interdit" if forbids else "À faire"
            )
            tap(page, "Suivante")
        expect(page.locator(".stage h2")).to_have_text("Bravo, =1+1 !")
        assert host.state["winners"] == ["=1+1"]

        page.get_by_role("link", name="Historique").click()
        expect(page.locator(".chart polyline")).to_have_count(2)
        expect(page.get_by_role("rowheader").first).to_have_text("=1+1")
        expect(page.get_by_role("rowheader").nth(1)).to_have_text("<b>Léa</b>")


def test_kartatrou_shows_the_turn_the_reds_and_the_sum_only_after_the_verdict(page, tmp_path):
    page.set_viewport_size(TELEVISION)
    with Host(tmp_path, "--game", "kartatrou", "--players", "Lili,Tom,Maman") as host:
        page.goto(host.url)
        tap(page, "Un tas, Tom", "Un tas, Tom", "C'est parti", "Rouge, Maman")
        expect(page.get_by_role("listitem").filter(has_text="Carte rouge")).to_contain_text("Maman")
        expect(page.locator(".player[aria-current] .name")).to_have_text("Tom")

        tap(page, "Je devine, Lili", "3")
        expect(page.get_by_role("group", name="Combien vaut")).to_be_visible()
        tap(page, "1", "+1")
        expect(page.locator(".guessed")).to_contain_text("+1")
        expect(page.locator(".cheese circle")).to_have_count(3)
        expect(page.locator(".sum b")).to_have_text(["3", "?", "=", "1"])
        host.write("+2")
        expect(page.locator(".sum b")).to_have_text(["3", "−2", "=", "1"])
        expect(page.locator(".badge")).to_have_text("Bien essayé !")

        tap(page, "Un tas, Tom", "Oui")
        expect(page.get_by_role("listitem").filter(has_text="Victoire")).to_contain_text("Tom")
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_the_keyboard_is_enough_and_keeps_its_place(page, tmp_path):
    with Host(tmp_path, "--game", "trou", "--players", "Léa,Hugo", "--lang", "en", *MANUAL) as host:
        page.goto(host.url)
        expect(page.locator("html")).to_have_attribute("lang", "en")
        page.get_by_role("button", name="Let's go").press("Enter")
        expect(page.get_by_role("group", name="Controls")).to_be_focused()
        for _ in range(2):
            page.keyboard.press("Tab")
        penalty = page.get_by_role("button", name="Penalty, Léa")
        expect(penalty).to_be_focused()
        page.keyboard.press("Space")
        expect(page.locator("[aria-live]")).to_contain_text("penalty for Léa")
        expect(penalty).to_be_focused()

        page.get_by_label("Write to Troubadour").fill("penalty for ")
        host.say("next card")
        expect(page.locator(".strip")).to_contain_text("Card 2")
        page.keyboard.type("Hugo\n")
        expect(page.locator(".score")).to_have_text(["1", "1"])


def test_the_page_finds_the_host_again_after_a_restart(page, tmp_path):
    with Host(tmp_path, "--game", "trou", "--players", "Léa,Hugo", *MANUAL) as host:
        page.goto(host.url)
        tap(page, "C'est parti", "Pénalité, Hugo")
    expect(page.get_by_role("alert")).to_contain_text("ne répond plus")
    with Host(tmp_path, "--resume", port=host.port):
        expect(page.locator("#notice")).to_be_empty()
        tap(page, "On reprend", "Pénalité, Léa")
        expect(page.locator(".score")).to_have_text(["1", "1"])


def test_a_page_keeps_up_when_every_stream_is_taken(page, tmp_path):
    with Host(tmp_path, "--game", "kartatrou", "--players", "Lili,Tom") as host, open_pages(host.url, MAX_STREAMS):
        page.goto(host.url)
        expect(page.locator(".score")).to_have_text(["0", "0"])
        host.write("un tas pour Tom")
        expect(page.locator(".score")).to_have_text(["0", "10"])


def test_the_printed_address_is_all_that_a_phone_needs(page, tmp_path):
    with behind_token(tmp_path, "sesame") as port:
        page.goto(f"http://127.0.0.1:{port}/?token=sesame")
        tap(page, "C'est parti")
        expect(page.locator(".card")).to_be_visible()
        assert page.get_by_role("img", name="Scannez").evaluate("code => code.decode().then(() => true)")
