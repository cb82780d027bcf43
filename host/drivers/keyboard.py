"""Lines from standard input."""

import codecs
import os
import re
from collections.abc import Iterator
from itertools import chain

from host.session.loop import LONGEST_LINE
from host.settings.user_files import decode

_MOST_BYTES = 4 * (LONGEST_LINE + 1)


def typed_lines(descriptor: int = 0) -> Iterator[str]:
    """Each line that is not blank, without its ending. An overlong one is cut, yet stays overlong."""
    pending = b""
    for chunk in chain(_as_utf8(_chunks(descriptor)), [b"\n"]):
        *lines, pending = re.split(rb"[\r\n]", pending + chunk)
        pending = pending[:_MOST_BYTES]
        yield from (decode(line[:_MOST_BYTES]) for line in lines if decode(line).strip())


def _chunks(descriptor: int) -> Iterator[bytes]:
    # Unbuffered, since a daemon thread that holds sys.stdin's lock would abort the interpreter's exit.
    try:
        while chunk := os.read(descriptor, 65536):
            yield chunk
    except OSError:
        return


def _as_utf8(chunks: Iterator[bytes]) -> Iterator[bytes]:
    first = next(chunks, b"")
    everything = chain([first], chunks)
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return (text.encode() for text in codecs.iterdecode(everything, "utf-16", "replace"))
    return everything
