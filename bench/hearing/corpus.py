"""The benchmark's utterances: who says what at which table, and what should come of it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

_CORPUS = yaml.safe_load(Path(__file__).with_name("corpus.yaml").read_text(encoding="utf-8"))
SPLITS = tuple(_CORPUS["splits"])


@dataclass(frozen=True)
class Case:
    kind: str
    table: tuple[str, ...]
    voice: str
    text: str
    penalised: frozenset[str] = frozenset()
    guess: int | None = None


def cases(split: str) -> Iterator[Case]:
    plan = _CORPUS["splits"][split]
    for kind, count in plan["counts"].items():
        chance = random.Random(f"{split} {kind}")
        wordings = list(_CORPUS[kind])
        for index in range(count):
            table = tuple(chance.choice(plan["tables"]))
            voice = plan["voices"][index % len(plan["voices"])]
            wording = wordings[index % len(wordings)]
            if kind == "guesses":
                text = wording if wording.endswith(".") else chance.choice(_CORPUS["guess forms"]).format(wording)
                yield Case(kind, table, voice, text, guess=_CORPUS[kind][wording])
                continue
            names = dict(zip("abc", chance.sample(table, 3), strict=True))
            called = [name for slot, name in names.items() if kind == "calls" and f"{{{slot}}}" in wording]
            yield Case(kind, table, voice, wording.format(**names), frozenset(called))
