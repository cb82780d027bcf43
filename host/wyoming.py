"""A Home Assistant conversation agent. It can only answer, so whatever the host would say by itself joins a reply."""

import asyncio
import contextlib
import signal
import socket
import time
from collections.abc import Callable
from importlib.metadata import version
from typing import cast

from wyoming.asr import Transcript
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info
from wyoming.ping import Ping, Pong

from grammars.parsing.reading import Reading
from host.drivers.virtual import LINE_GAP, VirtualDriver
from host.session.loop import LONGEST_LINE

NAME = "Troubadour"
ANSWER_PATIENCE = 45.0  # Seconds for the speaker to ask, and for someone to wake it and answer.
IDLE_SECONDS = 300.0
LARGEST_PART = 1024 * 1024  # Of an event: its data, or its payload.


class Agent:
    def __init__(self, driver: VirtualDriver, clock: Callable[[], float] = time.monotonic) -> None:
        self._driver = driver
        self._loop = loop = driver.loop
        self._clock = clock
        self._said: list[str] = []
        loop.watchers.append(lambda report: self._said.extend(report.say))
        if driver.start().state["paused"]:  # Nobody would hear an offer to resume, so a restart goes unnoticed.
            driver.type("", (Reading("resume"),))
        self._last_sentence = clock()

    def respond(self, event: Event) -> Event | None:
        if Describe.is_type(event.type):
            return self._info().event()
        if Ping.is_type(event.type):
            return Pong().event()
        if not Transcript.is_type(event.type):
            return None
        text = event.data.get("text") if isinstance(event.data, dict) else None
        self._said.clear()
        handled = self._follow(text if isinstance(text, str) else "")
        return (Handled if handled else NotHandled)(" ".join(self._said)).event()

    def _follow(self, text: str) -> bool:
        now = self._clock()
        elapsed, self._last_sentence = now - self._last_sentence, now
        # A speaker is slow to wake. A green card, or a yes, must not lose to a timeout that nobody has heard.
        if elapsed > ANSWER_PATIENCE or not self._is_awaited(text):
            self._driver.wait(max(elapsed - LINE_GAP, 0))
        report = self._driver.type(text)
        self._driver.wait(0)  # The verdict of « Je devine » is due at once.
        return report.intent is not None

    def _is_awaited(self, text: str) -> bool:
        listening = self._loop.listening
        readings = listening.grammar.read(text[:LONGEST_LINE]).readings
        return any(reading.intent in listening.awaited for reading in readings)

    def _info(self) -> Info:
        language = self._loop.language.code
        about = (Attribution(NAME, ""), True, "Hosts Chacun son trou ! and Kartatrou", version("troubadour-host"))
        return Info(handle=[HandleProgram(NAME, *about, models=[HandleModel(language, *about, languages=[language])])])


async def serve(agent: Agent, listener: socket.socket) -> None:
    """Until SIGTERM or Ctrl-C. One thread runs the game and waits for no client, so a stalled one holds up nobody."""
    running, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):  # A KeyboardInterrupt could land in a task, and be lost.
        running.add_signal_handler(number, stopping.set)

    async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(ConnectionError, TimeoutError, asyncio.CancelledError):
            async with asyncio.timeout(IDLE_SECONDS) as idle:
                while event := await _next_event(reader):
                    idle.reschedule(running.time() + IDLE_SECONDS)
                    if reply := agent.respond(event):
                        await async_write_event(reply, writer)

    server = await asyncio.start_server(converse, sock=listener, limit=LARGEST_PART)
    with contextlib.closing(server):
        await stopping.wait()  # Not serve_forever, whose end would wait for every client to hang up.


async def _next_event(reader: asyncio.StreamReader) -> Event | None:
    """None at the end, or for what is not an event: the library only catches bad JSON."""
    try:
        return await async_read_event(cast(asyncio.StreamReader, _Bounded(reader)))
    except (asyncio.IncompleteReadError, AttributeError, KeyError, TypeError, RecursionError):
        return None


class _Bounded:
    """The library would gather as many bytes as a client announces."""

    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader
        self.readline = reader.readline

    async def readexactly(self, count: int) -> bytes:
        if count > LARGEST_PART:
            raise ValueError(f"an event's part may hold {LARGEST_PART} bytes at most")
        return await self._reader.readexactly(count)
