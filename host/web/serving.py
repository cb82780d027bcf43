"""Opens the page beside a running loop."""

import errno
import logging
import select
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from ipaddress import ip_address
from pathlib import Path

from host.drivers.inbox import Inbox
from host.errors import UsageError
from host.session.loop import Loop
from host.settings import WebSettings
from host.web.access import Access, lasting_token
from host.web.feed import Feed
from host.web.words import PageWords

log = logging.getLogger(__name__)


@contextmanager
def table_page(settings: WebSettings, loop: Loop, data_folder: Path) -> Iterator[Inbox | None]:
    """Gives the queue on which the page's sentences arrive, or None if there is no page."""
    listener = _listen(settings) if settings.enabled else None
    if listener is None:
        yield None
        return
    bound, port = listener.getsockname()[:2]
    token = None if ip_address(bound).is_loopback else lasting_token(data_folder)
    access = Access(settings.host, bound, port, token)
    with serve(listener, access, loop) as inbox:
        _print_address(access)
        yield inbox


@contextmanager
def serve(listener: socket.socket, access: Access, loop: Loop) -> Iterator[Inbox]:
    """Takes the listener over. Call it before the loop starts."""
    inbox, words, stopping = Inbox(), PageWords(loop.language), threading.Event()
    feed = Feed(loop.party, words, is_shared=access.token is not None)
    loop.watchers.insert(0, feed.watch)  # First, so that /api/state is never behind a printed line.
    loop.silent_watchers.append(feed.redraw)

    def run() -> None:
        with listener:
            # Most evenings nobody opens the page, so the server is only loaded for its first visitor.
            while not select.select([listener], [], [], 1)[0]:
                if stopping.is_set():
                    return
            from host.web.routes import Routes
            from host.web.server import run_server

            threading.Thread(target=feed.announce, name="page feed", daemon=True).start()
            run_server(Routes(access, feed, inbox, words).app, listener, stopping)

    threading.Thread(target=run, name="page", daemon=True).start()
    with closing(feed):
        try:
            yield inbox
        finally:
            stopping.set()


def _listen(settings: WebSettings) -> socket.socket | None:
    host = settings.host.strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, settings.port, family, socket.SOCK_STREAM)[0][4]
    except (socket.gaierror, UnicodeError):
        raise UsageError(f"web.host: {settings.host!r} is not an address; try 127.0.0.1 or 0.0.0.0") from None
    listener = socket.socket(family)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen(socket.SOMAXCONN)
    except OSError as error:
        listener.close()
        setting = "web.host" if error.errno == errno.EADDRNOTAVAIL else "web.port"
        log.warning(f"no table page on {settings.host}:{settings.port} ({error.strerror}); play goes on. See {setting}")
        return None
    return listener


def _print_address(access: Access) -> None:
    url = access.url()
    print(f"Table page: {url}", file=sys.stderr, flush=True)
    if access.token is not None:
        import segno

        segno.make_qr(url).terminal(sys.stderr, compact=True, border=2)
        sys.stderr.flush()
