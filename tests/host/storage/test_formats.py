"""What any release stored opens whole, and what a newer one stored is left alone."""

import json
import shutil
from zlib import crc32

import msgspec
import pytest

from host.errors import UsageError
from host.storage import database
from host.storage.documents import FORMAT
from host.storage.history import read_history
from host.storage.recovery import COPY
from testkit.table import Table
from tests.host.storage.folders import RELEASES, SAVES, file_in, from_release, play, sql, warnings_of


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.mark.parametrize(("version", "in_root"), [(FORMAT + 1, True), (FORMAT + 2, False), (999, False)])
def test_a_newer_format_is_refused_and_left_untouched(tmp_path, version, in_root):
    play(tmp_path, 1)
    if in_root:
        root = b'{"format":%d}' % version
        sql(tmp_path, "REPLACE INTO documents VALUES (?, ?, ?)", b"root", root, crc32(b"root" + root))
    sql(tmp_path, f"PRAGMA user_version={version}")
    before = files_in(tmp_path)
    with pytest.raises(UsageError, match="newer"):
        Table(tmp_path)
    assert files_in(tmp_path) == before


def test_a_game_resumes_with_its_own_settings(tmp_path):
    with Table(tmp_path, "trou", "Léa,Hugo", "trou.pace=manual") as table:
        table.say("c'est parti")
    with Table(tmp_path, resume=True) as table:
        table.say("on reprend", "+10")
        assert table.state["cards_read"] == 1


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_database_of_each_format_opens_whole(tmp_path, version):
    expected = json.loads((SAVES / f"format-{version}.json").read_text())
    shutil.copy(SAVES / f"format-{version}.sqlite", tmp_path / database.FILE_NAME)
    with Table(tmp_path, resume=True) as table:
        for state in expected["undone"]:
            assert state.items() <= table.state.items()
            table.say("annule")
    games = read_history(tmp_path).games[:-1]
    assert [[game.game, game.scores, game.winners] for game in games] == expected["earlier"]
    for game in (game for game in table.loop.party.saved.games.values() if game.is_unfinished):
        assert game.open().scores().items() <= game.result.scores.items()


@pytest.mark.parametrize("name", RELEASES)
def test_what_a_release_stored_opens_whole(tmp_path, caplog, name):
    """Each release wrote its folders, and what is expected: games finished, stopped and left, then one under way."""
    expected = json.loads((SAVES / RELEASES[name] / "expected.json").read_text())
    for player in expected["players"]:
        if player["name"] == "Tom" and RELEASES[name] == "first-release":  # It took a total ruled wrong for a record.
            assert player["records"].pop("mes-10") == 42

    def assert_history_is_whole():
        history = msgspec.to_builtins(read_history(tmp_path))
        games = [{field: game[field] for field in expected["games"][0]} for game in history["games"]]
        assert (json.loads(json.dumps(games)), history["players"]) == (expected["games"], expected["players"])

    before = files_in(from_release(tmp_path, name))
    assert_history_is_whole()
    assert files_in(tmp_path) == before
    with Table(tmp_path, resume=True) as table:
        assert_history_is_whole()
        assert file_in(tmp_path, ".old-1").read_bytes() == before[database.FILE_NAME]
        table.restart()
        assert table.loop.party.volume == expected["volume"]
        for line, state in expected["resumed"]:
            table.say(*[line] if line else [])
            assert state.items() <= table.state.items()
    assert caplog.text == ""


def test_games_that_a_release_left_unfinished_can_be_resumed(tmp_path):
    with Table(from_release(tmp_path, "second-closed")) as table:
        table.say("on reprend le Kartatrou", "Lili pose cinq et cinq")
        assert table.state["scores"] == {"Tom": 30, "Lili": 10, "turn": 0}
        table.say("on reprend Chacun son trou", "rajoute Tom")
        assert table.state["scores"] == {"Léa": 0, "Hugo": 1, "Inès": 0, "Tom": 1}


@pytest.mark.parametrize("name", ["closed", "second-closed"])
def test_a_migration_that_stopped_after_the_copy_goes_on_with_no_alarm(tmp_path, name):
    with Table(from_release(tmp_path / "migrated", name), resume=True) as table:
        table.say("annule")
        expected = table.scores
    folder = from_release(tmp_path / "unplugged", name)
    shutil.copy(file_in(tmp_path / "migrated", COPY), folder)
    with Table(folder, resume=True) as table:
        table.restart()
        assert (warnings_of(table), table.scores) == ([], expected)
    assert read_history(folder) == read_history(tmp_path / "migrated")


@pytest.mark.parametrize("failing", ["write", "read"])
def test_the_old_file_stays_until_the_new_one_is_proven(tmp_path, monkeypatch, failing):
    before = files_in(from_release(tmp_path, "with-log"))
    with monkeypatch.context() as patch:
        patch.setattr(database, failing, lambda *_: {})
        with Table(tmp_path, resume=True) as table:
            assert (warnings_of(table), table.scores) == (["cannot_save"], [1, 1, 0])
    assert files_in(tmp_path) == before
