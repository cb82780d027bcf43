"""Sentences made of parts: each kind that people say, and each kind of talk that resembles one."""

import re
from functools import cache
from pathlib import Path

import pytest
import yaml

from grammars.language import Language, language_codes
from grammars.parsing.grammar import Grammar
from grammars.parsing.syntax import Kind
from grammars.templates.files import Words, read_optional

KINDS = yaml.load(Path(__file__).with_name("kinds.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
language_of = cache(Language)


@cache
def grammar_of(code, game):
    if game == "none":
        return Grammar(language_of(code), None, ())
    return Grammar(language_of(code), game, ("Tom", "Lili", "Les filles"))


def meanings(grammar, text):
    """In play, nobody takes a bare name or number. An unsure question is answered only when addressed."""
    readings = [it for it in grammar.read(text).readings if not grammar.game or grammar.kinds[it.intent] != Kind.ANSWER]
    return [" ".join([it.intent + "?" * it.unsure, *(str(value) for _, value in it.slots)]) for it in readings]


@pytest.mark.parametrize(("code", "game"), [(code, game) for code in KINDS for game in KINDS[code]])
def test_each_kind_reads_alike_with_and_without_punctuation(code, game):
    grammar, wrong = grammar_of(code, game), []
    for meaning, sentences in KINDS[code][game].items():
        for text in (*sentences, *(re.sub("[,!?]", "", sentence).lower() for sentence in sentences)):
            found = meanings(grammar, text)
            if found if meaning == "talk" else meaning not in found[:2]:
                wrong.append(f"{text}: {found}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("on joue à Chacun son trou avec Zoé et Bob, trois manches, c'est parti", "trois manches, c'est parti"),
        ("on fait un Kartatrou jusqu'à quarante", "jusqu'à quarante"),
        ("Chacun son trou, comme d'habitude", "comme d'habitude"),
        ("Zoé et Bob c'est tout", "c'est tout"),
        ("on fait un Kartatrou, les gars", ""),
    ],
)
def test_later_set_up_steps_are_left_for_the_party(text, rest):
    assert grammar_of("fr", "none").read(text).readings[0].rest == rest


def test_a_sentence_is_addressed_if_the_host_is_named_beside_it_or_first():
    grammar = grammar_of("fr", "trou")
    said = ("euh Troubadour, on arrête", "on arrête, Troubadour", "Troubadour, zorglub", "j'ai acheté un troubadour")
    assert [grammar.read(text).addressed for text in said] == [True, True, True, False]


@pytest.mark.parametrize("code", language_codes())
def test_no_word_of_the_grammar_keeps_a_common_name_from_the_table(code):
    grammar = grammar_of(code, "none")
    names = read_optional(grammar.language.folder / "words.yaml", Words).first_names.split()
    doubtful = [name for name in names if any(map(grammar.vocabulary.is_own, grammar.language.spelling.fold(name)))]
    assert doubtful
    assert [name for name in doubtful if [name] not in (it.texts("name") for it in grammar.read(name).readings)] == []
