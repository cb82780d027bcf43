"""A host in this process, on the virtual clock, with a real store."""

import json
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from pathlib import Path

from grammars.language import Language
from host.drivers.virtual import VirtualDriver
from host.events import Heard
from host.session.loop import Opening
from host.session.opening import open_loop, split_players
from host.settings import load_settings

TROUBADOUR = str(Path(sys.executable).with_name("troubadour"))
_language = cache(Language)  # Loading one, and compiling its grammar, would be most of a test's time.


class Table:
    """with Table(tmp_path, "trou", "Léa,Hugo", "trou.pace=manual") as table: table.say("c'est parti", "+3")"""

    def __init__(self, folder, game=None, players=None, *assignments, resume=False, seed=1):
        self._arguments = (folder, assignments)
        self.settings = load_settings(assignments=[f"data_dir={folder}", f"seed={seed}", *assignments])
        self.reports = []
        self._stack = ExitStack()
        self._open(Opening(game, players and split_players(players), resume))

    def _open(self, opening):
        language = None if self.settings.voice.respell else _language(self.settings.language)
        self.loop = self._stack.enter_context(open_loop(self.settings, opening, language=language))
        self.loop.watchers.append(self.reports.append)
        self.driver = VirtualDriver(self.loop, self.settings)
        self._stack.callback(self.driver.close)
        self.driver.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._stack.close()

    def restart(self, resume=True):
        self.close()
        self._open(Opening(resume=resume))

    def say(self, *lines):
        """Follows lines as piped input does, and returns all that the host said meanwhile."""
        first = len(self.reports)
        for line in lines:
            self.driver.follow(line)
        return " ".join(text for report in self.reports[first:] for text in report.say)

    def overhear(self, text):
        """As from the microphone, one second later: not addressed unless the host is named."""
        self.driver.wait(1)
        understood = self.loop.listening.grammar.read(text)
        return self.hear(Heard(text, understood.readings, self.driver.now, self.driver.now, understood.addressed))

    def half_hear(self, text, addressed=False):
        """As from the microphone, when the ears are not sure of the words."""
        self.driver.wait(1)
        readings = tuple(replace(reading, unsure=True) for reading in self.loop.listening.grammar.read(text).readings)
        return self.hear(Heard(text, readings, self.driver.now, self.driver.now, addressed))

    def hear(self, heard):
        report = self.loop.hear(heard)
        self.driver._finish_speaking()
        return " ".join(report.say)

    @property
    def game(self):
        """As it stands now: each move replaces it."""
        return self.loop.party.game

    def named(self, value):
        """With the players' names in place of their seats."""
        return self.loop.party.named(value)

    @property
    def state(self):
        return self.reports[-1].state

    @property
    def intent(self):
        return self.reports[-1].intent

    @property
    def scores(self):
        return list(self.state["scores"].values())


def run(*arguments, lines=(), **options):
    """The real command, in a process of its own."""
    given = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines).encode()
    return subprocess.run([TROUBADOUR, *map(str, arguments)], input=given, capture_output=True, timeout=300, **options)


def json_lines(process):
    assert process.returncode == 0, process.stderr.decode()
    return [json.loads(line) for line in process.stdout.splitlines()]
