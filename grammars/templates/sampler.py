"""Draws sentences from a word tree."""

from random import Random

from grammars.templates.tree import Choice, Node, Number, Sequence, Slots, Tagged, Wildcard, Word

_SAMPLE_SIZES = (20, 200, 20_000)  # Small numbers are drawn most often.


def sample(node: Node, random: Random, wildcards: dict[str, str]) -> tuple[list[str], Slots] | None:
    """One sentence's words and slots, or None if the draw met an empty list or a wildcard with no stand-in."""
    words: list[str] = []
    slots: Slots = ()
    pending = [node]
    while pending:
        match pending.pop():
            case Word(spelling):
                words.append(spelling)
            case Sequence(items):
                pending += reversed(items)
            case Choice(options) if options:
                pending.append(random.choice([option for option in options if _can_be_said(option)] or options))
            case Number() as number:
                value = random.choice(number.span[: random.choice(_SAMPLE_SIZES)])
                words.append(number.spell(value))
                slots += ((number.slot, value),)
            case Tagged(inner, filled):
                slots += filled
                pending.append(inner)
            case Wildcard(kind) if kind in wildcards:
                words.append(wildcards[kind])
            case _:
                return None
    return words, slots


def _can_be_said(node: Node) -> bool:
    return bool(node.first) or node.may_be_empty
