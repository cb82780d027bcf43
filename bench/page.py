"""How soon a change reaches the table page, and what open pages cost the reply."""

import contextlib
import selectors
import socket
import threading
from collections.abc import Iterator
from urllib.parse import urlsplit


@contextlib.contextmanager
def open_pages(url: str, count: int) -> Iterator[None]:
    """Holds `count` pages open on the host at `url`. Each follows the page's stream, and reopens it when it ends."""
    address, stopping = urlsplit(url), threading.Event()
    request = f"GET /page/events?{address.query} HTTP/1.0\r\nHost: {address.netloc}\r\n\r\n".encode()
    selector = selectors.DefaultSelector()

    def connect() -> socket.socket:
        page = socket.create_connection((address.hostname, address.port), timeout=30)
        page.sendall(request)
        selector.register(page, selectors.EVENT_READ)
        return page

    def follow() -> None:
        while not stopping.is_set():
            for key, _ in selector.select(0.2):
                with contextlib.suppress(OSError):
                    if not key.fileobj.recv(65536):
                        selector.unregister(key.fileobj).fileobj.close()
                        connect()

    for _ in range(count):
        answer = connect().recv(65536)
        if b" 200 " not in answer[:16]:
            raise RuntimeError(f"the host refused a page: {answer[:80]!r}")
    follower = threading.Thread(target=follow, daemon=True)
    follower.start()
    try:
        yield
    finally:
        stopping.set()
        follower.join()
        for key in list(selector.get_map().values()):
            key.fileobj.close()
        selector.close()
