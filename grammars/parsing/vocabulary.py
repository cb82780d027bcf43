"""The words of one grammar, indexed for reading an utterance."""

from collections.abc import Iterable

from grammars.language import Language
from grammars.templates.tree import Key


class Vocabulary:
    def __init__(self, language: Language, words: Iterable[Key], players: Iterable[str]) -> None:
        fold = language.spelling.fold
        self.language = language
        self.words = _by_first_word(words)
        self.fillers = _by_first_word(map(fold, language.fillers))
        keys = [key for index in (self.words, self.fillers) for keys in index.values() for key in keys]
        # The folded words of the sentences, players' names aside.
        self.own_words = {word for key in keys for word in key} - {word for name in players for word in fold(name)}


def _by_first_word(keys: Iterable[Key]) -> dict[str, set[Key]]:
    index: dict[str, set[Key]] = {}
    for key in keys:
        index.setdefault(key[0], set()).add(key)
    return index
