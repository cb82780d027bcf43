"""A game can be learnt from the page, with no sound."""

import re
from pathlib import Path

import pytest

import host
from host.games.trou import cards
from host.web.words import PageWords

SYMBOLS = {
    name
    for file in Path(host.__file__).parent.rglob("*.svg")
    for name in re.findall(r'<symbol id="(.+?)"', file.read_text())
}
KINDS = {cards.kind(card) for card in cards.KNOWN_CARDS}


def words_of(table):
    return PageWords(table.loop.party.language).during(table.game.id)


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("players", [None, "Léa,Hugo"])
@pytest.mark.parametrize("game", ["trou", "kartatrou", "jumelles", "mes-10", "de-0-a-5"])
def test_each_lesson_has_its_words_and_its_pictures(sit, game, players, language):
    table = sit(game, players, f"language={language}")
    words, lessons = words_of(table), list(table.game.lessons())
    assert len({words.show(lesson.rule) for lesson in lessons}) == len(lessons) >= 4
    for lesson in lessons:
        assert "_" not in words.show(lesson.heading)
        assert " " in words.show(lesson.rule)
        assert {symbol for stack in lesson.pictures for symbol in stack} <= SYMBOLS


@pytest.mark.parametrize(("settings", "middle"), [([], "les deux autres"), (["trou.reader=table"], "les trois autres")])
def test_the_help_lays_this_very_table_and_gives_each_kind_of_card(sit, settings, middle):
    table = sit("trou", "Léa,Hugo,Inès", *settings)
    lessons, words = list(table.game.lessons()), words_of(table)
    assert middle in words.show(lessons[1].rule)
    assert {lesson.rule.key for lesson in lessons if lesson.tone != "plain"} == {f"rule_{kind}" for kind in KINDS}


@pytest.mark.parametrize(("pace", "step"), [(3, "+1"), ("manual", "suivante")])
def test_the_practice_shows_each_kind_with_its_rule_and_says_what_was_right(sit, pace, step):
    table, rules = sit("trou", "Léa,Hugo", f"trou.pace={pace}"), {}
    said = table.say("on joue comment")
    while table.game.phase == "practice":
        rules[cards.kind(table.state["card"])] = table.game.display().explanation.key
        said += table.say(step)
    assert rules == {kind: f"rule_{kind}" for kind in KINDS}
    assert (said.count("Il fallait"), table.state["card"]) == (len(KINDS), None)


@pytest.mark.parametrize("game", ["kartatrou", "jumelles"])
def test_the_practice_sum_shows_its_answer_until_play_starts(sit, game):
    table = sit(game, "Léa,Hugo")
    table.say("on joue comment", "quatre")
    shown = table.game.display()
    assert (shown.headline.key, shown.terms[-1].figure) == ("wrong", "5")
    table.say("c'est parti")
    assert not table.game.display().terms
