"""Rendered speech on disk. It is only a cache: no fault of the disk or of a file gets past it."""

import contextlib
import hashlib
import os
import time
import zlib
from pathlib import Path

import platformdirs

LIMIT = 96 * 2**20  # Bytes: about 38 minutes of speech.
CHECKSUM = 4  # Bytes at the start of a file, before its sound.
USE_PRECISION = 3600  # Seconds. A use is noted this often at most, to spare the SD card.


class SpeechCache:
    def __init__(self, folder: Path, limit: int = LIMIT) -> None:
        self._folder = folder
        self._limit = limit
        self._size: int | None = None  # Measured at the first write.

    def holds(self, key: str) -> bool:
        """Asking counts as a use."""
        _note_use(self._path(key))
        return os.access(self._path(key), os.R_OK)

    def get(self, key: str) -> bytes | None:
        try:
            data = self._path(key).read_bytes()
        except OSError:
            return None
        sound = data[CHECKSUM:]
        if not sound or data[:CHECKSUM] != _checksum(sound):
            return None
        _note_use(self._path(key))
        return sound

    def put(self, key: str, sound: bytes) -> None:
        path = self._path(key)
        partial = path.with_suffix(f".{os.getpid()}")
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._make_room(CHECKSUM + len(sound))
            partial.write_bytes(_checksum(sound) + sound)
            partial.replace(path)
        except OSError:
            _remove(partial)

    def clear(self) -> None:
        for path in self._folder.glob("*"):
            _remove(path)
        self._size = None

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:32]}.pcm"

    def _make_room(self, needed: int) -> None:
        """Removes the files used longest ago, a quarter of the limit at once so that it is seldom needed."""
        if self._size is None or self._size + needed > self._limit:
            files = sorted(((path.stat(), path) for path in self._folder.iterdir()), key=lambda file: file[0].st_mtime)
            self._size = sum(status.st_size for status, _ in files)
            if self._size + needed > self._limit:
                for status, path in files:
                    if self._size + needed <= self._limit * 0.75:
                        break
                    _remove(path)
                    self._size -= status.st_size
        self._size += needed


def users_cache() -> SpeechCache:
    return SpeechCache(platformdirs.user_cache_path("troubadour") / "speech")


def forget_rendered_speech() -> None:
    """Rendered speech holds names. This loads no sound library, so typed play may call it."""
    users_cache().clear()


def _checksum(sound: bytes) -> bytes:
    return zlib.crc32(sound).to_bytes(CHECKSUM, "little")


def _note_use(path: Path) -> None:
    """Raspberry Pi OS mounts its card with noatime, so the system does not."""
    with contextlib.suppress(OSError):
        if abs(time.time() - path.stat().st_mtime) > USE_PRECISION:
            os.utime(path)


def _remove(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()
