"""The score survives a pulled plug, a full disk and a damaged file."""

import json
import resource
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from host.errors import UsageError
from host.storage import database, saves
from testkit.table import TROUBADOUR, Table, json_lines, run

PLAY = ["--text", "--json", "--no-web", "--data-dir"]
REAL_CARDS = ["--game", "trou", "--players", "Léa,Hugo,Inès", "--set", "trou.reader=table"]
SAVES = Path(__file__).with_name("saves")


@contextmanager
def running(folder, *arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([TROUBADOUR, *PLAY, folder, *arguments], **pipes) as host:
        try:
            yield host
        finally:
            host.kill()


def send(host, *lines):
    host.stdin.write("".join(f"{line}\n" for line in lines).encode())
    host.stdin.flush()


def hugos_score(line):
    return json.loads(line)["state"]["scores"]["Hugo"]


def start_game(folder):
    json_lines(run(*PLAY, folder, *REAL_CARDS, lines=["c'est parti", "encore Hugo"]))


def test_thirty_kills_lose_no_acknowledged_penalty(tmp_path):
    start_game(tmp_path)
    random, acknowledged = Random(1), 1
    for _ in range(30):
        with running(tmp_path, "--resume") as host:
            found = hugos_score(host.stdout.readline())
            assert acknowledged <= found <= acknowledged + 1  # One may be stored, and not yet acknowledged.
            send(host, "on reprend", *["encore Hugo"] * 200)
            host.stdout.readline()
            time.sleep(random.uniform(0, 0.05))
            host.kill()
            acknowledged = max([found, *(hugos_score(line) for line in host.stdout if line.endswith(b"\n"))])
    assert acknowledged > 1


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_it_cleanly(tmp_path, stop):
    with running(tmp_path, *REAL_CARDS) as host:
        host.stdout.readline()
        host.send_signal(stop)
        assert (host.wait(60), host.stderr.read()) == (0, b"")


def test_a_second_host_on_the_same_folder_is_refused(tmp_path):
    with running(tmp_path, *REAL_CARDS) as host:
        host.stdout.readline()
        second = run(*PLAY, tmp_path)
    assert (second.returncode, second.stdout) == (2, b"")
    assert b"another Troubadour" in second.stderr


def test_on_a_full_disk_it_says_so_once_plays_on_and_catches_up(tmp_path):
    start_game(tmp_path)
    with running(tmp_path, "--resume") as host:
        host.stdout.readline()
        resource.prlimit(host.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        send(host, *["encore Hugo"] * 3)
        lines = [host.stdout.readline() for _ in range(3)]
        assert [(hugos_score(line), b"enregistrer" in line) for line in lines] == [(2, True), (3, False), (4, False)]
        resource.prlimit(host.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        send(host, "encore Hugo")
        host.stdout.readline()
    lines = json_lines(run(*PLAY, tmp_path, "--resume", lines=["annule", "annule"]))
    assert [line["state"]["scores"]["Hugo"] for line in lines] == [5, 4, 3]


def test_a_disk_that_is_full_at_the_start_still_gives_its_game_back(tmp_path):
    with running(tmp_path, *REAL_CARDS) as host:  # Killed, so that the game is in the log alone.
        send(host, "c'est parti", "encore Hugo")
        assert [hugos_score(host.stdout.readline()) for _ in range(3)] == [0, 0, 1]

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    lines = json_lines(run(*PLAY, tmp_path, "--resume", lines=["encore Hugo"] * 2, preexec_fn=fill_the_disk))
    assert [line["state"]["scores"]["Hugo"] for line in lines] == [1, 2, 3]
    assert sum("enregistrer" in text for line in lines for text in line["say"]) == 1


def test_a_folder_that_cannot_be_made_does_not_stop_play(tmp_path):
    (tmp_path / "file").touch()
    with Table(tmp_path / "file/games", "trou", "Léa,Hugo") as table:
        assert "enregistrer" in " ".join(table.reports[0].say)
        assert table.say("c'est parti", "pénalité Léa").endswith("Léa en a une.")


@pytest.mark.parametrize("damage", ["garbage", "truncated", "document"])
def test_a_damaged_database_is_set_aside_whole(tmp_path, damage):
    start_game(tmp_path)
    path = tmp_path / database.FILE_NAME
    if damage == "document":
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("UPDATE games SET document = '{'")
    else:
        path.write_bytes(b"not a database" * 100 if damage == "garbage" else path.read_bytes()[:5000])
    damaged = path.read_bytes()
    (tmp_path / f"{path.name}.damaged-1").write_bytes(b"an older one")
    result = run(*PLAY, tmp_path, *REAL_CARDS, lines=["c'est parti", "encore Hugo"])
    assert b"damaged" in result.stderr
    assert (tmp_path / f"{path.name}.damaged-1").read_bytes() == b"an older one"
    assert (tmp_path / f"{path.name}.damaged-2").read_bytes() == damaged
    assert json_lines(run(*PLAY, tmp_path, "--resume"))[0]["state"]["scores"]["Hugo"] == 1


def test_a_newer_format_is_refused_and_left_untouched(tmp_path):
    start_game(tmp_path)
    path = tmp_path / database.FILE_NAME
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version={saves.FORMAT + 1}")
    before = path.read_bytes()
    with pytest.raises(UsageError, match="newer"):
        Table(tmp_path)
    assert path.read_bytes() == before


def test_a_game_resumes_with_its_own_settings(tmp_path):
    with Table(tmp_path, "trou", "Léa,Hugo", "trou.pace=manual") as table:
        table.say("c'est parti")
    with Table(tmp_path, resume=True) as table:
        table.say("on reprend", "+10")
        assert table.state["cards_read"] == 1


@pytest.mark.parametrize("version", range(1, saves.FORMAT + 1))
def test_a_database_of_each_format_opens_whole(tmp_path, version):
    expected = json.loads((SAVES / f"format-{version}.json").read_text())
    shutil.copy(SAVES / f"format-{version}.sqlite", tmp_path / database.FILE_NAME)
    with Table(tmp_path, resume=True) as table:
        for state in expected["undone"]:
            assert state.items() <= table.state.items()
            table.say("annule")
    with closing(database.open_for_reading(tmp_path / database.FILE_NAME)) as connection:
        documents = [document for (document,) in connection.execute("SELECT document FROM games ORDER BY id")]
    games = [saves.read_document(document.encode()).game for document in documents[:-1]]
    assert [[game.id, game.scores(), game.winners()] for game in games] == expected["earlier"]
