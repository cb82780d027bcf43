"""script/virtual-room, held open from Python: speak into it, listen to it, and pull its plugs."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import numpy as np

from audio.sound import RATE

SCRIPT = Path(__file__).parents[1] / "script/virtual-room"
HOLD_OPEN = "import json, os, sys; print(json.dumps(dict(os.environ)), flush=True); sys.stdin.read()"
RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]


def wait_for(condition, what="the condition", limit=60):
    """The limit is only for a test that has failed: nothing here is timed."""
    deadline = time.monotonic() + limit
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what() if callable(what) else what}")
        time.sleep(0.02)
    return result


class Processes(ExitStack):
    env = {}

    def start(self, command, env=None, **options):
        """A process in the room, which ends with it."""
        process = self.enter_context(subprocess.Popen(command, env=os.environ | self.env | (env or {}), **options))
        self.callback(process.kill)
        return process


class Room(Processes):
    def __init__(self, echo=False):
        super().__init__()
        command = [SCRIPT, *["--echo"] * echo, sys.executable, "-c", HOLD_OPEN]
        script = self.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        environment = json.loads(script.stdout.readline())
        self.env = {key: value for key, value in environment.items() if key.startswith(("PULSE_", "ALSA_"))}
        self.folder = Path(environment["VIRTUAL_ROOM"])
        self._server = int(environment["VIRTUAL_ROOM_PID"])
        self.callback(self.thaw)

    def say(self, sound):
        """Plays at the table, to the end."""
        padded = np.concatenate([sound, np.zeros(RATE // 20)]).astype("<f4")
        command = ["pacat", "-d", "table", *RAW]
        subprocess.run(command, input=padded.tobytes(), env=os.environ | self.env, check=True, timeout=120)

    def listen_to(self, sink):
        command = ["parec", "-d", f"{sink}.monitor", "--latency-msec=20", *RAW]
        return Recorder(self.start(command, stdout=subprocess.PIPE).stdout)

    def streams(self):
        """The ids of the streams that are playing."""
        listing = subprocess.check_output(["pactl", "list", "short", "sink-inputs"], env=os.environ | self.env)
        return [line.split()[0] for line in listing.splitlines()]

    def name_devices(self, *names):
        """Replaces the sound cards by these, in this order."""
        cards = "".join(f'pcm."{name}" {{ type pulse }}\n' for name in names)
        (self.folder / "new.conf").write_text(cards + "pcm.!default { type asym }\n")  # A default that leads nowhere.
        (self.folder / "new.conf").replace(self.folder / "asound.conf")

    def freeze(self):
        os.kill(self._server, signal.SIGSTOP)

    def thaw(self):
        with suppress(ProcessLookupError):
            if self._server:
                os.kill(self._server, signal.SIGCONT)

    def unplug(self):
        os.kill(self._server, signal.SIGKILL)
        self._server = None

    def plug_in(self):
        self._server = self.start(["sh", self.folder / "server"]).pid
        wait_for(
            lambda: subprocess.run(["pactl", "info"], env=os.environ | self.env, capture_output=True).returncode == 0
        )


class Recorder:
    """All that a sink plays, in blocks of 10 ms, each with the time when it arrived."""

    BLOCK = RATE // 100

    def __init__(self, stream):
        self.blocks = []
        self.last_loud = 0.0
        threading.Thread(target=self._record, args=(stream,), daemon=True).start()
        wait_for(lambda: self.blocks, "the recorder")

    def _record(self, stream):
        with suppress(ValueError):  # The room has closed.
            while len(data := stream.read(4 * self.BLOCK)) == 4 * self.BLOCK:
                block = np.frombuffer(data, "<f4")
                self.blocks.append((time.monotonic(), block))
                if _is_loud(block):
                    self.last_loud = time.monotonic()

    def sound(self, since=0.0):
        return np.concatenate([np.zeros(0, "f4"), *(block for at, block in list(self.blocks) if at >= since)])

    def loud_times(self, since):
        return [at for at, block in list(self.blocks) if at >= since and _is_loud(block)]

    def wait_for_sound(self, since):
        wait_for(lambda: self.last_loud > since, "a sound")
        return self.loud_times(since)[0]

    def wait_for_silence(self, seconds=0.7):
        """Counted in recorded sound, so that a machine that stalls is not taken for a quiet one."""
        count = round(seconds * 100)
        wait_for(lambda: len(self.blocks) > count and self.blocks[-count][0] > self.last_loud, "silence", 120)


def _is_loud(block):
    return np.abs(block).max() > 0.01
