"""Reads the template notation, which is hassil's. Its own parser took a third of the host's start-up."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from typing import Literal

_PIECE = re.compile(r"<[^<>]*>|\{[^{}]*\}|[()\[\]|;<>{}]|(?:\\.|[^()\[\]|;<>{}])+")
_CLOSERS = {"(": ")", "[": "]"}


class TemplateError(ValueError):
    """A sentence file is wrong."""


Kind = Literal["text", "rule", "list", "sequence", "choice"]


@dataclass(frozen=True, eq=False, slots=True)
class Expression:
    kind: Kind
    text: str
    items: tuple["Expression", ...]


@cache
def _expression(kind: Kind, text: str = "", items: tuple[Expression, ...] = ()) -> Expression:
    """Equal expressions are one object, which is compiled once, and looked up without hashing its whole tree."""
    return Expression(kind, text, items)


NOTHING = _expression("text", "")


@cache
def parse(template: str) -> Expression:
    pieces = _PIECE.findall(template)[::-1]
    try:
        return _group(pieces, closer=None)
    except TemplateError as error:
        raise TemplateError(f"cannot read the template {template!r}: {error}") from None


def _group(pieces: list[str], closer: str | None) -> Expression:
    """Takes pieces from the end of the list, up to the closing bracket."""
    options: list[list[Expression]] = [[]]
    in_any_order, previous = False, ""
    while (piece := pieces.pop() if pieces else None) != closer:
        if piece is None or piece in ")]<>{}":
            raise TemplateError(f"a {closer} is missing" if closer else f"a {piece} is out of place")
        if piece in "|;":
            options.append([])
            in_any_order |= piece == ";"
        elif piece in _CLOSERS:
            group = _group(pieces, _CLOSERS[piece])
            options[-1] += _joined(options[-1].pop(), group) if previous[-1:].isalpha() else [group]
        elif piece[0] in "<{":
            options[-1].append(_expression("rule" if piece[0] == "<" else "list", piece[1:-1].strip()))
        elif words := piece.replace("\\", "").strip():
            options[-1].append(_expression("text", words))
        previous = piece
    items = [_sequence(option) for option in options]
    if in_any_order:
        items = [_sequence(list(order)) for order in permutations(items)]
    items += [NOTHING] * (closer == "]")
    return items[0] if len(items) == 1 else _expression("choice", "", tuple(items))


def _sequence(items: list[Expression]) -> Expression:
    return _expression("sequence", "", tuple(items)) if len(items) > 1 else next(iter(items), NOTHING)


def _joined(words: Expression, endings: Expression) -> list[Expression]:
    """« pénalité[s] » is a choice between two whole words."""
    options = endings.items if endings.kind == "choice" else (endings,)
    if any(option.kind != "text" for option in options):
        return [words, endings]
    before, _, stem = words.text.rpartition(" ")
    whole_words = tuple(_expression("text", stem + option.text) for option in options)
    return [_expression("text", before), _expression("choice", "", whole_words)]
