"""Runs waitress. It reads requests without a thread each, so a stalled client costs only a socket."""

import logging
import socket
import threading
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from host.web.feed import MAX_STREAMS

LARGEST_PART = 16 * 1024  # Of a request: its headers, or its body.
SPARE_THREADS = 12  # For everything but the streams.
MOST_CONNECTIONS = 400
IDLE_SECONDS = 10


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
        max_request_header_size=LARGEST_PART,
        max_request_body_size=LARGEST_PART,
        ident="Troubadour",
    )
    while not stopping.is_set():
        wasyncore.loop(timeout=1, use_poll=True, map=sockets, count=1)
    server.task_dispatcher.shutdown()
    wasyncore.close_all(sockets)
