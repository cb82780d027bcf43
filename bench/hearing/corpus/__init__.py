"""The benchmark's synthetic utterances: who says what at which table, and what should come of it."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path

import msgspec

from audio.sound import Samples
from bench.speak import clip
from grammars.language import Language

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
    points: tuple[tuple[str, int], ...] = ()


class Sheet(msgspec.Struct):
    players: list[str]
    moves: list[tuple[str, dict[str, int]]]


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
    scores: list[str]
    rare_names: list[str]

    def say(self, voice: str, text: str) -> Samples:
        return clip(voice, re.sub(r"\w+", lambda word: self.for_the_ear.get(word[0], word[0]), text))

    def call_cases(self) -> list[Case]:
        return list(self._cases(self.calls, self.counts["calls"], are_calls=True))

    def rare_call_cases(self) -> list[Case]:
        """A call for each uncommon name, at a table with one more of them, and three common ones."""
        cases = []
        for index, (name, voice) in enumerate(zip(self.rare_names, cycle(self.voices))):
            players = (*self.tables[0][:3], name, self.rare_names[index - 1])
            cases.append(Case(players, voice, self.calls[index % 3].format(a=name), frozenset([name])))
        return cases

    def near_miss_cases(self) -> list[Case]:
        return list(self._cases(self.near_misses, len(self.near_misses), are_calls=False))

    def guess_cases(self) -> list[Case]:
        cases = self._cases(list(self.guesses), self.counts["guesses"], are_calls=False)
        return [Case(self.tables[0], case.voice, case.text, guess=self.guesses[case.text]) for case in cases]

    def score_cases(self) -> list[Case]:
        """The written ones, then the wordings with numbers drawn at random: a third of them above 100."""
        moves = [(tuple(sheet.players), *move) for sheet in _sheets(SPLITS[self.share]) for move in sheet.moves]
        chance, spell = random.Random(self.scores[0]), Language("fr").spelling.number
        for index in range(self.counts["scores"]):
            players = self.tables[index * len(self.tables) // self.counts["scores"]]
            wording, (a, b) = self.scores[index % len(self.scores)], chance.sample(players, 2)
            m, n = (chance.randint(*chance.choice([(2, 30), (31, 99), (100, 299)])) for _ in "mn")
            sign = -1 if re.search("moins|perd", wording, re.I) else 1
            text = wording.format(a=a, b=b, m=spell(m), n=spell(n))
            moves.append((players, text[0].upper() + text[1:], {a: sign * m} | ({b: n} if "{b}" in wording else {})))
        voices = (self.voices[(index + index // len(self.scores)) % len(self.voices)] for index in range(len(moves)))
        return [Case(players, next(voices), text, points=tuple(points.items())) for players, text, points in moves]

    def remark_cases(self) -> list[Case]:
        return list(self._cases(self.remarks, len(self.remarks), are_calls=False))

    def introductions(self, names: tuple[str, ...]) -> Iterator[tuple[str, str, list[str]]]:
        """Each newcomer's name and voice, with what they say at each try. Every other one starts with the bare name."""
        for seat, (name, voice) in enumerate(zip(names, cycle(self.voices))):
            forms = INTRODUCTIONS[seat % 2 :] + INTRODUCTIONS[: seat % 2]
            yield name, voice, [form.format(name) for form in forms]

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


def _sheets(split: str) -> list[Sheet]:
    return msgspec.yaml.decode(Path(__file__).with_name(f"{split}-scores.yaml").read_bytes(), type=list[Sheet])
