"""One grammar's words, sorted by the part that they play in matching by sound."""

from functools import lru_cache

from grammars.language import Language
from grammars.parsing.grammar import Grammar
from grammars.phonetic.espeak import before_a_vowel, pronounce
from grammars.phonetic.heard_words import heard_words, sounds_of
from grammars.phonetic.listening_words import listening_words, sound_alike_decoys
from grammars.phonetic.word_spotter import WordSpotter
from grammars.templates.tree import Node, Tagged, Word, walk

_USUAL_NUMBERS = range(1, 5)
_LONG = 4  # Phonemes.


class Lexicon:
    """Sets of `str` hold spellings, as the templates write them; the others hold folded words."""

    def __init__(self, grammar: Grammar) -> None:
        language, listening = grammar.language, listening_words(grammar.language)
        fold = language.spelling.fold
        self.decoys = sound_alike_decoys(grammar)
        nodes = list(walk(grammar.wake, self.decoys, *grammar.intents.values()))
        spellings = _spellings(*nodes)
        sounds = {word: sounds_of(heard_words(language, word)) for word in [*spellings, *language.fillers]}

        self.sounds = sounds
        self.by_key = {fold(word): word for word in sorted(spellings)}
        self.lower_case = {word.lower() for word in spellings}
        self.known = language.frequent_words | grammar.vocabulary.own_words
        self.weighty = set(fold(listening.weighty))
        self.wake = _spellings(grammar.wake)
        self.values = _spellings(*(node for node in nodes if isinstance(node, Tagged) and node.slots))
        self.names = names = {word for player in grammar.players for word in player.split()}
        self.numbers = {word for word in self.values if language.number_words.issuperset(fold(word))}
        self.slight = {word for word in spellings - names - self.numbers if len(sounds[word]) == 1}
        # A small word that may be passed over counts only as written: by sound, it would swallow anything.
        self.asides = {fold(aside) for aside in [*language.fillers, *language.openers, *language.closers]}
        self.grunts = {pronounce(word, language.code): word for word in [*language.openers, *language.fillers]}
        self.grunts = {sound: word for sound, word in self.grunts.items() if len(sound) == 1}
        self.long_fillers = {word for word in language.fillers if len(sounds[word]) >= _LONG}

        others = {fold(word): ways for word, ways in listening.pronunciations.items()}
        pronunciations = {(word, sounds[word]) for word in spellings | self.long_fillers}
        for word in spellings:
            pronunciations.add((word, before_a_vowel(word, language.code) or sounds[word]))
            pronunciations |= {(word, sounds_of(heard_words(language, way))) for way in others.get(fold(word), [])}
        self.spotter = WordSpotter(pronunciations, lax=names | {language.spelling.number(n) for n in _USUAL_NUMBERS})


@lru_cache(maxsize=1)
def first_name_spotter(language: Language) -> WordSpotter:
    names = listening_words(language).first_names.split()
    return WordSpotter(((name, sounds_of(heard_words(language, name))) for name in names), lax=set())


def _spellings(*roots: Node) -> set[str]:
    return {node.spelling for node in walk(*roots) if isinstance(node, Word)}
