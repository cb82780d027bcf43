"""From one game to the next: stops, rematches, and what the host remembers."""

import pytest

from grammars.parsing.reading import Reading
from grammars.replies import line


def win(table, player):
    table.say("c'est parti", *[f"{player} pose cinq et cinq", "+11"] * 4)
    assert table.state["winners"] == [player]


def test_undo_after_a_stop_takes_back_the_stop_alone(table):
    before = table.state
    table.say("on arrête", "oui", "annule")
    assert table.state == before
    table.say("annule")
    assert table.scores == [0, 0, 0]


def test_a_correction_after_a_stop_is_undone_before_the_stop(table):
    table.say("on arrête", "oui", "mets Hugo à trois", "annule")
    assert (table.scores, table.state["over"]) == ([1, 0, 0], True)
    table.say("annule")
    assert (table.scores, table.state["over"]) == ([1, 0, 0], False)


def test_undo_after_a_change_of_game_goes_back_to_the_game(table):
    before = table.state
    table.say("on fait un Kartatrou", "oui", "annule")
    assert table.state == before


def test_a_finished_game_can_be_undone_after_a_restart(sit):
    table = sit("kartatrou", "Tom,Lili", "kartatrou.target=40")
    win(table, "Tom")
    table.restart(resume=False)
    assert table.overhear("annule") == ""
    table.say("annule")
    assert (table.scores, table.state["over"], table.state["paused"]) == ([30, 0], False, False)
    assert "Tom" not in table.say("qui a gagné le plus de parties")


def test_a_rematch_after_a_restart_keeps_the_options(sit):
    table = sit("kartatrou", "Tom,Lili")
    table.say("on va jusqu'à quarante")
    win(table, "Tom")
    table.restart(resume=False)
    table.say("revanche")
    assert table.game.options.target == 40


@pytest.mark.parametrize(
    ("lines", "players"),
    [
        (["oui"], ["Léa", "Hugo", "Inès"]),
        (["rajoute Tom et Zoé"], ["Léa", "Hugo", "Inès", "Tom", "Zoé"]),
        (["avec Tom et Zoé"], ["Tom", "Zoé"]),
        (["non", "Tom", "Hugo"], ["Tom", "Hugo"]),
    ],
)
def test_changing_game_keeps_the_table_unless_told_otherwise(table, lines, players):
    table.say("on fait un Kartatrou", "oui", *lines, "c'est parti")
    assert (table.state["players"], table.state["turn"]) == (players, players[0])


def test_a_table_too_large_for_the_next_game_is_seated_anew(table):
    table.say("on joue à de zéro à cinq", "oui")
    assert (table.state["game"], table.state["players"]) == ("de-0-a-5", [])


def test_the_last_table_is_offered_after_a_restart(table):
    table.say("on arrête", "oui")
    table.restart(resume=False)
    table.say("on fait un Kartatrou", "oui", "c'est parti")
    assert (table.state["players"], table.state["turn"]) == (["Léa", "Hugo", "Inès"], "Léa")


def test_who_is_last(table):
    report = table.loop.type("qui est dernier", table.driver.now, (Reading("score", (("rank", "last"),)),))
    assert ("Léa" in report.say[0], "Hugo" in report.say[0]) == (True, False)


def test_who_is_second(table):
    table.say("suivante", "pénalité pour Léa et Hugo")
    assert table.say("qui est deuxième ?").startswith("En deuxième position, nous avons Hugo.")
    assert table.say("qui est troisième").startswith("En troisième position, nous avons Léa.")
    assert table.say("enlève la pénalité de Hugo", "qui est troisième").count("prise par personne") == 1


def test_who_has_won_most(sit):
    table = sit("kartatrou", "Tom,Lili", "kartatrou.target=40")
    for player in ("Lili", "Tom", "Lili"):
        win(table, player)
        table.say("revanche")
    assert table.say("qui a gagné le plus de parties") == "Lili mène avec deux victoires."


def test_a_record_is_hailed_once_there_is_one_to_beat(sit):
    table = sit("mes-10", "Tom,Lili")

    def race(player, total):
        return table.say("c'est parti", f"{player}, fini", f"{total} en tout", "tout est bon", "revanche")

    assert ["record" in race(*won) for won in [("Tom", 30), ("Lili", 43), ("Tom", 43)]] == [False, True, False]
    assert table.say("quel est le record").endswith("quarante-trois, signé Lili.")


def test_an_overheard_apology_undoes_only_a_move_just_made(sit):
    table = sit("ardoise", "Léa,Hugo")
    table.say("dix points pour Léa", "+60")
    table.overhear("je me suis trompé")
    assert table.scores == [10, 0]
    table.say("vingt points pour Hugo")
    table.overhear("je me suis trompé")
    assert table.scores == [10, 0]


def test_someone_who_leaves_after_the_end_misses_only_the_next_game(table):
    table.say("on arrête", "oui", "Hugo s'en va", "c'est tout")
    assert (table.state["players"], table.state["over"]) == (["Léa", "Inès"], False)


def test_a_teams_article_is_contracted(french):
    said = french.phrasebook.say(line("party.undone", move=line("party.move_leave", player="Les filles")))
    assert said == ["Oublions le départ des filles."]


@pytest.mark.parametrize(
    ("lines", "players"),
    [
        (["revanche sans Hugo"], ["Léa", "Inès"]),
        (["revanche avec Zoé"], ["Léa", "Hugo", "Inès", "Zoé"]),
        (["on fait un Kartatrou", "Mamie et Papi aussi"], ["Léa", "Hugo", "Inès", "Mamie", "Papi"]),
        (["on fait un Kartatrou", "oui, et Mamie"], ["Léa", "Hugo", "Inès", "Mamie"]),
    ],
)
def test_the_next_games_players_are_changed_in_passing(table, lines, players):
    table.say("on arrête", "oui", *lines)
    assert table.state["players"] == players
