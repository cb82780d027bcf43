import shutil
from argparse import Namespace
from contextlib import closing
from itertools import pairwise

import pytest
import soundfile
from msgspec.structs import replace

from audio.sound import RATE
from grammars.language import HOME, Language, language_codes
from host.cli import demo
from host.drivers.recording import RecordedMouth
from host.hearing import Ears
from host.settings import load_settings
from host.tools.demo import Stage, read_scenes
from testkit.command import troubadour

pytestmark = pytest.mark.model


class TimedMouth(RecordedMouth):
    """Notes when each sound that goes into the WAV begins and ends."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.spans = []

    def play(self, speech, at):
        length = super().play(speech, at)
        self.spans.append((at, at + length))
        return length

    def add(self, samples, at):
        super().add(samples, at)
        self.spans.append((at, at + len(samples) / RATE))


@pytest.fixture
def settings(models):
    return load_settings(assignments=["engine=whisper", "voice.engine=system", f"models.folder={models}"])


@pytest.mark.parametrize("code", language_codes())
def test_every_clip_is_understood_and_nobody_talks_over_anybody(code, settings, tmp_path):
    settings, language, reports = replace(settings, language=code), Language(code), []
    with closing(Ears(settings, language)) as ears, closing(TimedMouth(settings, code, tmp_path / "x.wav")) as mouth:
        stage = Stage(settings, language, ears, mouth, [reports.append])
        takes = [take for scene in read_scenes(language) for take in stage.play(scene)]

    assert [take for take in takes if not take.understood] == []
    trou, kartatrou, ardoise = {report.state["game"]: report.state for report in reports}.values()
    assert list(trou["scores"].values()) == [1, 2]
    assert trou["winners"] == trou["players"][:1]
    assert list(kartatrou["scores"].values()) == [10, 0]
    assert kartatrou["guess"]["verdict"] == "right"
    assert (list(ardoise["scores"].values()), ardoise["winners"]) == ([60, 35], ardoise["players"][:1])
    assert all(0 < next_start - end < 5 for (_, end), (next_start, _) in pairwise(mouth.spans))
    assert soundfile.info(tmp_path / "x.wav").duration == pytest.approx(mouth.spans[-1][1], abs=0.1)


def test_the_command_saves_a_wav_and_leaves_out_the_users_games_and_rules(safe_flags, tmp_path):
    result = troubadour("demo", "--data-dir=games", "--set=trou.pace=manual", "--set=trou.reader=table", *safe_flags)
    assert "Whisper heard" in result.stdout
    assert "Trou Trou Fort" in result.stdout
    assert str(tmp_path / "troubadour-demo.wav") in result.stdout
    assert soundfile.read(tmp_path / "troubadour-demo.wav")[0].std() > 0.01
    assert not (tmp_path / "games").exists()


def test_a_misheard_clip_is_shown_as_such_and_no_result_is_made_up(settings, tmp_path, monkeypatch, capsys):
    folder = shutil.copytree(HOME / "fr", tmp_path / "fr")
    shutil.copy(folder / "demo/talk.ogg", folder / "demo/start.ogg")
    monkeypatch.setattr(demo, "Language", lambda code, **options: Language(code, folder, **options))
    monkeypatch.setattr(demo, "read_scenes", lambda language: read_scenes(language)[:1])

    assert demo.run(Namespace(audio_out=tmp_path / "x.wav"), settings) == 0
    shown = capsys.readouterr().out
    assert "Misheard: the clip says “C'est parti !”" in shown
    assert "Trou Trou Fort" not in shown


@pytest.mark.parametrize("place", ["missing/x.wav", "."])
def test_a_file_that_cannot_be_written_is_refused_in_one_line(place, safe_flags):
    (message,) = troubadour("demo", "--audio-out", place, *safe_flags, status=2).stderr.splitlines()
    assert "--audio-out" in message
