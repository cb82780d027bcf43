"""All that can be heard in one language, during one game, at one table of names."""

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from grammars.by_spelling import SKIP_COST, SpelledLattice
from grammars.compiler import Compiler
from grammars.matcher import Matcher
from grammars.reading import Reading, Understanding
from grammars.tree import EMPTY, Choice, Key, Node, Sequence, Slots, Tagged, Word, walk

if TYPE_CHECKING:
    from grammars.language import Language

DECOY = "decoy"  # The intent of talk that is heard only in order to be ignored.
WAKE = "wake"  # The intent of the host's name alone, and the slot that it fills before or after a sentence.
MOST_WORDS = 60  # Far more than any sentence of the games.


class Grammar:
    def __init__(self, language: "Language", game: str | None, players: tuple[str, ...]) -> None:
        self.language = language
        self.game = game
        self.players = players
        sentences = language.sentences(game)
        self.compiler = Compiler(language.spelling, sentences.rules, sentences.lists, players)

        self.intents: dict[str, Choice] = {
            intent: self.compiler.any_of(templates) for intent, templates in sentences.intents.items()
        }
        self.wake = Tagged(self.compiler.any_of(language.wake), ((WAKE, 1),))
        self.intents.setdefault(WAKE, Choice([])).options.append(self.wake)
        self._before = _any_number_of(self.wake, self._skipped(language.openers))
        self._after = _any_number_of(self.wake, self._skipped(language.closers))
        # Each intent as a whole utterance, with the host's name and the small words around it.
        self.utterances: dict[str, Node] = {
            intent: Sequence([self._before, body, self._after]) for intent, body in self.intents.items()
        }

        self.words = [node for node in walk(*self.utterances.values()) if isinstance(node, Word)]
        self.vocabulary = _by_first_word(word.key for word in self.words)
        self.fillers = _by_first_word(language.spelling.fold(filler) for filler in language.fillers)

    @cached_property
    def own_words(self) -> set[str]:
        """The folded words of the sentences, players' names aside."""
        names = {word for player in self.players for word in self.language.spelling.fold(player)}
        keys = [*(word.key for word in self.words), *(key for keys in self.fillers.values() for key in keys)]
        return {word for key in keys for word in key} - names

    def read(self, text: str) -> Understanding:
        """Every way in which the whole text is a sentence of the grammar, best first."""
        lattice = SpelledLattice(text, self)
        if not 0 < len(lattice.words) <= MOST_WORDS:
            return Understanding()
        matcher = Matcher(lattice)
        found = [
            (path.cost, intent, path.slots)
            for intent, utterance in self.utterances.items()
            for path in matcher.whole(utterance)[:1]
        ]
        named_first = any(path.slots for path in matcher.paths(self._before, 0))
        return understanding(found, addressed=named_first)

    def _skipped(self, phrases: list[str]) -> Node:
        return Tagged(Choice([self.compiler.phrase(phrase) for phrase in phrases]), cost=SKIP_COST)


def understanding(found: Iterable[tuple[float, str, Slots]], addressed: bool = False) -> Understanding:
    """Ranks (cost, intent, slots). A decoy silences every reading that is no better than itself."""
    readings = []
    for _, intent, slots in sorted(found, key=lambda match: (match[0], match[1] != DECOY)):
        addressed |= (WAKE, 1) in slots
        if intent == DECOY:
            break
        readings.append(Reading(intent, tuple(slot for slot in slots if slot[0] != WAKE)))
    return Understanding(tuple(readings), addressed)


def _any_number_of(*options: Node) -> Choice:
    repeated = Choice([EMPTY])
    repeated.options.append(Sequence([Choice(list(options)), repeated]))
    return repeated


def _by_first_word(keys: Iterable[Key]) -> dict[str, set[Key]]:
    index: dict[str, set[Key]] = {}
    for key in keys:
        index.setdefault(key[0], set()).add(key)
    return index
