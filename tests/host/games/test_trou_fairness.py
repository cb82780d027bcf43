"""Chacun son trou stays fair when people stop, leave, come back, undo, and tap late."""

import pytest

from grammars.parsing.reading import Reading
from host.events import Heard
from host.storage.history import read_history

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


def test_a_leaver_who_leads_is_among_the_scores(sit):
    table = sit("trou", THREE, MANUAL)
    table.say("c'est parti", "pénalité Hugo et Inès")
    finish_round(table)
    assert "Léa zéro" in table.say("Léa s'en va", "oui", "qui gagne ?")


def test_a_single_card_is_said_in_the_singular(sit):
    table = sit("trou", THREE, REAL)
    table.say("c'est parti", "pénalité Hugo", "fin de la manche", "c'est parti", "pénalité Léa")
    assert "Léa, une sur une carte." in table.say(*STOP)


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
    assert [judge for judge in judges if judge != leaver] == table.loop.party.players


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


def lines_of(table):
    return [(it.player, it.place, it.score, it.played, it.left) for it in table.named(table.game.standings())]


def test_a_newcomer_with_under_half_the_cards_cannot_win(sit):
    table = sit("trou", THREE, REAL)
    table.say("c'est parti", "pénalité Hugo et Inès", "encore Inès", "fin de la manche", "rajoute Zoé", "c'est parti")
    said = table.say("pénalité Inès", *STOP)
    assert lines_of(table)[:2] == [("Hugo", 1, 1, 10, False), ("Inès", 2, 3, 11, False)]
    assert ("Zoé", None, 0, 1, False) in lines_of(table)
    assert (table.state["winners"], "pour classer Léa et Zoé" in said) == (["Hugo"], True)


@pytest.mark.parametrize(("cards", "winner"), [(4, "Hugo"), (5, "Léa")])
def test_exactly_half_the_cards_is_enough(sit, cards, winner):
    table = sit("trou", THREE, MANUAL, "trou.rounds=1")
    table.say("c'est parti", *["suivante"] * cards, "Léa s'en va", "oui", "pénalité Hugo et Inès")
    table.say(*["suivante"] * (9 - cards), "pénalité Inès", *STOP)
    assert table.state["winners"] == [winner]


def test_a_leader_who_leaves_keeps_her_line_and_can_win_but_is_not_in_the_rematch(sit):
    table = sit("trou", THREE + ",Tom", REAL)
    table.say(*["c'est parti", "pénalité Hugo, Inès et Tom", "fin de la manche"] * 3, "rajoute Zoé", "Léa s'en va")
    table.say("oui")
    assert "Léa" not in table.state["scores"]
    assert "Léa, zéro sur trente cartes" in table.say(*STOP)
    assert (lines_of(table)[0], table.state["winners"]) == (("Léa", 1, 0, 30, True), ["Léa"])
    assert table.state["scores"]["Léa"] == table.named(table.game.progress())[-1]["Léa"] == 0
    table.say("revanche")
    assert table.state["players"] == ["Hugo", "Inès", "Tom", "Zoé"]
    past = read_history(table.settings.data_folder).games[0]
    assert (past.winners, past.players[-1], past.standings[0].left) == (["Léa"], "Léa", True)


@pytest.mark.parametrize("meanwhile", [[], ["suivante", "pénalité Tom"]])
@pytest.mark.parametrize("settings", [[REAL], [MANUAL, "trou.judge=rotating"]])
def test_stepping_out_within_a_round_costs_neither_cards_nor_seat(sit, settings, meanwhile):
    table = sit("trou", THREE + ",Tom,Zoé", *settings)
    table.say("c'est parti", "pénalité Zoé", "Hugo s'en va", "oui", "Inès s'en va", "oui", *meanwhile)
    table.say("rajoute Hugo", "rajoute Inès", "fin de la manche")
    finish_round(table)
    assert (table.state["players"], table.state["judge"]) == (["Léa", "Hugo", "Inès", "Tom", "Zoé"], "Hugo")
    assert {played for *_, played, _ in lines_of(table)} == {None}


@pytest.mark.parametrize(
    ("language", "why", "figures"),
    [("fr", "pourquoi ?", "Inès, une sur vingt cartes"), ("en", "why?", "Inès, one in twenty cards")],
)
def test_a_win_on_the_average_comes_with_the_figures_and_is_explained(sit, language, why, figures):
    table = sit("trou", THREE, REAL, f"language={language}")
    for culprits in (("Hugo", "Inès"), ("Léa",)):
        give(table, "start")
        for player in culprits:
            give(table, "penalty", player=player)
        give(table, "end_round")
    give(table, "end")
    assert figures in give(table, "yes")
    assert (figures in table.overhear(why), table.intent, table.state["winners"]) == (True, "why", ["Inès"])


def test_why_is_talk_in_mid_round(sit):
    table = sit("trou", THREE, MANUAL)
    table.say("c'est parti", "pénalité Léa")
    assert table.overhear("pourquoi") == ""


def test_the_table_names_the_judge_and_the_others_still_get_their_turn(sit):
    table, judges = sit("trou", THREE, REAL), []
    table.overhear("c'est Inès qui arbitre")
    assert "le sifflet donné à Inès" in table.say("annule")
    assert table.state["judge"] == "Léa"
    table.say("rétablis")
    while not table.state["over"]:
        judges.append(table.state["judge"])
        table.say("c'est parti", "fin de la manche")
    assert judges == ["Inès", "Léa", "Hugo"]


def test_naming_a_judge_brings_one_in_and_in_mid_round_is_for_the_next(sit):
    table = sit("trou", THREE, MANUAL)
    table.say("c'est parti", "l'arbitre, c'est Hugo", "pénalité Hugo")
    assert (table.state["judge"], table.scores) == (None, [0, 1, 0])
    finish_round(table)
    assert table.state["judge"] == "Hugo"


@pytest.mark.parametrize(
    "lines",
    [
        ["c'est Hugo qui lit", "c'est parti"],
        ["c'est moi qui arbitre", "Hugo", "c'est parti"],
        ["c'est nous qui lisons", "c'est parti", "Hugo arbitre"],
    ],
)
def test_the_whistle_goes_to_whoever_is_named(sit, lines):
    table = sit("trou", THREE)
    table.say(*lines, "pénalité Léa", "pénalité Hugo")
    assert (table.state["judge"], table.scores) == ("Hugo", [1, 0, 0])


@pytest.mark.parametrize("option", ["c'est nous qui lisons", "c'est Léa qui arbitre"])
def test_two_players_are_told_why_they_cannot_have_a_judge(sit, option):
    table = sit("trou", "Léa,Hugo")
    assert "ne joue pas, il faut donc être trois" in table.say(option)
    assert (table.game.has_judge(), table.say("annule")) == (False, "Il n'y a rien à annuler.")


@pytest.mark.parametrize(
    ("change", "label"),
    [
        ("plus vite", "l'accélération"),
        ("carte par carte", "l'attente entre les cartes"),
        ("cinq manches", "manches fixé à cinq"),
        ("avec un arbitre", "l'ajout d'un arbitre"),
        ("c'est nous qui lisons", "la lecture confiée à l'arbitre"),
    ],
)
def test_undo_says_which_rule_it_takes_back(sit, change, label):
    table = sit("trou", THREE)
    before = table.game.options
    assert label in table.say(change, "annule")
    assert table.game.options == before


def test_pace_and_rounds_change_in_play_and_for_the_rematch(sit):
    table = sit("trou", THREE, REAL, "trou.rounds=2")
    table.say("c'est parti", "fin de la manche", "quatre manches")
    assert [button.choice for button in table.game.option_buttons() if button.group == "rounds"][:3] == [2, 3, 4]
    table.say("c'est parti", "pénalité Léa", *STOP)
    result = table.game.result()
    assert table.overhear("on a fait trois manches") + table.overhear("trois manches") == ""
    table.say("une manche", "c'est toi qui lis", "carte par carte")
    assert table.game.result() == result
    table.say("revanche")
    assert (table.game.round_count, table.game.options.pace, table.state["judge"]) == (1, "manual", None)
