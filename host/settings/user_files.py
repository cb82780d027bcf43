"""Text that users write, however their editor or terminal saved it."""

import codecs
from pathlib import Path

from host.errors import UsageError


def decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def from_command_line(argument: str) -> str:
    """Under a locale that is not the terminal's, Python hands over accents as stray bytes."""
    return decode(argument.encode("utf-8", "surrogateescape"))


def read_text(path: Path, what: str, largest: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise UsageError(f"cannot read the {what} {path}: {error.strerror}") from error
    if len(data) > largest:
        raise UsageError(f"{path}: a {what} may hold {largest // 1024} KB at most")
    return "\n".join(decode(data).splitlines())
