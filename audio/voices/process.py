"""A speech engine kept in a child process, so that one that hangs or crashes can be started again."""

import contextlib
import json
import os
import select
import subprocess
import time

from audio.errors import AudioError
from audio.voices.protocol import HEADER

ATTEMPTS = 2
EMPTY_FILE = 44  # Bytes in a WAV file with no sound.


class EngineProcess:
    """Not for several threads at once, except `close`."""

    def __init__(self, command: list[str], time_limit: float) -> None:
        self._command = command
        self._time_limit = time_limit
        self._child: subprocess.Popen[bytes] | None = None
        self.closed = False

    def start(self) -> subprocess.Popen[bytes]:
        if self.closed:
            raise AudioError("it was closed")
        if self._child is None:
            self._child = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                bufsize=0,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            )
        return self._child

    def synthesise(self, text: str) -> bytes:
        """A sound file's bytes. A hang, a crash or an empty file gets a new process and a second try."""
        for _ in range(ATTEMPTS):
            try:
                worked, reply = self._ask(text)
            except (OSError, EOFError) as error:
                cause = str(error)
            else:
                if worked and len(reply) > EMPTY_FILE:
                    return reply
                cause = "it made no sound" if worked else reply.decode()
            self._end_child()
        raise AudioError(cause)

    def close(self) -> None:
        self.closed = True
        if child := self._child:
            child.kill()
            child.wait()

    def _ask(self, text: str) -> tuple[bool, bytes]:
        child = self.start()
        assert child.stdin
        assert child.stdout
        deadline = time.monotonic() + self._time_limit
        with contextlib.suppress(BrokenPipeError):  # An engine that could not load has left its reason to read.
            child.stdin.write(json.dumps(text).encode() + b"\n")
        worked, length = HEADER.unpack(_read(child.stdout.fileno(), HEADER.size, deadline))
        return worked, _read(child.stdout.fileno(), length, deadline)

    def _end_child(self) -> None:
        child, self._child = self._child, None
        if child:
            with child:
                child.kill()


def _read(pipe: int, length: int, deadline: float) -> bytes:
    data = bytearray()
    while len(data) < length:
        if not select.select([pipe], [], [], max(0, deadline - time.monotonic()))[0]:
            raise TimeoutError("it did not answer")
        block = os.read(pipe, length - len(data))
        if not block:
            raise EOFError("it stopped")
        data += block
    return bytes(data)
