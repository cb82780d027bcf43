"""A real party with real ears on the virtual clock, and players who answer its questions."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest import mock

import msgspec

from audio.sound import FRAME, Samples
from bench.hearing.corpus import YES, Case, Corpus
from bench.hearing.recordings import Recordings
from bench.hearing.sounds import QUIET, Ambience
from grammars.language import Language
from host.drivers.virtual import VirtualDriver
from host.events import Heard
from host.hearing import Ears
from host.session.loop import Opening, Report
from host.session.opening import open_loop
from host.settings import Settings

MAX_QUESTIONS = 2  # Two people who call at once may get one each.
_GAP = 60.0  # Seconds between two trials, so that the ears link nothing in one to the other.


class Trial:
    """One party, from the moment when it is ready for the sound."""

    def __init__(self, driver: VirtualDriver, corpus: Corpus) -> None:
        self.driver = driver
        self.reports: list[Report] = []
        self.heard: list[Heard] = []
        self._corpus = corpus
        self._asked_from = 0
        driver.loop.watchers.append(self.reports.append)
        driver.loop.hearers.append(self.heard.append)

    @property
    def state(self) -> dict[str, Any]:
        return self.driver.loop.party.view()

    @property
    def question(self) -> str | None:
        """The host's reply to the last sound, if it ended with a question."""
        replies = [report.say for report in self.reports[self._asked_from :] if report.say and report.heard]
        return " ".join(replies[-1]) if replies and is_question(replies[-1]) else None

    def hear(self, sound: Samples) -> None:
        self._asked_from = len(self.reports)
        self.driver.play(sound.reshape(-1, FRAME))

    def say(self, voice: str, text: str, ambience: Ambience = QUIET) -> None:
        self.hear(ambience.around(self._corpus.say(voice, text), f"{voice} {text}"))

    def confirm(self, voice: str, ambience: Ambience = QUIET) -> None:
        """Says « oui » aloud to the host's questions."""
        for _ in range(MAX_QUESTIONS):
            if self.question:
                self.say(voice, YES, ambience)

    def story(self) -> str:
        return " | ".join(f"{r.heard!r} -> {r.intent}: {' '.join(r.say)}" for r in self.reports) or "nothing"


@dataclass
class Stage:
    settings: Settings
    language: Language
    ears: Ears
    corpus: Corpus
    recordings: Recordings | None
    verbose: bool = False
    matching: str = ""
    _clock: float = 0.0

    @contextmanager
    def trial(
        self, game: str | None, players: Sequence[str], *typed: str, settings: Settings | None = None
    ) -> Iterator[Trial]:
        """A new party with an empty data folder. One language and one loaded model serve them all."""
        with (
            tempfile.TemporaryDirectory(dir="/dev/shm" if Path("/dev/shm").is_dir() else None) as folder,
            mock.patch("host.hearing.Ears", return_value=self.ears),
        ):
            settings = msgspec.structs.replace(settings or self.settings, data_dir=folder, seed=1)
            with open_loop(settings, Opening(game, list(players) or None), language=self.language) as loop:
                driver = VirtualDriver(loop, settings)
                driver.now = self._clock
                driver.start()
                for line in typed:
                    driver.follow(line)
                yield Trial(driver, self.corpus)
                self._clock = driver.now + _GAP

    def chosen(self, cases: list[Case]) -> list[Case]:
        return [case for case in cases if re.search(self.matching, f"{case.voice} {case.text}")]

    def explain(self, row: str, outcome: str, said: str, trial: Trial) -> None:
        if self.verbose:
            print(f"    {row}: {outcome}: {said}: {trial.story()}", flush=True)
            print(f"      {trial.heard[0].why if trial.heard else ''}")


def is_question(sentences: Sequence[str]) -> bool:
    return bool(sentences) and sentences[-1].rstrip(" »\u00a0\u202f").endswith("?")


def share(count: int, total: int) -> str:
    return f"{count} of {total} ({count / max(total, 1):.1%})"
