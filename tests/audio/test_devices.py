import numpy as np
import pytest

from audio.devices.microphone import Framer
from audio.sound import FRAME, RATE


def frames_of(channels, rate, lateness=lambda: 0):
    framer, size = Framer(rate, channels.shape[1]), round(rate * 0.032)
    blocks = (channels * 32767).astype(np.int16)
    return [
        frame
        for end in range(size, len(blocks), size)
        for frame in framer.add(blocks[end - size : end].tobytes(), 100 + end / rate + lateness())
    ]


@pytest.mark.parametrize("rate", [8000, 16000, 44100, 48000, 96000])
@pytest.mark.parametrize("gains", [[1], [1, 1], [0, 1], [1, 0], [1, -1], [0, 0, 0, 0, 1, 0]])
def test_any_rate_and_any_live_channel(rate, gains):
    tone = 0.3 * np.sin(2 * np.pi * 440 * np.arange(2 * rate) / rate)
    stuck = 0.5 * (np.array(gains) == 0)
    frames = frames_of(np.outer(tone, gains) + stuck, rate)
    assert {len(frame) for frame, _ in frames} == {FRAME}
    second = np.concatenate([frame for frame, _ in frames])[FRAME : FRAME + RATE]
    assert np.abs(np.fft.rfft(second)).argmax() == 440
    assert np.abs(second).max() == pytest.approx(0.3, abs=0.01)


def test_frames_are_dated_by_when_they_were_heard_not_by_when_they_arrived():
    random = np.random.default_rng(3)
    frames = frames_of(np.zeros((10 * 48000, 2)), 48000, lambda: random.choice([0, 0.05, 0.3]))
    assert [at for _, at in frames][20:] == pytest.approx(100 + np.arange(20, len(frames)) * FRAME / RATE, abs=1e-3)
