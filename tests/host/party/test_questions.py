"""Asking when unsure, answers that refer to the question, and re-prompts."""

import pytest

from grammars.parsing.reading import Reading
from host.events import Heard


def hear(table, *readings, text="…", addressed=False):
    table.driver.wait(1)
    return table.hear(Heard(text, readings, table.driver.now, table.driver.now, addressed))


@pytest.mark.parametrize(
    ("answer", "scores"),
    [("oui", [1, 1, 0]), ("non", [1, 0, 0]), ("annule", [1, 0, 0]), ("non, c'était Inès", [1, 0, 1])],
)
def test_a_likely_call_is_asked_about(table, answer, scores):
    before = table.state
    question = table.half_hear("pénalité pour Hugo")
    assert ("Hugo" in question, question[-1], table.state) == (True, "?", before)
    table.overhear(answer)
    assert table.scores == scores


def test_a_question_leaves_no_trace_of_the_call(table):
    table.say("+10")
    table.half_hear("pénalité pour Hugo")
    table.say("non", "et Inès")
    assert table.scores == [1, 0, 0]


@pytest.mark.parametrize("text", ["pénalité pour Léa", "quel est le score", "plus fort"])
def test_what_would_be_no_move_gets_no_question(table, text):
    assert table.half_hear(text) == ""


def test_a_likely_request_is_simply_answered_when_addressed(table):
    assert "Léa" in table.half_hear("quel est le score", addressed=True)


def test_cards_wait_briefly_for_the_answer_and_a_later_yes_still_counts(sit):
    table = sit("trou", "Léa,Hugo")
    table.say("c'est parti", "+1")
    table.half_hear("pénalité pour Hugo")
    table.say("+3.5")
    assert table.state["cards_read"] == 1
    table.say("+1")
    assert table.state["cards_read"] == 2
    table.overhear("oui")
    table.overhear("pénalité pour Hugo")
    assert table.scores == [0, 2]


@pytest.mark.parametrize("between", ["aide", "les scores", "plus fort", "pénalité pour Léa"])
def test_any_understood_sentence_ends_the_question(table, between):
    table.say("oublie-nous", between, "ok")
    assert table.scores == [1, 0, 0]


def test_a_yes_that_is_not_sure_erases_nothing(table):
    question = table.say("oublie-nous")
    assert (table.half_hear("oui"), table.scores) == (question, [1, 0, 0])


def test_a_repeated_question_can_still_be_answered(table):
    table.say("on arrête", "répète", "oui")
    assert table.state["over"]


@pytest.mark.parametrize(("slot", "game"), [(("number", 1), "trou"), (("last", "last"), "kartatrou")])
def test_a_game_is_chosen_by_its_place_in_the_question(sit, slot, game):
    table = sit()
    hear(table, Reading("ordinal", (slot,)))
    assert table.state["game"] == game


def test_a_player_is_chosen_by_their_place_in_the_question(sit):
    table = sit("kartatrou", "Tom,Lili")
    table.say("c'est parti", "je pose cinq et trois")
    assert table.say("je pose cinq, trois et deux") == "Pour Tom, ou pour Lili ?"
    table.say("le deuxième")
    assert table.scores == [0, 10]


def test_a_doubted_call_outlasts_a_call_that_needs_a_name(table):
    table.half_hear("pénalité pour Hugo")
    for words in ("pénalité", "Inès", "oui"):
        table.overhear(words)
    assert table.scores == [1, 1, 1]


def test_after_two_calls_at_once_it_asks_for_the_other_name(table):
    hear(table, Reading("penalty", (("player", "Hugo"),), unsure=True, rest="pénalité"))
    assert table.overhear("oui").endswith("Qui d'autre ?")
    table.overhear("Inès")
    assert table.scores == [1, 1, 1]


def test_further_steps_are_read_with_the_chosen_games_sentences(sit):
    table = sit()
    names = (("name", "Tom"), ("name", "Lili"))
    hear(table, Reading("choose", (("game", "kartatrou"), *names), rest="Lili commence"))
    table.say("c'est parti")
    assert (table.state["players"], table.state["turn"]) == (["Tom", "Lili"], "Lili")


@pytest.mark.parametrize(
    ("before", "suggestion"),
    [([], "Kartatrou"), (["Kartatrou"], "je m'appelle"), (["Kartatrou", "Tom et Lili"], "c'est tout")],
)
def test_a_sentence_that_is_not_understood_gets_what_can_be_said(sit, before, suggestion):
    table = sit()
    table.say(*before)
    assert suggestion in table.say("il fait un temps de chien")


def test_a_sentence_that_the_ears_lost_is_asked_for_again(table):
    assert hear(table, addressed=True).endswith("répéter ?")


def test_with_no_microphone_the_cards_do_not_stop(sit):
    table = sit("trou", "Léa,Hugo")
    table.loop.party.hears = False
    table.say("c'est parti", "+25")
    assert (table.state["cards_read"], table.state["paused"]) == (9, False)


def test_a_correction_is_not_taken_for_a_mere_no(sit):
    table = sit("ardoise", "Léa,Hugo", "ardoise.target=100")
    table.say("cent points pour Léa", "non, dix")
    assert table.scores == [10, 0]
    table.half_hear("dix points pour Hugo")
    table.overhear("non, vingt")
    assert table.scores == [10, 20]


def test_a_question_that_has_lapsed_is_not_repeated(table):
    assert table.say("on arrête") not in table.say("+11", "répète")


def test_a_no_yields_to_any_better_reading_that_names_a_move(table):
    table.say("on arrête")
    hear(table, Reading("penalty", (("player", "Hugo"),)), Reading("no"))
    table.say("oui")
    assert (table.scores, table.state["over"]) == ([1, 1, 0], False)


def test_undo_declines_a_tapped_move_that_has_no_words(table):
    hear(table, Reading("end"), text="", addressed=True)
    table.say("annule", "oui")
    assert (table.scores, table.state["over"]) == ([1, 0, 0], False)


@pytest.mark.parametrize(
    ("answers", "scores"),
    [
        (["oui", "oui"], [1, 1, 1]),
        (["non", "oui"], [1, 1, 0]),
        (["oui", "non"], [1, 0, 1]),
        (["+10", "oui"], [1, 1, 0]),
        (["pénalité pour Inès", "oui"], [1, 1, 1]),
    ],
)
def test_two_doubted_calls_are_asked_about_in_turn(table, answers, scores):
    first = table.half_hear("pénalité pour Hugo")
    assert "pénalité pour Inès ?" in table.half_hear("pénalité pour Inès")
    assert table.say(answers[0]).endswith(first)
    assert not table.say(answers[1]).endswith("?")
    assert table.scores == scores


def test_a_sure_call_is_counted_and_the_doubted_one_asked_about_again(table):
    question = table.half_hear("pénalité pour Hugo")
    assert (table.overhear("pénalité pour Inès").endswith(question), table.scores) == (True, [1, 0, 1])
    table.overhear("oui")
    assert table.scores == [1, 1, 1]


def test_a_call_asked_about_again_keeps_its_card(sit):
    table = sit("trou", "Léa,Hugo")
    table.say("c'est parti", "+1")
    table.half_hear("pénalité pour Hugo")
    table.say("+5")
    table.overhear("pénalité pour Léa")
    table.overhear("oui")
    assert {it.player: it.card for it in table.named(table.game.board.penalties)} == {"Hugo": 0, "Léa": 1}


@pytest.mark.parametrize(("again", "answers"), [("overhear", []), ("half_hear", ["oui"])])
def test_a_doubted_call_said_again_is_one_call(table, again, answers):
    table.half_hear("pénalité pour Hugo")
    getattr(table, again)("pénalité pour Hugo")
    table.say(*answers)
    assert (table.reports[-1].say[-1].endswith("?"), table.scores) == (False, [1, 1, 0])
