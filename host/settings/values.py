"""A setting's value as people type it: Manual, 2,5, oui."""

import re
from typing import Any

from msgspec import inspect as types

NOTHING = ("", "null", "none", "~")
TRUTHS = dict.fromkeys(("true", "yes", "on", "1", "oui", "vrai"), True) | dict.fromkeys(
    ("false", "no", "off", "0", "non", "faux"), False
)
_NUMBER = re.compile(r"[+-]?(\d{1,18}([.,]\d*)?|[.,]\d+)", re.ASCII)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2},\d{3}")


def understand(raw: str | list[str] | None, kind: types.Type) -> Any:
    """Raises a ValueError that ends a sentence begun with the key."""
    options = kind.types if isinstance(kind, types.UnionType) else (kind,)
    for option in sorted(options, key=lambda option: not isinstance(option, types.NoneType)):
        if found := _convert(raw, option):
            return found[0]
    if isinstance(raw, str) and _THOUSANDS_OR_DECIMALS.fullmatch(raw.strip()):
        raise ValueError(f"is ambiguous: write {raw.replace(',', '')} or {raw.replace(',', '.')}, not {raw}")
    shown = repr(raw[:60]) if isinstance(raw, str) else "a list"
    raise ValueError(f"must be {' or '.join(map(_describe, options))}, not {shown}")


def _convert(raw: str | list[str] | None, kind: types.Type) -> list[Any]:
    """The value, alone in a list; or an empty list if the text is not of this kind."""
    if isinstance(kind, types.ListType):
        items = re.split(r"[,\s]+", raw.strip().strip("[]")) if isinstance(raw, str) else raw
        return [] if items is None else [[item.strip("'\"") for item in items if item]]
    if not isinstance(raw, str):
        return []
    text = raw.strip()
    match kind:
        case types.NoneType():
            return [None] if text.lower() in NOTHING else []
        case types.BoolType():
            return [TRUTHS[text.lower()]] if text.lower() in TRUTHS else []
        case types.LiteralType():
            return [value for value in kind.values if str(value) == text.lower()]
        case types.IntType() | types.FloatType():
            return _number(text, kind)
    return [text] if text and "\0" not in text else []


def _number(text: str, kind: types.IntType | types.FloatType) -> list[float]:
    if not _NUMBER.fullmatch(text) or _THOUSANDS_OR_DECIMALS.fullmatch(text):
        return []
    value: float = float(text.replace(",", "."))
    if isinstance(kind, types.IntType):
        if not value.is_integer():
            return []
        value = int(text) if text.lstrip("+-").isdecimal() else int(value)
    fits = (
        (kind.ge is None or value >= kind.ge)
        and (kind.gt is None or value > kind.gt)
        and (kind.le is None or value <= kind.le)
        and (kind.lt is None or value < kind.lt)
        and (kind.multiple_of is None or value % kind.multiple_of == 0)
    )
    return [value] if fits else []


def _describe(kind: types.Type) -> str:
    match kind:
        case types.NoneType():
            return "null"
        case types.BoolType():
            return "true or false"
        case types.LiteralType():
            return " or ".join(map(str, kind.values))
        case types.IntType() | types.FloatType():
            noun = "a whole number" if isinstance(kind, types.IntType) else "a number"
            bounds = {"from": kind.ge, "above": kind.gt, "up to": kind.le, "below": kind.lt}
            limits = [f"{word} {bound:g}" for word, bound in bounds.items() if bound is not None]
            return " ".join([f"a multiple of {kind.multiple_of}" if kind.multiple_of else noun, *limits])
        case types.ListType():
            return "a list"
    return "some text"
