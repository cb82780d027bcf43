"""Text that users write, however their editor or terminal saved it."""

from math import inf
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes

from host.errors import UsageError

MAX_FILE_BYTES = 64 * 1024


def as_text(data: bytes) -> CharsetMatch | None:
    """None if it is no text. A few names are too short to judge by their look, so valid UTF-8 is taken as such."""
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=inf, preemptive_behaviour=False)
    return max(matches, key=lambda match: match.multi_byte_usage, default=None)


def decode(data: bytes) -> str:
    return "\N{REPLACEMENT CHARACTER}" if (text := as_text(data)) is None else str(text)


def from_command_line(argument: str) -> str:
    """Under a locale that is not the terminal's, Python hands over accents as stray bytes."""
    return decode(argument.encode("utf-8", "surrogateescape"))


def read_text(path: Path, what: str) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UsageError(f"cannot read the {what} {path}: {error.strerror}") from error
    if len(data) > MAX_FILE_BYTES:
        raise UsageError(f"{path}: a {what} may hold {MAX_FILE_BYTES // 1024} KB at most")
    if (text := as_text(data)) is None:
        raise UsageError(f"{path}: a {what} must be plain text; save it as UTF-8")
    return "\n".join(str(text).splitlines())
