"""The score sheet, as its rules describe it."""

import pytest

from grammars.parsing.reading import Reading
from host.events import Heard

THREE = "Léa,Hugo,Inès"
STOP = ("on arrête", "oui")

FRENCH_MOVES = [
    ("vingt points pour Léa", [20, 0, 0]),
    ("Léa marque 20", [20, 0, 0]),
    ("moins cinq pour Hugo", [0, -5, 0]),
    ("moi cinq pour Hugo", [0, -5, 0]),
    ("mets-moi cinq pour Hugo", [0, 5, 0]),
    ("Hugo -5", [0, -5, 0]),
    ("Léa dix Hugo trente-deux", [10, 32, 0]),
    ("Léa et Inès, quatre-vingt-dix chacune", [90, 0, 90]),
    ("dix pour Léa et Hugo vingt et Inès trente", [10, 20, 30]),
    ("cinq pour Léa et Hugo, 9 999 pour Inès", [5, 5, 9999]),
    ("enlève cinq points à Léa et dix à Hugo", [-5, -10, 0]),
    ("moins cinq pour Léa et dix pour Hugo", [-5, 10, 0]),
    ("Léa perd trois points et Hugo gagne quatre", [-3, 4, 0]),
    ("deux points de moins pour Inès", [0, 0, -2]),
    ("dix pour tout le monde sauf Hugo", [10, 0, 10]),
]
ENGLISH_MOVES = [
    ("twenty points for Léa", [20, 0, 0]),
    ("Léa ten, Hugo minus thirty-two", [10, -32, 0]),
    ("give Inès a hundred and five", [0, 0, 105]),
    ("take five off Léa and ten off Hugo", [-5, -10, 0]),
    ("Hugo loses two thousand points", [0, -2000, 0]),
]


@pytest.fixture
def table(sit):
    return sit("ardoise", THREE)


@pytest.mark.parametrize(("language", "moves", "undo"), [("fr", FRENCH_MOVES, "annule"), ("en", ENGLISH_MOVES, "undo")])
def test_a_sentence_gives_each_name_its_points_as_one_move(sit, language, moves, undo):
    table = sit("ardoise", THREE, f"language={language}")
    for sentence, scores in moves:
        table.say(sentence)
        assert table.scores == scores, sentence
        table.say(undo)
        assert table.scores == [0, 0, 0], sentence


def test_the_change_is_read_back_with_the_new_total(table):
    said = table.say("cent pour Léa") and table.say("quinze pour Léa")
    assert said.startswith("Léa")
    assert (said.count("quinze"), said.count("cent quinze")) == (2, 1)


def test_talk_and_nameless_numbers_change_nothing(table):
    talk = [
        "vingt",
        "vingt points",
        "Léa a vingt ans",
        "deux bières pour Hugo",
        "si Léa marque dix",
        "Léa est à trente",
    ]
    assert [table.overhear(text) for text in talk] == [""] * len(talk)
    table.say(*talk)
    assert table.scores == [0, 0, 0]


def test_a_number_past_the_limit_is_refused_whole_and_with_the_limit(table):
    assert "neuf mille neuf cent quatre-vingt-dix-neuf" in table.say("dix pour Hugo et 10000 pour Léa")
    assert table.scores == [0, 0, 0]


@pytest.mark.parametrize(
    ("answers", "points"),
    [(["oui"], -600), (["non, sept cents"], -700), (["non", "sept cents"], -700), (["non", "non", "sept cents"], 0)],
)
def test_a_number_that_was_not_clearly_heard_is_asked_for_again(table, answers, points):
    assert table.half_hear("moins six cents pour Léa").endswith("six cents pour Léa ?")
    assert table.scores == [0, 0, 0]
    for answer in answers:
        table.overhear(answer)
    assert table.scores == [points, 0, 0]


@pytest.mark.parametrize(("answer", "scores"), [("moins dix", [-10, 0, 5]), ("non, c'était Hugo", [0, 10, 5])])
def test_a_refused_read_back_is_mended_in_its_sign_or_its_name_and_the_move_before_is_left(table, answer, scores):
    table.say("cinq pour Inès")
    table.half_hear("dix pour Léa")
    table.overhear("non")
    table.overhear(answer)
    assert table.scores == scores


@pytest.mark.parametrize(
    ("move", "correction", "scores"),
    [
        ("treize pour Léa", ["non, trente"], [30, 0, 0]),
        ("treize pour Léa", ["non, c'était Hugo"], [0, 13, 0]),
        ("treize pour Léa", ["non, Hugo trente"], [0, 30, 0]),
        ("moins cinq pour Léa", ["non, quinze"], [-15, 0, 0]),
        ("moins cinq pour Léa", ["non, cinq"], [5, 0, 0]),
        ("Léa dix, Hugo treize", ["non, Hugo trente"], [10, 30, 0]),
        ("Léa dix, Hugo treize", ["non, trente", "Hugo"], [10, 30, 0]),
        ("Léa dix, Hugo treize", ["pas Hugo, Inès"], [10, 0, 13]),
        ("dix pour Léa", ["pareil pour Inès"], [10, 0, 10]),
        ("treize pour Léa", ["+20", "non, trente"], [30, 0, 0]),
        ("treize pour Léa", ["non, trente", "annule"], [13, 0, 0]),
        ("treize pour Léa", ["mets Léa à moins deux cents"], [-200, 0, 0]),
        ("dix mille pour Léa", ["non, mille"], [1000, 0, 0]),
    ],
)
def test_corrections(table, move, correction, scores):
    table.say(move, *correction)
    assert table.scores == scores


@pytest.mark.parametrize("meanwhile", ["+11", "les scores", "annule"])
def test_the_question_at_the_target_lapses(sit, meanwhile):
    table = sit("ardoise", THREE, "ardoise.target=50")
    table.say("cinquante pour tout le monde", meanwhile, "oui")
    assert not table.state["over"]


def test_options_set_in_play_count_and_outlast_a_restart(table):
    table.say("Léa dix, Hugo soixante, Inès dix", "c'est le plus petit score qui gagne")
    table.restart()
    assert table.say("on reprend", "on joue en cinquante points").endswith("?")
    table.say("oui")
    assert table.state["winners"] == ["Léa", "Inès"]
    assert [row.place for row in table.named(table.game.standings())] == [1, 1, 3]


def test_points_after_the_end_need_the_hosts_name_and_change_the_winner(table):
    table.say("Léa dix", *STOP, "oui")
    table.overhear("vingt points pour Hugo")
    assert table.state["winners"] == ["Léa"]
    table.overhear("Troubadour, vingt points pour Hugo")
    assert table.state["winners"] == ["Hugo"]


def test_someone_who_comes_back_keeps_their_points(table):
    table.say("Inès douze", "Inès s'en va", "oui", "rajoute Ines")
    assert table.state["scores"]["Inès"] == 12


@pytest.mark.parametrize("wish", ["on joue au Monopoly", "on joue à Azul"])
def test_an_unknown_game_gets_an_offer_and_a_yes_opens_seating(sit, wish):
    table = sit()
    assert table.say(wish).endswith("?")
    assert table.state["game"] is None
    table.say("oui", "Zoé", "c'est tout", "Zoé marque sept")
    assert (table.state["game"], table.state["scores"]) == ("ardoise", {"Zoé": 7})


def test_talk_of_another_game_does_not_interrupt_one_under_way(sit):
    table = sit("trou", THREE)
    assert table.overhear("on fait une belote") == ""


@pytest.mark.parametrize(
    ("teams", "move"),
    [
        ("les filles contre les garçons", "vingt points pour les garçons"),
        ("équipe rouge et équipe bleue", "l'équipe bleue marque vingt"),
        ("les Tigres et les Pandas", "vingt pour les Pandas"),
        ("nous contre eux", "vingt pour eux"),
    ],
)
def test_teams_are_seated_and_score_like_players(sit, teams, move):
    table = sit()
    table.say("compte les points", teams, "c'est tout", move)
    assert table.scores == [0, 20]


def test_an_unsure_move_is_asked_about_with_each_number_and_sign(table):
    slots = (("player", "Léa"), ("points", 10), ("next", "entry"), ("player", "Hugo"), ("sign", "minus"), ("points", 5))
    asked = table.hear(Heard("Léa dix Hugo moins cinq", (Reading("points", slots, unsure=True),), 1, 2))
    assert (asked.endswith("dix pour Léa et moins cinq pour Hugo ?"), table.scores) == (True, [0, 0, 0])
    table.say("oui")
    assert table.scores == [10, -5, 0]
