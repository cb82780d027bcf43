"""The sentences that a recogniser's words may stand for: the words as written, and those that sound near."""

import re
from functools import lru_cache, partial
from itertools import filterfalse, takewhile

from grammars.language import DECOY, Language
from grammars.parsing.grammar import WAKE, Grammar
from grammars.parsing.reading import Reading, Understanding
from grammars.phonetic.as_written import read_as_written
from grammars.phonetic.decision import Context
from grammars.phonetic.heard_words import HeardWords, heard_words, text_sounds
from grammars.phonetic.lexicon import first_names
from grammars.phonetic.listening_words import SPELL, host_name, listening_words, negation_words, sound_alike_decoys
from grammars.phonetic.nearest import Sentence, SentenceFinder
from grammars.phonetic.tuning import TUNING
from grammars.phonetic.usual import UsualSentences
from grammars.templates.tree import EMPTY, Choice, Node, Sequence

MAX_WORDS_IN_TALK = 8
_SOUND_EFFECT = re.compile(r"\[[^]]*\]|\([^)]*\)|\*[^*]*\*")  # As in subtitles: « [Musique] ».


class Search:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.usual = UsualSentences(grammar)
        maybe_wake, decoys = Choice([EMPTY, grammar.wake]), sound_alike_decoys(grammar)
        sentences: dict[str, Node] = {intent: Sequence([maybe_wake, body]) for intent, body in grammar.intents.items()}
        sentences |= {DECOY: Choice([sentences.get(DECOY, Choice([])), decoys]), WAKE: grammar.wake}
        self._finder = SentenceFinder(grammar, sentences)
        self._find = lru_cache(maxsize=8)(self._finder.find)  # Rescored words come again.
        self._decoys = SentenceFinder(grammar, {DECOY: decoys})
        self.read = lru_cache(maxsize=256)(partial(read_as_written, grammar))

    def said_to_the_host(self, text: str) -> str:
        """In mid-talk, the host's name starts a sentence of its own."""
        language = self.grammar.language
        text = spoken_part(language, text)
        name = re.search(rf"\b{re.escape(host_name(language))}\W+\w\S*\W+\w", text, re.IGNORECASE)
        if name is None or self._is_sure(text):
            return text
        words = text[name.start() :].split()
        if len(text_sounds(language, text)) > TUNING.max_phonemes:  # The talk may go on after it, too.
            for length in range(min(len(words), MAX_WORDS_IN_TALK), 2, -1):
                is_hedged = self.has_negation(heard_words(language, " ".join(words[length:][:2])))
                if not is_hedged and self._is_sure(sentence := " ".join(words[:length])):
                    return sentence
        return " ".join(words)

    def read_exactly(self, text: str, context: Context) -> Understanding:
        """As typed, but for the talk that only sounds like a move, and for letters, which any sound is made of."""
        words = heard_words(self.grammar.language, text)
        if words and len(words) in self._decoys.whole_at(words):
            return Understanding(is_talk=True)
        exact = self.read(text) if words else Understanding()
        is_spelling = bool(exact.readings) and exact.readings[0].intent == SPELL
        return Understanding() if is_spelling and not context.new_name else exact

    def near(self, words: HeardWords, context: Context) -> list[Sentence]:
        """Nearest first."""
        if sum(len(word.sounds) for word in words) > TUNING.max_phonemes:
            return []
        found = list(filterfalse(self._is_scrap, self._find(words, context.new_name)))[: TUNING.max_candidates]
        return list(takewhile(lambda sentence: sentence.cost < found[0].cost + TUNING.beam / 2, found))

    def _is_sure(self, text: str) -> bool:
        return any(not reading.unsure for reading in self.read(text).readings[:1])

    def _is_scrap(self, sentence: Sentence) -> bool:
        """Some short sentence is near a part of any talk: « oui » in « qui distribue ? »."""
        own, around = (len(text_sounds(self.grammar.language, text)) for text in (sentence.text, sentence.around))
        return own < min(around, TUNING.short_sentence)

    def is_a_sentence(self, words: HeardWords) -> bool:
        """To the letter, with no word that the parser has to pass over."""
        return len(words) in self._finder.whole_at(words)

    def has_negation(self, words: HeardWords) -> bool:
        negations = negation_words(self.grammar.language)
        return any(negations.intersection(word.key) for word in words)

    def unlisted_names(self, reading: Reading) -> list[str]:
        """The words of its new names that are not common first names."""
        language = self.grammar.language
        words = [word for name in reading.texts("name") for word in name.split()]
        return [word for word in words if language.spelling.fold(word) not in first_names(language)]


def needs_no_search(exact: Understanding, context: Context) -> bool:
    """Known talk, or just the kind of sentence that is expected."""
    if exact.is_talk:
        return not context.awaited
    if not exact.readings or exact.readings[0].unsure or exact.readings[0].has("name"):
        return False
    return not context.awaited or context.awaits(exact)


def spoken_part(language: Language, text: str) -> str:
    """Recognisers that learnt from subtitles write sound effects, and credits where there is only noise."""
    is_invented = any(mark in text.lower() for mark in listening_words(language).inventions)
    return "" if is_invented else _SOUND_EFFECT.sub(" ", text).strip()
