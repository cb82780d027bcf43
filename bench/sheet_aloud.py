"""A belote and a Skyjo, scored to their end by synthetic speech.

python -m bench.sheet_aloud [KEY=VALUE...]

Each sentence is a clip played into the microphone, and nothing is typed. The players do as people would: they answer
a question, undo what was read back wrong, and say a sentence again if it was lost, three times at most.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile

from audio.sound import RATE
from bench.speak import clip
from testkit.table import Table

VOICES = ("siwis", "low", "child")
TRIES = 3
PLAY = 30  # Seconds between two deals.

# A sentence, the seconds before it, and the totals after it.
Step = tuple[str, int, list[int]]

BELOTE: list[Step] = [
    ("Cent dix pour nous.", PLAY, [110, 52]),
    ("Quatre-vingt-quinze pour eux.", PLAY, [177, 147]),
    ("Belote pour nous.", 3, [197, 147]),
    ("Ils sont dedans.", PLAY, [359, 147]),
    ("Cent vingt-quatre pour eux.", PLAY, [397, 271]),
    ("Non, cent trente-quatre.", 3, [387, 281]),
    ("Capot pour nous !", PLAY, [639, 281]),
    ("Quatre-vingt-huit pour nous, le reste pour eux.", PLAY, [727, 355]),
    ("Cent trois points pour eux.", PLAY, [786, 458]),
    ("Cent quarante pour nous.", PLAY, [926, 480]),
    ("Quatre-vingt-dix-sept pour nous.", PLAY, [1023, 545]),
]
SKYJO: list[Step] = [
    ("Léa, douze.", PLAY, [12, 0, 0]),
    ("Trente et un pour Hugo.", 3, [12, 31, 0]),
    ("Moins deux pour Inès.", 3, [12, 31, -2]),
    ("Léa vingt-cinq, Hugo dix-huit.", PLAY, [37, 49, -2]),
    ("Inès, quatorze.", 3, [37, 49, 12]),
    ("Inès double.", 3, [37, 49, 26]),
    ("Hugo marque vingt-sept.", PLAY, [37, 76, 26]),
    ("Huit points pour Léa.", 3, [45, 76, 26]),
    ("Inès a fait quarante.", 3, [45, 76, 66]),
    ("Léa, c'était dix-neuf.", 3, [56, 76, 66]),
    ("Seize pour Inès.", PLAY, [56, 76, 82]),
    ("Léa, cinq points.", 3, [61, 76, 82]),
    ("Trente-trois pour Hugo.", 3, [61, 109, 82]),
]
GAMES = {"belote": ("Nous,Eux", BELOTE, "Nous"), "skyjo": ("Léa,Hugo,Inès", SKYJO, "Léa")}


class Players:
    def __init__(self, table: Table, folder: Path) -> None:
        self.table, self.counts = table, Counter[str]()
        self._path, self._voices = folder / "clip.wav", cycle(VOICES)

    def say(self, text: str) -> None:
        silence = np.zeros(RATE, np.float32)
        soundfile.write(self._path, np.concatenate([silence, clip(next(self._voices), text), silence]), RATE)
        print(f"  {text}\n      {self.table.say(f'@{self._path}')}", flush=True)

    def score(self, text: str, totals: list[int]) -> None:
        table, before = self.table, self.table.scores
        for attempt in range(TRIES):
            self.say(text)
            if asked := table.scores == before and table.loop.party.question is not None:
                self.say("Oui.")
            if table.scores == totals:
                self.counts["said again" if attempt else "after a question" if asked else "at once"] += 1
                return
            if table.scores != before:
                self.counts["wrong after a yes" if asked else "wrong with no question"] += 1
                self.say("Annule.")
        self.counts["given up"] += 1


def play(preset: str, settings: Sequence[str]) -> bool:
    names, steps, winner = GAMES[preset]
    with (
        TemporaryDirectory() as folder,
        Table(folder, "ardoise", names, f"ardoise.preset={preset}", *settings) as table,
    ):
        players = Players(table, Path(folder))
        for text, wait, totals in steps:
            table.say(f"+{wait}")
            players.score(text, totals)
            if table.scores != totals:  # No later total could be right.
                break
        players.say("Oui.")
        is_right = (table.scores, table.state["winners"]) == (steps[-1][2], [winner])
        counts = ", ".join(f"{count} {outcome}" for outcome, count in players.counts.items())
        print(f"{preset}: {'right' if is_right else 'WRONG'} at the end; of {len(steps)} sentences, {counts}")
        return is_right


if __name__ == "__main__":
    sys.exit(not all([play(preset, sys.argv[1:]) for preset in GAMES]))  # noqa: C419 - both are played
