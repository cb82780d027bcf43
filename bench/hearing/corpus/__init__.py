"""The benchmark's synthetic utterances: who says what at which table, and what should come of it."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec

from audio.sound import Samples
from bench.speak import clip

SPLITS = ("tuning", "held-out")
INTRODUCTIONS = ("Moi, c'est {}.", "{}.", "Je m'appelle {}.")
YES, NO = "Oui.", "Non."


@dataclass(frozen=True)
class Case:
    players: tuple[str, ...]
    voice: str
    text: str
    penalised: frozenset[str] = frozenset()
    guess: int = 0


class Corpus(msgspec.Struct, frozen=True):
    voices: list[str]
    tables: list[tuple[str, ...]]
    newcomers: list[tuple[str, ...]]
    for_the_ear: dict[str, str]
    counts: dict[str, int]
    speakers: list[str]
    share: int
    calls: list[str]
    guesses: dict[str, int]
    near_misses: list[str]
    remarks: list[str]

    def say(self, voice: str, text: str) -> Samples:
        return clip(voice, re.sub(r"\w+", lambda word: self.for_the_ear.get(word[0], word[0]), text))

    def call_cases(self) -> list[Case]:
        return list(self._cases(self.calls, self.counts["calls"], are_calls=True))

    def near_miss_cases(self) -> list[Case]:
        return list(self._cases(self.near_misses, len(self.near_misses), are_calls=False))

    def guess_cases(self) -> list[Case]:
        cases = self._cases(list(self.guesses), self.counts["guesses"], are_calls=False)
        return [Case(self.tables[0], case.voice, case.text, guess=self.guesses[case.text]) for case in cases]

    def remark_cases(self) -> list[Case]:
        return list(self._cases(self.remarks, len(self.remarks), are_calls=False))

    def introductions(self, names: tuple[str, ...]) -> Iterator[tuple[str, str, list[str]]]:
        """Each newcomer's name and voice, with what they say at each try. Every other one starts with the bare name."""
        for seat, (name, voice) in enumerate(zip(names, self.voices, strict=True)):
            forms = INTRODUCTIONS[seat % 2 :] + INTRODUCTIONS[: seat % 2]
            yield name, voice, [form.format(name) for form in forms]

    def utterances(self) -> Iterator[tuple[str, str]]:
        """Every voice and text, the most needed first."""
        yield from ((voice, answer) for answer in (YES, NO) for voice in self.voices)
        cases = self.call_cases() + self.near_miss_cases() + self.remark_cases() + self.guess_cases()
        yield from ((case.voice, case.text) for case in cases)
        for names in self.newcomers:
            yield from ((voice, text) for _, voice, tries in self.introductions(names) for text in tries)

    def _cases(self, wordings: list[str], count: int, are_calls: bool) -> Iterator[Case]:
        """The cases come table by table, as a new grammar takes time. A wording that returns has another voice."""
        chance = random.Random(wordings[0])
        for index in range(count):
            players = self.tables[index * len(self.tables) // count]
            lap, place = divmod(index, len(wordings))
            names = dict(zip("abc", chance.sample(players, 3), strict=True))
            called = [name for slot, name in names.items() if are_calls and f"{{{slot}}}" in wordings[place]]
            voice = self.voices[(lap + place) % len(self.voices)]
            yield Case(players, voice, wordings[place].format(**names), frozenset(called))


@cache
def load(split: str) -> Corpus:
    return msgspec.yaml.decode(Path(__file__).with_name(f"{split}.yaml").read_bytes(), type=Corpus)
