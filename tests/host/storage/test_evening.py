"""What the party is told of past games, and what a new name does to them."""

from datetime import datetime, timedelta

from host.party.state import Record
from host.storage import saves
from host.storage.history import read_history
from host.storage.store import Store
from testkit.table import Table
from tests.host.storage.folders import sql


def play_pairs(folder, players, *counts):
    with Table(folder, "jumelles", players) as table:
        table.say("c'est parti", "fini", *map("{} {} cartes".format, players.split(","), counts))
        assert table.state["over"]


def backdate(folder, game):
    started = (datetime.now().astimezone() - timedelta(hours=13)).isoformat(timespec="seconds")
    sql(folder, "UPDATE games SET started = ? WHERE id = ?", started, game)


def test_wins_are_this_evenings_and_records_are_of_all_time(tmp_path):
    play_pairs(tmp_path, "Tom,Lili", 30, 6)
    backdate(tmp_path, 1)
    play_pairs(tmp_path, "lea,Tom", 30, 6)
    play_pairs(tmp_path, "Léa,Lili", 18, 18)
    with Store(tmp_path, 7) as store:
        assert (store.memory.wins, store.memory.records) == ({"Léa": 2, "Lili": 1}, {"jumelles": Record(30, ["Tom"])})
        assert (store.latest.game.over, len(store.latest.done) > 0) == (True, True)


def test_the_latest_game_counts_only_once_it_is_over(tmp_path):
    with Table(tmp_path, "kartatrou", "Léa,Tom,Hugo") as table:
        table.say("deux tas pour Tom", "c'est parti", "Tom pose cinq et cinq")
        assert (table.state["winners"], table.state["over"]) == (["Tom"], False)
    with Store(tmp_path, 7) as store:
        assert (store.memory.wins, store.memory.records) == ({}, {})
    play_pairs(tmp_path, "Léa,Tom", 20, 16)
    with Store(tmp_path, 7) as store:
        assert (store.memory.wins, store.memory.records["kartatrou"]) == ({"Tom": 1, "Léa": 1}, Record(30, ["Tom"]))


def test_this_evenings_games_follow_a_new_name(tmp_path):
    play_pairs(tmp_path, "Tom,Lili", 20, 16)
    backdate(tmp_path, 1)
    play_pairs(tmp_path, "Tom,Lili", 22, 14)
    play_pairs(tmp_path, "Tom,Noah", 24, 12)
    with Table(tmp_path, "kartatrou", "Tom,Lili") as table:
        table.say("un tas pour Tom", "Tom s'appelle Noah")
        table.restart()
        table.say("annule")
        assert (table.state["scores"], table.loop.party.memory.wins) == ({"Noah": 0, "Lili": 0}, {"Noah": 1, "Tom": 1})
    games = read_history(tmp_path).games
    assert [game.players[0] for game in games] == ["Tom", "Noah", "Tom", "Noah"]
    assert "Tom" not in repr(games[1])
    ((document,),) = sql(tmp_path, "SELECT CAST(document AS BLOB) FROM games WHERE id = 2")
    assert saves.read_document(document).game.scores() == {"Noah": 22, "Lili": 14}
