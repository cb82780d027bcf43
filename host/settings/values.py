"""A setting's value as people type it: Manual, 2,5, oui. It is respelled here, and msgspec converts and checks it."""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

import msgspec
from msgspec import inspect as types

Written = str | list[str] | dict[str, Any] | None  # None stands for a shape that no setting has.

NOTHING = ("", "null", "none", "~")
BOOLEANS = dict.fromkeys(("yes", "on", "oui", "vrai"), "true") | dict.fromkeys(("no", "off", "non", "faux"), "false")
_NUMBER = re.compile(r"[+-]?(\d{1,18}([.,]\d*)?|[.,]\d+)", re.ASCII)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2},\d{3}")


def parse_value(written: Written, annotation: Any) -> Any:
    """Raises a ValueError that ends a sentence begun with the key."""
    options = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)
    if NoneType in options and isinstance(written, str) and written.strip().lower() in NOTHING:
        return None
    for option in options:
        if (respelled := _respelled(written, types.type_info(option))) is not None:
            with suppress(msgspec.ValidationError):
                return msgspec.convert(respelled, option, strict=False)
    if isinstance(written, str) and _THOUSANDS_OR_DECIMALS.fullmatch(written.strip()):
        raise ValueError(
            f"is ambiguous: write {written.replace(',', '')} or {written.replace(',', '.')}, not {written}"
        )
    shown = (
        repr(written[:60])
        if isinstance(written, str)
        else repr(written)[:60]
        if isinstance(written, dict)
        else "a list"
    )
    raise ValueError(f"must be {' or '.join(_describe(types.type_info(option)) for option in options)}, not {shown}")


def _respelled(written: Written, kind: types.Type) -> Written:
    """In the spelling that msgspec takes for this type. None if there is no such spelling."""
    match kind, written:
        case types.ListType(), str():
            return _respelled(re.split(r"[,\s]+", written.strip().strip("[]")), kind)
        case types.ListType(), list():
            return [item.strip("'\"") for item in written if item]
        case types.DictType(), str():
            pairs = (pair.partition(":") for pair in written.strip().strip("{}").split(",") if pair.strip())
            return {} if written.strip().lower() in NOTHING else _respelled({key: item for key, _, item in pairs}, kind)
        case types.DictType(), dict():
            return {
                unicodedata.normalize("NFC", key.strip()): _respelled(item, kind.value_type)
                for key, item in written.items()
            }
        case _, str() if (text := written.strip()) and "\0" not in text:
            return _respelled_scalar(text, kind)
    return None


def _respelled_scalar(text: str, kind: types.Type) -> str | None:
    match kind:
        case types.BoolType():
            return BOOLEANS.get(text.lower(), text)
        case types.LiteralType():
            return text.lower()
        case types.IntType() | types.FloatType():
            is_number = _NUMBER.fullmatch(text) and not _THOUSANDS_OR_DECIMALS.fullmatch(text)
            return str(Decimal(text.replace(",", "."))) if is_number else None
    return text


def _describe(kind: types.Type) -> str:
    match kind:
        case types.NoneType():
            return "null"
        case types.BoolType():
            return "true or false"
        case types.LiteralType():
            return " or ".join(map(str, kind.values))
        case types.EnumType():
            return " or ".join(str(member.value) for member in kind.cls)
        case types.IntType() | types.FloatType():
            noun = "a whole number" if isinstance(kind, types.IntType) else "a number"
            bounds = {"from": kind.ge, "above": kind.gt, "up to": kind.le, "below": kind.lt}
            limits = [f"{word} {bound:g}" for word, bound in bounds.items() if bound is not None]
            return " ".join([f"a multiple of {kind.multiple_of}" if kind.multiple_of else noun, *limits])
        case types.ListType():
            return "a list"
        case types.DictType():
            return "pairs such as 'name: text'"
    return "some text"
