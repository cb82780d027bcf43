"""Numbers, as words and as digits."""

from functools import cache
from random import Random

import pytest

from grammars.language import Language, language_codes
from grammars.parsing.grammar import Grammar
from grammars.templates.tree import walk
from grammars.text.spelling import MAX_NUMBER


@cache
def grammar_with(code, template):
    language = Language(code)
    language.files["party"].intents["number"].say[:] = [template]
    return Grammar(language, None, ())


def number_in(text, code="fr", template="{number}"):
    readings = grammar_with(code, template).read(text).readings
    return next((reading.number("number") for reading in readings if reading.intent == "number"), None)


@pytest.mark.parametrize("code", language_codes())
def test_any_number_reads_back_as_words_and_as_digits(code):
    random, spell = Random(1), grammar_with(code, "{number}").language.spelling.number
    for value in [0, 71, 80, 100, 101, 200, 1000, 9999, *(random.randrange(10**size) for size in [3, 4, 6, 9] * 15)]:
        assert (number_in(spell(value), code), number_in(str(value), code)) == (value, value)


@pytest.mark.parametrize(
    ("code", "text", "value"),
    [
        *(("fr", text, 1200) for text in ("1 200", "1\u202f200", "1.200", "douze cents", "mille deux cent")),
        ("fr", "septante et un", 71),
        ("fr", "cent nonante-cinq", 195),
        ("fr", "9" * 300, MAX_NUMBER),
        ("en", "1,200", 1200),
        ("en", "a hundred and five", 105),
        ("en", "two thousand and twelve", 2012),
    ],
)
def test_other_ways_to_write_one(code, text, value):
    assert number_in(text, code) == value


def test_a_wide_range_is_bounded_and_small():
    template = "{0..9999:number}"
    assert [number_in(text, "fr", template) for text in ("9999", "10000")] == [9999, None]
    assert sum(1 for _ in walk(grammar_with("fr", template).intents["number"])) < 500
