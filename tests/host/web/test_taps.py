"""What the page offers and shows, without a browser."""

import re
from random import Random

import pytest

from grammars.language import HOME, language_codes
from grammars.templates.files import read_file
from host.games import all_games
from host.games.trou.cards import KNOWN_CARDS
from host.web.feed import Feed
from host.web.routes import STATIC
from host.web.snapshot import snapshot
from host.web.tapped import Tapped, TapRefusedError
from host.web.taps import taps_on_offer
from host.web.words import PageWords, Sections

LEAVES_THE_GAME = {"end", "give_up", "choose", "rematch"}


def tap(table, identity, text=""):
    """As the driver takes it from the inbox."""
    tapped = Tapped(text, tap=identity, words=words_of(table))
    table.driver._answer(tapped, gap=1)
    return tapped.reply.result(0)


def words_of(table):
    if getattr(table, "words", None) is None:
        table.words = PageWords(table.loop.language)
    return table.words


def shown(table):
    return snapshot(table.loop.party, table.state, words_of(table))


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("game", all_games())
def test_random_taps_finish_any_game_and_each_caption_would_do_the_same(sit, game, language):
    table, random = sit(None, None, f"language={language}", "trou.rounds=1"), Random(game)
    tap(table, f"choose:{game}")
    names = iter(["Léa", "Hugo", "Inès", "Tom", "Zoé", "Nina", "Bob", "Lili", "Anna", "Paul", "Emma", "Marc"] * 50)
    checked = set()
    for _ in range(600):
        offered = [each for each in taps_on_offer(table.loop.party) if each.name not in LEAVES_THE_GAME]
        assert len(shown(table)["taps"]) == len({each.id for each in taps_on_offer(table.loop.party)})
        if table.state["over"]:
            break
        chosen, grammar = random.choice(offered), table.loop.listening.grammar
        share = 36 // len(table.state["players"] or [0])
        report = tap(table, chosen.id, next(names) if chosen.field == "name" else str(share))
        assert report.intent == chosen.reading.intent, chosen
        if chosen.name not in checked:
            checked.add(chosen.name)
            assert report.intent in {reading.intent for reading in grammar.read(report.heard).readings}, report.heard
        table.say("+2")
    assert table.state["over"]
    assert {"rematch", f"choose:{game}"} <= {each["id"] for each in shown(table)["taps"]}


@pytest.mark.parametrize("name", ["<b>Léa</b>", "=1+1", "Anne Sophie", "Pause", "tout le monde", "{player}", "a:b"])
def test_a_typed_name_is_taken_as_given(sit, name):
    table = sit("trou", "Hugo,Tom")
    table.say("on joue à chacun son trou", "oui")
    for player in (f" {name} ", "Hugo"):
        tap(table, "introduce", player)
    for identity in ("seated", "start", f"penalty:{name}"):
        tap(table, identity)
    table.restart()
    assert table.state["scores"] == {name: 1, "Hugo": 0}


@pytest.mark.parametrize("name", ["", "  ", "?!", "a" * 41, "Lé\x00a", "Léa\u202e"])
def test_what_is_no_name_is_refused(sit, name):
    table = sit("trou")
    with pytest.raises(TapRefusedError, match="prénom"):
        tap(table, "introduce", name)
    assert table.state["players"] == []


@pytest.mark.parametrize("text", ["", "-2", "2,5", "200", "²", "9" * 5000])
def test_what_is_no_number_is_refused(sit, text):
    table = sit("jumelles", "Lili,Tom")
    table.say("c'est parti", "fini")
    with pytest.raises(TapRefusedError, match="nombre"):
        tap(table, "count:Tom", text)


def test_a_tap_for_a_player_who_has_left_does_nothing(sit):
    table = sit("trou", "Léa,Hugo,Tom", "trou.pace=manual")
    table.say("c'est parti", "Tom s'en va", "oui")
    with pytest.raises(TapRefusedError, match="Trop tard"):
        tap(table, "penalty:Tom")
    assert table.state["scores"] == {"Léa": 0, "Hugo": 0}


def test_before_the_verdict_the_page_only_differs_by_what_the_host_was_told(sit):
    table, pages = sit("kartatrou", "Lili,Tom"), []
    table.say("c'est parti")
    for value in range(6):
        table.say("je devine chez Tom", "deux trous", f"elle vaut {value}")
        before_guess = shown(table)
        table.say("plus un")
        pages.append([before_guess, shown(table)])
        assert [page["detail"]["guess"].pop("value") for page in pages[-1]] == [value] * 2
        table.say("annule")
    assert pages == [pages[0]] * 6


def test_a_mistake_in_the_pages_words_does_not_end_the_game(sit, capsys):
    table = sit("kartatrou", "Lili,Tom")
    words_of(table).headlines["turn"] = "{misspelt}"
    feed = Feed(table.loop.party, words_of(table), is_shared=False)
    table.loop.watchers.append(feed.watch)
    table.say("c'est parti", "un tas pour Lili")
    assert feed.state()["scores"] == {"Lili": 10, "Tom": 0}
    assert capsys.readouterr().err.count("misspelt") == 1


@pytest.mark.parametrize("language", language_codes())
def test_every_language_has_all_the_words(language):
    own, english = (read_file(HOME / code / "page.yaml", Sections) for code in (language, "en"))
    for section in Sections.__struct_fields__:
        assert getattr(own, section).keys() == getattr(english, section).keys()
    scripts = "".join(path.read_text() for path in STATIC.glob("*.js"))
    assert set(re.findall(r"\bwords\.(\w+)", scripts)) <= own.shown.keys()


def test_every_card_and_game_has_its_drawing():
    drawn = set(re.findall(r'<symbol id="([^"]+)"', (STATIC / "drawings.svg").read_text()))
    subjects = {subject for card in KNOWN_CARDS for subject in card.rpartition(":")[2].split(",")}
    assert subjects | {f"game-{game}" for game in all_games()} <= drawn
