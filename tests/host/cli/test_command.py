"""The real command, as scripts use it."""

import codecs
import os
import subprocess
import sys

import pytest

from host.cli import main
from testkit.command import ROOT
from testkit.table import json_lines, run

PLAY = ("--text", "--json", "--no-web")
TROU = ("--game", "trou", "--players", "Léa,Hugo")


@pytest.fixture
def play(tmp_path):
    return lambda *arguments, **options: run(*PLAY, "--data-dir", tmp_path / "games", *arguments, **options)


def test_json_lines_on_the_virtual_clock(play):
    lines = json_lines(play(*TROU, lines=["C’est parti !", "", " Pénalité pour LÉA", "+1", "n'importe quoi"]))
    assert [(line["t"], line["heard"], line["intent"]) for line in lines] == [
        (0, None, None),
        (1, "C’est parti !", "start"),
        (2, " Pénalité pour LÉA", "penalty"),
        (4, None, None),
        (4, "n'importe quoi", None),
    ]
    assert lines[2]["say"] == ["Léa en a une."]
    assert lines[2]["state"] | {"card": None} == {
        "title": None,
        "sheet": None,
        **{"game": "trou", "players": ["Léa", "Hugo"], "scores": {"Léa": 1, "Hugo": 0}},
        **{"paused": False, "over": False, "winners": [], "round": 1, "judge": None},
        **{"card": None, "cards_read": 1, "turn": None, "guess": None},
    }


def test_a_terminal_shows_the_dialogue_and_the_scores(tmp_path):
    shown = run("--data-dir", tmp_path, "play", "--text", "--no-web", *TROU, lines=["c'est parti", "pénalité Léa"])
    assert "> pénalité Léa\n  Troubadour: Léa en a une.\n  [ Léa 1 | Hugo 0 ]" in shown.stdout.decode()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--nope"], "--nope"),
        (["--game", "tarot"], "tarot"),
        (["--lang", "xx"], "language"),
        (["--seed", "many"], "seed"),
        (["--set", "trou.pase=2"], "trou.pace"),
        (["--set", "trou.pace"], "KEY=VALUE"),
        (["--config", "missing.yaml"], "missing.yaml"),
        (["--game", "trou", "--players", "Léa"], "too few"),
        (["--game", "trou", "--players", ""], "too few"),
        (["--game", "de-0-a-5", "--players", "A,B,C"], "exactly 2"),
        (["--game", "trou", "--players", ",".join("ABCDEFGHIJKLM")], "too many"),
        (["--set", "trou.reader=table", *TROU], "3 to 12"),
        (["--game", "trou", "--players", "Léa,lea"], "twice"),
        (["--game", "trou", "--players", "Léa,?!"], "?!"),
        (["--game", "trou", "--players", "Léa," + "o" * 41], "40"),
        (["--resume", *TROU], "--resume"),
    ],
)
def test_bad_input_gets_exit_2_and_one_line(capsys, tmp_path, arguments, cause):
    status = main([*PLAY, "--data-dir", str(tmp_path / "games"), *arguments])
    printed = capsys.readouterr()
    assert (status, printed.out, len(printed.err.splitlines())) == (2, "", 1)
    assert cause in printed.err
    assert not (tmp_path / "games").exists()


def test_common_flags_stand_before_or_after_the_command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shown = set()
    for arguments in (
        "--lang en --data-dir play history",
        "history --lang=en --data-dir play",
        "--set language=fr history --set language=en",
        "--set language=en history --set seed=1",
    ):
        assert main(arguments.split()) == 0
        shown.add(capsys.readouterr().out)
    assert len(shown) == 1
    assert "No games" in shown.pop()
    assert main(["--lang", "en", "histoire"]) == 2
    assert "unknown command 'histoire'" in capsys.readouterr().err


def test_the_version_is_the_changelogs_latest(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--version"])
    latest = next(line for line in (ROOT / "CHANGELOG.md").read_text().splitlines() if line.startswith("## "))
    assert (stop.value.code, capsys.readouterr().out) == (0, f"troubadour {latest.split()[1]}\n")


def test_a_missing_recording_ends_play_with_the_game_saved(play):
    result = play(*TROU, lines=["c'est parti", "pénalité Léa", "@missing.wav"])
    assert (result.returncode, b"missing.wav" in result.stderr, b"Traceback" in result.stderr) == (2, True, False)
    assert json_lines(play("--resume"))[0]["state"]["scores"] == {"Léa": 1, "Hugo": 0}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_input_and_names_as_people_type_them_in_any_locale(play, encoding):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    typed = "c'est parti\r\npénalité pour Léa".encode(encoding)
    lines = json_lines(play("--game", "Trou", "--players", " Le\u0301a , Hugo,", lines=typed, env=ascii_only))
    assert lines[-1]["state"]["scores"] == {"Léa": 1, "Hugo": 0}


def test_an_overlong_line_does_not_end_the_game(play):
    typed = b"c'est parti\n" + "pénalité Hugo ".encode() * 300_000 + b"\n" + codecs.encode("pénalité Léa")
    result = play(*TROU, lines=typed)
    assert json_lines(result)[-1]["state"]["scores"] == {"Léa": 1, "Hugo": 0}
    assert b"1000 characters" in result.stderr


def test_resume_with_nothing_to_resume_says_so_and_greets(play):
    (start,) = json_lines(play("--resume"))
    assert "pas de partie" in start["say"][0]
    assert start["state"]["game"] is None


def test_typed_play_loads_no_sound_library(tmp_path):
    script = "import sys; from host.cli import main; main(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"
    arguments = [sys.executable, "-c", script, "--text", "--set", "web.port=0", "--data-dir", tmp_path, *TROU]
    loaded = subprocess.run(arguments, input=b"c'est parti\n", capture_output=True, check=True).stderr.decode().split()
    assert "host.party" in loaded
    assert {"numpy", "vosk", "sounddevice", "pyttsx3", "ctranslate2", "soundfile"} & set(loaded) == set()
