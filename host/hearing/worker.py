"""Runs tasks one after the other: in a thread of its own, or at once."""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class Worker:
    def __init__(self, threaded: bool, name: str) -> None:
        self._executor = ThreadPoolExecutor(1, name) if threaded else None
        self._since: float | None = None

    @property
    def task_seconds(self) -> float:
        """The age of its present task. A slow recogniser keeps finishing tasks, and a hung one does not."""
        since = self._since
        return 0.0 if since is None else time.monotonic() - since

    def run(self, task: Callable[[], T]) -> Future[T]:
        if self._executor:
            return self._executor.submit(self._timed, task)
        done: Future[T] = Future()
        done.set_result(task())
        return done

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)

    def _timed(self, task: Callable[[], T]) -> T:
        self._since = time.monotonic()
        try:
            return task()
        finally:
            self._since = None
