"""A failure in the room is put down to the machine only when the machine was measured to be too busy."""

import signal
import time

from testkit.busy import LoadProbe, too_busy


def test_an_ordinary_load_excuses_nothing():
    assert too_busy(stall=0.05, crowd=3) is None
    assert "9.0 threads wanted each core" in too_busy(stall=0.05, crowd=9)


def test_a_stall_is_measured():
    with LoadProbe() as probe:
        probe.send_signal(signal.SIGSTOP)
        time.sleep(0.2)
        probe.send_signal(signal.SIGCONT)
        assert "was held up" in probe.verdict()
