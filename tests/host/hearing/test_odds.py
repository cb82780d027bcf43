"""Deciding on probabilities, given what an engine wrote and how it scores other sentences."""

from functools import cache
from math import inf

import pytest

from grammars.parsing.grammar import grammar_for
from grammars.phonetic.decision import Context, Decision
from grammars.phonetic.odds import decide
from grammars.phonetic.phrases import favoured_words
from grammars.phonetic.proposals import NO_OPINION, QuickOpinion
from grammars.phonetic.search import Search

TABLE = ("Léa", "Hugo", "Mathis")
search_for = cache(Search)


@pytest.fixture
def hear(french):
    def hear(written, scores=None, game="trou", quick=None, players=TABLE, asked=None, is_late=False, **context):
        """The best reading. `scores` are those of the sentences that it did not write; any other is impossible."""
        search, fold = search_for(grammar_for(french, game, players)), french.spelling.fold
        known = {fold(text): score for text, score in (scores or {}).items()}

        def score(sentences):
            if asked is not None:
                asked.extend(sentences)
            return None if is_late else [known.get(fold(spellings[0]), -inf) for spellings in sentences]

        opinion = QuickOpinion([quick], Decision(quick, search.read(quick))) if quick else NO_OPINION
        return decide(search, list(written.items()), score, Context(**context), opinion).meaning

    return hear


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("trou", "Pénalité pour Léa, elle a pas bougé."),
        ("trou", "Pas de pénalité pour Léa."),
        ("trou", "Si tu bouges, pénalité, Hugo."),
        ("trou", "Troubadour, mets Léa à 3."),
        ("kartatrou", "Bon, à mon tour, je pose mon tas."),
        ("kartatrou", "Je pose cinq, trois et deux."),
        ("ardoise", "Tu mets 36 à Hugo."),
    ],
)
def test_clear_words_mean_what_they_mean_typed(hear, french, game, text):
    typed = grammar_for(french, game, TABLE).read(text).readings
    assert hear({text: -0.1}, game=game) == next(iter(typed), None)


def test_a_players_name_may_be_spelt_any_way(hear):
    reading = hear({"Pénalité pour Matisse.": -0.1})
    assert (reading.texts("player"), reading.unsure) == (["Mathis"], False)


def test_it_acts_asks_or_ignores_as_the_call_gets_less_probable(hear):
    readings = [hear({"Fais la vaisselle Hugo.": -0.5}, {"Pénalité Hugo": -nats}) for nats in range(1, 19)]
    outcomes = ["ignore" if one is None else "ask" if one.unsure else "act" for one in readings]
    assert list(dict.fromkeys(outcomes)) == ["act", "ask", "ignore"]


def test_a_likely_rival_makes_it_ask(hear):
    assert hear({"Pénalité pour Léa.": -0.7, "Pénalité pour Hugo.": -0.9}).unsure
    assert hear({"Pénalité pour Léa.": -0.7, "Pas de pénalité pour Léa.": -0.9}).unsure


def test_a_number_on_which_the_ears_differ_is_a_doubt(hear):
    def unsure(quick):
        return hear({"Hugo, cent.": -0.1}, {"Hugo cent un": -12}, game="ardoise", quick=quick).unsure

    assert (unsure("hugo cent"), unsure("hugo cent un")) == (False, True)


def test_the_quick_ear_does_not_overrule_a_clear_number(hear):
    reading = hear({"Hugo 97.": -0.1, "Hugo 90.": -3.7}, game="ardoise", quick="hugo quatre-vingt-dix")
    assert (reading.number("points"), reading.unsure) == (97, True)


@pytest.mark.parametrize(("written", "quick", "is_late"), [("I knew.", "annule", True), ("", "pénalité léa", False)])
def test_the_quick_ears_move_stands_when_the_careful_one_is_late_or_blank(hear, written, quick, is_late):
    assert not hear({written: -1}, quick=quick, is_late=is_late).unsure


def test_words_count_though_the_engine_finds_silence_likelier(hear):
    assert not hear({"": -0.01, "Hugo, pénalité.": -5.2}).unsure
    assert hear({"": -0.01, "Oui.": -5.2}, awaited=frozenset({"yes", "no"})) is None  # So short, it may be a laugh.


def test_a_call_is_not_made_on_the_quick_ears_word_against_other_words_heard_clearly(hear):
    reading = hear({"Léa, quelle qualité ?": -0.3}, {"Léa pénalité": -7}, quick="léa pénalité")
    assert reading is None or reading.unsure


def test_words_that_are_all_but_impossible_are_not_made_certain(hear):
    assert hear({"": 0, "Hugo 97.": -14}, game="ardoise").unsure


@pytest.mark.parametrize(("quick", "intent"), [("pénalité léa", "penalty"), ("non", "no")])
def test_a_careful_ear_that_is_nearly_blank_neither_loses_a_move_nor_makes_another(hear, quick, intent):
    reading = hear({"": -0.001, "Oui.": -7.5}, {quick: -20}, quick=quick, awaited=frozenset({"yes", "no"}))
    assert reading.intent == intent or reading.unsure
    assert hear({"": -0.001, "Merci.": -7.5}, {quick: -20}, quick=quick, awaited=frozenset({"no"})).intent == intent


@pytest.mark.parametrize(
    ("text", "quick", "points"),
    [
        ("Hugo 424.", None, 84),
        ("4,28 pour Hugo.", "quatre-vingt-huit pour hugo", 88),
        ("Hugo 20425.", None, 285),
        ("Hugo 424.", "hugo quatre cent vingt-quatre", 424),
        ("Hugo 42.", None, 42),
    ],
)
def test_quatre_vingts_is_known_in_the_wrong_digits(hear, text, quick, points):
    reading = hear({text: -0.05}, game="ardoise", quick=quick)
    assert (reading.number("points"), reading.unsure) == (points, quick is None and str(points) not in text)


def test_two_moves_with_one_number_are_rivals(hear):
    assert hear({"Corrige Hugo à 84.": -0.7, "Corrige Hugo 84.": -0.8}, game="ardoise").unsure


def test_two_wordings_of_one_score_are_no_rivals(hear):
    assert not hear({"75 points pour Léa.": -0.1}, {"75 pour Léa": -2}, game="ardoise", quick="75 pour léa").unsure


@pytest.mark.parametrize(
    ("quick", "is_read_back"),
    [("bonjour dix-neuf fromage", False), ("hugo a fait dix", True), ("gars dix-neuf et va", True), (None, True)],
)
def test_an_unclear_number_counts_only_if_both_ears_wrote_it(hear, quick, is_read_back):
    assert hear({"Hugo a fait 19.": -3}, game="ardoise", quick=quick).unsure == is_read_back


def test_the_quick_ear_prevails_when_the_careful_one_has_drifted_into_english(hear):
    awaiting = {"game": "kartatrou", "awaited": frozenset({"guess"})}
    reading = hear({"Please twain.": -8}, {"plus trois": -13}, quick="plus trois", **awaiting)
    assert reading.slots == (("add", 3),)


def test_clear_talk_is_not_bent_into_what_the_quick_ear_made_of_it(hear):
    talk = "Utilise les flèches du clavier pour faire atterrir ton vaisseau en toute sécurité."
    assert hear({talk: -0.1}, quick="pénalité pour léa elle a pas bougé") is None


def test_the_list_of_first_names_does_not_bend_one_that_was_heard_well(hear):
    seating = {"players": (), "new_name": True, "quick": "moi c'est aline"}
    reading = hear({"Moi, c'est Isaline.": -0.3}, {"Moi c'est Aline": -4}, **seating)
    assert (reading.texts("name"), reading.unsure) == (["Isaline"], False)
    assert hear({"Moi, c'est Zmaindonde.": -5}, **seating).unsure


@pytest.mark.parametrize("quick", [None, "c'est tout"])
def test_a_garbled_order_is_not_taken_for_a_name(hear, quick):
    seating = {"new_name": True, "awaited": frozenset({"seated"}), "quick": quick}
    assert hear({"Zetou.": -2}, {"C'est tout": -4}, **seating).intent == "seated"


def test_a_guess_is_weighed_against_both_signs_and_no_number_is_favoured(hear, french):
    asked = []
    hear({"Please de.": -3}, game="kartatrou", awaited=frozenset({"guess"}), asked=asked)
    assert {("Plus deux.", "Plus 2."), ("Moins deux.", "Moins 2.")} <= set(asked)
    favoured = french.spelling.fold(" ".join(favoured_words(grammar_for(french, "kartatrou", TABLE))))
    assert not {"plus", "moins", *french.number_words} & set(favoured)
