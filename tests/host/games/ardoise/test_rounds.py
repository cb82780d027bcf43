"""Rounds and cells, and what can be asked about them."""

from random import Random

import pytest

NAMES = ["Léa", "Hugo", "Inès"]


@pytest.fixture
def table(sit):
    return sit("ardoise", ",".join(NAMES))


def test_a_second_score_opens_the_next_round_and_a_bonus_adds_to_the_cell(table):
    assert [table.state[field] for field in ("title", "sheet", "round", "turn")] == [None, [], 1, None]
    assert table.say("Léa quarante", "Léa vingt").endswith("Léa, vingt, total soixante.")
    table.say("encore cinq pour Léa", "non, six", "Hugo 3", "manche suivante")
    assert (table.state["sheet"], table.state["round"]) == ([{"Léa": 40}, {"Léa": 26, "Hugo": 3}], 3)
    table.say("Inès 1", "enlève la deuxième manche")
    assert table.state["sheet"] == [{"Léa": 40}, {"Inès": 1}]


def test_the_leader_is_named_only_after_a_whole_round(table):
    assert ["en tête" in table.say(score) for score in ("Léa 9", "Hugo 10", "Inès 2")] == [False, False, True]


def test_a_bare_number_fills_the_blank_that_was_just_named(table):
    table.say("Léa 9, Hugo 10")
    assert table.overhear("douze") == ""
    assert "Inès" in table.overhear("qui n'a pas encore compté")
    table.overhear("douze")
    assert table.state["sheet"] == [{"Léa": 9, "Hugo": 10, "Inès": 12}]


def test_questions_are_answered_from_the_sheet(table):
    table.say("le premier à cent gagne", "c'est Hugo qui donne", "Léa 9, Hugo 10, Inès 2", "Léa 30, Hugo 4, Inès 5")
    answers = {
        "on est à quelle manche": "manche trois",
        "relis la première manche": "Léa à neuf, Hugo à dix, Inès à deux",
        "il manque combien à Léa": "soixante-et-un",
        "c'est à qui de donner": "Léa",
        "qui est deuxième": "Hugo",
        "j'ai fait combien à la dernière": "Qui le demande ?",
        "Hugo": "Hugo à quatre",
    }
    assert [question for question, answer in answers.items() if answer not in table.say(question)] == []
    assert table.state["turn"] == "Léa"


def test_a_game_in_rounds_offers_its_end_after_the_last(table):
    assert not table.say("en deux manches", "cinq pour tout le monde").endswith("?")
    assert table.say("Léa 1, Hugo 2, Inès 3").endswith("?")


def test_a_reset_is_confirmed_and_can_be_undone(table):
    assert table.say("Léa 9", "remets les scores à zéro").endswith("?")
    table.say("oui")
    assert table.state["sheet"] == []
    table.say("annule")
    assert table.scores == [9, 0, 0]


def test_seated_players_form_teams_for_which_any_member_scores(sit):
    table = sit("ardoise", "Papi,Mamie,Julien,Camille")
    table.say("Papi et Mamie contre Julien et Camille", "vingt pour Mamie", "Camille et Julien marquent 5")
    assert table.state["scores"] == {"Papi et Mamie": 20, "Julien et Camille": 5}


@pytest.mark.parametrize("seed", range(3))
def test_totals_are_the_sums_of_the_cells_and_a_correction_changes_one(table, seed):
    random = Random(seed)
    for _ in range(40):
        before, (name, other), points = table.state["sheet"], random.sample(NAMES, 2), random.randint(-99, 999)
        cells = [(index, it) for index, row in enumerate(before) for it in row]
        if cells and random.random() < 0.4:
            index, name = random.choice(cells)
            old = before[index][name]
            ways = [
                f"corrige la manche {index + 1}, {name} {points}",
                f"manche {index + 1}, {name} c'était pas {old}, c'était {points}",
            ]
            table.say(random.choice(ways))
            assert table.state["sheet"] == [*before[:index], before[index] | {name: points}, *before[index + 1 :]]
        else:
            moves = [f"{name} {points}", f"encore 7 pour {name}", f"{name} prend 3 points à {other}", "manche suivante"]
            table.say(random.choice([*moves, f"{name} 4, les autres {points}", "annule", "enlève la dernière manche"]))
        sheet = table.state["sheet"]
        assert all(sheet)
        assert table.scores == [sum(row.get(it, 0) for row in sheet) for it in NAMES]
