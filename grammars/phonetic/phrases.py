"""What a recogniser is told before anyone speaks: a sample of the sentences, or a hint of their words."""

from random import Random

from grammars.parsing.grammar import Grammar
from grammars.phonetic.listening_words import listening_words, sound_alike_decoys, usual_sentences
from grammars.templates.tree import Choice, Node, Sequence, Tagged, Wildcard, Word, walk

_FEWEST_DRAWS, _MOST_DRAWS = 6, 60  # For each template, by its size.
_ADDRESSED_EVERY = 7
_SMALL_NUMBERS = range(11)


def hint(grammar: Grammar, new_name: bool, awaited: frozenset[str]) -> str:
    hints = listening_words(grammar.language).hints
    subjects = ["new name"] * new_name + [*sorted(awaited), *grammar.language.files_for(grammar.game)]
    wording = next((hints[subject] for subject in subjects if subject in hints), "{names}")
    return wording.replace("{names}", ", ".join(grammar.players)).replace(" .", "")


def sample_phrases(grammar: Grammar, unknown: str) -> list[str]:
    """Always the same for one grammar. It has every word, and every name and guess about equally often."""
    language, dealer, plain_dealer = grammar.language, _Dealer(unknown), _Dealer(unknown, plain=True)
    phrases = []
    for intent in [*grammar.intents.values(), sound_alike_decoys(grammar)]:
        for template in intent.options:
            size = sum(isinstance(node, Word) for node in walk(template))
            for draw in range(min(_FEWEST_DRAWS + size // 2, _MOST_DRAWS)):
                said = [grammar.wake, template] if draw % _ADDRESSED_EVERY == 0 else [template]
                phrases.append((plain_dealer if draw % 2 else dealer).deal(*said))
    phrases += [dealer.deal(usual) for usual in usual_sentences(grammar).options for _ in range(_MOST_DRAWS)]
    phrases += [dealer.deal(grammar.wake) for _ in range(_FEWEST_DRAWS)]
    phrases += [language.spelling.number(number) for number in _SMALL_NUMBERS] * 2
    phrases += [*grammar.players, *language.fillers]
    drawn = {word for phrase in phrases for word in phrase.split()}
    return [phrase for phrase in phrases if phrase] + sorted({word.spelling for word in grammar.words} - drawn)


class _Dealer:
    """Draws each choice from a bag that is refilled only when empty, so that its options come equally often.

    A plain dealer keeps to the first wording of everything, which is the usual one, and varies only the slots.
    """

    def __init__(self, unknown: str, plain: bool = False) -> None:
        self._unknown = unknown
        self._plain = plain
        self._random = Random(0)
        self._bags: dict[Choice, list[Node]] = {}

    def deal(self, *nodes: Node) -> str:
        text, pending = "", list(reversed(nodes))
        while pending:
            match node := pending.pop():
                case Word(spelling):
                    text += spelling if text.endswith("'") or spelling.startswith("-") else f" {spelling}"
                case Wildcard():
                    text += f" {self._unknown}"
                case Sequence(items):
                    pending += reversed(items)
                case Tagged(inner):
                    pending.append(inner)
                case Choice() if node.options:
                    pending.append(self._draw(node))
                case _:
                    return ""  # A list with nothing in it, as before anyone is seated.
        return text.strip()

    def _draw(self, choice: Choice) -> Node:
        if not self._bags.get(choice):
            left_out = [option for option in choice.options if option.may_be_empty]  # People are brief.
            fills_slot = isinstance(choice.options[0], Tagged)
            options = [choice.options[0], *left_out] if self._plain and not fills_slot else choice.options
            self._bags[choice] = self._random.sample([*options, *left_out], len(options) + len(left_out))
        return self._bags[choice].pop()
