"""What is made of some words: act on their readings, ask about them, or ignore them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from grammars.parsing.grammar import Grammar
from grammars.parsing.reading import Reading, Understanding
from grammars.phonetic.heard_words import HeardWord, heard_words, sounds_of
from grammars.phonetic.listening_words import in_force
from grammars.phonetic.numbers import numbers_in
from grammars.phonetic.tuning import TUNING
from grammars.templates.tree import Slots, Value


@dataclass(frozen=True)
class Context:
    """What is known besides the words."""

    awaited: frozenset[str] = frozenset()
    new_name: bool = False
    seconds: float = 0.0  # Of speech.
    speech: float = 1.0  # The share of it that is surely speech.

    def awaits(self, understanding: Understanding) -> bool:
        return any(one.intent in self.awaited or (self.new_name and one.has("name")) for one in understanding.readings)


class Ending(Enum):
    """Whether the speaker may have more to say."""

    CLOSED = auto()  # A whole call. Only what can be added afterwards may follow: another name, a reason.
    OPEN = auto()
    UNFINISHED = auto()  # The start of a sentence, or so little that it may be: « et Karim… ».


@dataclass(frozen=True)
class Decision:
    """To act on the readings; to ask, if they are unsure; to ignore the words, if there are none."""

    text: str  # Empty for a sound with no words in it.
    understanding: Understanding = field(default_factory=Understanding)
    ending: Ending = Ending.OPEN
    is_talk: bool = False  # The words are known to be no move, as a negation or a threat is.
    has_negation: bool = False
    is_legible: bool = True  # The best words stand out from the others. A laugh is written in many ways.
    is_settled: bool = False  # Rescoring the usual sentences could not make it any better.
    why: str = ""

    @property
    def meaning(self) -> Reading | None:
        return next(iter(self.understanding.readings), None)

    @property
    def is_sure(self) -> bool:
        return self.meaning is not None and not self.meaning.unsure

    def asking(self, why: str) -> "Decision":
        readings = tuple(replace(reading, unsure=True) for reading in self.understanding.readings)
        return replace(self, understanding=replace(self.understanding, readings=readings), why=f"{self.why}; {why}")


def taking(grammar: Grammar, text: str, understanding: Understanding, why: str) -> Decision:
    """Takes the words as they read. If a key word came more often than a name, two people called at once."""
    meaning, keys = understanding.readings[0], key_words(grammar, text)
    decision = Decision(text, understanding, _ending(grammar, text, meaning), why=why)
    times = Counter(word.sounds for word in keys)
    if spare := next((word for word in keys if times[word.sounds] > len(meaning.texts("player")) > 0), None):
        # Read once this call is made, the spare key word has the host ask for the name that was drowned.
        readings = (replace(meaning, rest=spare.spelling),)
        return replace(decision, understanding=replace(understanding, readings=readings)).asking("two callers")
    return decision


def gist(grammar: Grammar, reading: Reading, understanding: Understanding) -> tuple[str, Slots]:
    """What sentences that mean the same have in common.

    « Léa, 20 points » fits a score and a deal of tarot, and which comes first changes with the wording.
    """
    fallbacks = {intent for section in in_force(grammar.language, grammar.game) for intent in section.fallbacks}

    def stakes(one: Reading) -> tuple[bool, list[Value]]:
        return one.unsure, [value for _, value in one.slots if isinstance(value, int) or value in grammar.players]

    alike = (one for one in understanding.readings if one.intent not in fallbacks and stakes(one) == stakes(reading))
    reading = next(alike, reading) if reading.intent in fallbacks else reading
    return reading.intent, reading.slots


def key_words(grammar: Grammar, text: str) -> list[HeardWord]:
    """The long and rare ones. « Pénalité » is seldom said by chance, but « mauvais doigt » is close to much talk."""
    language = grammar.language
    everyday = language.frequent_words.union(*map(language.spelling.fold, grammar.players))
    words = (word for word in heard_words(language, text) if not everyday.issuperset(word.key))
    return [word for word in words if len(word.sounds) >= TUNING.short_sentence]


def listed(scored: Iterable[tuple[str, float]]) -> str:
    """For the trace."""
    return ", ".join(f"« {text} » {score:.2f}" for text, score in list(scored)[:3]) or "none"


def _ending(grammar: Grammar, text: str, meaning: Reading) -> Ending:
    language = grammar.language
    names = {word for player in grammar.players for word in language.spelling.fold(player)}
    words = heard_words(language, text)
    first, last = words[0].key[0] in names, words[-1].key[-1] in names
    if first == last or (first and numbers_in(meaning)):  # « Tom pose cinq… » is not over.
        return Ending.OPEN
    is_mere_name = len(sounds_of(word for word in words if not names.issuperset(word.key))) <= TUNING.slight_words
    return Ending.UNFINISHED if last and is_mere_name and not numbers_in(meaning) else Ending.CLOSED
