"""Runs waitress. It reads requests without a thread each, so a stalled client costs only a socket."""

import contextlib
import logging
import socket
import threading
import time
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask

from host.web.feed import MAX_STREAMS

LARGEST_REQUEST = 16 * 1024
SPARE_THREADS = 12  # For everything but the streams.
MOST_CONNECTIONS = 400
IDLE_SECONDS = 10
LINGER = 2.0


def run_server(app: Any, listener: socket.socket, stopping: threading.Event) -> None:
    logging.getLogger("waitress").setLevel(logging.CRITICAL)  # A client's faults are not the table's concern.
    sockets: dict[int, Any] = {}
    server: Any = create_server(
        app,
        map=sockets,
        sockets=[listener],
        threads=MAX_STREAMS + SPARE_THREADS,
        connection_limit=MOST_CONNECTIONS,
        channel_timeout=IDLE_SECONDS,
        cleanup_interval=2,
        channel_request_lookahead=1,  # Keeps reading during a stream, and so sees its page close.
        max_request_header_size=LARGEST_REQUEST,
        max_request_body_size=LARGEST_REQUEST,
        ident="Troubadour",
    )
    server.channel_class = _Channel
    while not stopping.is_set():
        wasyncore.loop(timeout=1, use_poll=True, map=sockets, count=1)
    server.task_dispatcher.shutdown()
    wasyncore.close_all(sockets)


class _Refusal(ErrorTask):
    def execute(self) -> None:
        channel: Any = self.channel
        channel.refused = True
        super().execute()


class _Channel(HTTPChannel):
    error_task_class = _Refusal
    refused = False

    def handle_close(self) -> None:
        if self.refused and self.socket is not None:
            self.refused = False
            with contextlib.suppress(OSError):
                self.socket.shutdown(socket.SHUT_WR)
                _Drain(self.socket.dup(), self._map)  # type: ignore[attr-defined]
        super().handle_close()


class _Drain(wasyncore.dispatcher):
    """Reads out a refused request. Closing on unread bytes resets the connection, and the client loses the reason."""

    def __init__(self, connection: socket.socket, sockets: Any) -> None:
        super().__init__(connection, sockets)
        self.connected = True
        self._until = time.monotonic() + LINGER

    def readable(self) -> bool:
        if time.monotonic() > self._until:
            self.close()
        return self.connected

    def writable(self) -> bool:
        return False

    def handle_read(self) -> None:
        self.recv(256 * 1024)
