"""A checksum of every file in a model's folder, to catch damage before a native library crashes on it."""

import hashlib
import json
import zlib
from pathlib import Path

_SEAL = "checksums.json"


def seal(folder: Path) -> None:
    files = (file for file in sorted(folder.rglob("*")) if file.is_file() and file.name != _SEAL)
    checksums = {file.relative_to(folder).as_posix(): _checksum(file) for file in files}
    (folder / _SEAL).write_text(json.dumps(checksums, indent=1))


def is_sealed(folder: Path) -> bool:
    return (folder / _SEAL).exists()


def damaged_file(folder: Path) -> str | None:
    """The first file that is no longer as it was sealed."""
    name = _SEAL
    try:
        checksums: dict[str, int] = json.loads((folder / _SEAL).read_text())
        for name, checksum in checksums.items():
            if _checksum(folder / name) != checksum:
                return name
    except (OSError, ValueError, AttributeError):
        return name
    return None


def has_digest(file: Path, digest: str) -> bool:
    """Whether it is the file that was published."""
    if not file.is_file():
        return False
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == digest


def _checksum(file: Path) -> int:
    """CRC-32, as it runs at every start: it is as fast as the disk, where SHA-256 is not on a Raspberry Pi."""
    checksum = 0
    with file.open("rb") as stream:
        while block := stream.read(1 << 18):
            checksum = zlib.crc32(block, checksum)
    return checksum
