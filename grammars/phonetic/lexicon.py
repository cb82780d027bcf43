"""One grammar's words, as the search by sound needs them."""

from functools import lru_cache

from grammars.language import Language
from grammars.parsing.grammar import Grammar
from grammars.phonetic.espeak import before_a_vowel
from grammars.phonetic.heard_words import text_sounds
from grammars.phonetic.listening_words import listening_words
from grammars.phonetic.phonemes import Phonemes, weight
from grammars.phonetic.word_spotter import WordSpotter
from grammars.templates.tree import Node, Tagged, Word, walk


class Lexicon:
    def __init__(self, grammar: Grammar, sentences: list[Node]) -> None:
        language, nodes = grammar.language, list(walk(*sentences))
        self.values = _spellings(*(node for node in nodes if isinstance(node, Tagged) and node.slots))
        self.fillers = {text_sounds(language, filler): filler for filler in language.fillers if " " not in filler}
        self.known = (language.frequent_words | grammar.vocabulary.own_words) - language.word_like_names
        spellings = {node.spelling for node in nodes if isinstance(node, Word)}
        ways = [(word, way) for word in spellings for way in sorted(pronunciations(language, word))]
        self.spotter = WordSpotter(ways)
        # The words so slight that they may go unheard, names and numbers aside, and what it costs to lose each.
        counted = language.number_words | grammar.vocabulary.name_words
        costs = (
            (word, sum(map(weight, way))) for word, way in ways if counted.isdisjoint(language.spelling.fold(word))
        )
        self.slight = {word: cost for word, cost in costs if cost <= 1}


@lru_cache(maxsize=8192)
def pronunciations(language: Language, word: str) -> frozenset[Phonemes]:
    others = listening_words(language).pronunciations.get(word.lower(), [])
    ways = {text_sounds(language, way) for way in [word, *others]} | {before_a_vowel(word, language)}
    return frozenset(ways - {()})


@lru_cache(maxsize=2)
def first_names(language: Language) -> dict[tuple[str, ...], str]:
    """Common first names, by their folded words."""
    return {language.spelling.fold(name): name for name in listening_words(language).first_names.split()}


@lru_cache(maxsize=1)
def first_name_spotter(language: Language) -> WordSpotter:
    return WordSpotter((name, text_sounds(language, name)) for name in first_names(language).values())


def _spellings(*roots: Node) -> set[str]:
    return {node.spelling for node in walk(*roots) if isinstance(node, Word)}
