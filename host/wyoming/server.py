"""Serves the agent to anyone who connects, within bounds, and announces it where Home Assistant may be elsewhere."""

import asyncio
import contextlib
import logging
import signal
import socket
from collections.abc import AsyncIterator
from typing import cast

from wyoming.event import Event, async_read_event, async_write_event

from host.wyoming.agent import NAME, Agent

IDLE_SECONDS = 300.0
MAX_PART_BYTES = 32 * 1024  # Of an event: its first line, its data, or its payload.
MAX_CLIENTS = 32  # One more closes the connection that has been silent longest.
SERVICE = "_wyoming._tcp.local."

log = logging.getLogger(__name__)


async def serve(agent: Agent, listener: socket.socket, announced_at: str | None) -> None:
    """Until SIGTERM or Ctrl-C. One thread runs the game and waits for no client, so a stalled one holds up nobody."""
    running, stopping = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):  # A KeyboardInterrupt could land in a task, and be lost.
        running.add_signal_handler(number, stopping.set)
    clients: dict[asyncio.StreamWriter, float] = {}  # When each was last heard.

    async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(clients) >= MAX_CLIENTS:
            del clients[stalest := min(clients, key=clients.__getitem__)]
            stalest.transport.abort()
        clients[writer] = running.time()
        with contextlib.suppress(ConnectionError, TimeoutError, asyncio.CancelledError):
            async with asyncio.timeout(IDLE_SECONDS) as idle:
                while (event := await _next_event(reader)) and writer in clients:
                    clients[writer] = running.time()
                    idle.reschedule(running.time() + IDLE_SECONDS)
                    if reply := agent.respond(event):
                        await async_write_event(reply, writer)
        clients.pop(writer, None)
        writer.close()

    listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, MAX_PART_BYTES)  # Or the kernel holds megabytes for each.
    server = await asyncio.start_server(converse, sock=listener, limit=MAX_PART_BYTES)
    with contextlib.closing(server):
        async with _announcing(announced_at, listener.getsockname()[1]) if announced_at else contextlib.nullcontext():
            await stopping.wait()  # Not serve_forever, whose end would wait for every client to hang up.


@contextlib.asynccontextmanager
async def _announcing(address: str, port: int) -> AsyncIterator[None]:
    """By mDNS, so that Home Assistant offers to add the agent. The wyoming package's own helper never withdraws it."""
    from zeroconf import Error, ServiceInfo
    from zeroconf.asyncio import AsyncZeroconf

    machine = socket.gethostname().partition(".")[0][:40]
    service = ServiceInfo(SERVICE, f"{NAME}-{machine}-{port}.{SERVICE}", port, parsed_addresses=[address])
    async with contextlib.AsyncExitStack() as stack:
        try:
            zeroconf = await stack.enter_async_context(AsyncZeroconf([address]))
            await zeroconf.async_register_service(service, allow_name_change=True)
        except (OSError, RuntimeError, Error) as error:
            log.warning(f"cannot announce the agent ({error}); give Home Assistant its address by hand")
        yield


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
