import re
import shutil
from functools import partial
from itertools import pairwise

import pytest
import soundfile

from audio.sound import RATE
from grammars.language import HOME, Language, language_codes
from host.cli import demo, main
from host.drivers.recording import RecordedMouth
from host.tools.demo import Stage, read_scenes
from testkit.command import NO_DOWNLOAD


class TimedMouth(RecordedMouth):
    """Notes when each sound that goes into the WAV begins and ends."""

    def __init__(self, spans, *arguments):
        super().__init__(*arguments)
        self.spans = spans

    def play(self, speech, at):
        length = super().play(speech, at)
        self.spans.append((at, at + length))
        return length

    def add(self, samples, at):
        super().add(samples, at)
        self.spans.append((at, at + len(samples) / RATE))


@pytest.mark.model
@pytest.mark.parametrize("code", language_codes())
def test_it_plays_by_its_own_rules_every_clip_is_understood_and_nobody_talks_over_anybody(
    code, safe_flags, tmp_path, monkeypatch, capsys
):
    reports, spans, wav = [], [], tmp_path / "troubadour-demo.wav"
    monkeypatch.setattr(demo, "RecordedMouth", partial(TimedMouth, spans))
    monkeypatch.setattr(demo, "Stage", lambda *parts: Stage(*parts[:-1], [*parts[-1], reports.append]))
    users_own = ["--data-dir=games", "--set=trou.pace=manual", "--set=trou.reader=table"]
    assert main(["demo", f"--lang={code}", *users_own, *safe_flags]) == 0

    shown = capsys.readouterr().out
    assert re.search(r"^(\d+) of \1 clips were understood", shown, re.MULTILINE), shown
    assert "Whisper heard" in shown
    assert code != "fr" or "Trou Trou Fort" in shown
    assert str(wav) in shown
    assert not (tmp_path / "games").exists()
    trou, kartatrou, ardoise = {report.state["game"]: report.state for report in reports}.values()
    assert list(trou["scores"].values()) == [1, 2]
    assert trou["winners"] == trou["players"][:1]
    assert list(kartatrou["scores"].values()) == [10, 0]
    assert kartatrou["guess"]["verdict"] == "right"
    assert (list(ardoise["scores"].values()), ardoise["winners"]) == ([60, 35], ardoise["players"][:1])
    assert all(0 < next_start - end < 5 for (_, end), (next_start, _) in pairwise(spans))
    assert soundfile.info(wav).duration == pytest.approx(spans[-1][1], abs=0.1)
    assert soundfile.read(wav)[0].std() > 0.01


@pytest.mark.model
def test_a_misheard_clip_is_shown_as_such_and_no_result_is_made_up(safe_flags, tmp_path, monkeypatch, capsys):
    folder = shutil.copytree(HOME / "fr", tmp_path / "fr")
    shutil.copy(folder / "demo/talk.ogg", folder / "demo/start.ogg")
    monkeypatch.setattr(demo, "Language", lambda code, **options: Language(code, folder, **options))
    monkeypatch.setattr(demo, "read_scenes", lambda language: read_scenes(language)[:1])

    assert main(["demo", *safe_flags]) == 0
    shown = capsys.readouterr().out
    assert "Misheard: the clip says “C'est parti !”" in shown
    assert "Trou Trou Fort" not in shown


@pytest.mark.parametrize("place", ["missing/x.wav", "."])
def test_a_file_that_cannot_be_written_is_refused_in_one_line(place, capsys):
    assert main(["demo", "--audio-out", place, *NO_DOWNLOAD]) == 2
    (message,) = capsys.readouterr().err.splitlines()
    assert "--audio-out" in message
