import csv
import io
import json
import sqlite3
from contextlib import closing

import pytest

from host.cli import main
from testkit.table import Table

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
    rows = list(csv.DictReader(io.StringIO(history("--csv").out)))
    assert [[row[column] for column in ("player", "score", "won", "wins", "record")] for row in rows] == [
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
    for content, cause in ((path.read_bytes(), "newer"), (b"not a database" * 100, "is damaged")):
        path.write_bytes(content)
        printed = history("--json", status=2)
        assert (printed.out, printed.err.count("\n")) == ("", 1)
        assert cause in printed.err.removeprefix(f"troubadour: {path}")
        assert path.read_bytes() == content
    assert "is a file" in history(folder=path, status=2).err


def test_one_damaged_game_does_not_hide_the_others(tmp_path, history):
    for _ in range(2):
        play_trou(tmp_path, "Léa,Hugo")
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as connection, connection:
        connection.execute("UPDATE games SET result = '{' WHERE id = 1")
    printed = history("--json")
    assert [game["id"] for game in json.loads(printed.out)["games"]] == [2]
    assert "1 of its 2 games" in printed.err
