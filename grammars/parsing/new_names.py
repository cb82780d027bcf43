"""Tells a first name that nobody has given yet from the ordinary words around it."""

from grammars.parsing.matcher import Path
from grammars.parsing.vocabulary import Vocabulary
from grammars.text.folding import Token

NAME_COST = 0.6  # Below a filler's, so that Ben can sit down.
MOST_PARTS = 3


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
        end, cost = start, NAME_COST
        while len(paths) < MOST_PARTS and end < len(self._tokens):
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
        if is_an_order or all(word in self._vocabulary.own_words for word in words):
            return False
        so_far = tuple(token.word for token in self._tokens[:start])
        if end == len(self._tokens) and any(so_far[-len(words) :] == words for words in language.introductions):
            return True
        before = self._text[: self._tokens[start].start].rstrip()
        capital_in_mid_sentence = self._text[self._tokens[start].start].isupper() and before[-1:] not in ".!?"
        return (capital_in_mid_sentence and not self._text.isupper()) or not all(
            word in language.frequent_words for word in words
        )

    def _written(self, start: int, end: int) -> str:
        name = self._text[self._tokens[start].start : self._tokens[end - 1].end]
        return name.title() if name.islower() or self._text.isupper() else name
