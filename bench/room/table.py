"""A table that makes calls, with a recorder on the room and another on the speaker."""

import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import numpy as np

from audio.sound import RATE
from testkit.room import Room
from testkit.room_host import Host


def spoken_part(sound):
    """Up to its last sample that the recorders count as sound, which is what "the end of a call" means here."""
    return sound[: np.flatnonzero(np.abs(sound) > 0.01)[-1] + 1]


class Table(ExitStack):
    verbose = False

    def __init__(self, *flags, echo=False, record=True, satellite=None, **settings):
        """`satellite` is the command that runs a smart speaker in the room, on ESPHome's usual port."""
        super().__init__()
        self.room = self.enter_context(Room(echo))
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        if satellite:
            if [name for _, name in socket.if_nameindex()] != ["lo"]:
                raise SystemExit("A speaker announces itself: run this in a network namespace that has only loopback.")
            self.satellite = self.room.start(satellite, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            settings["audio__satellite"] = "esphome://127.0.0.1"
        if record:
            self.speaker, self.voices = self.room.listen_to("speaker"), self.room.listen_to("table")
        self.host = Host(self.room, self.folder, *flags, **settings)
        if self.verbose:
            self.callback(lambda: print(self.host.story(), file=sys.stderr))
        self.callback(self.host.stop, signal.SIGTERM)
        self.host.wait_until_listening()
        if record:
            self.speaker.wait_for_sound(0)
            self.speaker.wait_for_silence(1)

    def say(self, sound, limit=4):
        """The report of what it was taken for, if anything."""
        before = len(self.host.reports)
        self.room.say(sound)
        with suppress(TimeoutError):
            return self.host.wait_for(lambda: next((r for r in self.host.reports[before:] if r["heard"]), None), limit)
        return None

    def start(self, sound):
        for _ in range(5):
            began = time.monotonic()
            if (report := self.say(sound)) and report["intent"] == "start":
                self.speaker.wait_for_sound(began)
                return
        raise RuntimeError(f"Could not start {self.host.story()}")

    def time_reply(self, call):
        """Seconds from the end of the call to the first sound of the reply, or None if it did not score."""
        self.speaker.wait_for_silence(0.8)
        began = time.monotonic()
        report = self.say(np.concatenate([spoken_part(call), np.zeros(RATE // 100)]))
        if not report or report["intent"] != "penalty":
            return None
        answered = self.speaker.wait_for_sound(began)
        return answered - max(at for at in self.voices.loud_times(began) if at < answered)  # Later, it is the echo.
