"""Plays one utterance to a real party, and says what came of it."""

import hashlib
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from audio.sound import FRAME, Samples
from bench.hearing.corpus import Case
from bench.hearing.peers import BareVosk, StockWhisper
from grammars.language import Language
from host.drivers.virtual import VirtualDriver
from host.events import Heard
from host.hearing import Ears
from host.party import Party
from host.session.loop import Loop, Opening, Report
from host.settings import Settings
from host.storage.store import Store

RIGHT, MISSED, WRONG = "right", "missed", "wrong"
_VERDICT_WAIT = 3.0


class Hearer(Protocol):
    name: str

    def hear(self, driver: VirtualDriver, sound: Samples) -> None: ...


class Ours:
    def __init__(self, ears: Ears) -> None:
        self.name = f"Troubadour on {ears.engine}"
        self._ears = ears

    def hear(self, driver: VirtualDriver, sound: Samples) -> None:
        driver._ears = self._ears  # One loaded model serves every table.
        driver.play(sound.reshape(-1, FRAME))


class Peer:
    """A peer's words go to our parser. With a folder, they are kept there for the next run."""

    def __init__(self, peer: StockWhisper | BareVosk, cache: Path | None) -> None:
        self.name = peer.name
        self._peer, self._cache = peer, cache

    def hear(self, driver: VirtualDriver, sound: Samples) -> None:
        grammar = driver.loop.listening.grammar
        key = hashlib.sha256(sound.tobytes() + repr((self.name, grammar.players)).encode()).hexdigest()
        kept = self._cache / f"{key}.json" if self._cache else None
        if kept and kept.exists():
            sentences = json.loads(kept.read_text())
        else:
            sentences = self._peer.sentences(sound, grammar)
            if kept:
                kept.parent.mkdir(parents=True, exist_ok=True)
                kept.write_text(json.dumps(sentences))
        for sentence in sentences:
            tell(driver, sentence)


def tell(driver: VirtualDriver, text: str) -> None:
    """Words as if they had been heard, and so not addressed unless they name the host."""
    driver.wait(1)
    understanding = driver.loop.listening.grammar.read(text)
    driver._hear([Heard(text, understanding.readings, driver.now, driver.now, understanding.addressed)])


@dataclass
class Stage:
    settings: Settings
    language: Language

    @contextmanager
    def table(self, case: Case) -> Iterator[tuple[VirtualDriver, list[Report]]]:
        """A new party, ready for the case's utterance. Its first report is the state that it is then in."""
        with tempfile.TemporaryDirectory() as folder, Store(Path(folder), self.settings.audio.volume) as store:
            party = Party(self.language, self.settings.games, store.memory, seed=1)
            driver = VirtualDriver(Loop(party, store, Opening(case.game, list(case.table))), self.settings)
            reports = [driver.start()]
            for line in case.before:
                reports = [driver.type(line)]
                assert reports[0].intent, f"{line!r} is no longer understood"
            driver.loop.watchers.append(reports.append)
            yield driver, reports

    def judge(self, case: Case, sound: Samples, hearer: Hearer) -> tuple[str, list[str]]:
        """Right, missed or wrong, and the words that were heard."""
        with self.table(case) as (driver, reports):
            hearer.hear(driver, sound)
            driver.wait(_VERDICT_WAIT)
        return self._outcome(case, reports), [report.heard for report in reports[1:] if report.heard]

    def _outcome(self, case: Case, reports: list[Report]) -> str:
        before, after = reports[0].state, reports[-1].state
        changed = {
            player
            for report in reports
            for player, score in report.state["scores"].items()
            if score != before["scores"].get(player)
        }
        if case.kind == "guesses":
            return {"right": RIGHT, None: MISSED}.get((after["guess"] or {}).get("verdict"), WRONG)
        if case.kind == "commands":
            with self.table(case) as (driver, typed):
                tell(driver, case.text)
            assert typed[1].intent, f"{case.text!r} is no longer understood"
            if any((report.say, report.state) == (typed[1].say, typed[1].state) for report in reports[1:]):
                return RIGHT
            return MISSED if after == before else WRONG
        if changed - case.penalised:
            return WRONG
        return RIGHT if all(after["scores"][player] == 1 for player in case.penalised) else MISSED
