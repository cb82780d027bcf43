"""A speech engine kept in a child process, so that one that hangs or crashes can be started again.

The host sends a text. The engine answers with a sound file's bytes, or with the text of its error, and then ends.
"""

from collections.abc import Callable

from audio.errors import AudioError
from audio.native import Child, connect_to_host

ATTEMPTS = 2
START_LIMIT = 30.0  # Seconds that a new process may take to load, on top of the limit for a sentence.
EMPTY_FILE = 44  # Bytes in a WAV file with no sound.

Synthesiser = Callable[[str], bytes]


class EngineProcess:
    """Not for several threads at once, except `close`."""

    def __init__(self, command: list[str], time_limit: float) -> None:
        self._command = command
        self._time_limit = time_limit
        self._child: Child | None = None
        self._has_answered = False
        self.closed = False

    def start(self) -> Child:
        if self.closed:
            raise AudioError("it was closed")
        if self._child is None:
            try:
                self._child, self._has_answered = Child(self._command), False
            except OSError as error:
                raise AudioError(f"its process cannot be started: {error.strerror}") from error
        return self._child

    def synthesise(self, text: str) -> bytes:
        """A sound file's bytes. A hang, a crash or an empty file gets a new process and a second try."""
        for _ in range(ATTEMPTS):
            child = self.start()
            child.send(text)
            try:
                reply = child.receive(self._time_limit + (0 if self._has_answered else START_LIMIT))
            except (TimeoutError, EOFError) as error:
                reply = str(error)
            if isinstance(reply, bytes) and len(reply) > EMPTY_FILE:
                self._has_answered = True
                return reply
            child.kill()
            self._child = None
        raise AudioError(reply if isinstance(reply, str) else "it made no sound")

    def close(self) -> None:
        self.closed = True
        if child := self._child:
            child.kill()


def serve(load: Callable[[], Synthesiser]) -> None:
    """The child's side."""
    orders, replies = connect_to_host()
    try:
        synthesise = load()
        while True:
            replies.send(synthesise(orders.recv()))
    except (
        Exception
    ) as error:  # Whatever an engine raises, the host gets its message, unless the host is what has gone.
        replies.send(" ".join(str(error).split()) or type(error).__name__)
