"""Keeps one device open, however often it is unplugged, frozen or late to appear."""

import threading
from collections.abc import Callable

from audio.devices.messages import RETRY, Format, Kind, Message
from audio.native import Child, python_command

OPENING_LIMIT = 10.0  # Seconds without news, after which a device's process is taken for stuck.
FROZEN_LIMIT = 2.5  # The same, once the device is open.
RETRY_AFTER_FATAL = 60.0

# Called with None when the device opens, and with the reason when it is found missing.
OnChange = Callable[[str | None], None]


def device_process(*arguments: str) -> Child:
    return Child(python_command("-m", "audio.devices.process", *arguments))


class DeviceLink:
    """Its callbacks run on its own thread."""

    def __init__(
        self,
        direction: str,
        name: str | None,
        on_message: Callable[[Message], None],
        on_change: OnChange,
        microphone: str | None = None,
    ) -> None:
        self.format: Format | None = None  # None while the device is missing.
        self._arguments = (direction, name or "", microphone or "")
        self._role = "microphone" if direction == "input" else "speaker"
        self._on_message = on_message
        self._on_change = on_change
        self._missing = False
        self._process: Child | None = None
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
                self._process = device_process(*self._arguments)
            except (OSError, ValueError) as error:
                self._lose(f"the {self._role} cannot be opened: {error}")
                wait = RETRY
            else:
                if self._closing.is_set():
                    self._process.kill()
                wait = self._follow(self._process)
            if self._closing.wait(wait):
                return

    def _follow(self, process: Child) -> float:
        """Until the process ends or stays silent. Returns how long to wait before the next try."""
        wait, timeout = RETRY, OPENING_LIMIT
        while message := _next_message(process, timeout):
            if message.kind == Kind.OPENED:
                opened, timeout = message.data, FROZEN_LIMIT
            elif message.kind == Kind.SUPERSEDED:
                wait = 0
                self._lose(f"another {self._role} has been plugged in")
            elif message.kind in (Kind.MISSING, Kind.FATAL):
                wait = RETRY_AFTER_FATAL if message.kind == Kind.FATAL else RETRY
                self._lose(message.data)
            else:
                if self.format is None:  # Not at OPENED: a frozen device may open, and then never move.
                    self.format, self._missing = opened, False
                    self._on_change(None)
                self._on_message(message)
        process.kill()
        self._lose(f"the {self._role} stopped" if self.format else f"the sound system gave no {self._role}")
        return wait

    def _lose(self, reason: str) -> None:
        self.format = None
        if not self._missing:
            self._missing = True
            self._on_change(reason)


def _next_message(process: Child, timeout: float) -> Message | None:
    try:
        message: Message = process.receive(timeout)
    except (TimeoutError, EOFError):
        return None
    return message
