"""A game's state as small pieces of JSON, so that what a move stores does not grow with the game's length.

A piece is one field, as `board.phase`, or a few items of an array, as `board.piles.8`. The keys are a stored format.
"""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec import Raw

ITEMS = 8  # Of a list, in one piece.

Pieces = dict[str, str]
Patch = dict[str, str | None]  # None removes the piece.


def cut(parts: Mapping[str, Any]) -> Pieces:
    """Each part is a Struct, or a dict that stands for one."""
    pieces = {}
    for part, fields in msgspec.json.decode(msgspec.json.encode(parts), type=dict[str, dict[str, Raw]]).items():
        for field, value in fields.items():
            text = str(value, "utf-8")
            if text.startswith("[") and (items := msgspec.json.decode(value, type=list[Raw])):
                for start in range(0, len(items), ITEMS):
                    pieces[f"{part}.{field}.{start}"] = msgspec.json.encode(items[start : start + ITEMS]).decode()
            else:
                pieces[f"{part}.{field}"] = text
    return pieces


def join(pieces: Pieces, part: str) -> str:
    """One part's JSON."""
    fields: dict[str, list[tuple[int, str]]] = {}
    for key, text in pieces.items():
        owner, field, *start = key.split(".")
        if owner == part:
            fields.setdefault(field, []).append((int(start[0]), text[1:-1]) if start else (-1, text))
    texts = {field: ",".join(text for _, text in sorted(runs)) for field, runs in fields.items()}
    values = {field: text if fields[field][0][0] < 0 else f"[{text}]" for field, text in texts.items()}
    return "{" + ",".join(f'"{field}":{value}' for field, value in values.items()) + "}"


def difference(source: Pieces, target: Pieces) -> Patch:
    return dict.fromkeys(source.keys() - target.keys()) | dict(target.items() - source.items())


def patched(pieces: Pieces, patch: Patch) -> Pieces:
    return {key: text for key, text in (pieces | patch).items() if text is not None}
