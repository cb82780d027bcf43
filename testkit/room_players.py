"""Synthetic players in the virtual room, who wait for the host to finish before they speak."""

import time
from contextlib import suppress
from pathlib import Path

import soundfile

from testkit.acoustics import CLIPS

EVENING = Path(__file__).parent / "clips/evening"
PATIENCE = 15  # Seconds, after which a sentence has had no answer.


def clip(name, folder=CLIPS):
    return soundfile.read(folder / f"{name}.ogg", dtype="float32")[0]


class Players:
    def __init__(self, room, folder=CLIPS):
        self.room = room
        self.speaker = room.listen_to("speaker")
        self._folder = folder

    def greeted_by(self, host):
        self.host = host
        host.wait_until_listening()
        self.speaker.wait_for_sound(host.started)
        self.speaker.wait_for_silence(1.5)  # The greeting is not rendered ahead, so its lines may lie far apart.
        return host

    def say(self, name, folder=None):
        """Speaks at once. Returns the sentence's report, once its answer has begun to sound, or None."""
        before = len(self.host.reports)
        self.room.say(clip(name, folder or self._folder))
        ended, report = time.monotonic(), None
        with suppress(TimeoutError):
            report = self.host.wait_for(
                lambda: next((report for report in self.host.reports[before:] if report["heard"]), None), PATIENCE
            )
        if report and report["say"]:
            self.speaker.wait_for_sound(ended)
        return report

    def tell(self, name, done, folder=None):
        """Says it once, in a silence, and « oui » if the host then asks. Returns whether the state is `done`."""
        self.speaker.wait_for_silence()
        report = self.say(name, folder)
        if report and not done(self.host.state) and is_question(report):
            self.speaker.wait_for_silence()
            self.say("yes", EVENING)
        return bool(done(self.host.state))

    def get(self, name, done, folder=None):
        assert self.tell(name, done, folder), f"{name} did nothing to {self.host.story()}"


def is_question(report):
    return bool(report["say"]) and report["say"][-1].endswith("?")
