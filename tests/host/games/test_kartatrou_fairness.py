"""Kartatrou: nobody loses a turn or a pile that is theirs, or gains one that is not."""

from random import Random

import pytest

from grammars.parsing.reading import Reading
from host.events import Heard

THREE = "Tom,Lili,Maman"
DRAW = Reading("swap", (("draw", "draw"),))


@pytest.fixture
def table(sit):
    table = sit("kartatrou", THREE)
    table.say("c'est parti")
    return table


def hear(table, reading):
    table.driver.wait(1)
    return table.hear(Heard("je ne sais quoi", (reading,), table.driver.now, table.driver.now))


def aloud(*cards):
    return Reading("pile", (*(("value", card) for card in cards), ("aloud", "aloud")))


@pytest.mark.parametrize(
    "lines",
    [
        ["un tas pour Tom"],
        ["j'échange"],
        ["rouge sur Lili"],
        ["violette sur Lili"],
        ["je devine chez Lili", "trois", "un", "moins deux", "+2"],
    ],
)
def test_filling_ones_hand_costs_nobody_a_turn(table, lines):
    table.say(*lines)
    before = table.state
    table.overhear("je pioche")
    table.overhear("je pioche")
    assert table.state == before


def test_drawing_alone_is_a_swap(table):
    hear(table, DRAW)
    table.say("+6")
    hear(table, DRAW)
    assert table.state["turn"] == "Maman"


def test_drawing_long_after_a_pile_is_asked_about(table):
    table.say("un tas pour Tom", "+30")
    assert hear(table, DRAW).endswith("?")
    table.say("oui")
    assert table.state["turn"] == "Maman"


def test_a_sum_said_aloud_is_a_pile_only_if_it_makes_ten(table):
    assert hear(table, aloud(5, 3)) + hear(table, aloud(6, 4)) == ""
    hear(table, aloud(4, 4, 2))
    assert (table.scores, table.state["turn"]) == ([10, 0, 0], "Lili")


def test_checking_a_pile_aloud_does_not_lay_another(table):
    table.say("un tas pour Tom")
    assert hear(table, aloud(5, 5)).endswith("?")
    assert (table.scores, table.state["turn"]) == ([10, 0, 0], "Lili")


@pytest.mark.parametrize(("answer", "scores", "turn"), [("Tom", [10, 0, 0], "Lili"), ("Lili", [0, 10, 0], "Maman")])
def test_a_second_try_at_a_pile_is_asked_about(table, answer, scores, turn):
    assert table.say("je pose quatre et cinq", "je pose quatre, cinq et un").endswith("?")
    assert table.scores == [0, 0, 0]
    table.say(answer)
    assert (table.scores, table.state["turn"]) == (scores, turn)


@pytest.mark.parametrize("lines", [["+15", "je pose quatre, cinq et un"], ["je pose cinq et cinq"]])
def test_a_later_or_different_pile_is_the_next_players(table, lines):
    table.say("je pose quatre et cinq", *lines)
    assert table.scores == [0, 10, 0]


def test_a_second_try_spends_no_red(table):
    table.say("Maman joue la rouge sur Lili")
    table.say("Tom pose quatre et cinq")
    assert table.state["turn"] == "Maman"
    table.say("je pose quatre, cinq et un", "Tom")
    assert (table.scores, table.state["turn"]) == ([10, 0, 0], "Maman")


@pytest.mark.parametrize("score", ["trente", "quarante"])
def test_undo_across_a_lower_target_brings_the_old_one_back(sit, score):
    table = sit("kartatrou", THREE, "kartatrou.target=50")
    table.say("c'est parti", f"mets Tom à {score}", "mets Tom à vingt", "on va jusqu'à trente")
    assert "cinquante" in table.say("annule")
    assert (table.game.options.target, table.state["winners"]) == (50, [])


def test_undo_takes_back_a_new_target_and_not_the_pile_before_it(sit):
    table = sit("kartatrou", THREE, "kartatrou.target=50")
    table.say("c'est parti", "un tas pour Tom", "on va jusqu'à trente", "annule")
    assert (table.game.options.target, table.state["scores"]["Tom"]) == (50, 10)


def test_someone_who_comes_back_finds_their_seat_piles_and_red(sit):
    table = sit("kartatrou", "Tom,Lili,Inès,Maman")
    table.say("deux tas pour Inès", "c'est parti", "rouge sur Inès", "Inès s'en va", "oui")
    table.restart()
    table.say("on reprend", "rajoute Ines", "j'échange")
    assert list(table.state["scores"].items()) == [("Tom", 0), ("Lili", 0), ("Inès", 20), ("Maman", 0)]
    assert table.state["turn"] == "Maman"


def test_finishers_are_placed_in_their_order(sit):
    table = sit("kartatrou", "Tom,Lili,Maman,Papa")
    assert {standing.place for standing in table.game.standings()} == {None}
    table.say("un tas pour Papa", "c'est parti", "mets Maman à trente", "mets Tom à trente", "on arrête", "oui")
    assert [(each.player, each.place) for each in table.named(table.game.standings())] == [
        ("Maman", 1),
        ("Tom", 2),
        ("Papa", 3),
        ("Lili", 4),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_no_score_passes_the_target_whatever_is_undone_or_whoever_comes_back(sit, seed):
    table, random = sit("kartatrou", "Tom,Lili,Maman,Papa", "kartatrou.target=50"), Random(seed)
    table.say("c'est parti")
    moves = [["Tom pose cinq et cinq"]] * 3 + [["annule"]] * 2 + [["rétablis"], ["mets Tom à dix"], ["rajoute Tom"]]
    moves += [["Tom s'en va", "oui"], ["on va jusqu'à trente"], ["on va jusqu'à cinquante"], ["rouge sur Tom"]]
    for _ in range(120):
        table.say(*random.choice(moves))
        target, state = table.game.options.target, table.state
        assert max(table.scores) <= target
        assert {player for player, score in state["scores"].items() if score == target} == set(state["winners"])
        assert state["turn"] in set(state["players"]) - set(state["winners"])


@pytest.mark.parametrize("draw", ["moi j'ai rien, je pioche", "je peux pas jouer, je pioche", "je pioche, j'ai rien"])
def test_drawing_for_want_of_a_move_is_a_turn(table, draw):
    assert "Tom" in table.say("j'échange", "+10")
    assert "Lili" in table.overhear(draw)
    table.say("je pose cinq et cinq")
    assert table.scores == [0, 0, 10]


@pytest.mark.parametrize(
    ("answer", "whose", "scores"),
    [
        (["oui"], [], [0, 0, 10]),
        (["non"], [], [0, 10, 0]),
        (["+20"], ["Maman"], [0, 0, 10]),
        ([], ["Lili"], [0, 10, 0]),
    ],
)
def test_a_draw_in_doubt_never_sends_a_nameless_pile_to_the_wrong_player(table, answer, whose, scores):
    assert table.say("j'échange", "+10", "je pioche").endswith("?")
    assert table.say(*answer, "je pose cinq et cinq").endswith("Pour Lili, ou pour Maman ?") == bool(whose)
    table.say(*whose)
    assert table.scores == scores


@pytest.mark.parametrize("between", ["+11", "les scores"])
def test_the_question_about_a_draw_lapses(table, between):
    table.say("j'échange", "+10", "je pioche", between, "oui")
    assert table.state["turn"] == "Lili"


def test_a_draw_right_after_a_move_leaves_the_next_pile_in_no_doubt(table):
    table.say("j'échange", "je pioche", "+10", "je pose cinq et cinq")
    assert table.scores == [0, 10, 0]


def test_a_leaver_keeps_their_line_with_no_place(table):
    table.say("mets Lili à vingt", "Lili s'en va", "oui", "mets Tom à trente")
    last = table.named(table.game.result()).standings[-1]
    assert (last.player, last.place, last.score, last.left, table.state["winners"]) == ("Lili", None, 20, True, ["Tom"])


def test_undo_says_that_turns_are_back(table):
    assert "l'arrêt de l'annonce des tours" in table.say("compte juste les points", "annule")
    assert table.state["turn"] == "Tom"


def test_a_half_heard_yes_about_a_draw_can_be_confirmed(table):
    table.say("j'échange", "+10", "je pioche")
    assert table.half_hear("oui").endswith("?")
    table.say("oui")
    assert table.state["turn"] == "Maman"
