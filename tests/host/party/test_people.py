"""A person is not their name: who keeps a game after a rename, and who has won what."""

from datetime import datetime, timedelta

import pytest

from host.storage.history import read_history


def play_pairs(table, players, *counts):
    table.say(f"on joue aux jumelles avec {' et '.join(players)}", "c'est parti", "fini")
    table.say(*map("{} {} cartes".format, players, counts))
    assert table.state["over"]


def wins(table):
    return {player.name: player.wins for player in read_history(table.settings.data_folder).players}


@pytest.fixture
def lea_won(sit):
    table = sit()
    play_pairs(table, ["Léa", "Hugo"], 20, 16)
    return table


@pytest.mark.parametrize(
    ("players", "renames"),
    [("Tom et Hugo", ["Tom s'appelle Léa", "Léa s'appelle Tom"]), ("Léa et Hugo", ["Léa s'appelle Tom"])],
)
@pytest.mark.parametrize("answer", [[], ["non"]])
def test_a_rename_leaves_earlier_games_with_whoever_played_them(lea_won, players, renames, answer):
    lea_won.say(f"on fait un Kartatrou avec {players}", "c'est parti", *renames, *answer)
    assert (lea_won.state["players"], wins(lea_won)) == (["Tom", "Hugo"], {"Léa": 1, "Hugo": 0, "Tom": 0})
    assert "Léa" in lea_won.say("qui a gagné le plus")


def test_earlier_games_follow_once_the_table_says_that_it_is_the_same_person(lea_won):
    assert lea_won.say("revanche", "Léa s'appelle Léna").endswith("?")
    lea_won.say("oui")
    lea_won.restart()
    assert wins(lea_won) == {"Léna": 1, "Hugo": 0}
    lea_won.say("annule")
    assert (lea_won.state["players"], wins(lea_won)) == (["Léa", "Hugo"], {"Léa": 1, "Hugo": 0})


@pytest.mark.parametrize(("answer", "winner"), [("revanche", "Léa"), ("non", "Léa"), ("oui", "Tom")])
def test_a_seat_handed_over_after_the_end_does_not_take_the_win_with_it(lea_won, answer, winner):
    assert lea_won.say("Léa s'appelle Tom").endswith("?")
    assert lea_won.state["players"] == ["Tom", "Hugo"]
    lea_won.say(answer)
    assert wins(lea_won)[winner] == 1


def test_undo_in_an_old_game_never_gives_two_people_one_name(lea_won):
    lea_won.say("on fait un Kartatrou", "oui", "Léa s'appelle Léna", "oui", "on joue aux jumelles", "oui")
    play_pairs(lea_won, ["Léna", "Léa"], 10, 26)
    lea_won.say("on reprend le Kartatrou", "annule")
    assert read_history(lea_won.settings.data_folder).games[-1].scores == {"Léna": 10, "Léa": 26}


def test_someone_who_comes_back_finds_the_seat_that_holds_their_score(sit):
    table = sit("trou", "Léa,Hugo,Inès,Zoé", "trou.reader=table")
    table.say("c'est parti", "rajoute Tom", "annule", "Hugo s'appelle Tom", "pénalité Tom", "Tom s'en va", "oui")
    table.say("rajoute Tom")
    assert table.state["scores"]["Tom"] == 1


def test_two_peoples_records_are_never_merged(lea_won):
    play_pairs(lea_won, ["Tom", "Hugo"], 22, 14)
    assert not lea_won.say("revanche", "Tom s'appelle Léa").endswith("?")
    lea_won.say("oui")
    assert wins(lea_won) == {"Léa": 1, "Tom": 1, "Hugo": 0}


def test_a_game_with_a_winner_counts_while_the_others_play_for_places(sit):
    table = sit("kartatrou", "Léa,Tom,Hugo")
    table.say("deux tas pour Tom", "c'est parti", "Tom pose cinq et cinq")
    for _ in range(2):
        assert table.say("qui a gagné le plus") == "Tom mène avec une victoire."
        assert "Tom" in table.say("quel est le record")
        table.restart()


def test_wins_are_counted_for_the_evening_or_the_game_that_is_named(sit, monkeypatch):
    class Yesterday(datetime):
        @classmethod
        def now(cls):
            return datetime.now() - timedelta(hours=13)

    table = sit()
    with monkeypatch.context() as patch:
        patch.setattr("host.session.loop.datetime", Yesterday)
        for _ in range(3):
            play_pairs(table, ["Tom", "Lili"], 30, 6)
    play_pairs(table, ["Lea", "Tom"], 30, 6)
    play_pairs(table, ["Léa", "Lili"], 18, 18)
    table.restart()
    assert table.say("qui a gagné le plus ce soir") == "Léa mène avec deux victoires."
    assert table.say("qui a gagné le plus aux jumelles") == "Tom mène avec trois victoires."
    assert "Personne" in table.say("qui a gagné le plus au Kartatrou")
    assert table.say("quel est le record").endswith("trente, signé Tom.")
