"""python -m bench.room.quarter_core COMMAND... runs a command and its children on a quarter of one core.

They share one core, and are stopped for three quarters of every 10 ms, busy or not. A quota would be kinder: it lets
a short burst run at full speed, which a slow processor cannot do.
"""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil

PERIOD, SHARE = 0.010, 0.25
_PERIODS_PER_CENSUS = 25


def main():
    core = {max(os.sched_getaffinity(0))}
    child = subprocess.Popen(sys.argv[1:], preexec_fn=lambda: os.sched_setaffinity(0, core))
    ending = []
    signal.signal(signal.SIGTERM, lambda *_: ending.append(True))
    while not ending and child.poll() is None:
        family = [child.pid, *(process.pid for process in psutil.Process(child.pid).children(recursive=True))]
        for _ in range(_PERIODS_PER_CENSUS):
            resumed = time.monotonic()
            time.sleep(PERIOD * SHARE)
            _send(family, signal.SIGSTOP)
            time.sleep((time.monotonic() - resumed) * (1 / SHARE - 1))
            _send(family, signal.SIGCONT)
    child.terminate()
    return child.wait()


def _send(processes, number):
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process, number)


if __name__ == "__main__":
    sys.exit(main())
