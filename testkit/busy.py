"""Measures whether the machine is too busy for sound in real time. As a script, it is the probe."""

import os
import select
import subprocess
import sys
import time
from pathlib import Path

TICK = 0.02
MAX_STALL = 0.1  # Seconds. The devices' buffers hold less, so sound is then lost.
MAX_CROWD = 8  # Threads that want each core, on average. The room's own tests, side by side, stay under it.


class LoadProbe(subprocess.Popen):
    """A process of its own, which Python's lock cannot hold up."""

    def __init__(self):
        super().__init__([sys.executable, "-ISB", __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.stdout.readline()

    def __exit__(self, *exception):
        self.kill()
        super().__exit__(*exception)

    def verdict(self):
        """Ends it, and says how the machine has been too busy since it began, or None."""
        return too_busy(*map(float, self.communicate()[0].split()))


def too_busy(stall, crowd):
    if stall > MAX_STALL:
        return f"a thread that wakes every {TICK * 1000:.0f} ms was held up for {stall * 1000:.0f} ms"
    if crowd > MAX_CROWD:
        return f"{crowd:.1f} threads wanted each core, on average"
    return None


def _probe():
    stall, runnable = 0.0, []
    woken, is_over = time.monotonic(), False
    print("ready", flush=True)
    while not is_over:
        is_over = select.select([sys.stdin], [], [], TICK)[0]
        due, woken = woken + TICK, time.monotonic()
        stall = max(stall, woken - due)
        runnable.append(int(Path("/proc/loadavg").read_text().split()[3].partition("/")[0]) - 1)
    print(stall, sum(runnable) / len(runnable) / os.cpu_count())


if __name__ == "__main__":
    _probe()
