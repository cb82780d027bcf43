"""A checksum as the last field of a JSON object. SQLite does not notice a flipped bit in a stored value."""

import re
from zlib import crc32

_FIELD = b',"crc32":"%08x"}'
_FIELD_LENGTH = len(_FIELD % 0)
_FIELD_PATTERN = re.compile(rb',"crc32":"[^"]{8}"}')


class DamageError(Exception):
    """What was read is not what was stored."""


def with_checksum(text: bytes, context: bytes = b"") -> bytes:
    """`context` is covered too, though it is stored elsewhere."""
    return text[:-1] + _FIELD % crc32(text[:-1] + context)


def has_checksum(text: bytes) -> bool:
    """The first release wrote none."""
    return _FIELD_PATTERN.fullmatch(text[-_FIELD_LENGTH:]) is not None


def verified(text: bytes, context: bytes = b"") -> bytes:
    if has_checksum(text) and with_checksum(text[:-_FIELD_LENGTH] + b"}", context) != text:
        raise DamageError("a checksum is wrong")
    return text
