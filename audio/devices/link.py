"""Keeps one device open, however often it is unplugged, frozen or late to appear."""

import contextlib
import json
import os
import select
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from typing import NamedTuple

from audio.devices.process import HEADER, RETRY, Kind, Message

OPENING_LIMIT = 10.0  # Seconds without news, after which a device's process is taken for stuck.
FROZEN_LIMIT = 2.5  # The same, once the device is open.
HOPELESS_RETRY = 60.0
BACKLOG = 2**19  # Bytes: seconds of sound, so that a host that stalls loses none, and knows how old it is.

# Called with None when the device opens, and with the reason when it is found missing.
OnChange = Callable[[str | None], None]


class Format(NamedTuple):
    name: str
    rate: int
    channels: int


class DeviceProcess:
    def __init__(self, *arguments: str) -> None:
        self.patience = OPENING_LIMIT
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "audio.devices.process", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # ALSA complains about every device that it probes.
            pipesize=BACKLOG,
        )

    def messages(self) -> Iterator[Message]:
        """Ends when the process does, or stays silent for too long. Either way the process is gone afterwards."""
        try:
            while True:
                kind, block, at, length = HEADER.unpack(self._read(HEADER.size))
                yield Message(kind, block, at, self._read(length))
        except EOFError:
            return
        finally:
            self.kill()
            with contextlib.suppress(OSError, subprocess.TimeoutExpired):
                self._child.communicate(timeout=1)

    def send(self, message: Message) -> None:
        assert self._child.stdin
        with contextlib.suppress(OSError, ValueError):  # Its end is noticed by whoever reads its messages.
            self._child.stdin.write(message.encode())
            self._child.stdin.flush()

    def kill(self) -> None:
        self._child.kill()

    def _read(self, length: int) -> bytes:
        assert self._child.stdout
        pipe, data = self._child.stdout.fileno(), b""
        while len(data) < length:
            if not select.select([pipe], [], [], self.patience)[0] or not (more := os.read(pipe, length - len(data))):
                raise EOFError
            data += more
        return data


class DeviceLink:
    """Its callbacks run on its own thread."""

    def __init__(
        self, direction: str, name: str | None, on_message: Callable[[Message], None], on_change: OnChange
    ) -> None:
        self.format: Format | None = None  # None while the device is missing.
        self._arguments = (direction, name or "")
        self._role = "microphone" if direction == "input" else "speaker"
        self._on_message = on_message
        self._on_change = on_change
        self._missing = False
        self._process: DeviceProcess | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_open, name=self._role, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def send(self, message: Message) -> None:
        if self._process:
            self._process.send(message)

    def close(self) -> None:
        self._closing.set()
        if self._process:
            self._process.kill()
        if self._thread.is_alive():
            self._thread.join(timeout=1)

    def _keep_open(self) -> None:
        while True:
            try:
                self._process = DeviceProcess(*self._arguments)
            except (OSError, ValueError) as error:
                self._lose(f"the {self._role} cannot be opened: {error}")
                wait = RETRY
            else:
                if self._closing.is_set():
                    self._process.kill()
                wait = self._follow(self._process)
            if self._closing.wait(wait):
                return

    def _follow(self, process: DeviceProcess) -> float:
        """Returns how long to wait before the next try."""
        wait = RETRY
        for message in process.messages():
            if message.kind == Kind.OPENED:
                process.patience = FROZEN_LIMIT
                opened = Format(**json.loads(message.data))
            elif message.kind in (Kind.MISSING, Kind.HOPELESS):
                wait = HOPELESS_RETRY if message.kind == Kind.HOPELESS else RETRY
                self._lose(message.data.decode())
            else:
                if self.format is None:  # Not at OPENED: a frozen device may open, and then never move.
                    self.format, self._missing = opened, False
                    self._on_change(None)
                self._on_message(message)
        self._lose(f"the {self._role} stopped" if self.format else f"the sound system gave no {self._role}")
        return wait

    def _lose(self, reason: str) -> None:
        self.format = None
        if not self._missing:
            self._missing = True
            self._on_change(reason)
