"""No thread dies unnoticed: its error is raised again on the loop's thread, which ends the host.

A host without its speech, ears, keyboard or page must not look alive. The game is on disk, and systemd restarts it.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from host.errors import HostError


@contextmanager
def watching_threads() -> Iterator[Callable[[], None]]:
    """Gives a check for the loop's thread to call at every turn. It covers every thread of the process."""
    deaths: list[BaseException] = []

    def note(death: threading.ExceptHookArgs) -> None:
        error = death.exc_value
        name = death.thread.name if death.thread else "?"
        deaths.append(error if isinstance(error, Exception) else HostError(f"the thread “{name}” was made to exit"))

    def check() -> None:
        if deaths:
            raise deaths[0]

    before, threading.excepthook = threading.excepthook, note
    try:
        yield check
    finally:
        threading.excepthook = before
