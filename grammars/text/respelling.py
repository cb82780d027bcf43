"""Respells the words that espeak-ng would mispronounce, for the voice and for the ear.

It works on text alone, so that typed play needs no speech library, and both voices get the same result.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from grammars.text.folding import fold_word, tidy

_WORD = re.compile(r"[^\W\d_]+")


class Respeller:
    """Calling it gives a line as the voice needs it. voice.yaml explains `phrases`, `names` and `letters`.

    `first_names` lend their accents to a name typed with none. `chosen` is the user's own, and is taken as written.
    """

    def __init__(
        self,
        phrases: Mapping[str, str],
        names: Mapping[str, str] = {},
        letters: Mapping[str, str] = {},
        first_names: Iterable[str] = (),
        chosen: Mapping[str, str] = {},
    ) -> None:
        self._phrases = [(re.compile(rf"\b(?:{old})\b", re.I), new) for old, new in phrases.items()]
        self._letters = [(re.compile(old), new) for old, new in letters.items()]
        self._names = {fold_word(name): spelling for name, spelling in names.items()}
        self._accented = {fold_word(name): name.lower() for name in first_names}
        self._chosen = {fold_word(tidy(name)): spelling for name, spelling in chosen.items()}
        self._word = lru_cache(maxsize=4096)(self._respell_word)  # Each reply passes all its likely sequels through.
        self._longest_chosen = max((len(_WORD.findall(name)) for name in self._chosen), default=0)

    def __call__(self, text: str) -> str:
        text = self.words(text)
        for pattern, respelling in self._phrases:
            text = pattern.sub(respelling, text)
        return text

    def words(self, text: str) -> str:
        """The part that holds for a word alone, and so for the ear too."""
        text = tidy(text)
        words, parts, done = list(_WORD.finditer(text)), [], 0
        for index, word in enumerate(words):
            if word.start() < done:
                continue
            parts.append(text[done : word.start()])
            for last in reversed(words[index : index + self._longest_chosen]):  # Such as Jean-Noël.
                if spelling := self._chosen.get(fold_word(text[word.start() : last.end()])):
                    done = last.end()
                    break
            else:
                spelling, done = self._word(word[0]), word.end()
            parts.append(spelling)
        return "".join(parts) + text[done:]

    def _respell_word(self, word: str) -> str:
        spelling = word.lower()
        if listed := self._names.get(fold_word(word)):
            spelling = listed.lower()
        else:
            spelling = self._accented.get(spelling, spelling)
            for pattern, respelling in self._letters:
                spelling = pattern.sub(respelling, spelling)
        if spelling == word.lower():
            return word
        return spelling.capitalize() if word[0].isupper() else spelling
