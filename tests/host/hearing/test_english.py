"""A game from synthetic speech, heard through Whisper, with the host speaking through Piper."""

import numpy as np
import pytest

from audio.errors import AudioError
from audio.files.recordings import read_recording
from audio.models import ModelStore
from audio.recognizers.whisper import WhisperRecognizer
from audio.settings import ModelSettings
from audio.sound import RATE
from testkit.command import ROOT
from testkit.table import json_lines, run

pytestmark = pytest.mark.model

CLIPS = ROOT / "testkit/clips/en"
# Stored, because Piper never says a sentence the same way twice. Each has its file, voice, words and intent.
GAME = [
    ("two-piles", "bf_emma", "Two piles for Emily.", "pile"),
    ("start", "am_michael", "Okay, let's go!", "start"),
    ("tom-ten", "af_heart", "Tom has made ten.", "pile"),
    ("no-pile", "am_michael", "No pile for Emily.", None),
    ("swap", "bf_emma", "I'll swap a card.", "swap"),
    ("laundry", "af_heart", "There's a pile of laundry.", None),
    ("nine", "am_michael", "I put down five, three and one.", "pile"),
    ("ten", "bf_emma", "I put down four, four and two.", "pile"),
]


@pytest.fixture
def whisper_folder():
    """Piper's voice is fetched too."""
    pytest.importorskip("piper")
    store = ModelStore(ModelSettings(None, [], None, 20))
    try:
        store.ensure("piper", "en")
        return store.ensure("whisper", "en")
    except AudioError as error:
        pytest.skip(str(error))


def test_kartatrou_from_synthetic_speech(tmp_path, whisper_folder):
    table = ("--lang", "en", "--game", "kartatrou", "--players", "Tom,Emily", "--data-dir", tmp_path)
    voice = ("--set", "voice.engine=piper", "--audio-out", tmp_path / "host.wav")
    lines = [f"@{CLIPS / name}.ogg" for name, *_ in GAME]
    lines.append("yes")  # Whisper may hesitate on the last numbers, and the host then asks.
    reports = json_lines(run("--text", "--json", "--no-web", "--engine", "whisper", *table, *voice, lines=lines))

    assert [report["intent"] for report in reports[:-1] if report["intent"]] == [
        intent for *_, intent in GAME if intent
    ]
    state = reports[-1]["state"]
    assert (state["scores"], state["winners"], state["over"]) == ({"Tom": 10, "Emily": 30}, ["Emily"], True)
    assert "Emily reaches thirty and wins the game. Congratulations!" in reports[-2]["say"] + reports[-1]["say"]

    ending = np.concatenate(list(read_recording(tmp_path / "host.wav")))[-10 * RATE :]
    recognizer = WhisperRecognizer(whisper_folder, "en")
    recognizer.feed(ending)
    words = recognizer.finish()[0].text.lower()
    assert "wins the game" in words or "congratulations" in words
