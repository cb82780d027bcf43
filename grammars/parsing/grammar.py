"""All that can be heard in one language, during one game, at one table of names."""

import re
from contextlib import suppress
from functools import lru_cache

from grammars.language import DECOY, Language
from grammars.parsing.clauses import Candidate, Verdict
from grammars.parsing.cues import cued_readings
from grammars.parsing.loose import loose_readings
from grammars.parsing.matcher import TooComplexError
from grammars.parsing.parts import HARMLESS, Chart, Role
from grammars.parsing.ranking import candidates, chosen
from grammars.parsing.reading import Reading, Understanding
from grammars.parsing.syntax import WAKE, Kind, Syntax

__all__ = ["WAKE", "Grammar", "grammar_for"]

_THOUSANDS = re.compile(r"(?<=\d) (?=\d{3}\b)")


class Grammar(Syntax):
    def read(self, text: str) -> Understanding:
        """What the text may be said for, best first. Case and punctuation help to tell names and numbers apart."""
        chart = Chart(self, text)
        if self._is_complete(understood := self.understand(chart)):
            return understood
        if _THOUSANDS.search(text):  # « Léa 20 150 pour Hugo » holds two numbers.
            parted = self.understand(Chart(self, _THOUSANDS.sub(", ", text)))
            if self._is_complete(parted):
                return parted
        with suppress(TooComplexError):
            if loose := loose_readings(chart, text):
                others = [reading for reading in understood.readings if reading.intent not in self.whole]
                is_named = any(chart.ends(self.wake, start) for start in range(chart.length))
                return Understanding((*loose, *others), addressed=is_named)
        return understood

    def _is_complete(self, understood: Understanding) -> bool:
        """A bare list of names is no proof that the sentence was understood."""
        sure = (reading.intent for reading in understood.readings if not reading.unsure)
        return any(intent in self.whole or self.kinds[intent] != Kind.ANSWER for intent in sure)

    def warm_up(self) -> None:
        """Builds the indexes for which the first sentence would otherwise wait."""
        self.read(self.language.wake[0])

    def understand(self, chart: Chart) -> Understanding:
        try:
            ranked = candidates(chart)
            readings = self._readings(chart, chosen(chart, ranked))
            parts = chart.after[0].parts
            is_named = any(chart.ends(self.wake, start) for start in range(chart.length))
        except TooComplexError:
            return Understanding()
        opening = next((part.role for part in parts if part.role == Role.WAKE or part.role not in HARMLESS), None)
        is_talk = any(clause.intent == DECOY for clause in chart.clauses)
        is_talk |= any(candidate.verdict == Verdict.TALK for candidate in ranked)
        return Understanding(
            tuple(readings),
            addressed=opening == Role.WAKE or (is_named and bool(readings)),
            is_talk=is_talk and not readings,
        )

    def _readings(self, chart: Chart, kept: list[Candidate]) -> list[Reading]:
        """The sure ones, then the unsure ones by the words that they hold. With no sure clause, cues are tried too."""
        sure = [candidate for candidate in kept if candidate.verdict == Verdict.SURE]
        unsure = [(it.clause.end - it.clause.start, it.reading) for it in kept if it.verdict != Verdict.SURE]
        if not any(it.clause.is_spelt_out and self.kinds[it.clause.intent] != Kind.ANSWER for it in sure):
            unsure += cued_readings(chart)
        readings = {candidate.clause.intent: candidate.reading for candidate in sure}
        for _, reading in sorted(unsure, key=lambda pair: -pair[0] - len(pair[1].slots) / 2):
            readings.setdefault(reading.intent, reading)
        return list(readings.values())


@lru_cache(maxsize=2)
def grammar_for(
    language: Language, game: str | None, players: tuple[str, ...], titles: tuple[str, ...] = ()
) -> Grammar:
    return Grammar(language, game, players, titles)
