"""Each kind of sentence that once wrote a wrong total, or crowned the wrong player."""

import pytest

THREE = "Léa,Hugo,Inès"
STOP = ("on arrête", "oui")


@pytest.fixture
def table(sit):
    return sit("ardoise", THREE)


def check_each(table, cases, undo="annule"):
    for sentence, scores in cases.items():
        said = table.say(sentence)
        assert (table.scores, said.endswith("?")) == (scores, False), sentence
        table.say(undo)


def test_a_number_ends_where_people_end_it(table):
    cases = {
        "10 pour Léa, Hugo 20, 5 pour Inès": [10, 20, 5],
        "dix pour Léa Hugo vingt cinq pour Inès": [10, 20, 5],
        "Léa 20 150 pour Hugo": [20, 150, 0],
        "Léa 1 200, Hugo 30": [1200, 30, 0],
        "Léa cent, vingt pour Hugo": [100, 20, 0],
        "Inès 1'250": [0, 0, 1250],
        "Léa 20 et 1 pour Hugo": [20, 1, 0],
    }
    check_each(table, cases)


def test_english_numbers_may_leave_their_hundreds_unsaid(sit):
    cases = {
        "One oh five points for Léa": [105, 0, 0],
        "Hugo twenty three hundred forty": [0, 2340, 0],
        "Inès one eighty": [0, 0, 180],
        "Léa twenty-eight plus fifty, everyone else minus five": [78, -5, -5],
    }
    check_each(sit("ardoise", THREE, "language=en"), cases, "undo")


def test_all_of_a_sentence_counts(table):
    cases = {
        "Léa moins cent cinquante, cinquante pour les autres": [-150, 50, 50],
        "Hugo vingt, euh non trente": [0, 30, 0],
        "Léa 10, Hugo 20, non, Léa 12": [12, 20, 0],
        "vingt pour Léa, euh non, pour Hugo": [0, 20, 0],
        "Léa prend 10 points à Hugo": [10, -10, 0],
        "Léa donne cinq points à Hugo et à Inès": [-10, 5, 5],
        "Léa dix et Hugo pareil": [10, 10, 0],
        "vingt-huit plus cinquante pour Léa": [78, 0, 0],
        "Hugo douze fois trois": [0, 36, 0],
        "Léa a gagné la manche, elle marque quarante-sept": [47, 0, 0],
        "Inès, grande suite, quarante": [0, 0, 40],
    }
    check_each(table, cases)


@pytest.mark.parametrize(
    "sentence",
    [
        "Léa mille un cent",
        "Léa 12 5",
        "Léa dix et Hugo on verra",
        "Léa dix, Gaston vingt",
        "on va jusqu'à cent ou deux cents",
    ],
)
def test_half_a_sentence_is_never_offered(table, sentence):
    table.say(sentence, "oui")
    assert (table.state["sheet"], table.game.rules.target) == ([], None)


def test_what_is_left_over_gets_a_question_even_when_overheard(table):
    assert table.overhear("Léa dix et Hugo on verra").endswith("Tu me redis la phrase ?")


def test_a_sentence_with_two_cuts_is_asked_about(table):
    assert table.say("Léa cent vingt cinq pour Hugo").endswith("?")
    assert table.scores == [0, 0, 0]


def test_a_decimal_is_refused_by_name(table):
    for sentence in ("Léa 12,5", "12.5 pour Léa", "Léa douze virgule cinq", "Léa douze et demi"):
        assert "virgule" in table.say(sentence), sentence
    assert table.scores == [0, 0, 0]


def test_talk_with_a_name_and_a_number_changes_nothing(table):
    for talk in (
        "Hugo fait un mètre quatre-vingts",
        "Léa a eu 15 en maths",
        "Hugo en prend un",
        "Hugo joue le 7",
        "Léa a vingt points",
    ):
        table.overhear(talk)
    quiet = ("Léa habite au 12", "Hugo a mangé trois parts", "un café pour Hugo", "Léa passe", "Hugo a gagné !")
    assert [talk for talk in quiet if table.overhear(talk) and table.intent == "points"] == []
    assert table.state["sheet"] == []


def test_a_cry_of_victory_is_no_point(sit):
    table = sit("ardoise", THREE, "language=en")
    table.say("Hugo won!", "yes", "Hugo, nice one", "yes")
    assert table.state["sheet"] == []


def test_words_that_it_does_not_know_get_a_question_that_holds_the_whole_score(table):
    assert table.say("Léa dégringole avec douze points et Hugo trois").endswith("douze pour Léa et trois pour Hugo ?")
    table.say("oui")
    assert table.scores == [12, 3, 0]


@pytest.mark.parametrize(
    ("correction", "changed"),
    [
        (["+25", "non je me suis trompé, Hugo c'est vingt"], {(1, "Hugo"): 20}),
        (["+600", "Hugo, c'était vingt"], {(1, "Hugo"): 20}),
        (["Léa c'était pas 12, c'était 21"], {(0, "Léa"): 21}),
        (["c'était pas trente, c'était treize"], {(0, "Hugo"): 13}),
        (["corrige la première manche, Hugo quinze", "oui"], {(0, "Hugo"): 15}),
        (["à la première manche Inès avait moins quatre"], {(0, "Inès"): -4}),
        (["Inès c'était pas sept, c'était neuf"], {}),
        (["Inès c'était pas sept, c'était neuf", "à la première"], {(0, "Inès"): 9}),
        (["Léa c'était pas 99, c'était 21", "oui"], {}),
        (["corrige la cinquième manche, Hugo quinze", "oui"], {}),
        (["manche un, Hugo quinze"], {}),
        (["manche un, Hugo quinze", "oui"], {(0, "Hugo"): 15}),
    ],
)
def test_a_correction_replaces_the_one_cell_that_it_points_to(table, correction, changed):
    table.say("Léa 12, Hugo 30, Inès 7", "Léa 5", "Inès 7", "Hugo dix-huit")
    sheet = [dict(cells) for cells in table.state["sheet"]]
    table.say(*correction)
    for (index, player), points in changed.items():
        sheet[index][player] = points
    assert table.state["sheet"] == sheet


def test_a_doubted_score_waits_its_turn_and_its_lapse_is_said(table):
    table.half_hear("dix pour Léa")
    assert table.overhear("vingt pour Hugo").endswith("dix pour Léa ?")
    table.overhear("oui")
    assert table.scores == [10, 20, 0]
    table.half_hear("cinq pour Inès")
    assert "rien noté" in table.say("+12")


@pytest.mark.parametrize(
    "rule", [["le premier à soixante-six a perdu"], ["on va jusqu'à soixante-six", "le plus petit"]]
)
def test_the_loser_is_not_crowned(table, rule):
    assert "plus petit total" in table.say(*rule)
    table.say("Léa 70, Hugo 10, Inès 30", "oui")
    assert table.state["winners"] == ["Hugo"]


def test_who_wins_is_said_at_the_opening_and_asked_with_a_bare_target(table):
    assert "plus grand total" in " ".join(table.reports[0].say)
    assert table.say("on va jusqu'à cent").endswith("ou au plus petit ?")


def test_two_rules_in_one_breath_both_hold(table):
    table.say("on va jusqu'à onze avec deux points d'écart", "le plus grand")
    assert not table.say("Léa 11, Hugo 10, Inès 3").endswith("?")
    assert table.say("un point pour Léa").endswith("?")


@pytest.mark.parametrize(
    ("answer", "winner"), [("oui", "Léa"), ("zéro", "Léa"), ("quarante", "Inès"), ("Léa 25", "Inès")]
)
def test_a_blank_is_asked_for_before_a_winner_is_named(sit, answer, winner):
    table = sit("ardoise", THREE, "ardoise.winner=lowest")
    assert table.say("Hugo trente, Inès vingt", *STOP).endswith("zéro ?")
    assert not table.state["over"]
    table.say(answer)
    assert table.state["winners"] == [winner]


def test_the_end_is_offered_once_when_the_round_is_whole(sit):
    table = sit("ardoise", THREE, "ardoise.target=100")
    replies = [table.say(it) for it in ("Léa 100", "Hugo 40", "Inès 110", "non", "Léa 1, Hugo 1, Inès 1")]
    assert [reply.endswith("?") for reply in replies] == [False, False, True, False, False]


@pytest.mark.parametrize(("answer", "start"), [("oui", 50), ("trente-cinq", 35)])
def test_a_late_joiner_is_offered_the_worst_total(sit, answer, start):
    table = sit("ardoise", "Léa,Hugo", "ardoise.winner=lowest")
    assert "cinquante" in table.say("Léa 10, Hugo 20", "Léa 10, Hugo 30") + table.say("rajoute Inès")
    assert table.reports[-1].say[-1].endswith("?")
    table.say(answer, "Inès 1, Léa 5, Hugo 5", *STOP)
    assert (table.scores, table.state["winners"]) == ([25, 55, start + 1], ["Léa"])


def test_a_late_joiner_with_no_start_is_offered_one_again_at_the_end(sit):
    table = sit("ardoise", "Léa,Hugo", "ardoise.winner=lowest")
    assert "vingt" in table.say("Léa 10, Hugo 20", "rajoute Inès", "non", "Inès 1, Léa 5, Hugo 5", *STOP)[-60:]
    table.say("oui")
    assert (table.scores, table.state["winners"]) == ([15, 25, 21], ["Léa"])


@pytest.mark.parametrize(
    ("lines", "scores"),
    [
        (["Léa 10, Hugo 5, Inès 3", "Léa 4", "pardon, Hugo sept"], [14, 5, 3]),
        (["Léa 10, Hugo 5, Inès 3", "Léa 4", "pardon, Hugo sept", "oui"], [14, 7, 3]),
        (["Léa 10, Hugo 5, Inès 3", "+40", "désolé Inès c'est 6"], [10, 5, 6]),
        (["Léa 10, Hugo 5, Inès 3", "corrige la deuxième manche, Hugo quinze"], [10, 5, 3]),
        (["Léa 10, Hugo 5, Inès 3", "Léa double", "non, c'était Hugo"], [20, 5, 3]),
        (["Léa 20", "encore cinq pour Léa", "Léa, c'était trente"], [30, 0, 0]),
        (["Hugo moins dix", "+40", "Hugo c'était vingt"], [0, 20, 0]),
        (["Léa prend dix points à Hugo", "non, Léa quinze"], [15, -15, 0]),
        (["Inès 8 doublé", "non, neuf"], [0, 0, 18]),
        (["Hugo vingt plus cinq, euh non six", "oui"], [0, 0, 0]),
        (["Hugo perd neuf, trois pour Léa"], [3, -9, 0]),
    ],
)
def test_a_correction_never_adds_nor_takes_another_players_score(table, lines, scores):
    table.say(*lines)
    assert table.scores == scores
