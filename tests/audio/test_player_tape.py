from pathlib import Path

import numpy as np
import pytest
import soundfile

from audio.errors import BadRecordingError
from audio.files.tape import MAX_SILENCE, Tape
from audio.sound import VOICE_RATE


def test_sounds_in_any_order_add_up(tmp_path):
    random = np.random.default_rng(2)
    tape, expected, end = Tape(tmp_path / "out.wav"), np.zeros(12 * VOICE_RATE), 0
    for _ in range(30):
        start, sound = random.integers(10 * VOICE_RATE), random.uniform(-0.1, 0.1, random.integers(VOICE_RATE))
        tape.mix(sound.astype(np.float32), start / VOICE_RATE)
        expected[start : start + len(sound)] += sound
        end = max(end, start + len(sound))
    written, rate = soundfile.read(tmp_path / "out.wav")
    assert (rate, len(written)) == (VOICE_RATE, end)
    assert np.abs(written - expected[:end]).max() < 1e-3


def test_a_year_of_silence_is_shortened(tmp_path):
    tape = Tape(tmp_path / "out.wav")
    tape.mix(np.ones(VOICE_RATE, np.float32), 3e7)
    tape.mix(np.ones(VOICE_RATE, np.float32), 3e7 + 2)
    assert soundfile.info(tmp_path / "out.wav").duration == pytest.approx(MAX_SILENCE + 3)


@pytest.mark.parametrize(
    ("name", "cause"), [("missing/out.wav", "No such file"), (".", "directory"), ("/dev/full", "/dev/full")]
)
def test_a_bad_path_is_refused_at_once(tmp_path, name, cause):
    with pytest.raises(BadRecordingError, match=cause):
        Tape(tmp_path / name)


def test_the_null_device_takes_anything():
    tape = Tape(Path("/dev/null"))
    tape.mix(np.ones(100, np.float32), 1)
    tape.mix(np.ones(100, np.float32), 0)
    assert Path("/dev/null").is_char_device()
