"""Keeps the process's memory level over an evening. Without glibc, these do nothing."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager

_MMAP_THRESHOLD, _TRIM_THRESHOLD = -3, -1  # glibc's names for them begin with M_.
_SMALL, _LARGEST = 2**20, 32 * 2**20


@contextmanager
def returning_memory(rare: bool = True) -> Iterator[None]:
    """glibc keeps freed buffers for reuse, which makes the usual decode a third quicker. Here it gives them back."""
    tune = getattr(ctypes.CDLL(None), "mallopt", None) if rare else None
    if tune is None:
        yield
        return
    tune(_MMAP_THRESHOLD, _SMALL)
    try:
        yield
    finally:
        tune(_MMAP_THRESHOLD, _LARGEST)
        tune(_TRIM_THRESHOLD, 2 * _LARGEST)


def return_free_memory() -> None:
    """Gives back the holes that hours of decoding leave in the heap. The next decode pays to fill them again."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
