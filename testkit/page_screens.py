"""Every screen of the table page, and what must hold on each. To look at them:

.venv/bin/python -m testkit.page_screens FOLDER [TOUR...]
"""

import sys
import tempfile
from pathlib import Path

from testkit.page_host import SIZES, SKIPPING_CLOCK, Host, catch_up, launch_chromium

NAMES = ["Léa", "Hugo", "Anne-Sophie", "Tom", "Maximilien", "Inès", "Grand-mère", "Zoé", "Karim", "Nina", "Bob", "Paul"]

# What is wrong with the page as it is drawn: a list of sentences, which should be empty.
FAULTS = """(mayScroll) => {
    const faults = [];
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const report = (fault, each) => faults.push(`${fault}: ${each.ariaLabel || each.textContent}`);
    const page = document.documentElement;
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("the page scrolls");
    const needed = `.question, .moves, .bar, .group-sheet, .field-sheet${mayScroll ? "" : ", .desk"}`;
    for (const each of shown(`:is(${needed}) :is(button, input)`)) {
        const { x, y, width, height } = each.getBoundingClientRect();
        const isOnTop = (down) => each.contains(document.elementFromPoint(x + width / 2, y + down));
        if (!each.closest(".grid") && !(isOnTop(3) && isOnTop(height - 3))) report("out of view", each);
        if (Math.min(width, height) < 39.5) report("too small to tap", each);
    }
    for (const each of shown(".table:not(.with-grid) .captions, .stage h2, :is(.moves, .bar) button, .taps, .strip")) {
        const hidden = Math.max(each.scrollHeight - each.clientHeight, each.scrollWidth - each.clientWidth);
        if (hidden > parseFloat(getComputedStyle(each).fontSize) / 4) report("cut off", each);
    }
    for (const each of shown(".player .tag")) {
        const { left, right, y, height } = each.getBoundingClientRect();
        const isSeen = (x) => each.contains(document.elementFromPoint(x, y + height / 2));
        if (!mayScroll && !(isSeen(left + 4) && isSeen(right - 4))) report("hidden", each);
    }
    for (const each of shown(".lesson")) {
        const bottom = each.closest(".sheet").getBoundingClientRect().bottom;
        if (innerWidth > 1000 && each.getBoundingClientRect().bottom > bottom) report("out of view", each);
    }
    for (const each of shown("main *")) {
        const hasText = [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
        if (hasText && parseFloat(getComputedStyle(each).fontSize) < 14) report("under 14 px", each);
    }
    return faults;
}"""
SCROLLING = ("seating",)  # With many players, the options may need a scroll.


class Guide:
    """Leads a host through its screens, by sentences, and keeps the page up to date."""

    def __init__(self, host, page, names):
        self.host, self.page, self.names = host, page, names

    def say(self, *sentences):
        for sentence in sentences:
            assert self.host.say(sentence.format(*self.names, last=self.names[:3][-1]))["intent"], sentence
        self.catch_up()

    def wait(self, seconds):
        self.host.write(f"+{seconds}")
        self.host.next_line_of_its_own()
        self.catch_up()

    def catch_up(self):
        catch_up(self.page, self.host)

    def play_out_the_round(self):
        state = self.host.state
        while state["cards_read"] and not state["over"]:
            state = self.host.say("suivante")["state"]
        self.catch_up()

    def tap(self, label):
        self.page.get_by_role("button", name=label.format(*self.names), exact=True).click()

    def close_sheet(self):
        self.page.keyboard.press("Escape")

    def seat(self, game):
        self.say(f"on joue à {game}")
        self.host.tap("join", ", ".join(self.names))
        self.catch_up()


def trou(guide):
    yield "lobby"
    guide.seat("chacun son trou")
    yield "seating"
    guide.say("carte par carte", "deux manches", "c'est tout")
    yield "ready"
    guide.say("on joue comment")
    yield "practice"
    guide.say("c'est parti", "suivante", "pénalité pour {1}")
    yield "card"
    for sheet, label in (("help", "Aide"), ("menu", "Menu"), ("players", "Joueurs")):
        guide.tap(label)
        yield sheet
    guide.close_sheet()
    guide.tap("Menu")
    guide.tap("Réglages")
    yield "settings"
    guide.close_sheet()
    guide.say("pénalité")
    yield "who"
    guide.say("{1}", "on arrête")
    yield "question"
    guide.say("non", "pause")
    yield "paused"
    guide.say("on reprend")
    guide.play_out_the_round()
    yield "between"
    guide.say("c'est parti", "pénalité pour tout le monde", "suivante", "pénalité pour {last}")
    if len(guide.names) > 2:
        guide.say("{3} s'en va", "oui")
    guide.play_out_the_round()
    yield "over"
    guide.tap("Autre jeu")
    yield "other-game"
    guide.tap("Historique")
    guide.page.wait_for_selector(".history details")
    yield "history"


def kartatrou(guide):
    guide.seat("kartatrou")
    guide.say("c'est tout", "un tas pour {0}", "un tas pour {0}")
    yield "preparation"
    guide.say("on fait un essai")
    yield "practice"
    guide.say("c'est parti")
    yield "turn"
    if len(guide.names) > 2:
        guide.tap("Rouge")
        yield "on-whom"
    guide.say("carte rouge pour {1}")
    yield "threatened"
    guide.tap("Aide")
    yield "help"
    guide.close_sheet()
    guide.say("carte verte", "je devine chez {0}")
    yield "holes"
    guide.say("trois trous", "elle vaut un")
    yield "guess"
    guide.say("moins deux")
    guide.wait(2)
    yield "verdict"
    if len(guide.names) > 2:
        guide.say("carte rouge pour {4}")
        yield "red"
    guide.say("un tas pour {0}")
    yield "winning"
    guide.say("oui")
    yield "won"
    guide.say("on joue à chacun son trou", "oui", "c'est tout", "on joue aux cartes jumelles", "oui", "c'est tout")
    guide.tap("Menu")
    guide.tap("Parties à finir (2)")
    yield "aside"


def races(guide):
    guide.seat("mes dix et plus")
    guide.say("c'est tout")
    yield "ready"
    guide.say("on fait un essai")
    yield "practice"
    guide.say("c'est parti", "{1} a fini", "{0} a fini", "quarante en tout")
    yield "check"
    guide.say("y a une erreur")
    yield "total"
    guide.say("trente en tout", "tout est bon")
    yield "over"
    guide.say("on joue aux cartes jumelles", "c'est tout", "c'est parti")
    yield "racing"
    guide.say("fini")
    yield "count"
    guide.tap("Noter, {0}")
    yield "field"
    guide.close_sheet()
    if len(guide.names) == 2:
        guide.say("on joue à zéro à cinq", "oui", "c'est tout", "c'est parti", "{0} a fini")
        yield "leg"
        guide.say("tout est bon", "c'est parti", "{1} a fini", "tout est bon")
        yield "level"


def ardoise(guide):
    guide.seat("l'ardoise")
    yield "seating"
    guide.say("c'est tout", "le premier à 5000 a gagné", "{0} 4200, les autres moins 1250", "5 points pour {1}")
    yield "rounds"
    guide.tap("Manche 1, {0}, 4200")
    yield "cell"
    guide.close_sheet()
    guide.say("{0} 900" + (", les autres 5" if len(guide.names) > 2 else ""))
    yield "reached"
    guide.say("oui")
    yield "over"
    guide.tap("Historique")
    guide.page.wait_for_selector(".history details")
    yield "history"


TOURS = {tour.__name__: tour for tour in (trou, kartatrou, races, ardoise)}


def screens(page, folder, tour, players, sizes=tuple(SIZES)):
    """Gives the name of each screen of a tour and of each size, while the page shows it."""
    with Host(folder) as host:
        page.goto(host.url)
        guide = Guide(host, page, NAMES[:players])
        guide.catch_up()
        for screen in TOURS[tour](guide):
            for size in sizes:
                page.set_viewport_size(SIZES[size])
                yield screen, size
            sizes = sizes[::-1]  # The next screen starts at this size, which spares a redraw.


def faults(page, screen):
    return page.evaluate(FAULTS, screen in SCROLLING)


def main(folder, *tours):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(reduced_motion="reduce", locale="fr-FR")
        page.add_init_script(SKIPPING_CLOCK)
        page.on("pageerror", print)
        for tour, players in ((tour, players) for tour in tours or TOURS for players in (2, 8)):
            with tempfile.TemporaryDirectory() as data:
                for screen, size in screens(page, data, tour, players):
                    name = f"{tour}-{screen}-{players}-{size}"
                    page.screenshot(path=Path(folder, f"{name}.png"))
                    for fault in faults(page, screen):
                        print(name, fault[:100])


if __name__ == "__main__":
    main(*sys.argv[1:])
