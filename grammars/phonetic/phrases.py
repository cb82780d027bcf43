"""What a recogniser is told before anyone speaks: a sample of the sentences, a hint, or words to favour."""

import re
from functools import lru_cache
from itertools import cycle, islice
from random import Random

from grammars.language import DECOY, Language
from grammars.parsing.grammar import Grammar
from grammars.phonetic.listening_words import (
    SEATING_ONLY,
    host_name,
    in_force,
    listening_words,
    sound_alike_decoys,
    usual_sentences,
)
from grammars.templates.tree import Choice, Node, Number, Sequence, Tagged, Wildcard, Word, walk

NEW_NAME = "new name"  # In a section's `awaiting`, the key of the hint for seating.
MIN_DRAWS, MAX_DRAWS = 4, 30  # For each template, by its size.
USUAL_DRAWS = 240
NAME_DRAWS = 10  # For each common first name, during seating.
MAX_WORDS = 25  # A rule may refer to itself in its first wording, and would then be dealt for ever.
ADDRESSED_EVERY = 7
_PLAYER, _NAME, _ANYTHING = "Xplayer", "Xname", "Xanything"  # They hold a place until the names are known.


def hint(grammar: Grammar, new_name: bool, awaited: frozenset[str]) -> str:
    sections = in_force(grammar.language, grammar.game)
    subjects = [NEW_NAME] * new_name + sorted(awaited)
    hints = [section.awaiting.get(subject) for subject in subjects for section in sections]
    hints += [section.hint for section in (sections[:-1] or sections)]  # The party's is for choosing a game.
    wording = next(filter(None, hints), f"{host_name(grammar.language)}. {{names}}.")
    return wording.replace("{names}", ", ".join(grammar.players)).replace(" .", "")


def favoured_words(grammar: Grammar) -> tuple[str, ...]:
    """The players' names, the host's, and the rare words of the usual sentences."""
    language = grammar.language
    usual = (word for pattern in usual_sentences(grammar) for word in re.findall(r"(?<![{\w])\w{5,}", pattern.lower()))
    rare = (word for word in usual if not language.frequent_words.issuperset(language.spelling.fold(word)))
    return tuple(dict.fromkeys([*grammar.players, host_name(language), *rare]))


def sample_phrases(grammar: Grammar, unknown: str, new_name: bool = False) -> list[str]:
    """Always the same for one grammar. It has every word, and every player and number about equally often.

    Frequent words and first names are in it once each, so that other words can be heard for what they are.
    """
    words = listening_words(grammar.language)
    first_names = words.first_names.split()
    fillings = {
        _PLAYER: cycle(grammar.players),
        _NAME: cycle(first_names or [unknown]),
        _ANYTHING: cycle([unknown]),
    }
    phrases = [
        " ".join(next(fillings[word]) if word in fillings else word for word in phrase)
        for intent, phrase in _sample(grammar.language, grammar.game)
        if phrase and (grammar.players or _PLAYER not in phrase) and (new_name or intent not in SEATING_ONLY)
    ]
    return [*phrases, *words.frequent.split(), *first_names * (NAME_DRAWS if new_name else 1), unknown]


@lru_cache(maxsize=2)
def _sample(language: Language, game: str | None) -> list[tuple[str, list[str]]]:
    """It takes a while, so it is drawn once for a game, and not again for each player who sits down."""
    grammar = Grammar(language, game, (_PLAYER,))
    dealer, plain_dealer = _Dealer(plain=False), _Dealer(plain=True)
    phrases = []
    for intent, templates in [*grammar.intents.items(), (DECOY, sound_alike_decoys(grammar))]:
        for template in templates.options:
            words = (node for node in walk(template) if isinstance(node, Word))
            for draw in range(MIN_DRAWS + len([*islice(words, 2 * (MAX_DRAWS - MIN_DRAWS))]) // 2):
                said = [grammar.wake, template] if draw % ADDRESSED_EVERY == 2 else [template]
                phrases.append((intent, (plain_dealer if draw % 2 else dealer).deal(*said)))
    usual = usual_sentences(grammar, with_answers=True).values()
    phrases += [("", dealer.deal(template)) for template in usual for _ in range(USUAL_DRAWS)]
    phrases += [("", filler.split()) for filler in language.fillers] * MIN_DRAWS
    drawn = {word for _, phrase in phrases for word in phrase}
    unheard = sorted({word.spelling for word in grammar.words} - drawn)
    return phrases + [("", [word]) for word in unheard]


class _Dealer:
    """Draws each choice from a bag that is refilled only when empty, so that its options come equally often.

    A plain dealer keeps to the first wording of everything, which is the usual one, and varies only the slots.
    """

    def __init__(self, plain: bool) -> None:
        self._plain = plain
        self._random = Random(0)
        self._bags: dict[Choice, list[Node]] = {}
        self._numbers: dict[range, list[int]] = {}

    def deal(self, *nodes: Node) -> list[str]:
        words: list[str] = []
        pending = list(reversed(nodes))
        while pending and len(words) < MAX_WORDS:
            node = pending.pop()
            if isinstance(node, Word):
                is_joined = words and (words[-1].endswith("'") or node.spelling.startswith("-"))
                words.append(words.pop() + node.spelling if is_joined and node.spelling != _PLAYER else node.spelling)
            elif isinstance(node, Choice):
                if not node.options:
                    return []
                pending.append(self._draw(node))
            elif isinstance(node, Sequence):
                pending += reversed(node.items)
            elif isinstance(node, Number):
                words += node.spell(self._draw_number(node.span)).split()
            elif isinstance(node, Tagged):
                pending.append(node.node)
            elif isinstance(node, Wildcard):
                words.append(_NAME if node.kind == "name" else _ANYTHING)
        return words

    def _draw_number(self, span: range) -> int:
        """Every small number in turn, and now and then a larger one."""
        if not self._numbers.get(span):
            larger = [self._random.choice(span[: 10**digits]) for digits in (3, 4) for _ in range(MAX_DRAWS)]
            self._numbers[span] = self._random.sample([*span[:100], *larger], len(span[:100]) + len(larger))
        return self._numbers[span].pop()

    def _draw(self, choice: Choice) -> Node:
        if not self._bags.get(choice):
            left_out = [option for option in choice.options if option.may_be_empty]  # People are brief.
            fills_slot = isinstance(choice.options[0], Tagged)
            options = [choice.options[0], *left_out] if self._plain and not fills_slot else choice.options
            self._bags[choice] = self._random.sample([*options, *left_out], len(options) + len(left_out))
        return self._bags[choice].pop()
