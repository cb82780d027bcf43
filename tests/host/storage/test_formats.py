"""What any release stored opens whole, and what a newer one stored is left alone."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from host.errors import UsageError
from host.storage import database, saves
from host.storage.history import read_history
from testkit.table import Table
from tests.host.storage.folders import (
    RELEASE,
    file_in,
    from_release,
    play,
    sql,
)

SAVES = Path(__file__).with_name("saves")


def test_a_newer_format_is_refused_and_left_untouched(tmp_path):
    play(tmp_path, 1)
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


@pytest.mark.parametrize("name", ["closed", "with-log"])
def test_what_the_first_release_stored_opens_whole(tmp_path, caplog, name):
    """The release wrote both, and what is expected: each game finished, stopped and left, then one under way."""
    expected = json.loads((RELEASE / "expected.json").read_text())
    before = file_in(from_release(tmp_path, name)).read_bytes()
    history = msgspec.to_builtins(read_history(tmp_path))
    assert file_in(tmp_path).read_bytes() == before
    assert [game | {"standings": None} for game in history["games"]] == [
        game | {"standings": None} for game in expected["games"]
    ]
    for player in expected["players"]:
        if player["name"] == "Tom":  # The release took totals that were ruled wrong for records.
            assert player["records"].pop("mes-10") == 42
    assert history["players"] == expected["players"]
    with Table(tmp_path, resume=True) as table:
        assert table.loop.party.memory.volume == expected["volume"]
        for line, state in expected["resumed"]:
            table.say(*[line] if line else [])
            assert state.items() <= table.state.items()
    for (document,) in sql(tmp_path, "SELECT CAST(document AS BLOB) FROM games"):
        assert saves.read_document(document).game.seats
    assert caplog.text == ""
