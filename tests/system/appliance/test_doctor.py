import ctypes.util
import re
import shutil

import numpy as np
import pytest
from msgspec.structs import replace

from audio.sound import FRAME
from host.cli import doctor, main
from host.storage import database
from host.tools.demo import read_scenes
from host.tools.doctor import Verdict
from host.tools.doctor.hearing import check_words
from host.tools.doctor.sound import judge_level
from host.tools.service import unit
from testkit.command import write_program
from testkit.models import install_as_french_vosk
from testkit.table import Table

QUICK_VOICE = ("--set=voice.engine=system", "--set=voice.speed=2")


@pytest.fixture
def examine(monkeypatch, capsys):
    """Runs one subject of the doctor, or all for None, and gives its exit status and what it showed.

    It plays two clips only: the demo's test plays them all.
    """

    def two_clips(language):
        first = read_scenes(language)[0]
        return [replace(first, steps=first.steps[:2])]

    monkeypatch.setattr("host.tools.doctor.hearing.read_scenes", two_clips)

    def examine(subject, *flags):
        if subject:
            monkeypatch.setattr(doctor, "SUBJECTS", {subject: subject})
        return main(["doctor", *QUICK_VOICE, *flags]), capsys.readouterr().out

    return examine


@pytest.mark.model
@pytest.mark.room
def test_all_is_well_in_a_room_with_echo(open_room, examine, safe_flags):
    open_room(echo=True)
    status, shown = examine(None, *safe_flags)
    assert status == 0, shown
    for finding in (
        "device “default”",
        r"level: -\d+ dB",
        r"hears itself, \d+ ms late",
        r"(\d+) of \1 synthetic clips",
    ):
        assert re.search(finding, shown), shown


@pytest.mark.room
def test_a_room_with_no_echo_and_no_sound(open_room, examine):
    open_room()
    status, shown = examine("sound")
    assert status == 0
    assert "does not hear itself" in shown
    assert "only silence" in shown


@pytest.mark.room
def test_echo_is_a_fault_when_the_settings_trust_the_device(open_room, examine):
    open_room(echo=True)
    status, shown = examine("sound", "--set=audio.echo=hardware")
    assert status == 1
    assert re.search("FAULT +echo.*\n.*set it to auto", shown), shown


@pytest.mark.room
def test_a_device_that_is_named_and_absent(open_room, examine):
    open_room()
    status, shown = examine("sound", "--set=audio.input=Jabra")
    assert status == 1
    assert re.search("FAULT.*Jabra.*\n.*audio.input", shown), shown
    assert re.search("ok +the speaker", shown), shown


@pytest.mark.parametrize("mishap", ["unplug", "freeze"])
@pytest.mark.room
def test_no_device(mishap, open_room, examine, monkeypatch):
    getattr(open_room(), mishap)()
    monkeypatch.setattr("audio.devices.microphone.OPENING_LIMIT", 2 if mishap == "freeze" else 60)
    status, shown = examine("sound")
    assert status == 1
    assert re.search("FAULT.*(microphone|sound system).*\n.*->", shown), shown


@pytest.mark.room
def test_a_broken_voice_is_found_even_though_the_greeting_is_cached(open_room, examine, before_python_starts):
    open_room().unplug()
    assert re.search("ok +the voice", examine("sound")[1])
    before_python_starts("import sys; sys.modules['pyttsx3'] = None")
    assert re.search("FAULT +The voice", examine("sound")[1])


@pytest.mark.model
def test_a_missing_library_is_named_by_its_package_and_the_other_checks_go_on(
    no_portaudio, examine, safe_flags, monkeypatch
):
    find = ctypes.util.find_library
    monkeypatch.setattr(ctypes.util, "find_library", lambda name: None if "portaudio" in name else find(name))
    status, shown = examine(None, *safe_flags)
    assert status == 1
    assert "apt-get install libportaudio2" in shown
    assert re.search("ok .*clips were understood", shown), shown


@pytest.mark.model
def test_a_damaged_model_is_found_and_not_loaded(models, examine, tmp_path):
    folder = shutil.copytree(models / "whisper-base", tmp_path / "models/whisper-base")
    with (folder / "model.bin").open("r+b") as file:
        file.truncate(1000)
    status, shown = examine("hearing", "--engine=whisper", "--set=models.folder=models")
    assert status == 1
    assert "troubadour models download whisper" in shown


def test_a_damaged_database_is_found_and_left_as_it_is(examine, tmp_path):
    Table(tmp_path / "games", "trou", "Léa,Hugo").close()
    status, shown = examine("games", "--data-dir=games")
    assert (status, "games stored: 1" in shown) == (0, True)

    path = tmp_path / "games" / database.FILE_NAME
    path.write_bytes(b"rubbish " * 1000)
    status, shown = examine("games", "--data-dir=games")
    assert (status, "is damaged" in shown) == (1, True)
    assert path.read_bytes() == b"rubbish " * 1000


def test_a_data_folder_that_cannot_be_made(examine, tmp_path):
    (tmp_path / "file").touch()
    status, shown = examine("games", "--data-dir=file/games")
    assert (status, "cannot be saved" in shown) == (1, True)


def test_a_service_with_no_audio_session(examine, tmp_path, monkeypatch):
    assert "there is no user audio session" in examine("boot")[1]

    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr("host.tools.service.account.LINGERING_USERS", tmp_path)
    write_program(tmp_path / "bin/systemctl", "exit 0")
    unit.path().parent.mkdir(parents=True)
    unit.path().touch()
    status, shown = examine("boot")
    assert status == 1
    assert re.search("FAULT +the service has no user audio session", shown), shown


@pytest.mark.parametrize(
    ("knows", "verdict", "named"),
    [
        (lambda word: True, Verdict.FINE, "knows"),
        (lambda word: word != "péno", Verdict.WARNING, "péno"),
        (lambda word: word in ("Léa", "Hugo"), Verdict.FAULT, "no sentence is left for"),
    ],
)
def test_a_word_that_the_model_lacks_is_a_fault_only_if_nothing_can_replace_it(french, knows, verdict, named):
    finding = check_words(french, ("Léa", "Hugo"), knows)
    assert finding.verdict is verdict
    assert named in finding.text


@pytest.mark.parametrize(
    ("loudness", "offset", "named"), [(0, 0.3, "silence"), (2e-4, 0, "faint"), (2, 0, "clips"), (0.05, 0, "-26 dB")]
)
def test_levels(loudness, offset, named):
    frames = np.clip(np.random.default_rng(0).normal(offset, loudness, (3, FRAME)), -1, 1)
    assert named in judge_level(frames).text


@pytest.mark.model
def test_it_shows_the_self_check_of_a_french_vosk_model(vosk_models, examine):
    shown = examine("hearing", f"--set=models.folder={vosk_models}")[1]
    assert re.search(r"ok +the Vosk model passed its self-check: it caught \d+ of 10", shown), shown
    assert "hearing with Vosk" in shown


@pytest.mark.model
def test_a_model_that_fails_its_self_check_is_a_fault_when_it_is_forced(korean_models, examine, tmp_path):
    folder = install_as_french_vosk(korean_models / "vosk-model-ko", tmp_path / "models")
    status, shown = examine("hearing", "--engine=vosk", f"--set=models.folder={folder}")
    assert status == 1
    assert re.search("FAULT +the Vosk model failed its self-check: it lacks.*\n.*auto", shown), shown
