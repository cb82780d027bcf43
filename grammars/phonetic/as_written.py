"""Reads words as they are written, whoever wrote them: a keyboard, a recogniser or another program."""

import re

from grammars.parsing.grammar import Grammar
from grammars.parsing.reading import Understanding
from grammars.phonetic.heard_words import text_sounds
from grammars.phonetic.phonemes import cost_between
from grammars.phonetic.tuning import TUNING

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


def read_as_written(grammar: Grammar, text: str) -> Understanding:
    """Like `Grammar.read`, but a player's name may be spelt any way that sounds the same: Cloé, Matisse."""
    return grammar.read(with_players_names(grammar, text))


def with_players_names(grammar: Grammar, text: str) -> str:
    language = grammar.language

    def respelt(match: re.Match[str]) -> str:
        key = language.spelling.fold(match[0])
        if all(word in language.frequent_words or grammar.vocabulary.is_own(word) for word in key):
            return match[0]
        if grammar.vocabulary.name_words.issuperset(key):
            return match[0]
        sounds = text_sounds(language, match[0])
        alike = [one for one in grammar.players if cost_between(text_sounds(language, one), sounds) <= TUNING.homophone]
        return alike[0] if len(alike) == 1 else match[0]

    return _WORD.sub(respelt, text) if grammar.players else text
