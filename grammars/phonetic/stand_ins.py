"""Common words that sound like a first name, for an engine whose vocabulary lacks it: « ma elle ouais ne »."""

from collections.abc import Callable
from functools import lru_cache
from math import inf

from grammars.language import Language
from grammars.phonetic.heard_words import text_sounds
from grammars.phonetic.listening_words import listening_words, negation_words
from grammars.phonetic.tuning import TUNING
from grammars.phonetic.word_spotter import WordSpotter


def stand_in(language: Language, name: str, knows: Callable[[str], bool]) -> str:
    """Two words at least, as a single one would turn that word into the name. Empty if there are none."""
    sounds = text_sounds(language, name)
    best: list[tuple[float, tuple[str, ...]]] = [(inf if end else 0.0, ()) for end in range(len(sounds) + 1)]
    for start, here in enumerate(_spotter(language).spot(sounds)):
        cost_so_far, words = best[start]
        for word in filter(knows, here):
            for cost, end in here[word]:
                if start or end < len(sounds):
                    best[end] = min(best[end], (cost_so_far + cost + TUNING.respelt_word, (*words, word)))
    return " ".join(best[-1][1])


@lru_cache(maxsize=1)
def _spotter(language: Language) -> WordSpotter:
    """Without negations, which would turn a call into talk."""
    lists, negations = listening_words(language), negation_words(language)
    words = {*lists.frequent.split(), *lists.first_names.lower().split()}
    usable = (word for word in words if not negations.intersection(language.spelling.fold(word)))
    return WordSpotter((word, text_sounds(language, word)) for word in usable)
