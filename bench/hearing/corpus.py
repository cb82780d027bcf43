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
    game: str = "trou"
    before: tuple[str, ...] = ("c'est parti",)  # Typed first.


def guess_case(table: tuple[str, ...], voice: str, text: str, guess: int) -> Case:
    """A « Je devine » to which `guess` is the right answer."""
    holes = 1 if guess >= 0 else 4
    before = ("c'est parti", f"je devine chez {table[1]}", f"{holes} trous", f"ma carte vaut {holes + guess}")
    return Case("guesses", table, voice, text, guess=guess, game="kartatrou", before=before)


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
                yield guess_case(table, voice, text, _CORPUS[kind][wording])
                continue
            names = dict(zip("abc", chance.sample(table, 3), strict=True))
            if kind == "commands":
                game, *before = (line.format(**names) for line in _CORPUS[kind][wording])
                yield Case(kind, table, voice, wording.format(**names), game=game, before=tuple(before))
                continue
            called = [name for slot, name in names.items() if kind == "calls" and f"{{{slot}}}" in wording]
            yield Case(kind, table, voice, wording.format(**names), frozenset(called))
