"""Numbers as people type them, and the answers to a form."""

import json

import pytest

from grammars.language import Language
from host.games.display import Choice, Field, button, text
from host.web.fields import FieldError, filled
from host.web.words import GameWords, PageWords

POINTS = button("main", "points", field="points", limits=range(-9999, 10000))
FORM = button(
    "main",
    "deal",
    form=(
        Field("who", [Choice(name, (("player", name),)) for name in ("Léa", "{0} <b>")]),
        Field("points", [Choice(text("all"), (("outcome", "all"),))], range(163)),
        Field("bonus", [Choice(text("double"), (("bonus", "double"),))], optional=True),
    ),
)


@pytest.fixture(scope="module")
def words(french):
    page = PageWords(french)
    said = {"says_who": "{value}", "says_points": ", {value} points", "says_all": "a tout", "says_double": ", doublé"}
    said |= {"form_deal": "note {answers}"}
    return GameWords(french, page.shown | said | {"field_who": "Qui", "field_points": "Points"}, page.taps)


@pytest.mark.parametrize(
    ("typed", "number"),
    {
        "1 250": 1250,
        "1'250": 1250,
        "1’250": 1250,
        "1\u202f250": 1250,
        "1.250": 1250,
        " − 1 250 ": -1250,
        "+07": 7,
    }.items(),
)
def test_thousands_may_be_set_apart(words, typed, number):
    assert filled(POINTS, typed, words).reading.slots == (("points", number),)


@pytest.mark.parametrize(
    ("cause", "cases"),
    {
        "plusieurs nombres": ["12 5", "1 25", "1 2500", "0 250", "12'5", "12+5", "12, 5"],
        "décimales": ["12,5", "12.5", "1,250", "0.250", ",5", "1 250,50"],
        "entre -9999 et 9999": ["10 000", "douze", "", "-", "--5", "9" * 5000, "²"],
    }.items(),
)
def test_what_is_not_one_whole_number_is_refused_by_name(words, cause, cases):
    for typed in cases:
        with pytest.raises(FieldError, match=cause):
            filled(POINTS, typed, words)


def test_in_english_the_comma_parts_thousands():
    words = PageWords(Language("en"))
    assert filled(POINTS, "1,250", words).choice == 1250
    with pytest.raises(FieldError, match="decimals"):
        filled(POINTS, "1.250", words)


def test_a_form_gives_one_reading_and_its_sentence(words):
    typed = filled(FORM, json.dumps({"points": "110", "who": "{0} <b>"}), words)
    assert typed.reading.slots == (("player", "{0} <b>"), ("points", 110))
    assert words.sentence(typed) == "note {0} <b>, 110 points"
    chosen = filled(FORM, json.dumps({"who": "Léa", "points": "all", "bonus": "double"}), words)
    assert chosen.reading.slots == (("player", "Léa"), ("outcome", "all"), ("bonus", "double"))
    assert words.sentence(chosen) == "note Léa a tout, doublé"


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        ('{"points": "3"}', "Il manque « Qui »"),
        ('{"who": "Tom", "points": "3"}', "Il manque « Qui »"),
        ('{"who": "Léa"}', "Il manque « Points »"),
        ('{"who": "Léa", "points": "163"}', "entre 0 et 162"),
        ("18", "JSON"),
    ],
)
def test_a_form_is_taken_whole_or_not_at_all(words, answers, cause):
    with pytest.raises(FieldError, match=cause):
        filled(FORM, answers, words)
