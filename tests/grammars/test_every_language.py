"""What must hold in every language, so that a new one is tested by being there."""

from functools import cache
from random import Random

import pytest

from grammars.language import DECOY, PARTY, Language, language_codes
from grammars.parsing.clauses import HIDDEN_SLOTS
from grammars.parsing.grammar import WAKE, Grammar
from grammars.parsing.parts import Chart
from grammars.templates.sampler import sample
from grammars.templates.tree import Tagged, Wildcard, walk
from host.games import all_games
from testkit.lines import fields_of

CODES = language_codes()
GAMES = list(all_games())
STAND_INS = {"name": "Zoubida", "anything": "zorglub"}
# Intents that change a score with no question or phase waiting for them.
SCORING = {
    *("penalty", "also", "correct", "remove", "set_score", "undo", "redo"),
    *("pile", "mistake", "objection", "count", "total", "all_good", "finished"),
}

LONG_SENTENCE = 20  # Words.

language_of = cache(Language)
every_language = pytest.mark.parametrize("code", CODES)
every_game = pytest.mark.parametrize("game", GAMES)


@cache
def grammar_of(code, game):
    players = ("Léa", "Hugo", "Inès") if game == "trou" else ("Tom", "Lili", "Maman")
    return Grammar(language_of(code), game, players)


def own_files(code, game):
    """The party's examples are written for the players of Chacun son trou."""
    language = language_of(code)
    return [language.files[name] for name in language.files_for(game) if name != PARTY or game == "trou"]


def intents_of(grammar, text):
    return [reading.intent for reading in grammar.read(text).readings]


def scores(grammar, text):
    """Cards added up aloud count only if they make ten."""
    readings = grammar.read(text).readings
    return any(reading.intent in SCORING and not (reading.unsure or reading.has("aloud")) for reading in readings)


@every_language
@every_game
def test_each_example_reads_as_its_intent(code, game):
    grammar = grammar_of(code, game)
    examples = [
        (name, text) for file in own_files(code, game) for name, it in file.intents.items() for text in it.examples
    ]
    assert examples
    assert [(name, text) for name, text in examples if name not in intents_of(grammar, text)] == []


@every_language
@every_game
def test_each_template_has_an_example(code, game):
    grammar = grammar_of(code, game)
    untested = []
    for intent in (intent for file in own_files(code, game) for intent in file.intents.values()):
        examples = [Chart(grammar, text) for text in intent.examples]
        for template in intent.say:
            node = grammar.compiler.template(template)
            if not any(example.length in example.ends(node, 0) for example in examples):
                untested.append(template)
    assert untested == []


@pytest.mark.sweep
@every_language
@every_game
def test_each_sampled_sentence_reads_back(code, game):
    grammar, random, lost = grammar_of(code, game), Random(1), []
    own = {intent for file in own_files(code, game) for intent in file.intents} - {WAKE}
    for intent, templates in grammar.intents.items():
        for template in templates.options if intent in own else ():
            for words, slots in filter(None, (sample(template, random, STAND_INS) for _ in range(4))):
                text = " ".join(words)
                readings = [reading for reading in grammar.read(text).readings if reading.intent == intent]
                named = {slot for slot in slots if slot[0] in ("player", "spared")}
                if len(words) > LONG_SENTENCE:
                    continue
                if not readings or named != {slot for slot in readings[0].slots if slot[0] in ("player", "spared")}:
                    lost.append((intent, text))
    assert lost == []


@pytest.mark.sweep
@every_language
@every_game
def test_no_decoy_changes_a_score(code, game):
    grammar, random = grammar_of(code, game), Random(2)
    drawn = (sample(decoy, random, STAND_INS) for decoy in grammar.intents[DECOY].options for _ in range(8))
    texts = [" ".join(words) for words, _ in filter(None, drawn)]
    assert texts
    assert [text for text in texts if scores(grammar, text)] == []


@every_language
def test_it_has_the_same_lines_as_french(code):
    language, french = language_of(code), language_of("fr")
    assert language.phrasebook.wordings.keys() == french.phrasebook.wordings.keys()
    counted = {"count"}  # Which wordings need the count differs from one language to another.
    keys = french.phrasebook.wordings
    assert [key for key in keys if fields_of(language, key) - counted != fields_of(french, key) - counted] == []


@every_language
@every_game
def test_it_has_the_same_intents_and_slots_as_french(code, game):
    def slots_by_intent(grammar):
        return {
            intent: {slot for node in walk(body) if isinstance(node, Tagged) for slot, _ in node.slots}
            - set(HIDDEN_SLOTS)
            | {node.kind for node in walk(body) if isinstance(node, Wildcard) and node.kind == "name"}
            for intent, body in grammar.intents.items()
            if intent != DECOY
        }

    ours, french = slots_by_intent(grammar_of(code, game)), slots_by_intent(grammar_of("fr", game))
    assert {it: (ours.get(it), french.get(it)) for it in ours | french if ours.get(it) != french.get(it)} == {}


@pytest.mark.sweep
@every_language
def test_each_topic_can_be_asked_about(code):
    language, random = language_of(code), Random(3)
    asked = set()
    for game in GAMES:  # Where several games have an answer, the one being played gives it.
        grammar = grammar_of(code, game)
        for template in grammar.intents["explain"].options:
            for words, _ in filter(None, (sample(template, random, {}) for _ in range(60))):
                asked |= {reading.text("topic") for reading in grammar.read(" ".join(words)).readings}
    assert {key for key in language.phrasebook.wordings if ".about." in key} <= asked
