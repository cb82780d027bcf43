"""No line may crash the parser or hold it up. Work is counted in the matcher's steps, not in time."""

from functools import cache
from random import Random

import pytest

from grammars.language import Language, language_codes
from grammars.parsing.grammar import Grammar
from grammars.parsing.matcher import MAX_STEPS
from grammars.parsing.parts import Chart
from grammars.templates.notation import TemplateError, parse
from host.session.loop import LONGEST_LINE

TWELVE = ("Léa", "Hugo", "Inès", "Tom", "Lili", "Maman", "Jean-Pierre", "Pierre", "Jean", "N'Golo", "Ben", "Violette")
ODD_PIECES = ["-", "+", "×", "'", "1 200", "9" * 30, "5", "0", "\u0301", "٣", "²", "🎲", "\x00", "Zorglub", "{name}"]


@cache
def grammar_of(code, game):
    return Grammar(Language(code), game, TWELVE)


def read(grammar, text):
    """The readings, and the steps that they took."""
    chart = Chart(grammar, text[:LONGEST_LINE])
    return grammar.understand(chart).readings, chart.matcher.steps


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize("game", ["trou", "kartatrou", "ardoise"])
def test_any_jumble_of_a_few_words_takes_bounded_work(code, game):
    grammar, random = grammar_of(code, game), Random(1)
    words = sorted(word.spelling for word in grammar.words)
    numbers = [grammar.language.spelling.number(value) for value in (1, 2, 5, 100)]
    for _ in range(12):
        pool = [random.choice(random.choice([words, TWELVE, numbers, ODD_PIECES])) for _ in range(random.randint(1, 5))]
        text = " ".join(random.choices(pool, k=random.choice([8, 40, 85, 500])))
        assert read(grammar, text)[1] < 1.2 * MAX_STEPS, text


@pytest.mark.parametrize("count", [58, 85, 400])
def test_a_pile_of_many_cards_does_not_overflow_the_stack(count):
    assert read(grammar_of("fr", "kartatrou"), "je pose" + " 5" * count)[1] < 1.2 * MAX_STEPS


def test_a_name_shouted_sixty_times_is_read_at_once():
    readings, steps = read(grammar_of("fr", "trou"), "Léa " * 60 + "pénalité")
    assert (readings[0].intent, readings[0].texts("player")) == ("penalty", ["Léa"])
    assert steps < MAX_STEPS / 10


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("trou", "pénalité pour " + ", ".join(TWELVE)),
        ("ardoise", ", ".join(f"{name} {37 * place + 101}" for place, name in enumerate(TWELVE)) + ", merci"),
    ],
)
def test_the_longest_real_sentences_are_within_the_bound(game, text):
    readings, _ = read(grammar_of("fr", game), text)
    assert (readings[0].texts("player"), readings[0].unsure) == (list(TWELVE), False)


@pytest.mark.parametrize("template", ["(un|deux", "un]", "[un)", "<rule", "{list", "un > deux"])
def test_a_broken_template_is_named(template):
    with pytest.raises(TemplateError, match="cannot read the template"):
        parse(template)
