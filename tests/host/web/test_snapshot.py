"""What the page offers and shows, without a browser."""

import json
import os
import re
from random import Random

import pytest

from grammars.language import HOME, language_codes
from grammars.templates.files import read_file
from host.games import all_games
from host.games.base import Game
from host.games.trou.cards import KNOWN_CARDS
from host.web.buttons import buttons_on_offer
from host.web.routes import GAMES, STATIC
from host.web.words import PageWords, Sections
from testkit.table import _language

TAPS = int(os.environ.get("TROUBADOUR_TEST_TAPS", "12"))  # In each game and language.
LEAVES_THE_GAME = {"end", "choose", "rematch", "erase"}
NAMES = ["Léa", "Hugo", "Inès", "Tom", "Zoé", "Nina", "Bob", "Lili", "Anna", "Paul", "Emma", "Marc"]


class Strict(dict):
    def get(self, key, default=None):
        return super().get(key) if key.endswith("_one") else self[key]


@pytest.mark.sweep
@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("game", all_games())
def test_random_taps_are_all_taken_and_each_caption_would_do_the_same(phones, monkeypatch, capsys, game, language):
    page, random = phones(None, None, f"language={language}", "trou.rounds=1"), Random(game + language)
    table, words = page.table, page.words.during(game)
    strict = type(words)(words.language, Strict(words.shown), Strict(words.taps))  # A missing word is an error here.
    monkeypatch.setattr(PageWords, "during", lambda *_: strict)
    page.tap(f"choose:{game}")
    checked, names = set(), (first + last for last in ("", *"bdfgklm") for first in NAMES)
    page.tap("join", f"{next(names)}, {next(names)}")
    known = set()
    for step in range(TAPS):
        ids = page.offered
        assert len(ids) == len(set(ids))
        if table.state["over"]:
            break
        offered = [each for each in buttons_on_offer(table.loop.party, 0) if each.name not in LEAVES_THE_GAME]
        if step >= TAPS // 6 and "seated" in ids and not page.shown["seats"]:  # Most of the taps are for play.
            offered = [each for each in offered if each.name == "seated"]
        offered = [each for each in offered if each.name not in checked] or offered
        group = random.choice(sorted({each.group for each in offered}))
        chosen = random.choice([each for each in offered if each.group == group])
        # Compiling a grammar is slow, so one serves for as long as it knows the game's title and the button's player.
        needed = {table.state["title"], chosen.player, *(table.state["players"] if chosen.form else ())}
        if chosen.name not in checked and not needed <= known:
            grammar, known = table.loop.listening.grammar, {*needed, None, *table.state["players"]}
        answers = {it.name: str(it.limits[-1]) if it.limits else random.choice(it.choices).key for it in chosen.form}
        number = str(min(18, chosen.limits[-1]))
        typed = json.dumps(answers) if answers else next(names) if chosen.field == "name" else number
        report = page.tap(chosen.id, typed, after=0)
        assert report.intent == chosen.reading.intent, chosen
        if chosen.name not in checked:
            checked.add(chosen.name)
            assert report.intent in {reading.intent for reading in grammar.read(report.heard).readings}, report.heard
        table.say("+2")
    for button in ["end", *["yes"] * len(NAMES)]:  # The score sheet asks about its blank cells too.
        if not table.state["over"]:
            page.tap(button)
    assert {"rematch", f"choose:{game}"} <= set(page.offered)
    assert "cannot be drawn" not in capsys.readouterr().err


def test_a_game_that_gives_the_page_nothing_still_gets_one(phones, monkeypatch):
    for hook in ("buttons", "option_buttons", "display"):
        monkeypatch.setattr(all_games()["kartatrou"], hook, getattr(Game, hook))
    page = phones("kartatrou", "Lili,Tom")
    monkeypatch.setattr(page.words.language.files["kartatrou"], "page", {})
    page.tap("start")
    page.table.say("un tas pour Tom")
    shown = page.shown
    assert (shown["stage"]["headline"], shown["words"]["scores"]) == ("Kartatrou", "Scores")
    assert [player["score"] for player in shown["players"]] == [0, 10]
    assert {"undo", "pause", "end"} <= set(page.offered)
    assert shown["help"]


def test_a_question_that_lapses_leaves_the_page(phones):
    page = phones("kartatrou", "Lili,Tom")
    page.tap("end")
    asked = page.shown["question"]
    assert asked.endswith("?")
    assert {"yes", "no"} <= set(page.offered)
    page.table.say("+11")
    assert page.shown["question"] is None
    assert asked not in page.shown["said"]
    assert "yes" not in page.offered


def test_the_practice_is_only_offered_before_play(phones):
    page = phones("mes-10", "Lili,Tom")
    assert "try_it" in page.offered
    page.tap("start")
    assert "try_it" not in page.offered


def test_there_may_be_as_many_rounds_as_people(phones):
    page = phones("trou")
    page.tap("join", ", ".join(NAMES[:9]))
    assert [tap["choice"] for tap in page.shown["taps"] if tap["name"] == "rounds"] == list(range(1, 10))


def test_the_end_shows_the_average_where_it_decided(phones):
    page = phones("trou", "Léa,Hugo,Tom", "trou.pace=manual", "trou.judge=rotating", "trou.rounds=2")
    page.table.say("c'est parti", "pénalité pour Hugo", "pénalité pour Tom", *["suivante"] * 10)
    page.table.say("c'est parti", "pénalité pour Léa", *["suivante"] * 10)
    rows = {row["player"]: (row["place"], row["score"], row["average"]) for row in page.shown["standings"]}
    assert rows == {"Tom": (1, 1, 0.05), "Léa": (2, 1, 0.1), "Hugo": (2, 1, 0.1)}


@pytest.mark.parametrize(("language", "reason"), [("fr", "3|trois"), ("en", "3|three")])
def test_a_table_that_cannot_close_says_why(phones, language, reason):
    page = phones("trou", None, f"language={language}")
    page.tap("join", "Léa, Hugo")
    assert page.shown["seats"] is None
    page.tap("table_reads")
    assert re.search(reason, page.shown["seats"])
    assert re.search(reason, " ".join(page.tap("seated").say))
    page.tap("seated", names="Tom")
    assert page.shown["mode"] == "playing"


def test_a_table_too_large_for_the_next_game_is_told_so(phones):
    page = phones("trou", ",".join(NAMES[:9]))
    page.table.say("on arrête", "oui")
    page.tap("choose:kartatrou")
    assert re.search("(8|huit) au maximum", " ".join(page.shown["said"]))


@pytest.mark.parametrize("language", language_codes())
def test_games_put_aside_are_listed_resumed_and_dropped_and_all_can_be_erased(phones, language):
    page = phones("kartatrou", "Lili,Tom", f"language={language}")
    for button in ("start", "pile:Tom"):
        page.tap(button)
    page.table.restart(resume=False)
    page = type(page)(page.table)
    for button in ("no", "choose:trou"):
        page.tap(button)
    page.tap("seated", names="Léa, Hugo")
    (game,) = page.shown["aside"]
    assert (game["title"], [list(each.values()) for each in game["players"]]) == (
        "Kartatrou",
        [["Lili", 0], ["Tom", 10]],
    )
    assert page.tap(f"resume_game:{game['key']}").state["scores"] == {"Lili": 0, "Tom": 10}
    (game,) = page.shown["aside"]
    for button in (f"drop_game:{game['key']}", "yes"):
        page.tap(button)
    assert (page.shown["aside"], page.table.state["game"]) == ([], "kartatrou")
    erase = page.tap("erase").heard
    assert "erase" in {reading.intent for reading in page.table.loop.listening.grammar.read(erase).readings}
    page.tap("yes")
    assert (page.shown["erasures"], re.findall("Lili|Tom|Léa", str(page.shown))) == (1, [])
    assert len(page.shown["taken"]) == 1  # The replies to earlier taps held names.


def tags_of(page):
    return {player["name"]: [tag["text"] for tag in player["tags"]] for player in page.shown["players"]}


def test_the_end_shows_each_ones_cards_and_lists_a_leaver(phones):
    page = phones("trou", "Léa,Hugo,Tom", "trou.pace=manual", "trou.rounds=2")
    page.table.say("c'est parti", "pénalité pour Hugo", *["suivante"] * 15, "Tom s'en va", "oui")
    page.table.say("c'est parti", *["suivante"] * 10)
    remarks = {row["player"]: row["remarks"] for row in page.shown["standings"]}
    assert remarks == tags_of(page)
    assert (remarks["Hugo"], remarks["Tom"]) == (["1 sur 25 cartes"], ["0 sur 15 cartes", "a quitté"])


def test_the_end_of_a_race_shows_who_is_out(phones):
    page = phones("mes-10", "Lili,Tom")
    page.table.say("c'est parti", "Tom a fini", "Lili a fini", "quarante en tout", "y a une erreur")
    page.table.say("trente en tout", "tout est bon")
    assert (page.shown["mode"], tags_of(page)) == ("over", {"Lili": [], "Tom": ["Hors course"]})


@pytest.mark.parametrize("language", language_codes())
def test_the_help_shows_each_kind_of_card_with_its_picture(phones, language):
    lessons = phones("trou", "Léa,Hugo", f"language={language}").shown["help"]
    pictured = {stack[0] for lesson in lessons if lesson["heading"] and lesson["rule"] for stack in lesson["pictures"]}
    assert {"milieu", "autres", "chacun", "pouce", "nez"} <= pictured


def test_holes_and_value_can_be_corrected(phones):
    page = phones("kartatrou", "Lili,Tom")
    for button in ("start", "blue:Tom", "holes:2", "value:4", "retell_holes", "holes:3", "retell_value", "value:1"):
        page.tap(button)
    assert [term["figure"] for term in page.shown["stage"]["terms"]] == ["3", "?", "=", "1"]


def test_before_the_verdict_the_page_only_differs_by_what_the_host_was_told(phones):
    page, seen = phones("kartatrou", "Lili,Tom"), []
    page.table.say("c'est parti")
    for value in range(6):
        page.table.say("je devine chez Tom", "deux trous", f"elle vaut {value}")
        before_guess = page.shown
        page.table.say("plus un")
        seen.append([])
        for shown in (before_guess, page.shown):
            assert shown["stage"]["terms"].pop()["figure"] == str(value)
            taps = [
                (tap["id"], tap["label"], tap["tone"], tap["name"] != "value" and tap.get("chosen"))
                for tap in shown["taps"]
            ]
            seen[-1].append((shown["stage"], shown["players"], shown["help"], taps))
        page.table.say("annule")
    assert seen == [seen[0]] * 6


def test_a_mistake_in_the_pages_words_does_not_end_the_game(phones, monkeypatch, capsys):
    page = phones("kartatrou", "Lili,Tom")
    monkeypatch.setitem(page.words.language.files["kartatrou"].page["shown"], "turn", "{misspelt}")
    page.table.say("c'est parti", "un tas pour Lili")
    assert page.feed.state()["scores"] == {"Lili": 10, "Tom": 0}
    assert capsys.readouterr().err.count("misspelt") == 1


@pytest.mark.parametrize("language", language_codes())
def test_every_language_has_all_the_words(language):
    own, english = (read_file(HOME / code / "page.yaml", Sections) for code in (language, "en"))
    assert (own.shown.keys(), own.taps.keys()) == (english.shown.keys(), english.taps.keys())
    scripts = "".join(path.read_text() for path in STATIC.glob("*.js"))
    assert set(re.findall(r"\bwords\.(\w+)", scripts)) - {"title"} <= own.shown.keys()
    languages = [PageWords(_language(code)) for code in (language, "en")]
    for game in all_games():
        own, english = (words.during(game) for words in languages)
        assert (own.shown.keys(), own.taps.keys()) == (english.shown.keys(), english.taps.keys())


def test_every_card_and_game_has_its_picture():
    drawn = set(re.findall(r'<symbol id="([^"]+)"', "".join(path.read_text() for path in GAMES.rglob("*.svg"))))
    subjects = {subject for card in KNOWN_CARDS for subject in card.rpartition(":")[2].split(",")}
    assert subjects | {f"game-{game}" for game in all_games()} <= drawn


def test_the_page_names_no_game():
    files = [path for path in STATIC.parent.rglob("*") if path.suffix in (".py", ".js", ".css", ".html", ".svg")]
    names = re.compile(rf"\b({'|'.join(all_games())})\b", re.IGNORECASE)
    assert [path.name for path in files if names.search(path.read_text())] == []
