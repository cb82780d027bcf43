"""Cards rot. Whatever is damaged, the host starts, keeps what it can, and says so."""

import os
import shutil
from random import Random

import pytest

from host.errors import UsageError
from host.games import all_games
from host.storage.history import read_history
from host.storage.recovery import COPY
from host.storage.store import Store
from testkit.table import Table
from tests.host.storage.folders import (
    RELEASES,
    file_in,
    flip,
    from_release,
    hugos_scores,
    play,
    spoil,
    sql,
    warnings_of,
)

DAMAGED_FOLDERS = int(os.environ.get("TROUBADOUR_TEST_DAMAGE", "24"))
SECTOR = 512


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    return make_originals(tmp_path_factory.mktemp("originals"))


def make_originals(root):
    """Three games, each ended by a pulled plug; the same, closed; and those of the releases."""
    for number in (1, 2, 3):
        play(root / str(number), number, stop=number < 3, unplug_into=root / str(number + 1))
    folders = {"unplugged": root / "4", "closed": root / "3"}
    return folders | {f"release {name}": from_release(root / name, name) for name in RELEASES}


@pytest.fixture
def folder(originals, tmp_path):
    return shutil.copytree(originals["closed"], tmp_path / "games")


def resumed_score(folder, *warnings):
    with Table(folder, resume=True) as table:
        assert warnings_of(table) == list(warnings)
        return table.state["scores"].get("Hugo")


@pytest.mark.parametrize("harm", ["flip early", "flip late", "cut", "delete"])
def test_a_damaged_log_gets_a_warning_and_leaves_the_older_games(tmp_path, caplog, harm):
    """The releases kept a write-ahead log."""
    folder, scores = (
        from_release(tmp_path, "second-unplugged"),
        lambda: [it.scores for it in read_history(tmp_path).games],
    )
    older = scores()[:-1]
    log = file_in(folder, "-wal")
    if harm.startswith("flip"):
        flip(log, 8 * (100 if harm == "flip early" else log.stat().st_size - 100))
    else:
        log.write_bytes(log.read_bytes()[:5000]) if harm == "cut" else log.unlink()
    assert scores()[: len(older)] == older
    assert "is damaged" in caplog.text
    resumed_score(folder, "saves_damaged")
    assert scores()[: len(older)] == older
    resumed_score(folder)


def test_a_damaged_log_of_the_release_gets_a_warning(tmp_path):
    flip(file_in(from_release(tmp_path, "with-log"), "-wal"), 8 * 100)
    resumed_score(tmp_path, "saves_damaged")
    assert len(read_history(tmp_path).games) == 15


@pytest.mark.parametrize("content", [b"not a database" * 100, b"", None], ids=["garbage", "empty", "missing"])
def test_a_ruined_database_comes_back_from_its_copy(folder, content):
    file_in(folder, ".damaged-1").write_bytes(b"an older one")
    file_in(folder).unlink() if content is None else file_in(folder).write_bytes(content)
    with Table(folder, resume=True) as table:
        assert (warnings_of(table), table.state["scores"]["Hugo"]) == (["saves_damaged"], 3)
        table.say("annule")
    assert hugos_scores(folder) == [1, 2, 2]
    assert file_in(folder, ".damaged-1").read_bytes() == b"an older one"
    assert content is None or file_in(folder, ".damaged-2").read_bytes() == content


@pytest.mark.parametrize(
    ("spoilt", "score"),
    [("game/3/piece/board.penalties.0", None), ("game/3", 3), ("game/3/done/*", 3), ("person/1", 3), ("root", 3)],
)
def test_with_no_copy_only_the_damaged_part_of_a_game_is_set_aside(folder, spoilt, score):
    file_in(folder, COPY).unlink()
    spoil(folder, spoilt)
    assert resumed_score(folder, "saves_damaged") == score
    assert hugos_scores(folder) == [1, 2, 3]
    assert resumed_score(folder) == score


@pytest.mark.parametrize("name", ["closed", "release second-closed"])
def test_a_flipped_bit_in_the_format_or_the_journal_mode_loses_nothing(originals, tmp_path, name):
    expected = read_history(originals[name])
    for bit in (*range(8 * 18, 8 * 18 + 3), 8 * 60, 8 * 60 + 7, 8 * 61 + 3, 8 * 62 + 1, *range(8 * 63, 8 * 63 + 3)):
        folder = shutil.copytree(originals[name], tmp_path / str(bit))
        flip(file_in(folder), bit)
        with Table(folder, resume=True) as table:
            assert warnings_of(table) == ["saves_damaged"]
            assert "rien à annuler" not in table.say("annule", "rétablis")
        assert [game.scores for game in read_history(folder).games] == [game.scores for game in expected.games]


def test_rows_that_vanish_with_no_error_are_noticed(folder):
    sql(folder, "DELETE FROM documents WHERE CAST(key AS TEXT) GLOB '*game/1'")
    assert resumed_score(folder, "saves_damaged") == 3
    assert hugos_scores(folder) == [1, 2, 3]


def test_commits_that_the_card_lost_come_back_from_the_copy(folder):
    before = file_in(folder).read_bytes()
    with Table(folder, resume=True) as table:
        table.say("encore Hugo")
    file_in(folder).write_bytes(before)
    assert resumed_score(folder, "saves_damaged") == 4


def test_a_copy_that_is_behind_does_not_take_back_the_last_move(folder):
    behind = file_in(folder, COPY).read_bytes()
    with Table(folder, resume=True) as table:
        table.say("encore Hugo")
    file_in(folder, COPY).write_bytes(behind)
    spoil(folder, "*game/1")
    assert resumed_score(folder, "saves_damaged") == 4
    assert hugos_scores(folder) == [1, 2, 4]


def test_damage_in_play_is_mended_from_memory(folder):
    with Table(folder, resume=True) as table:
        table.say("encore Hugo")
        with file_in(folder).open("r+b") as file:
            file.write(b"rubbish" * 1000)
        table.say("encore Hugo")
        assert warnings_of(table) == ["saves_damaged"]
    assert (resumed_score(folder), hugos_scores(folder)) == (5, [1, 2, 5])


def test_a_document_of_the_release_that_parses_but_cannot_be_played_is_set_aside(tmp_path):
    sql(from_release(tmp_path), "UPDATE games SET document = replace(document, '\"pas:', '\"par:') WHERE id = 16")
    with Table(tmp_path) as table:
        assert warnings_of(table) == ["saves_damaged"]
        assert not table.loop.party.saved.games[16].can_open
    assert len(read_history(tmp_path).games) == 16


def test_a_game_whose_module_is_gone_is_skipped_until_it_is_back(folder, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.delitem(all_games(), "trou")
        with Store(folder) as store:
            assert not store.saved.latest.can_open
        assert hugos_scores(folder) == [1, 2, 3]
    assert "no game 'trou'" in caplog.text
    assert resumed_score(folder) == 3
    assert not list(folder.glob("*.damaged-*"))


def test_rot_in_an_old_game_is_found_and_mended(folder, caplog):
    spoil(folder, "*game/1")
    assert resumed_score(folder, "saves_damaged") == 3
    caplog.clear()
    assert (hugos_scores(folder), caplog.text) == ([1, 2, 3], "")


def test_a_damaged_copy_is_made_again(folder):
    file_in(folder, COPY).write_bytes(b"rubbish" * 1000)
    resumed_score(folder)
    file_in(folder).write_bytes(b"")
    assert resumed_score(folder, "saves_damaged") == 3


def test_another_database_put_in_its_place_is_not_mixed_with_the_copy(folder):
    from_release(folder)
    expected = read_history(folder)
    resumed_score(folder)
    file_in(folder).write_bytes(b"")
    resumed_score(folder, "saves_damaged")
    assert read_history(folder) == expected


def harm_at_random(folder, random):
    path = random.choice([file for file in (file_in(folder), file_in(folder, "-wal")) if file.exists()])
    data, kind = bytearray(path.read_bytes()), random.choice(["flip", "flip", "flips", "zeros", "noise", "cut"])
    used = [place for place, byte in enumerate(data) if byte]  # Most of a small database is padding.
    sector = random.choice(used) // SECTOR * SECTOR
    if kind in ("flip", "flips"):
        for place in random.sample(used, 1 if kind == "flip" else 8):
            data[place] ^= 1 << random.randrange(8)
    elif kind == "cut":
        del data[random.randrange(len(data)) :]
    else:
        size = len(data[sector : sector + SECTOR])
        data[sector : sector + size] = bytes(size) if kind == "zeros" else random.randbytes(size)
    path.write_bytes(data)


def outcome_of_harm(original, folder, seed, caplog):
    """Starts the host on a damaged folder and plays on. Any exception is a failure."""
    random = Random(seed)
    expected = read_history(shutil.copytree(original, folder / "whole")).games
    folder = shutil.copytree(original, folder / "harmed")
    if random.random() < 0.3:
        file_in(folder, COPY).unlink(missing_ok=True)
    harm_at_random(folder, random)
    caplog.clear()
    try:
        listed = len(read_history(folder).games)
    except UsageError:
        listed = None
    assert listed in (None, len(expected)) or caplog.records
    with Table(folder, resume=True) as table:
        warned, resumed = warnings_of(table), table.state["scores"]
        found = read_history(folder).games
        table.say("annule", "rétablis", "on reprend", "suivante", "pénalité pour Hugo", "suivante", "on arrête", "oui")
        assert "cannot_save" not in warnings_of(table)
    assert warned or (len(found), resumed) == (len(expected), expected[-1].scores)
    is_whole = [(game.scores, game.winners) for game in found] == [(game.scores, game.winners) for game in expected]
    return "whole" if is_whole else "warned" if warned else "altered"


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(DAMAGED_FOLDERS))
def test_random_damage_loses_no_game_without_a_word(originals, tmp_path, caplog, seed):
    name = list(originals)[seed % len(originals)]
    outcome = outcome_of_harm(originals[name], tmp_path, seed, caplog)
    assert outcome != "altered" or name in ("release closed", "release with-log")  # 1.0.0 wrote no checksums.
