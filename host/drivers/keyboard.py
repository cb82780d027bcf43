"""Lines from standard input."""

import codecs
import os
import re
from collections.abc import Iterator
from itertools import chain

from host.session.loop import LONGEST_LINE
from host.settings.user_files import as_text, decode

_MAX_LINE_BYTES = 4 * (LONGEST_LINE + 1)


def typed_lines(descriptor: int = 0) -> Iterator[str]:
    """Each line that is not blank, without its ending. An overlong one is cut, yet stays overlong."""
    pending = b""
    for chunk in chain(_with_single_byte_endings(_chunks(descriptor)), [b"\n"]):
        *lines, pending = re.split(rb"[\r\n]", pending + chunk)
        pending = pending[:_MAX_LINE_BYTES]
        texts = (decode(line) if len(line) < _MAX_LINE_BYTES else _cut(line) for line in lines)
        yield from (text for text in texts if text.strip())


def _cut(line: bytes) -> str:
    """The cut may fall inside a character. The line will be refused for its length anyway."""
    return line[:_MAX_LINE_BYTES].decode(errors="replace")


def _chunks(descriptor: int) -> Iterator[bytes]:
    # Unbuffered, since a daemon thread that holds sys.stdin's lock would abort the interpreter's exit.
    try:
        while chunk := os.read(descriptor, 65536):
            yield chunk
    except OSError:
        return


def _with_single_byte_endings(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """UTF-16 cannot be split into lines before it is decoded."""
    first = next(chunks, b"")
    everything = chain([first], chunks)
    if (sample := as_text(first)) is not None and sample.encoding == "utf_16":
        return (text.encode() for text in codecs.iterdecode(everything, "utf-16", "replace"))
    return everything
