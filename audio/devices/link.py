"""Keeps a device open, however often it is unplugged, frozen or late to appear."""

import threading
from collections.abc import Callable

from audio.devices.messages import MICROPHONE, RETRY, SPEAKER, Format, Kind, Message
from audio.native import Child, python_command
from audio.settings import AudioSettings

OPENING_LIMIT = 10.0  # Seconds without news, after which a device's process is taken for stuck.
FROZEN_LIMIT = 2.5  # The same, once the device is open.
RETRY_AFTER_FATAL = 60.0

# Called with None when the device opens, and with the reason when it is found missing.
OnChange = Callable[[str | None], None]


def device_process(*arguments: str) -> Child:
    return Child(python_command("-m", "audio.devices.process", *arguments))


def links_for(settings: AudioSettings) -> "tuple[Link, Link]":
    """To the microphone, and to the speaker."""
    if settings.satellite is None:
        return local_link(MICROPHONE, settings.input), local_link(SPEAKER, settings.output, settings.input)

    def launch() -> Child:
        process = Child(python_command("-m", "audio.devices.satellite.process"))
        process.send((settings.satellite, settings.satellite_key))  # Not as arguments, which any user can read.
        return process

    microphone, speaker = _Keeper(launch, MICROPHONE, SPEAKER).links
    return microphone, speaker


def local_link(role: str, name: str | None = None, microphone: str | None = None) -> "Link":
    """With no name, a speaker prefers the device that `microphone` names."""
    direction = "input" if role == MICROPHONE else "output"
    return _Keeper(lambda: device_process(direction, name or "", microphone or ""), role).links[0]


class Link:
    """To a microphone, or to a speaker. Its callbacks run on the thread of the device's keeper."""

    def __init__(self, role: str, keeper: "_Keeper") -> None:
        self.role = role
        self.format: Format | None = None  # None while the device is missing.
        self.send, self.close = keeper.send, keeper.close
        self._keeper = keeper
        self._opened: Format | None = None
        self._missing = False

    def start(self, on_message: Callable[[Message], None], on_change: OnChange) -> None:
        self._on_message = on_message
        self._on_change = on_change
        self._keeper.start(self)

    def receive(self, message: Message) -> None:
        if message.kind == Kind.OPENED:
            self._opened = message.data
        elif message.kind == Kind.SUPERSEDED:
            self.lose(f"another {self.role} has been plugged in")
        elif message.kind in (Kind.MISSING, Kind.FATAL, Kind.UNUSABLE):
            self.lose(message.data, is_news=message.kind == Kind.UNUSABLE)
        elif self._opened:
            if self.format is None:  # Not at OPENED: a frozen device may open, and then never move.
                self.format, self._missing = self._opened, False
                self._on_change(None)
            if message.kind != Kind.ALIVE:
                self._on_message(message)

    def lose(self, reason: str, is_news: bool = False) -> None:
        self.format = self._opened = None
        if is_news or not self._missing:
            self._missing = True
            self._on_change(reason)


class _Keeper:
    """Runs a device's process, and again whenever it ends or falls silent. A smart speaker's serves both links."""

    def __init__(self, launch: Callable[[], Child], *roles: str) -> None:
        self.links = [Link(role, self) for role in roles]
        self._unstarted = set(self.links)
        self._launch = launch
        self._process: Child | None = None
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._keep_open, name=" and ".join(roles), daemon=True)

    def start(self, link: Link) -> None:
        self._unstarted.remove(link)
        if not self._unstarted:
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
                self._process = self._launch()
            except (OSError, ValueError) as error:
                for link in self.links:
                    link.lose(f"the {link.role} cannot be opened: {error}")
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
            timeout = FROZEN_LIMIT if message.kind == Kind.OPENED else timeout
            wait = {Kind.SUPERSEDED: 0, Kind.FATAL: RETRY_AFTER_FATAL}.get(message.kind, RETRY)
            for link in self.links:
                if message.role in (None, link.role):
                    link.receive(message)
        process.kill()
        for link in self.links:
            link.lose(f"the {link.role} stopped" if link.format else f"the sound system gave no {link.role}")
        return wait


def _next_message(process: Child, timeout: float) -> Message | None:
    try:
        message: Message = process.receive(timeout)
    except (TimeoutError, EOFError):
        return None
    return message
