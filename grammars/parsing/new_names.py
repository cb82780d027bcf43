"""Tells a first name that nobody has given yet from the ordinary words around it."""

from functools import lru_cache

from grammars.language import Language
from grammars.parsing.matcher import Path
from grammars.parsing.vocabulary import Vocabulary
from grammars.templates.files import Words, read_optional
from grammars.text.folding import Token, split

NAME_COST = 0.6  # Below a filler's, so that Ben can sit down.
FILLER_NAME_COST = 1.1  # Above it, for « ben moi c'est Jade ».
MAX_PARTS = 3


class NewNames:
    """A name is one to three parts; a part is what stands between spaces or commas, as N'Golo or Marie-Lou."""

    def __init__(self, tidied: str, tokens: list[Token], vocabulary: Vocabulary) -> None:
        self._text = tidied
        self._tokens = tokens
        self._vocabulary = vocabulary

    def at(self, start: int) -> list[Path]:
        if start >= len(self._tokens) or not self._begins_part(start):
            return []
        paths: list[Path] = []
        end, cost = start, FILLER_NAME_COST if self._is_likelier_a_filler(start) else NAME_COST
        while len(paths) < MAX_PARTS and end < len(self._tokens):
            part_start, end = end, self._part_end(end)
            if not self._may_be_name(part_start, end):
                break
            if paths:
                if self._gap(part_start) != " ":
                    break
                # With commas to part the names, or after « Tata », a space lies inside one name.
                cost += NAME_COST * (0.5 if self._follows_title(part_start, end) or "," in self._text else 1.5)
            paths.append(Path(cost, end, (("name", self._written(start, end)),)))
        return paths

    def is_known(self, word: str) -> bool:
        """Whether it is a player's name, or a common first name that is no ordinary word."""
        language = self._vocabulary.language
        is_common = word in _first_names(language) and word not in language.frequent_words
        return is_common or word in self._vocabulary.name_words

    def _is_likelier_a_filler(self, start: int) -> bool:
        vocabulary = self._vocabulary
        word, *following = (token.word for token in self._tokens[start : start + 2])
        if (word,) not in vocabulary.fillers.get(word, ()) or following in ([], [vocabulary.conjunction]):
            return False
        opens_the_sentence = start == 0 and self._text[0].islower() and self._gap(1) == " "
        return opens_the_sentence or vocabulary.is_own(following[0])

    def _follows_title(self, start: int, end: int) -> bool:
        """« Papi » is a name by itself too: in « Papi Jean et Léa », with no comma, it may be one of three."""
        language, before = self._vocabulary.language, self._tokens[start - 1].word
        return before in language.titles and (before not in language.whole_names or end == len(self._tokens))

    def _gap(self, position: int) -> str:
        return self._text[self._tokens[position - 1].end : self._tokens[position].start]

    def _begins_part(self, position: int) -> bool:
        if position == 0:
            return True
        is_clitic = self._gap(position) == "'" and len(self._tokens[position].word) == 1  # As in "Zoé's".
        return is_clitic or self._gap(position) not in ("", "-", "'")

    def _part_end(self, start: int) -> int:
        ends = (end for end in range(start + 1, len(self._tokens)) if self._begins_part(end))
        return next(ends, len(self._tokens))

    def _may_be_name(self, start: int, end: int) -> bool:
        language = self._vocabulary.language
        words = [token.word for token in self._tokens[start:end]]
        if all(word in language.word_like_names for word in words):
            return True
        is_an_order = len(words) > 1 and words[-1] in language.clitics
        if is_an_order or (
            all(map(self._is_a_word_of_the_game, words)) and not _first_names(language).issuperset(words)
        ):
            return False
        so_far = tuple(token.word for token in self._tokens[:start])
        if end == len(self._tokens) and any(so_far[-len(words) :] == words for words in language.introductions):
            return True
        before = self._text[: self._tokens[start].start].rstrip()
        capital_in_mid_sentence = self._text[self._tokens[start].start].isupper() and before[-1:] not in ".!?"
        if capital_in_mid_sentence and not self._text.isupper():
            return True
        if all(word in language.frequent_words for word in words):
            return False
        written = self._text[self._tokens[start].start : self._tokens[end - 1].end]
        looks_like_a_word = written.islower() and self._vocabulary.word_ending.search(written)
        return not looks_like_a_word or _first_names(language).issuperset(words)

    def _is_a_word_of_the_game(self, word: str) -> bool:
        """It may be one of them with an ending added. Dan is not « dans » with one taken off."""
        vocabulary = self._vocabulary
        is_a_stem = vocabulary.stem(word) == word and word not in vocabulary.language.frequent_words
        return word in vocabulary.own_words if is_a_stem else vocabulary.is_own(word)

    def _written(self, start: int, end: int) -> str:
        name = self._text[self._tokens[start].start : self._tokens[end - 1].end]
        return name.title() if name.islower() or self._text.isupper() else name


@lru_cache(maxsize=2)
def _first_names(language: Language) -> set[str]:
    """The common ones, folded."""
    return {token.word for token in split(read_optional(language.folder / "words.yaml", Words).first_names)}
