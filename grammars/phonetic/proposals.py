"""The sentences that the careful ear weighs: those that it wrote, and those that sound near either ear's words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from math import inf
from typing import NamedTuple

from grammars.parsing.reading import Understanding
from grammars.parsing.syntax import Kind
from grammars.phonetic.decision import Context, Decision, gist
from grammars.phonetic.heard_words import HeardWords, heard_words, sounds_of, text_sounds
from grammars.phonetic.listening_words import SEATING_ONLY
from grammars.phonetic.numbers import as_meant, have_same_numbers, in_digits, numbers_in
from grammars.phonetic.phonemes import cost_between
from grammars.phonetic.search import Search, needs_no_search
from grammars.phonetic.tuning import ODDS, TUNING

Scored = Sequence[tuple[str, float]]  # Texts with their log probabilities.
Score = Callable[[list[tuple[str, ...]]], Sequence[float] | None]  # Takes each sentence's spellings. None if too late.


class QuickOpinion(NamedTuple):
    words: list[str]  # What the quick ear wrote, the likeliest first.
    decision: Decision


SURE = 2
NO_OPINION = QuickOpinion([], Decision(""))


@dataclass(frozen=True)
class Proposal:
    text: str
    understanding: Understanding
    meaning: object  # Sentences that mean the same share it. None for talk.
    likelihood: float  # log P(text | sound).
    distances: list[tuple[float, float]]  # To each text that may misspell it: that likelihood, and the phonemes apart.
    quick_distance: float  # Phonemes from the quick ear's words.
    quick_verdict: int  # SURE if the quick ear would act on this meaning, 1 if it would ask, else 0.
    is_seconded: bool  # That ear had only these numbers in mind, whatever it made of them.
    is_rewritten: bool  # The engine wrote other digits, which it is known to write for these.
    has_one_ear: bool
    phonemes: int
    is_usual: bool
    is_awaited: bool
    is_unprompted: bool  # An answer that nobody awaits, or a sound that may be a laugh.
    has_unlisted_name: bool

    @property
    def numbers(self) -> list[int]:
        return [number for reading in self.understanding.readings[:1] for number in numbers_in(reading)]

    @property
    def has_number(self) -> bool:
        return bool(self.numbers)

    @property
    def is_unsure(self) -> bool:
        return any(reading.unsure for reading in self.understanding.readings[:1])


def proposals(
    search: Search, transcript: Scored, score: Score, context: Context, opinion: QuickOpinion
) -> list[Proposal]:
    """What the engine wrote comes first. Nothing, if it was too late to weigh the quick ear's move."""
    language = search.grammar.language
    quick_words = [heard_words(language, text) for text in opinion.words]

    def agreements(text: str) -> list[bool]:
        words = heard_words(language, text)
        return [have_same_numbers(language, other, words) for other in quick_words] or [False]

    said = [(search.said_to_the_host(text), likelihood) for text, likelihood in transcript]
    written = [
        (way, likelihood)
        for text, likelihood in said
        for way in dict.fromkeys([max(as_meant(language, text), text, key=lambda it: any(agreements(it))), text])
    ]
    rewritten = {text for text, _ in written} - {text for text, _ in said}
    readings, quick_reading = search.read_exactly(written[0][0], context).readings[:1], opinion.decision.meaning
    is_an_order = quick_reading is not None and not quick_reading.has("name")
    if context.new_name and any(map(search.unlisted_names, readings)) and not is_an_order:
        opinion = NO_OPINION  # That ear can only write the names on its list, and would bend this one.
    quick, quick_meaning = opinion.words, _meaning(search, opinion.decision.understanding, context)
    unwritten = _unwritten(search, [text for text, _ in written], opinion, context)
    scores = unwritten and score([_spellings(search, text, context) for text in unwritten])
    if scores is None and quick_meaning:
        return []
    written_sounds = [
        (text_sounds(language, text), likelihood, _is_taken(search, text, context)) for text, likelihood in written
    ]

    def proposal(text: str, likelihood: float) -> Proposal:
        understanding, words = search.read_exactly(text, context), heard_words(language, text)
        sounds, readings = sounds_of(words), understanding.readings
        is_answer = bool(readings) and search.grammar.kinds[readings[0].intent] == Kind.ANSWER
        to_written = ((chance, cost_between(sounds, other), is_taken) for other, chance, is_taken in written_sounds)
        return Proposal(
            text,
            understanding,
            meaning := _meaning(search, understanding, context),
            likelihood,
            [(chance, apart) for chance, apart, is_taken in to_written if not (apart and is_taken)],
            min((cost_between(sounds, text_sounds(language, other)) for other in quick), default=0.0),
            (meaning is not None and meaning == quick_meaning) * (1 + opinion.decision.is_sure),
            all(agreements(text)),
            text in rewritten,
            not quick,
            len(sounds),
            search.usual.is_one(words, context.awaited)
            or (context.new_name and any(one.has("name") for one in readings[:1])),
            any(reading.intent in context.awaited for reading in readings),
            (is_answer and not context.awaits(understanding)) or context.speech < TUNING.min_speech,
            bool(readings and search.unlisted_names(readings[0])),
        )

    return [proposal(*one) for one in (*written, *zip(unwritten, scores or [-inf] * len(unwritten), strict=True))]


def _is_taken(search: Search, text: str, context: Context) -> bool:
    """Words that are a sentence as they stand are no misspelling of another."""
    readings = search.read_exactly(text, context).readings[:1]
    return any(not one.unsure and one.intent not in SEATING_ONLY and not search.unlisted_names(one) for one in readings)


def _unwritten(search: Search, written: list[str], opinion: QuickOpinion, context: Context) -> list[str]:
    """Those that the grammar knows: the quick ear's, the answers for a short reply, then any that sound near."""
    language, texts = search.grammar.language, [opinion.decision.text, *opinion.words]
    if not needs_no_search(search.read_exactly(written[0], context), context):
        hypotheses = (heard_words(language, text) for text in (*written[: ODDS.max_searched], *opinion.words[:1]))
        searched = list({sounds_of(words): words for words in hypotheses}.values())
        answers = (search.usual.answers(words, context.awaited).items() for words in searched)
        texts += _nearest((forms.spoken, cost) for forms, cost in chain(*answers))[: ODDS.max_answers]
        texts += _nearest(pair for words in searched if words for pair in _near(search, words, context))
    distinct = {language.spelling.fold(text): "" for text in written}
    for text in texts:
        distinct.setdefault(language.spelling.fold(text), text)
    read = ((text, search.read_exactly(text, context)) for text in distinct.values() if text)
    return list(islice((text for text, one in read if one.is_talk or _meaning(search, one, context)), ODDS.max_scored))


def _near(search: Search, words: HeardWords, context: Context) -> Iterator[tuple[str, float]]:
    yield from ((forms.spoken, cost) for forms, cost in search.usual.near([words]).items())
    for sentence in search.near(words, context):
        if sentence.intents and sentence.cost <= ODDS.max_distance * len(sounds_of(words)):
            yield from ((sentence.whole, sentence.cost), (sentence.text, sentence.cost))


def _nearest(distances: Iterable[tuple[str, float]]) -> list[str]:
    return list(dict.fromkeys(text for text, _ in sorted(distances, key=lambda pair: pair[1])))


def _spellings(search: Search, text: str, context: Context) -> tuple[str, ...]:
    """With its numbers in words, and in digits."""
    readings = search.read_exactly(text, context).readings
    return tuple(dict.fromkeys([text, *(in_digits(search.grammar.language, text, one) for one in readings[:1])]))


def _meaning(search: Search, understanding: Understanding, context: Context) -> object:
    """New names that sound alike are one. Lone names fit any sound, and are talk except while seating."""
    grammar, readings = search.grammar, understanding.readings
    awaited = (one for one in readings if one.intent in context.awaited or (context.new_name and one.has("name")))
    moves = (one for one in readings if one.intent not in SEATING_ONLY)
    if (reading := next(awaited, None) or next(moves, None)) is None:
        return None
    if reading.has("name"):
        return tuple(text_sounds(grammar.language, name) for name in reading.texts("name"))
    return gist(grammar, reading, understanding)
