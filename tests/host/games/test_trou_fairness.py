"""Chacun son trou stays fair when people stop, leave, come back, undo, and tap late."""

import pytest

from grammars.parsing.reading import Reading
from host.events import Heard

THREE, SEVEN = "Léa,Hugo,Inès", "Ana,Bob,Cléo,Dan,Éva,Fred,Gus"
MANUAL, REAL = "trou.pace=manual", "trou.reader=table"
STOP = ("on arrête", "oui")


def give(table, intent, **slots):
    """A reading that comes with no words to parse, as a tap does."""
    table.driver.wait(1)
    now = table.driver.now
    return table.hear(Heard(intent, (Reading(intent, tuple(slots.items())),), now, now, addressed=True, typed=True))


def finish_round(table):
    while table.state["cards_read"]:
        table.say("suivante")


@pytest.mark.parametrize("settings", [[REAL], [MANUAL, "trou.judge=rotating"]])
def test_the_first_judge_cannot_win_a_game_stopped_as_round_two_starts(sit, settings):
    table = sit("trou", THREE, *settings)
    table.say("c'est parti", "pénalité Hugo et Inès", "+4", "suivante", "pénalité Inès", "fin de la manche")
    finish_round(table)
    table.say("c'est parti", *STOP)
    assert table.state["winners"] == ["Hugo"]
    places = [(row.player, row.place, row.average) for row in table.named(table.game.standings())]
    assert places == [("Hugo", 1, None), ("Inès", 2, None), ("Léa", None, None)]


def test_real_cards_stopped_in_mid_round_have_a_winner_once_a_penalty_shows_play(sit):
    table = sit("trou", THREE, REAL)
    table.say("c'est parti", *STOP)
    assert table.state["winners"] == []
    table.say("annule", "pénalité Hugo", *STOP)
    assert table.state["winners"] == ["Inès"]


@pytest.mark.parametrize("back_before_the_end", [False, True])
def test_leaving_as_real_cards_start_and_coming_back_wins_nothing(sit, back_before_the_end):
    table = sit("trou", THREE + ",Tom", REAL)
    table.say("c'est parti", "Tom s'en va", "oui", "pénalité Hugo et Inès", "encore Inès")
    ending = ["rajoute Tom", "fin de la manche"]
    table.say(*(ending if back_before_the_end else reversed(ending)), *STOP)
    assert ("Tom" in table.state["players"], table.state["winners"]) == (True, ["Hugo"])


def test_leaving_on_the_first_card_and_coming_back_wins_nothing(sit):
    table = sit("trou", THREE, MANUAL)
    table.say("c'est parti", "Léa s'en va", "oui", "pénalité Hugo et Inès")
    finish_round(table)
    table.say("rajoute Léa", *STOP)
    assert table.state["winners"] == ["Hugo", "Inès"]


def test_an_arrival_undone_in_mid_round_is_an_absence(sit):
    table = sit("trou", "Léa,Hugo", MANUAL)
    table.say("rajoute Tom", "c'est parti", "annule", "pénalité Léa et Hugo")
    finish_round(table)
    table.say("rajoute Tom", *STOP)
    assert table.state["winners"] == ["Léa", "Hugo"]


def test_someone_who_comes_back_under_another_spelling_keeps_their_penalties(sit):
    table = sit("trou", THREE, MANUAL)
    table.say("c'est parti", "pénalité Inès", "suivante", "pénalité Inès", "Inès s'en va", "oui", "rajoute Ines")
    assert table.state["scores"] == {"Léa": 0, "Hugo": 0, "Inès": 2}


@pytest.mark.parametrize("leaver", ["Ana", "Cléo", "Fred", "Gus"])
@pytest.mark.parametrize("before_round", [2, 7])
def test_everyone_judges_once_when_one_of_seven_leaves(sit, leaver, before_round):
    table, judges = sit("trou", SEVEN, REAL), []
    while not table.state["over"]:
        if len(judges) + 1 == before_round and leaver in table.state["players"]:
            table.say(f"{leaver} s'en va", "oui")
            continue
        assert table.state["round"] <= table.game.round_count
        judges.append(table.state["judge"])
        table.say("c'est parti", "fin de la manche")
    assert [judge for judge in judges if judge != leaver] == table.state["players"]


def test_someone_who_comes_back_does_not_judge_twice(sit):
    table, judges = sit("trou", THREE + ",Tom", REAL), ["Léa"]
    table.say("c'est parti", "fin de la manche", "Léa s'en va", "oui", "rajoute Léa", "rajoute Zoé")
    while not table.state["over"]:
        judges.append(table.state["judge"])
        table.say("c'est parti", "fin de la manche")
    assert judges == ["Léa", "Hugo", "Inès", "Tom", "Zoé"]


def test_undoing_the_departure_that_ended_the_game_brings_the_last_round_back(sit):
    table = sit("trou", THREE + ",Tom", REAL)
    table.say(*["c'est parti", "fin de la manche"] * 3, "Tom s'en va", "oui")
    assert table.state["over"]
    table.say("annule")
    assert (table.state["over"], table.state["round"], table.state["judge"]) == (False, 4, "Tom")


@pytest.mark.parametrize("option", ["avec un arbitre", "c'est nous qui lisons"])
@pytest.mark.parametrize("start", [[], ["c'est parti"]])
def test_undo_never_leaves_two_people_with_a_judge(sit, option, start):
    table = sit("trou", "Léa,Hugo", MANUAL)
    table.say("rajoute Tom", option, *start, "annule", "annule")
    assert (table.state["players"], table.state["judge"]) == (["Léa", "Hugo"], None)
    table.say("c'est parti", "pénalité pour tout le monde")
    assert table.scores == [1, 1]


def test_standings_give_the_average_where_it_decided_and_records_need_a_whole_game(sit):
    table = sit("trou", THREE, REAL, "trou.rounds=2")
    table.say("c'est parti", "pénalité Hugo et Inès", "fin de la manche", "c'est parti", "pénalité Léa", "encore Léa")
    assert table.game.records() == {}
    table.say("fin de la manche")
    assert [(row.player, row.place, row.average) for row in table.named(table.game.standings())] == [
        ("Inès", 1, 0.05),
        ("Hugo", 2, 0.1),
        ("Léa", 3, 0.2),
    ]
    assert table.named(table.game.records()) == {"Inès": 1}


def test_a_tap_lands_on_the_card_that_was_on_its_screen(sit):
    table = sit("trou", THREE, MANUAL)
    table.say("c'est parti", "pénalité Léa", "suivante", "+2")
    give(table, "penalty", player="Léa", round=1, card=0)
    give(table, "penalty", player="Hugo", round=1, card=0)
    assert table.scores == [1, 1, 0]
    table.say("pénalité Hugo")
    assert table.scores == [1, 2, 0]


def test_a_tap_from_the_round_before_is_for_those_who_played_it(sit):
    table = sit("trou", THREE, REAL)
    table.say("c'est parti", "fin de la manche", "c'est parti")
    give(table, "penalty", player="Hugo", round=1)
    assert table.named(table.game.progress())[0] == {"Léa": 0, "Hugo": 1, "Inès": 0}


@pytest.mark.parametrize("halt", [("pause",), STOP, ("suivante",) * 10])
def test_penalties_are_given_and_removed_once_the_cards_have_stopped(sit, halt):
    table = sit("trou", "Léa,Hugo", MANUAL, "trou.rounds=1")
    table.say("c'est parti", *halt)
    paused, over = table.state["paused"], table.state["over"]
    give(table, "penalty", player="Léa", round=1, card=0)
    assert (table.scores, table.state["paused"], table.state["winners"]) == ([1, 0], paused, ["Hugo"] * over)
    give(table, "penalty", player="Léa", round=1, card=0, again="again")
    assert table.scores == [1 + over, 0]
    table.say(*["enlève la pénalité de Léa"] * 2)
    assert (table.scores, table.state["winners"]) == ([0, 0], ["Léa", "Hugo"] * over)


def test_i_was_wrong_takes_back_a_call_just_made_on_the_same_card(sit):
    table = sit("trou", THREE, MANUAL)
    table.say("c'est parti", "pénalité Léa")
    give(table, "confess")
    assert table.scores == [0, 0, 0]


@pytest.mark.parametrize("between", ["+5", "suivante"])
def test_otherwise_it_is_a_confession_and_the_host_asks_whose(sit, between):
    table = sit("trou", THREE, MANUAL)
    table.say("c'est parti", "pénalité Léa", between)
    assert give(table, "confess").endswith("?")
    assert table.scores == [1, 0, 0]
    table.say("Hugo")
    assert table.scores == [1, 1, 0]
