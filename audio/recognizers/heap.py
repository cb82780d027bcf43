"""Keeps a rare large decode from raising the process's memory for good."""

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
