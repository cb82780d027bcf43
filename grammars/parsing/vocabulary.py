"""The words of one grammar, indexed by their stems, so that a template need only spell one form of each."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache

from grammars.language import Language
from grammars.parsing.settings import ParsingSettings
from grammars.templates.tree import Key
from grammars.text.folding import fold_word

MIN_PET_STEM = 3  # Letters that a pet name shares with the name.
_FIRST_SYLLABLE = re.compile(r"[^aeiouy]+(?:ou|[aeiouy])")

Index = dict[str, dict[Key, Key]]  # By the stem of a word's first piece: its key, and the same in full forms.


class Vocabulary:
    def __init__(
        self, language: Language, settings: ParsingSettings, words: Iterable[Key], players: Iterable[str]
    ) -> None:
        fold = language.spelling.fold
        self.language = language
        self.conjunction = language.spelling.signs.get("&")
        self._same = {fold(short)[0]: fold(full) for short, full in settings.same.items()}
        self.stem = _stemmer(tuple(settings.endings.items()))
        keys, fillers = set(words), set(map(fold, language.fillers))
        self.words = self._index(keys)
        self.fillers = self._index(fillers)
        self.name_keys = {fold(word) for name in players for word in name.split()}
        self.name_words = {word for key in self.name_keys for word in key}
        # The folded words of the sentences, players' names aside.
        self.own_words = {word for key in keys | fillers for word in key}.union(self._same) - self.name_words
        self._own_stems = self.stems(self.own_words)
        self.binds_next = self._spellings(settings.binds_next)
        self.binds_previous = self._spellings(settings.binds_previous)
        self.neutral = self.stems(fold(settings.neutral))
        self.padding = self.stems(fold(settings.padding))
        self.negations = self.stems(fold(settings.negations))
        self.word_ending = re.compile(rf"\w{{3}}(?:{'|'.join(settings.word_endings.split()) or '(?!)'})$")
        self._pet_endings = ["", *settings.pet_endings.split()]

    def full_forms(self, words: Iterable[str]) -> Key:
        """« J'ai » and « je ai » alike."""
        return tuple(full for word in words for full in self._same.get(word, (word,)))

    def stems(self, words: Iterable[str]) -> set[str]:
        return set(map(self.stem, self.full_forms(words)))

    def is_own(self, word: str) -> bool:
        """Whether the sentences have this word, in any form."""
        return word in self.own_words or self.stem(word) in self._own_stems

    def pet_name_of(self, word: str) -> Key | None:
        """The one player whom an unknown word may stand for, as « Nath » or « Juju » do."""
        if word in self.name_words or self.is_own(word):
            return None
        stems = [word.removesuffix(ending) for ending in self._pet_endings if word.endswith(ending)]
        named = [
            key
            for key in self.name_keys
            if any(len(stem) >= MIN_PET_STEM and key[0].startswith(stem) for stem in stems)
            or ((syllable := _FIRST_SYLLABLE.match(key[0])) and word == 2 * syllable[0])
        ]
        return named[0] if len(named) == 1 and word not in self.language.frequent_words else None

    def _spellings(self, words: str) -> dict[str, set[str]]:
        """By folded word."""
        spellings: dict[str, set[str]] = {}
        for word in words.split():
            spellings.setdefault(fold_word(word), set()).add(word)
        return spellings

    def _index(self, keys: Iterable[Key]) -> Index:
        index: Index = {}
        for key in sorted(filter(None, keys)):
            full = self.full_forms(key)
            index.setdefault(self.stem(full[0]), {})[key] = full
        return index


@cache
def _stemmer(endings: tuple[tuple[str, str], ...]) -> Callable[[str], str]:
    """One for all the grammars of a language, which have most of their words in common."""
    patterns = [(re.compile(f"(?:{old})$"), new) for old, new in endings]

    @lru_cache(maxsize=8192)
    def stem(word: str) -> str:
        for pattern, replacement in patterns:
            word = pattern.sub(replacement, word)
        return word

    return stem
