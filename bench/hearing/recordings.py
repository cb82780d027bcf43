"""Recordings of real people and places, which stay out of the repository, shared between the two splits.

Their folder holds cafe.ogg, talk.ogg, guesses/SIGN-N.ogg, and an index.tsv with the columns file, kind, text and
"speaker id". A speaker whom the corpus names belongs to that split. The other files alternate within each kind, and
talk.ogg is cut in two. The café and the living room are alone of their kind, so both splits have them.
"""

import csv
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from audio.sound import Samples
from bench.hearing.corpus import SPLITS, Corpus, load
from bench.hearing.sounds import Ambience, read_whole

TALK = ("read", "conversation", "device", "exclamation")
HUMAN_NOISES = ("laughter", "body", "baby")
CROWDS = ("crowd", "school")
MUSIC = ("music",)


@dataclass(frozen=True)
class Recording:
    path: Path
    text: str

    @property
    def sound(self) -> Samples:
        return read_whole(self.path)


class Recordings:
    def __init__(self, folder: Path, corpus: Corpus) -> None:
        self._folder, self._corpus = folder, corpus
        with (folder / "index.tsv").open(encoding="utf-8") as index:
            self._rows = list(csv.DictReader(index, delimiter="\t", quoting=csv.QUOTE_NONE))

    def of(self, *kinds: str) -> list[Recording]:
        named = {speaker for split in SPLITS for speaker in load(split).speakers}
        chosen = []
        for kind in kinds:
            rows = [row for row in self._rows if row["kind"] == kind]
            chosen += [row for row in rows if row["speaker id"] in self._corpus.speakers]
            chosen += [row for row in rows if row["speaker id"] not in named][self._corpus.share :: len(SPLITS)]
        return [Recording(self._folder / row["file"], row["text"]) for row in chosen]

    def sounds(self, *kinds: str) -> list[Samples]:
        return [recording.sound for recording in self.of(*kinds)]

    @cached_property
    def long_talk(self) -> Samples:
        return np.array_split(read_whole(self._folder / "talk.ogg"), len(SPLITS))[self._corpus.share]

    @cached_property
    def cafe(self) -> Ambience:
        return Ambience([read_whole(self._folder / "cafe.ogg")], 6)

    @property
    def living_room(self) -> Samples:
        return read_whole(self._folder / next(row["file"] for row in self._rows if "livingroom" in row["file"]))

    @property
    def guesses(self) -> list[Recording]:
        """One speaker said them all, so both splits have them."""
        return [Recording(path, path.stem.replace("-", " ")) for path in sorted(self._folder.glob("guesses/*.ogg"))]
