"""What a recogniser's words mean, going by their sound: a sentence, a doubt between two, or mere talk."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf

from grammars.language import Language
from grammars.parsing.grammar import WAKE, Grammar
from grammars.parsing.reading import Understanding
from grammars.phonetic.candidates import Candidate, Contest, Evidence
from grammars.phonetic.heard_words import HeardWord, heard_words, sounds_of, written
from grammars.phonetic.listening_words import listening_words
from grammars.phonetic.nearest import SentenceFinder
from grammars.phonetic.phonemes import Phonemes, cost_within
from grammars.templates.tree import Word, walk

_ALIKE_PER_PHONEME = 0.22
_ECHO_SHARE, _ECHO_PHONEMES = 0.5, 12  # An echo holds this share of a line, or this much of a long one.
_ECHO_PER_ROOT = 0.55  # So that the same call for another player is no echo.
_FASTEST_SPEECH, _SHORTEST_WORDS = 24, 3  # Phonemes a second, and those that fit in no time.
_SLOWEST_SPEECH, _HESITATION = 5, 2.0  # Phonemes a second, once so many seconds are set aside.
_LONGEST_NAME = 1.5  # Seconds that the host's name alone may take.
_MOST_ENDS = 3
_NO_EVIDENCE = Evidence()


class Ending(Enum):
    """Whether the speaker may have more to say."""

    CLOSED = auto()  # Nothing may follow, or only what can be added afterwards: another name, a reason.
    OPEN = auto()
    UNFINISHED = auto()  # The start of a sentence, and not yet one.


@dataclass(frozen=True)
class Match:
    text: str
    understanding: Understanding = field(default_factory=Understanding)
    ending: Ending = Ending.OPEN
    is_decoy: bool = False


_INVENTED = Match("")


class Interpreter:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._language = grammar.language
        self._finder = SentenceFinder(grammar)
        self._names = {word for player in grammar.players for word in self._language.spelling.fold(player)}
        wake_words = (node.spelling for node in walk(grammar.wake) if isinstance(node, Word))
        self._wake = max((self._sounds(word) for word in wake_words), key=len)

    def understand(
        self,
        text: str,
        evidence: Evidence = _NO_EVIDENCE,
        *,
        seconds: float | None = None,
        new_name: bool = False,
        awaited: frozenset[str] = frozenset(),
        only_if_addressed: bool = False,
    ) -> list[Match]:
        """One match, or one for each of several sentences said in one breath.

        Talk is a match with no readings. Words that cannot have been said in `seconds` give no match at all.
        """
        words = self._finder.words(text)
        is_invented = any(mark in text.lower() for mark in listening_words(self._language).inventions)
        if is_invented or not 0 < len(sounds_of(words)) <= _SHORTEST_WORDS + _FASTEST_SPEECH * (seconds or inf):
            return []

        # Whisper may write only the part that resembles its hint: the rest was talk.
        only_if_addressed |= len(sounds_of(words)) < _SLOWEST_SPEECH * ((seconds or 0) - _HESITATION)
        if sounds_of(words) == self._wake and (seconds or 0) > _LONGEST_NAME:
            return []

        def match(part: list[HeardWord]) -> Match:
            return self._match(part, evidence if part is words else _NO_EVIDENCE, new_name, awaited)

        whole = Match(written(words)) if only_if_addressed else match(words)
        if whole is _INVENTED:
            return []
        if whole.understanding.readings or whole.is_decoy:
            return [whole]
        for part in self._from_wake_word(words):
            if (found := match(part)).understanding.readings:
                return [found]
        return [whole] if only_if_addressed else _in_a_row(words, match) or [whole]

    def corroborates(self, text: str, sentence: str, tolerance: float, *, within: bool = False) -> bool:
        """Whether a second transcript sounds like the sentence, and adds no word that would make it talk.

        With `within`, it need only hold the sentence somewhere.
        """
        sounds, others = self._sounds(sentence), self._sounds(text)
        if within:
            return cost_within(sounds, others) <= tolerance * len(sounds)
        if self._weighty(text) - self._weighty(sentence):
            return False
        return max(cost_within(sounds, others), cost_within(others, sounds)) <= tolerance * len(sounds)

    def is_weighty(self, text: str) -> bool:
        """Whether it has a word that turns a call into talk."""
        return bool(self._weighty(text))

    def _weighty(self, text: str) -> set[str]:
        fold = self._language.spelling.fold
        return set(fold(text)) & set(fold(listening_words(self._language).weighty))

    def _sounds(self, text: str) -> Phonemes:
        return sounds_of(heard_words(self._language, text))

    def _match(self, words: list[HeardWord], evidence: Evidence, new_name: bool, awaited: frozenset[str]) -> Match:
        text = written(words)
        as_written = self._grammar.read(text)
        is_plain = evidence.is_sure and any(
            not reading.has("name") and (not awaited or reading.intent in awaited)
            for reading in as_written.readings[:1]
        )
        contest = Contest(self._grammar, self._finder.find(words, new_name, only_near=is_plain), awaited, evidence)
        best = contest.winner
        names_someone = new_name and any(reading.has("name") for reading in as_written.readings[:1])
        if contest.is_invented and not (names_someone and any(word.mark == "," for word in words)):
            return Match(text, is_decoy=True) if best and best.meaning is None else _INVENTED
        if best is None:
            if names_someone and contest.is_garbled:
                return Match(text)
            # Out of seating, any unknown word reads as a name: the start of a sentence is likelier.
            if contest.is_unfinished and all(reading.has("name") for reading in as_written.readings):
                return Match(text, as_written, Ending.UNFINISHED)
            return Match(text, as_written)
        if best.meaning is None:
            is_exact = any(not reading.has("name") for reading in as_written.readings)
            return Match(text, as_written) if is_exact else Match(text, is_decoy=True)
        said = text if best.understanding == as_written else best.sentence.text
        return Match(said, best.understanding, self._ending(best))

    def _ending(self, best: Candidate) -> Ending:
        words = heard_words(self._language, best.sentence.text)
        if words[-1].mark in (",", "...", "…") or best.meaning is None or best.meaning.intent == WAKE:
            return Ending.OPEN
        first, last = (word.key[-1] in self._names for word in (words[0], words[-1]))
        is_call = first != last and (last or not best.numbers)  # « Tom pose cinq… » is not over.
        return Ending.CLOSED if is_call or not best.sentence.can_go_on else Ending.OPEN

    def _from_wake_word(self, words: list[HeardWord]) -> Iterator[list[HeardWord]]:
        """Where a sentence for the host may lie in chatter: from its name to a punctuation mark, longest first."""
        for start, word in enumerate(words):
            if cost_within(self._wake, word.sounds) <= _ALIKE_PER_PHONEME * len(self._wake):
                ends = [end for end in range(start + 2, len(words)) if words[end - 1].mark]
                yield from (words[start:end] for end in [len(words), *reversed(ends[:_MOST_ENDS])])


def sounds_like(language: Language, heard_text: str, spoken_text: str) -> bool:
    """Whether what was heard is the spoken line, or a good part of it: the host's own echo."""
    heard, spoken = sounds_of(heard_words(language, heard_text)), sounds_of(heard_words(language, spoken_text))
    if not heard or len(heard) < min(_ECHO_SHARE * len(spoken), _ECHO_PHONEMES):
        return False
    return cost_within(heard, spoken) <= min(_ALIKE_PER_PHONEME * len(heard), _ECHO_PER_ROOT * len(heard) ** 0.5)


def _in_a_row(words: list[HeardWord], match: Callable[[list[HeardWord]], Match]) -> list[Match]:
    """Sentences with no pause between them, if every one of them is understood."""
    ends = [index + 1 for index, word in enumerate(words[:-1]) if word.mark in (".", "!", "?")]
    matches = []
    for start, end in zip([0, *ends], [*ends, len(words)], strict=True) if ends else []:
        matches.append(match(words[start:end]))
        readings = matches[-1].understanding.readings
        if not readings or readings[0].has("name"):
            return []
    return matches
