"""A Home Assistant conversation agent. It can only answer, so whatever the host would say by itself joins a reply."""

import asyncio
import contextlib
import logging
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
from grammars.phonetic.by_sound import read_transcript
from grammars.phonetic.espeak import PhonemeError
from host.drivers.virtual import LINE_GAP, VirtualDriver
from host.session.loop import LONGEST_LINE

NAME = "Troubadour"
ANSWER_PATIENCE = 45.0  # Seconds for the speaker to ask, and for someone to wake it and answer.
CORRECTION_PATIENCE = 20.0  # Seconds to hear the reply, wake the speaker again, and correct it.
CORRECTIONS = frozenset({"correct", "also", "confess"})
IDLE_SECONDS = 300.0
MAX_PART_BYTES = 1024 * 1024  # Of an event: its data, or its payload.

log = logging.getLogger(__name__)


class Agent:
    def __init__(self, driver: VirtualDriver, clock: Callable[[], float] = time.monotonic) -> None:
        self._driver = driver
        self._loop = loop = driver.loop
        self._clock = clock
        self._said: list[str] = []
        self._by_sound = True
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
        return (Handled if handled else NotHandled)(self._loop.language.for_voice(" ".join(self._said))).event()

    def _follow(self, text: str) -> bool:
        now = self._clock()
        elapsed, self._last_sentence = now - self._last_sentence, now
        readings = self._read(text) if len(text) <= LONGEST_LINE else ()
        if elapsed > self._patience(readings):
            self._driver.wait(max(elapsed - LINE_GAP, 0))
        report = self._driver.type(text, readings)
        self._driver.wait(0)  # A wait for suspense is skipped, so what follows it is due at once.
        return report.intent is not None

    def _read(self, text: str) -> tuple[Reading, ...]:
        """The text is a recogniser's, so it is read by sound: « Cloé » is Chloé."""
        listening = self._loop.listening
        if self._by_sound:
            try:
                return read_transcript(listening.grammar, text, listening.awaited, listening.new_name).readings
            except PhonemeError as error:
                log.warning(f"{error}; sentences are read as they are spelt")
                self._by_sound = False
        return listening.grammar.read(text).readings

    def _patience(self, readings: tuple[Reading, ...]) -> float:
        """How long the game's clock stands still for this sentence, since a speaker is slow to wake."""
        intents = {reading.intent for reading in readings}
        if intents & self._loop.listening.awaited:
            return ANSWER_PATIENCE
        return CORRECTION_PATIENCE if intents & CORRECTIONS else 0.0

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

    server = await asyncio.start_server(converse, sock=listener, limit=MAX_PART_BYTES)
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
        if count > MAX_PART_BYTES:
            raise ValueError(f"an event's part may hold {MAX_PART_BYTES} bytes at most")
        return await self._reader.readexactly(count)
