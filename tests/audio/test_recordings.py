import numpy as np
import pytest
import soundfile

from audio.errors import BadRecordingError
from audio.files.recordings import read_recording
from audio.sound import FRAME, RATE


def tone(rate):
    return 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)


@pytest.mark.parametrize(
    ("name", "rate", "gains"),
    [
        ("mono.wav", 16000, [1]),
        ("telephone.wav", 8000, [1]),
        ("stereo.flac", 48000, [1, 1]),
        ("dead channel.ogg", 44100, [0, 1]),
        ("wired backwards.wav", 22050, [1, -1]),
        ("array.wav", 96000, [0, 0, 0, 1, 1, 0]),
    ],
)
def test_any_rate_and_channels_become_mono_frames(tmp_path, name, rate, gains):
    soundfile.write(tmp_path / name, tone(rate)[:, None] * gains, rate)
    frames = list(read_recording(tmp_path / name))
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {((FRAME,), "float32")}
    sound = np.concatenate(frames)
    assert RATE <= len(sound) < RATE + FRAME
    assert np.abs(np.fft.rfft(sound[:RATE])).argmax() == 440
    assert sound.std() > 0.1


def test_an_empty_recording_has_no_frames_and_impossible_samples_are_tamed(tmp_path):
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), 44100)
    assert not list(read_recording(tmp_path / "empty.wav"))
    soundfile.write(tmp_path / "wild.wav", np.array([np.nan, np.inf, -1e30]), RATE, "FLOAT")
    assert list(next(read_recording(tmp_path / "wild.wav"))[:3]) == [0, 1, -1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent.wav", "No such file"), ("text.wav", "not a WAV"), ("text.raw", "not a WAV"), ("", "directory")],
)
def test_a_bad_file_is_refused_at_the_call(tmp_path, name, cause):
    if name.startswith("text"):
        (tmp_path / name).write_text("pénalité pour Léa")
    with pytest.raises(BadRecordingError, match=cause):
        read_recording(tmp_path / name)
