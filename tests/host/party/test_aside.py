"""No game is lost by starting another, and a refusal changes nothing."""

import pytest

from host.storage.history import read_history


def history(table):
    return [(game.game, game.status, game.winners) for game in read_history(table.settings.data_folder).games]


@pytest.fixture
def two_aside(table):
    """Chacun son trou with a penalty for Léa, then Kartatrou with a pile for Hugo, and the jumelles on the table."""
    table.say("on fait un Kartatrou", "oui", "oui", "un tas pour Hugo", "on joue aux jumelles", "oui", "oui")
    return table


@pytest.mark.parametrize("refused", ["on joue à zéro à cinq avec Tom", "on fait un Kartatrou avec " + "A" + "b" * 50])
def test_a_change_of_game_that_is_refused_changes_nothing(sit, refused):
    table = sit("trou", "Léa,Hugo", "trou.pace=manual")
    table.say("c'est parti", "pénalité pour Léa")
    before = table.state
    table.say(refused, "oui")
    assert table.state == before
    table.say("pénalité pour Hugo")
    table.restart()
    assert (table.scores, history(table)) == ([1, 1], [("trou", "unfinished", [])])


def test_a_game_that_is_left_is_put_aside_with_no_winner(two_aside):
    assert history(two_aside) == [(game, "unfinished", []) for game in ("trou", "kartatrou", "jumelles")]


def test_each_game_comes_back_any_day_with_its_undo(two_aside):
    table = two_aside
    table.restart(resume=False)
    table.say("non")
    table.overhear("on reprend Chacun son trou")
    assert (table.state["game"], table.state["paused"], table.scores) == ("trou", False, [1, 0, 0])
    table.say("annule", "on reprend le Kartatrou")
    assert (table.state["game"], table.scores) == ("kartatrou", [0, 10, 0])
    table.say("annule", "on reprend Chacun son trou", "rétablis")
    assert table.scores == [1, 0, 0]


def test_they_are_listed_and_chosen_by_their_place(two_aside):
    said = two_aside.say("quelles sont les parties en cours")
    assert said.index("Kartatrou, avec Léa, Hugo et Inès") < said.index("Chacun son trou")
    assert "jumelles" not in said
    two_aside.say("la deuxième")
    assert two_aside.state["game"] == "trou"


def test_a_game_with_a_name_of_its_own_is_asked_for_by_it(table, monkeypatch):
    monkeypatch.setattr(type(table.game), "title", lambda _: "belote")
    table.say("pénalité pour Hugo", "on fait un Kartatrou", "oui", "oui")
    assert "belote" in table.say("on reprend la belote")
    assert table.scores == [1, 1, 0]


def test_a_game_is_dropped_after_a_yes_and_undo_brings_it_back(two_aside):
    table = two_aside
    table.say("oublie la partie de Kartatrou", "non", "abandonne le Kartatrou", "oui")
    table.restart()
    assert "pas de partie" in table.say("on reprend le Kartatrou")
    assert (table.state["game"], len(history(table))) == ("jumelles", 3)
    table.say("annule", "on reprend le Kartatrou")
    assert table.scores == [0, 10, 0]


@pytest.fixture
def two_alike(sit):
    """A Kartatrou with a pile for Léa is put aside, and one with a pile for Hugo is being played."""
    table = sit("kartatrou", "Léa,Hugo")
    table.say("un tas pour Léa", "revanche", "oui", "un tas pour Hugo", "c'est parti")
    return table


@pytest.mark.parametrize("hear", ["say", "overhear"])
def test_the_game_being_played_is_not_left_for_one_of_its_kind_without_a_yes(two_alike, hear):
    assert (getattr(two_alike, hear)("on continue le Kartatrou")[-1], two_alike.scores) == ("?", [0, 10])
    two_alike.overhear("oui")
    assert two_alike.scores == [10, 0]


def test_talk_of_another_game_only_gets_a_question(two_aside):
    assert two_aside.overhear("on finit le Kartatrou").endswith("?")
    assert two_aside.state["game"] == "jumelles"


def test_at_the_greeting_a_game_is_resumed_without_the_hosts_name(two_aside):
    two_aside.restart(resume=False)
    two_aside.overhear("on reprend le Kartatrou")
    assert two_aside.scores == [0, 10, 0]


def test_of_two_alike_the_one_put_aside_is_dropped(two_alike):
    two_alike.say("oublie la partie de Kartatrou", "oui")
    assert (two_alike.scores, two_alike.say("liste les parties")) == ([0, 10], "Aucune partie n'attend.")


def test_a_blank_game_does_not_hide_one_with_scores(sit):
    table = sit("kartatrou", "Léa,Hugo")
    table.say("deux tas pour Léa", "revanche", "oui", "on joue aux jumelles", "oui", "oui", "on reprend le Kartatrou")
    assert table.scores == [20, 0]


def test_undo_does_not_skip_a_drop_or_a_change_of_game_that_was_given_up(two_aside):
    table = two_aside
    table.say("on reprend Chacun son trou", "oublie le Kartatrou", "oui", "on joue à mes dix et plus", "oui")
    table.say("on arrête", "annule", "annule")
    assert table.scores == [1, 0, 0]
    table.say("on reprend le Kartatrou")
    assert table.scores == [0, 10, 0]


def test_the_game_on_the_table_can_be_dropped(table):
    before = table.state
    table.say("abandonne Chacun son trou", "oui")
    assert (table.state["game"], history(table)) == (None, [("trou", "unfinished", [])])
    table.overhear("annule")
    assert table.state == before
    table.say("rétablis")
    table.restart()
    assert table.state["game"] is None


def test_the_greeting_offers_the_latest_unfinished_game_and_no_means_not_now(table):
    table.say("on fait un Kartatrou avec Tom et Lili", "oui", "c'est tout", "on arrête", "oui")
    for _ in range(2):
        table.restart(resume=False)
        assert (table.state["game"], table.state["paused"]) == ("trou", True)
        table.say("non")
    table.say("revanche")
    assert (table.state["game"], table.state["players"]) == ("kartatrou", ["Tom", "Lili"])
    table.say("on arrête", "oui")
    assert table.overhear("on reprend").endswith("Chacun son trou ?")
    table.overhear("oui")
    assert (table.scores, table.state["paused"]) == ([1, 0, 0], False)


@pytest.mark.parametrize("resume", [False, True])
def test_names_outlast_a_restart_while_seating(sit, resume):
    table = sit()
    table.say("on fait un Kartatrou", "jusqu'à quarante", "Léa et Hugo")
    table.restart(resume)
    assert (table.state["players"], history(table)) == (["Léa", "Hugo"], [])
    table.say("Tom", "c'est tout")
    assert (table.state["players"], table.game.options.target) == (["Léa", "Hugo", "Tom"], 40)


def test_names_given_before_any_game_outlast_a_restart(sit):
    table = sit()
    table.say("avec Léa et Hugo")
    table.restart(resume=False)
    table.say("on fait un Kartatrou")
    assert table.state["players"] == ["Léa", "Hugo"]


@pytest.mark.parametrize("closing", ["c'est tout", "c'est parti"])
def test_names_that_were_read_back_are_asked_about_again_before_the_table_closes(sit, closing):
    table = sit("trou")
    table.say("Léa et Hugo")
    question = table.half_hear("avec Timéo et Anaëlle")
    assert table.say(closing) == question
    table.say("oui")
    assert table.state["players"] == ["Léa", "Hugo", "Timéo", "Anaëlle"]


def test_a_rematch_is_of_the_game_in_view_though_another_was_played_since(sit):
    table = sit("kartatrou", "Léa,Hugo")
    table.say("c'est parti", "un tas pour Léa", "on joue à Chacun son trou avec Tom et Lili", "oui", "c'est tout")
    table.say("on arrête", "oui")
    table.restart()
    table.say("revanche", "oui")
    assert (table.state["game"], table.state["scores"]) == ("kartatrou", {"Léa": 0, "Hugo": 0})
    table.say("annule")
    assert table.state["scores"] == {"Léa": 10, "Hugo": 0}
