import csv
import io
import json
import sqlite3
from contextlib import closing

import pytest

from host.cli import main
from host.games.base import Standing
from host.storage.history import history_of, read_history
from host.storage.recovery import COPY
from testkit.table import Table
from tests.host.storage.folders import file_in, from_release, play, spoil

ONE_ROUND = ("trou.pace=manual", "trou.rounds=1")


@pytest.fixture
def history(tmp_path, capsys):
    def command(*flags, folder=tmp_path, status=0):
        capsys.readouterr()
        assert main(["history", "--data-dir", str(folder), *flags]) == status
        return capsys.readouterr()

    return command


def play_trou(folder, players, *culprits):
    with Table(folder, "trou", players, *ONE_ROUND) as table:
        table.say("c'est parti")
        for card in range(10):
            table.say(*(f"pénalité pour {culprit}" for culprit in culprits[card : card + 1]), "suivante")
        assert table.state["over"]


def test_wins_and_records_add_up_over_the_games(tmp_path, history):
    play_trou(tmp_path, "lea,Hugo", "Hugo", "Hugo", "Léa")
    play_trou(tmp_path, "Léa,Hugo", "Hugo", "Léa", "Léa", "Léa")
    with Table(tmp_path, "trou", "Léa,Hugo") as table:
        table.say("c'est parti", "pénalité pour Hugo", "on arrête", "oui")
    with Table(tmp_path, "kartatrou", "Léa,Tom,Hugo") as table:
        table.say("deux tas pour Tom", "un tas pour Léa", "c'est parti", "Tom pose cinq et cinq")
        found = json.loads(history("--json").out)  # Beside the running host.
    assert [(game["game"], game["status"], game["winners"]) for game in found["games"]] == [
        ("trou", "finished", ["lea"]),
        ("trou", "finished", ["Hugo"]),
        ("trou", "stopped", ["Léa"]),
        ("kartatrou", "unfinished", ["Tom"]),
    ]
    assert found["games"][1]["progress"] == [{"Léa": 3, "Hugo": 1}]
    assert found["players"] == [
        {"name": "Léa", "games": 4, "wins": 2, "records": {"trou": 1, "kartatrou": 10}},
        {"name": "Tom", "games": 1, "wins": 1, "records": {"kartatrou": 30}},
        {"name": "Hugo", "games": 4, "wins": 1, "records": {"trou": 1}},
    ]
    lines = [" ".join(line.split()) for line in history().out.splitlines()]
    assert lines[2].endswith("Chacun son trou Hugo 1. Hugo 1, 2. Léa 3")
    assert "Léa 4 2 Chacun son trou 1, Kartatrou 10" in lines
    assert "Wins" in history("--lang", "en").out


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("+Léa", "'+Léa"), ("-Léa", "'-Léa"), ("@Léa", "'@Léa"), ('<b>"Léa"</b>', '<b>"Léa"</b>')],
)
def test_a_name_stays_text_in_the_csv(tmp_path, history, name, cell):
    play_trou(tmp_path, f"{name},Hugo", "Hugo")
    lines = list(csv.DictReader(io.StringIO(history("--csv").out)))
    assert [[row[column] for column in ("player", "score", "won", "wins", "record")] for row in lines] == [
        [cell, "0", "1", "1", "0"],
        ["Hugo", "1", "0", "0", "1"],
    ]


def test_with_no_data_folder_it_is_empty_and_makes_none(tmp_path, history):
    folder = tmp_path / "absent"
    assert "Aucune partie" in history(folder=folder).out
    assert json.loads(history("--json", folder=folder).out) == {"games": [], "players": []}
    assert history("--csv", folder=folder).out.count("\n") == 1
    assert not folder.exists()


def test_a_damaged_or_newer_database_gets_one_line_and_is_left_alone(tmp_path, history):
    play_trou(tmp_path, "Léa,Hugo")
    path = tmp_path / "games.sqlite"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version=999")
    file_in(tmp_path, COPY).unlink()
    for content, cause in ((path.read_bytes(), "newer"), (b"not a database" * 100, "is damaged")):
        path.write_bytes(content)
        printed = history("--json", status=2)
        assert (printed.out, printed.err.count("\n")) == ("", 1)
        assert cause in printed.err.removeprefix(f"troubadour: {path}")
        assert path.read_bytes() == content
    assert "is a file" in history(folder=path, status=2).err


@pytest.mark.parametrize(("has_copy", "listed"), [(True, [1, 2]), (False, [2])])
def test_one_damaged_game_does_not_hide_the_others(tmp_path, history, has_copy, listed):
    for _ in range(2):
        play_trou(tmp_path, "Léa,Hugo")
    spoil(tmp_path, "*game/1")
    if not has_copy:
        file_in(tmp_path, COPY).unlink()
    printed = history("--json")
    assert [game["id"] for game in json.loads(printed.out)["games"]] == listed
    assert ("is damaged" in printed.err, printed.err.count("\n")) == (True, 1)


def test_places_and_the_average_are_those_of_the_game(tmp_path, history):
    with Table(tmp_path, "trou", "Léa,Hugo", "trou.pace=manual") as table:
        table.say("c'est parti", "pénalité pour Hugo", *["suivante"] * 10, "rajoute Tom", "c'est parti")
        table.say("pénalité pour Tom", *["suivante"] * 10, "on arrête", "oui")  # Half the cards give Tom a place.
        expected = table.named(table.game.standings())
    assert [(each.player, each.score, each.place) for each in expected] == [
        ("Léa", 0, 1),
        ("Hugo", 1, 2),
        ("Tom", 1, 3),
    ]
    assert read_history(tmp_path).games[0].standings == expected
    lines = list(csv.DictReader(io.StringIO(history("--csv").out)))
    assert [(int(row["place"]), float(row["average"])) for row in lines] == [(e.place, e.average) for e in expected]
    excel = history("--csv", "--excel").out
    assert excel.startswith("\ufeffid;started;")
    rows = list(csv.DictReader(io.StringIO(excel), delimiter=";"))
    assert [(row["player"], row["average"]) for row in rows][:2] == [
        ("Léa", "0,0"),
        ("Hugo", str(1 / 21).replace(".", ",")),
    ]
    assert history("--excel", "--lang", "en").out == "\ufeff" + history("--csv").out
    assert f" {expected[2].average:.2f})" in history().out


def test_the_lowest_score_may_win_and_a_game_that_was_left_has_no_places(tmp_path):
    with Table(tmp_path, "ardoise", "Léa,Hugo") as table:
        table.say("le plus petit score gagne", "vingt points pour Léa", "dix points pour Hugo", "on arrête", "oui")
    play(tmp_path, 1)
    finished, left = read_history(tmp_path).games
    assert [(standing.player, standing.place) for standing in finished.standings] == [("Hugo", 1), ("Léa", 2)]
    assert {standing.place for standing in left.standings} == {None}


def test_results_of_the_first_release_get_places_from_their_scores(tmp_path):
    games = {(game.game, game.status): game.standings for game in read_history(from_release(tmp_path)).games}
    assert games["trou", "finished"] == [Standing("Inès", 1, 0), Standing("Léa", 2, 1), Standing("Hugo", 3, 2)]
    assert games["mes-10", "finished"][0] == Standing("Lili", 1, 30)
    assert games["mes-10", "finished"][-1] == Standing("Tom", None, 42, out=True)


def test_the_page_lists_the_latest_games_with_the_totals_of_all(tmp_path):
    with Table(from_release(tmp_path)) as table:
        recent, whole = history_of(table.loop.party.saved, 5), read_history(tmp_path)
    assert (recent.games, recent.players) == (whole.games[-5:], whole.players)
