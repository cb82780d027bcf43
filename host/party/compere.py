"""Chooses among a line's wordings, so that the host explains a thing once and does not repeat itself."""

from collections import defaultdict
from dataclasses import replace
from random import Random

from grammars.replies import Phrasebook
from host.events import Say


class Compere:
    """Each line's wordings are dealt like a pack of cards: all of them before any comes back."""

    def __init__(self, phrasebook: Phrasebook, seed: int | None, terse: bool = False) -> None:
        self.terse = terse  # Only the bare facts: plain wordings, and no remarks.
        self._phrasebook = phrasebook
        self._seed = Random(seed).random()
        self._said: defaultdict[str, int] = defaultdict(int)
        self._dealt: dict[str, list[int]] = {}
        self._familiar: set[str] = set()

    def take_as_explained(self, file: str) -> None:
        """The table knows this game, so even the first time is brief."""
        self._familiar.add(file)

    def word(self, says: list[Say]) -> list[Say]:
        """What is really said, each with its form. One that has a form already keeps it."""
        worded = []
        for say in says:
            if say.remark and self.terse:
                continue
            if say.form is None:
                key = say.line.key
                say = replace(say, form=self.coming(key, 1)[0])
                self._said[key] += 1
                del self._dealt.get(key, [])[:1]
            if self._phrasebook.forms(say.line.key)[say.form or 0]:
                worded.append(say)
        return worded

    def coming(self, key: str, count: int) -> list[int]:
        """The forms that the line will take the next times, so that they can be rendered ahead."""
        forms = list(range(len(self._phrasebook.forms(key))))
        if self._phrasebook.explains(key):
            if not self._said[key] and key.partition(".")[0] not in self._familiar:
                return forms[:1]
            del forms[0]
        if self.terse or len(forms) == 1:
            return forms[:1]
        dealt = self._dealt.setdefault(key, [])
        while len(dealt) <= count:  # One more than is needed, so that the next pack sees the end of this one.
            shuffler = Random(f"{self._seed} {key} {self._said[key] + len(dealt)}")
            first = shuffler.choice([form for form in forms if form != dealt[-1]]) if dealt else forms[0]
            dealt += [first, *shuffler.sample([form for form in forms if form != first], len(forms) - 1)]
        return dealt[:count]
