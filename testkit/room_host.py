"""`troubadour play` in the virtual room, as a user runs it."""

import json
import subprocess
import sys
import threading
import time
from pathlib import Path

from testkit.room import wait_for

COMMAND = Path(sys.executable).with_name("troubadour")


class Host:
    def __init__(self, room, folder, *flags, engine="whisper", command=(COMMAND,), **settings):
        """Settings are written with two underscores for the dot."""
        self.engine = engine
        self.reports, self.messages = [], []
        self.started = time.monotonic()
        self.listening_at = None
        # Nothing listens on port 9: a run that wanted a Vosk model would be refused at once.
        settings = {"voice__engine": "system", "models__vosk_urls": "[http://127.0.0.1:9/x.zip]"} | settings
        options = [f"--set={key.replace('__', '.')}={value}" for key, value in settings.items()]
        if "web__port" not in settings:
            options.append("--no-web")
        self.process = room.start(
            [*command, "play", "--json", "--engine", engine, "--data-dir", folder / "data", *options, *flags],
            env={"XDG_CACHE_HOME": str(folder / "cache"), "XDG_CONFIG_HOME": str(folder / "config")},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._readers = [threading.Thread(target=read, daemon=True) for read in (self._read_out, self._read_errors)]
        for reader in self._readers:
            reader.start()

    @property
    def state(self):
        return self.reports[-1]["state"] if self.reports else {}

    @property
    def said(self):
        return [text for report in self.reports for text in report["say"]]

    @property
    def heard(self):
        return [report for report in self.reports if report["heard"]]

    def wait_for(self, condition, limit=60):
        def alive_and_met():
            assert self.process.poll() is None, self.story()
            return self.reports and condition()

        return wait_for(alive_and_met, self.story, limit)

    def wait_until_listening(self):
        self.wait_for(lambda: self.listening_at, limit=120)

    def stop(self, signal):
        self.process.send_signal(signal)
        status = self.process.wait(30)
        for reader in self._readers:
            reader.join(30)
        return status

    def story(self):
        lines = (f"{report['t']} {report['heard']!r} {report['intent']} {report['say']}" for report in self.reports)
        return "\n".join(["the host, after:", *lines, *self.messages])

    def _read_out(self):
        self.reports.extend(json.loads(line) for line in self.process.stdout)

    def _read_errors(self):
        for line in self.process.stderr:
            self.messages.append(line.strip())
            if line.startswith("Listening"):
                self.listening_at = time.monotonic()
