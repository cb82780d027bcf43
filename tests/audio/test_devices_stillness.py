import numpy as np
import pytest

from audio.sound import FRAME, RATE
from audio.speech.stillness import Stillness
from host.drivers.live.ears import LEAD
from testkit.acoustics import clip

TIME = np.arange(8 * RATE) / RATE
HISS = np.random.default_rng(4).normal(size=len(TIME))
ROOMS = {"zeros": 0 * TIME, "hiss": 0.02 * HISS, "hum": 0.2 * np.sin(2 * np.pi * 50 * TIME) + 1e-4 * HISS}


@pytest.mark.parametrize("room", ROOMS)
@pytest.mark.parametrize("level", [1, 0.002])
@pytest.mark.parametrize("name", ["start", "hugo-2", "round-over"])
def test_a_still_room_is_skipped_and_a_call_never_is(room, level, name):
    sound, call, began = ROOMS[room].copy(), clip(name), 6 * RATE // FRAME
    sound[began * FRAME :][: len(call)] += call
    stillness = Stillness()
    still = [stillness.holds(frame) for frame in (sound * level).astype(np.float32).reshape(-1, FRAME)]
    assert all(still[began - 30 : began])
    assert not any(still[began + LEAD // 2 :])
