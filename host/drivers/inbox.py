"""The one bounded queue through which other threads reach the loop's thread."""

import queue
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from host.drivers.threads import check_threads

if TYPE_CHECKING:
    from host.session.loop import Loop, Report

CAPACITY = 64


@dataclass(frozen=True)
class Typed:
    """A line for the loop. A sender that gives up cancels the future, and the line is then dropped."""

    text: str
    reply: "Future[Report]" = field(default_factory=Future)

    def deliver(self, loop: "Loop", at: float) -> None:
        """Called on the loop's thread, once the reply is marked as running."""
        self.reply.set_result(loop.type(self.text, at))


class Inbox(queue.Queue[object]):
    """Holds Typed lines, and whatever else the driver's own threads have to tell it."""

    def __init__(self) -> None:
        super().__init__(CAPACITY)

    def get(self, block: bool = True, timeout: float | None = None) -> object:
        """Raises the error of any thread that has died. Every driver waits here, and never for more than a second."""
        check_threads()
        return super().get(block, timeout)
