"""The score survives a pulled plug, a full disk and a deleted folder."""

import json
import logging
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager
from random import Random

import pytest

from host.errors import UsageError
from host.saved import Past
from host.storage import database
from host.storage.history import read_history
from host.storage.recovery import COPY
from testkit.table import TROUBADOUR, Table, run
from tests.host.storage.folders import (
    REAL_CARDS,
    file_in,
    hugos_scores,
    play,
    spoil,
    warnings_of,
)

KILLS = int(os.environ.get("TROUBADOUR_TEST_KILLS", "3"))
PLAY = ["--text", "--json", "--no-web", "--data-dir"]
NEW_GAME = ["--game", "trou", "--players", "Léa,Hugo,Inès", "--set", "trou.reader=table"]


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


@contextmanager
def full_disk():
    """No file of this process can be written to."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    logger = logging.getLogger("host")
    handlers, logger.handlers = logger.handlers, []  # Pytest captures standard error in a file.
    try:
        yield
    finally:
        logger.handlers = handlers
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_kills_lose_no_acknowledged_penalty(tmp_path):
    play(tmp_path, 1)
    random, acknowledged = Random(1), 1
    for _ in range(KILLS):
        with running(tmp_path, "--resume") as host:
            found = hugos_score(host.stdout.readline())
            assert acknowledged <= found <= acknowledged + 1  # One may be stored, and not yet acknowledged.
            send(host, "on reprend", *["encore Hugo"] * 200)
            host.stdout.readline()
            found = hugos_score(host.stdout.readline())
            time.sleep(random.uniform(0, 0.05))
            host.kill()
            acknowledged = max([found, *(hugos_score(line) for line in host.stdout if line.endswith(b"\n"))])
            assert host.stderr.read() == b""  # A kill is no damage.
    assert acknowledged > 3


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_stops_it_cleanly(tmp_path, stop):
    with running(tmp_path, *NEW_GAME) as host:
        host.stdout.readline()
        host.send_signal(stop)
        assert (host.wait(60), host.stderr.read()) == (0, b"")


def test_a_second_host_on_the_same_folder_is_refused(tmp_path):
    with running(tmp_path, *NEW_GAME) as host:
        host.stdout.readline()
        second = run(*PLAY, tmp_path)
    assert (second.returncode, second.stdout) == (2, b"")
    assert b"another Troubadour" in second.stderr


def test_each_commit_reaches_the_disk_before_the_reply(tmp_path):
    with Table(tmp_path, *REAL_CARDS) as table:
        table.say("c'est parti")
        connection = table.loop._store._main.connection
        assert connection.execute("PRAGMA synchronous").fetchone()[0] >= 2  # FULL or EXTRA.
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("truncate",)


def test_each_time_the_disk_fills_it_says_so_once_and_then_catches_up(tmp_path, caplog):
    with Table(tmp_path, *REAL_CARDS) as table:
        table.say("c'est parti")
        for times in (1, 2):
            with full_disk():
                table.say("plus fort", "encore Hugo", "encore Hugo")
            assert warnings_of(table) == ["cannot_save"] * times
            assert caplog.text.count("play goes on") == times
            table.say("les scores")
            assert hugos_scores(tmp_path) == [2 * times]
        volume = table.loop.party.volume
        table.restart()
        table.say("annule")
        assert (table.state["scores"]["Hugo"], table.loop.party.volume) == (3, volume)
        assert volume > table.settings.audio.volume


def test_games_played_on_a_full_disk_are_saved_on_closing(tmp_path):
    with Table(tmp_path, *REAL_CARDS) as table, full_disk():
        table.say("c'est parti", "encore Hugo", "on arrête", "oui", "revanche", "c'est parti", *["encore Hugo"] * 2)
    assert hugos_scores(tmp_path) == [1, 2]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_a_disk_that_is_full_at_the_start_still_gives_its_game_back(tmp_path, is_damaged):
    folder = tmp_path / "unplugged"
    play(tmp_path / "first", 2, stop=True)
    play(tmp_path / "first", 1, unplug_into=folder)
    if is_damaged:
        spoil(folder, "*game/1")
    with full_disk():
        table = Table(folder, resume=True)
        table.say("encore Hugo", "encore Hugo")
    with table:
        assert warnings_of(table) == ["saves_damaged"] * is_damaged + ["cannot_save"]
    assert hugos_scores(folder) == [2, 3]


@pytest.mark.parametrize("deleted", ["", "games.sqlite"])
def test_each_time_the_files_are_deleted_it_says_so_and_saves_everything_again(tmp_path, caplog, deleted):
    folder = tmp_path / "games"
    play(folder, 3, stop=True)
    with Table(folder, *REAL_CARDS) as table:
        table.say("c'est parti", "plus fort")
        for times in (1, 2):
            (folder / deleted).unlink() if deleted else shutil.rmtree(folder)
            table.say("encore Hugo")
            assert warnings_of(table) == ["saves_deleted"] * times
            assert caplog.text.count("was deleted") == times
            assert hugos_scores(folder) == [3, times]
        with pytest.raises(UsageError, match="another Troubadour"):
            Table(folder)
        volume = table.loop.party.volume
        table.restart()
        table.say("annule", "annule")
        assert (table.state["scores"]["Hugo"], table.loop.party.volume) == (0, volume)


def test_the_copy_follows_each_move_once_it_has_been_answered(tmp_path):
    def copied():
        shutil.copy(file_in(tmp_path / "games", COPY), file_in(tmp_path))
        return hugos_scores(tmp_path)

    with Table(tmp_path / "games", *REAL_CARDS) as table:
        when_answered = []
        table.say("c'est parti", "encore Hugo")
        table.loop.watchers.append(lambda _: when_answered.extend(copied()))
        table.say("encore Hugo")
        assert (when_answered, copied()) == ([1], [2])


def test_what_a_move_writes_does_not_grow_with_the_game(tmp_path, monkeypatch):
    sizes, write = [], database.write

    def measured(connection, changes):
        sizes.append(sum(len(body or b"") for body in changes.values()))
        write(connection, changes)

    monkeypatch.setattr(database, "write", measured)
    with Table(tmp_path, *REAL_CARDS) as table:
        table.say("c'est parti", *["encore Hugo"] * 160)
        early, late = sum(sizes[16:48]), sum(sizes[-32:])
        table.say("Hugo s'appelle Noah")
    assert late < 1.1 * early
    assert sizes[-1] < early / 32


def test_old_games_are_not_read_for_a_move_and_are_there_when_asked_for(tmp_path, monkeypatch):
    for penalties in range(1, 6):
        play(tmp_path, penalties, stop=True)
    decoded, read = [], Past.read
    monkeypatch.setattr(Past, "read", lambda past: decoded.append(read(past)) or decoded[-1])
    with Table(tmp_path, *REAL_CARDS) as table:
        table.say("c'est parti", "encore Hugo", "annule", "rétablis")
        assert list(table.loop.party.saved.past) == [1, 2, 3, 4]
    assert {game.id for game in decoded} <= {4}  # It is compared with the open games, to find the latest.
    assert hugos_scores(tmp_path) == [1, 2, 3, 4, 5, 1]


def test_a_dropped_game_joins_the_past_in_its_place_once_undo_cannot_bring_it_back(tmp_path):
    with Table(tmp_path, "kartatrou", "Léa,Hugo") as table:
        table.say("c'est parti", "un tas pour Léa")
    for penalties in (1, 2, 3):
        play(tmp_path, penalties, stop=True)
    with Table(tmp_path, *REAL_CARDS) as table:
        table.say("abandonne le Kartatrou", "oui")
        for _ in range(3):
            assert 1 in table.loop.party.saved.games
            table.say("on arrête", "oui", "revanche")
        saved = table.loop.party.saved
    assert 1 in saved.past
    assert [game.id for game in saved.every_game()] == [8, 7, 6, 5, 4, 3, 2, 1]
    assert read_history(tmp_path).games[0].scores == {"Léa": 10, "Hugo": 0}


def test_games_that_cannot_be_read_are_not_written_over(tmp_path, monkeypatch):
    play(tmp_path, 2)
    with monkeypatch.context() as patch, closing(sqlite3.connect(file_in(tmp_path))) as other_program:
        patch.setattr(database, "BUSY_SECONDS", 0)
        other_program.execute("BEGIN EXCLUSIVE")
        table = Table(tmp_path, *REAL_CARDS)
    with table:
        table.say("c'est parti", "encore Hugo")
        assert warnings_of(table) == ["cannot_save"]
    assert [game.scores["Hugo"] for game in read_history(tmp_path).games] == [2]


def test_erasing_leaves_no_name_in_any_file_and_keeps_the_volume(tmp_path):
    play(tmp_path, 2, stop=True)
    file_in(tmp_path).write_bytes(file_in(tmp_path).read_bytes()[:-100])
    with Table(tmp_path, *REAL_CARDS) as table:
        assert {".copy", ".damaged-1"} <= {file.suffix for file in tmp_path.iterdir()}
        table.say("plus fort", "Troubadour, oublie-nous", "oui")
        assert not any(b"Hugo" in file.read_bytes() for file in tmp_path.iterdir())
        volume = table.loop.party.volume
        table.restart()
        assert (warnings_of(table), table.loop.party.volume) == (["saves_damaged"], volume)
    assert hugos_scores(tmp_path) == []


def test_a_folder_that_cannot_be_made_does_not_stop_play(tmp_path):
    (tmp_path / "file").touch()
    with Table(tmp_path / "file/games", "trou", "Léa,Hugo") as table:
        table.say("c'est parti", "pénalité Léa")
        assert (warnings_of(table), table.scores) == (["cannot_save"], [1, 0])
