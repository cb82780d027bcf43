"""Serves the sounds that a smart speaker fetches. They hold names, so each is at a secret address, while it plays."""

import io
import secrets
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

import soundfile

RATE = 48000  # In mono FLAC, the one format that a Voice PE is sure to play.


@dataclass
class Offer:
    url: str
    flac: bytes
    is_fetched: bool = False


class SoundServer(ThreadingTCPServer):
    """Listens on the one interface that faces the speaker. `on_fetch` is called from the server's threads."""

    daemon_threads = True

    def __init__(self, speaker: str, on_fetch: Callable[[], object]) -> None:
        self.address_family, *_, address = socket.getaddrinfo(speaker, 1)[0]
        with socket.socket(self.address_family, socket.SOCK_DGRAM) as route:
            route.connect(address)  # It sends nothing: the kernel only chooses the interface.
            host = route.getsockname()[0]
        super().__init__((host, 0), _Handler)
        self.offers: dict[str, Offer] = {}
        self.on_fetch = on_fetch
        self._origin = f"http://{f'[{host}]' if ':' in host else host}:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.2,), daemon=True).start()

    def close(self) -> None:
        self.shutdown()
        self.server_close()

    @contextmanager
    def offering(self, sound: bytes) -> Iterator[Offer]:
        """`sound` holds 16-bit samples at RATE."""
        flac, path = io.BytesIO(), f"/{secrets.token_urlsafe()}.flac"
        with soundfile.SoundFile(flac, "w", RATE, 1, "PCM_16", format="FLAC") as file:
            file.buffer_write(sound, "int16")
        self.offers[path] = Offer(self._origin + path, flac.getvalue())
        try:
            yield self.offers[path]
        finally:
            del self.offers[path]


class _Handler(BaseHTTPRequestHandler):
    server: SoundServer
    timeout = 10

    def do_GET(self) -> None:
        offer = self.server.offers.get(self.path)
        if offer is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        offer.is_fetched = True
        self.server.on_fetch()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "audio/flac")
        self.send_header("Content-Length", str(len(offer.flac)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(offer.flac)
