"""No thread dies unnoticed: its error is raised again on the loop's thread, which ends the host.

A host without its speech, ears, keyboard or page must not look alive. The game is on disk, and systemd restarts it.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from host.errors import HostError

_deaths: list[Exception] = []


@contextmanager
def watching_threads() -> Iterator[None]:
    """Covers every thread of the process. Enter it before the first one starts."""
    before, threading.excepthook = threading.excepthook, _note
    try:
        yield
        check_threads()
    finally:
        threading.excepthook = before
        _deaths.clear()


def check_threads() -> None:
    if _deaths:
        raise _deaths[0]


def _note(death: threading.ExceptHookArgs) -> None:
    error, name = death.exc_value, death.thread.name if death.thread else "?"
    _deaths.append(error if isinstance(error, Exception) else HostError(f"the thread “{name}” was made to exit"))
