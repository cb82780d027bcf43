"""All that can be heard in one language, during one game, at one table of names."""

from collections.abc import Iterable
from functools import lru_cache

from grammars.language import DECOY, Language
from grammars.parsing.by_spelling import SKIP_COST, SpelledLattice
from grammars.parsing.matcher import Matcher
from grammars.parsing.reading import Reading, Understanding
from grammars.parsing.vocabulary import Vocabulary
from grammars.templates.compiler import Compiler
from grammars.templates.tree import EMPTY, Choice, Node, Sequence, Slots, Tagged, Word, walk

WAKE = "wake"  # The intent of the host's name alone, and the slot that it fills before or after a sentence.
MOST_WORDS = 60  # Far more than any sentence of the games.


class Grammar:
    def __init__(self, language: Language, game: str | None, players: tuple[str, ...]) -> None:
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
        self.vocabulary = Vocabulary(language, (word.key for word in self.words), players)

    def read(self, text: str) -> Understanding:
        """Every way in which the whole text is a sentence of the grammar, best first."""
        lattice = SpelledLattice(text, self.vocabulary)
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


@lru_cache(maxsize=2)
def grammar_for(language: Language, game: str | None, players: tuple[str, ...]) -> Grammar:
    return Grammar(language, game, players)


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
