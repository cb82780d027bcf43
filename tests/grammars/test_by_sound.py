"""Matching by sound, on words as recognisers write them."""

from collections import Counter
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammars.language import Language, language_codes
from grammars.parsing.grammar import grammar_for
from grammars.phonetic.by_sound import Ending, Interpreter, sounds_like
from grammars.phonetic.candidates import Evidence
from grammars.phonetic.espeak import pronounce
from grammars.phonetic.phrases import hint, sample_phrases

TABLE = ("Léa", "Hugo", "Inès", "Jean-Pierre", "Maëlwenn")
interpreter = cache(Interpreter)


def understand(language, text, game="trou", players=TABLE, **options):
    return interpreter(grammar_for(language, game, players)).understand(text, **options)


def meanings(language, text, *arguments, **options):
    matches = understand(language, text, *arguments, **options)
    best = [match.understanding.readings[0] for match in matches if match.understanding.readings]
    return [(reading.intent, *(value for _, value in reading.slots)) for reading in best if not reading.has("name")]


@pytest.mark.parametrize(
    ("written", "meaning"),
    [
        ("mais léa à trois", ("set_score", "Léa", 3)),
        ("ah pénalité léa", ("penalty", "Léa")),
        ("Benalité pour Ugo.", ("penalty", "Hugo")),
        ("Pénal, tépour Inesse !", ("penalty", "Inès")),
        ("Pénalité pour Jampière.", ("penalty", "Jean-Pierre")),
        ("Maelouène, penalite", ("penalty", "Maëlwenn")),
        ("Anule.", ("undo",)),
        ("Ses parties !", ("start",)),
    ],
)
def test_a_misspelt_sentence_is_understood(french, written, meaning):
    assert meanings(french, written) == [meaning]


@pytest.mark.parametrize(
    "written",
    [
        "Pas de pénalité pour Léa.",
        "Pad pénalité pour Léa.",
        "Si tu bouge, benalité Hugo.",
        "Égalité pour Léa et Hugo.",
        "Quelle personnalité, Inès !",
        "Pénalité pour Bernard.",
        "Se fous une pénalité, Hugo.",
        "Tu veux une pénalité, Hugo ?",
        "Hier mon frère a crié pénalité pour Léa dans la rue.",
        "J'ai annulé le resto.",
        "Sous-titres réalisés par la communauté d'Amara.org",
    ],
)
def test_talk_is_not_bent_into_a_move(french, written):
    assert meanings(french, written) == []


@pytest.mark.parametrize(("written", "size"), [("Moins de.", 2), ("-2", 2), ("Mouin, trois.", 3), ("moins 4", 4)])
def test_a_guess_is_understood_however_it_is_written(french, written, size):
    [match] = understand(french, written, "kartatrou", awaited=frozenset({"guess"}))
    assert match.understanding.readings[0].slots == (("subtract", size),)


def test_a_name_between_two_players_is_a_doubt_and_a_clear_one_is_not(french):
    def reading(text):
        return understand(french, text, players=("Manon", "Maman", "Nanon"))[0].understanding.readings[0]

    unclear = reading("Pénalité pour Mamon.")
    assert {unclear.slots[unclear.doubt.index][1], unclear.doubt.rival} == {"Manon", "Maman"}
    assert reading("Pénalité pour Maman.").doubt is None


def test_the_sound_has_the_last_word_on_a_near_sentence(french):
    written = "Vénalisé pour Lia."
    assert meanings(french, written, evidence=Evidence(lambda text: -5.0)) == [("penalty", "Léa")]
    assert meanings(french, written, evidence=Evidence(lambda text: -1.0 if text == written else -40.0)) == []


def test_a_perfect_sentence_that_the_recogniser_did_not_believe_is_dropped(french):
    assert meanings(french, "Annule.", evidence=Evidence(lambda text: -1.0, surprise=1.0)) == [("undo",)]
    assert meanings(french, "Annule.", evidence=Evidence(lambda text: -9.0, surprise=9.0)) == []


@pytest.mark.parametrize(("seconds", "count"), [(0.2, 0), (1, 1), (7, 0)])
def test_a_sentence_must_fit_the_time_that_it_took(french, seconds, count):
    assert len(meanings(french, "Pénalité pour Léa.", seconds=seconds)) == count


def test_the_hosts_name_picks_a_sentence_out_of_chatter(french):
    chatter = "et là il me dit que non, Troubadour, pénalité pour Hugo. Donc je suis rentrée chez moi"
    assert meanings(french, chatter) == [("penalty", "Hugo")]
    assert meanings(french, chatter.replace("Troubadour", "bref")) == []


def test_sentences_in_one_breath_count_only_if_each_is_one(french):
    assert meanings(french, "Pénalité pour Hugo. Quel est le score ?") == [("penalty", "Hugo"), ("score",)]
    assert meanings(french, "Refais ça pour voir. Pénalité pour Hugo.") == []


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Je m'appel Gwenaëlle.", "Gwenaëlle"),
        ("Ibrahim.", "Ibrahim"),
        ("Paul.", "Paul"),
    ],
)
def test_a_new_name_keeps_its_spelling(french, written, name):
    [match] = understand(french, written, players=("Léa",), new_name=True)
    assert match.understanding.readings[0].texts("name") == [name]


@pytest.mark.parametrize(("surprise", "name"), [(0.5, "Jampière"), (3.5, "Jean-Pierre")])
def test_a_rare_name_gives_way_to_a_common_one_only_if_the_recogniser_was_unsure(french, surprise, name):
    evidence = Evidence(lambda text: -surprise, surprise)
    [match] = understand(french, "Moi c'est Jampière.", players=("Léa",), new_name=True, evidence=evidence)
    assert match.understanding.readings[0].texts("name") == [name]


@pytest.mark.parametrize(
    ("written", "ending"),
    [
        ("Pénalité pour Léa.", Ending.CLOSED),
        ("Pénalité pour tout le monde.", Ending.OPEN),
        ("Léa.", Ending.OPEN),
        ("Enlève la pénalité de", Ending.UNFINISHED),
    ],
)
def test_the_words_say_whether_more_may_come(french, written, ending):
    assert understand(french, written)[0].ending is ending


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=40))
def test_no_text_is_a_crash_or_a_penalty(french, text):
    assert all(meaning[0] != "penalty" for meaning in meanings(french, text))


@pytest.mark.parametrize(
    ("heard", "is_echo"),
    [
        ("Pour noter une faute dite pénalité pour Léa", True),
        ("dites, pénalité pour Léa.", True),
        ("Pénalité pour Jean-Pierre.", False),
        ("une", False),
        ("", False),
    ],
)
def test_an_echo_is_the_line_or_a_good_part_of_it(french, heard, is_echo):
    assert sounds_like(french, heard, "Pour noter une faute, dites : pénalité pour Léa.") is is_echo


def test_a_second_pass_must_agree_and_add_no_negation(french):
    agrees = interpreter(grammar_for(french, "trou", TABLE)).corroborates
    assert agrees("mais léa a trois", "mets léa à trois", 0.25)
    assert not agrees("pas pénalité pour léa", "pénalité pour léa", 0.25)
    assert not agrees("quelle qualité pour l'eau", "pénalité pour léa", 0.25)
    assert not agrees("", "annule", 0.25)


def test_the_phrases_hold_every_word_and_favour_no_name(french):
    grammar = grammar_for(french, "trou", TABLE)
    phrases = sample_phrases(grammar, "[unk]")
    assert phrases == sample_phrases(grammar, "[unk]")
    said = Counter(word for phrase in phrases for word in french.spelling.fold(phrase))
    assert {word for node in grammar.words for word in node.key} <= set(said)
    counts = [said[french.spelling.fold(player)[0]] for player in TABLE]
    assert max(counts) - min(counts) <= 0.05 * max(counts)


def test_every_guess_is_among_the_phrases(french):
    phrases = " | ".join(sample_phrases(grammar_for(french, "kartatrou", TABLE), "[unk]"))
    for sign in ("plus", "moins"):
        for size in ("un", "deux", "trois", "quatre", "cinq"):
            assert f"{sign} {size}" in phrases


@pytest.mark.parametrize("code", language_codes())
def test_every_language_has_sounds_and_hints_with_the_names(code):
    assert pronounce("troubadour", code)
    assert "Léa, Hugo" in hint(grammar_for(Language(code), "trou", TABLE), False, frozenset())
