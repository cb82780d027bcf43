"""How much open table pages slow the spoken reply."""

import re
import socket
import threading
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle
from statistics import median

from bench.room.replies import SCOREKEEPER
from bench.room.table import Table
from testkit.acoustics import CALLS, clip
from testkit.room import wait_for

PLAYERS = ("Tom", "Léa", "Hugo", "Inès")  # Tom judges.


def with_pages(models, args):
    """Each call is made twice in a row, with and without the pages, so that the machine's mood cancels out."""
    count, pages = args.calls, args.pages
    delays = {False: [], True: []}
    settings = {"models__folder": models, "web__port": 0, **SCOREKEEPER}
    with Table("--game", "trou", "--players", ",".join(PLAYERS), **settings) as table:
        port = int(re.search(r"http://127\.0\.0\.1:(\d+)", " ".join(table.host.messages))[1])
        table.start(clip("start"))
        for number, (name, _) in zip(range(count), cycle(CALLS)):
            for opened in (False, True) if number % 2 else (True, False):
                table.speaker.wait_for_silence(1.6)  # Or the same name twice would be one call.
                with _open_pages(port, pages * opened):
                    delays[opened].append(table.time_reply(clip(name)))
    alone, watched = (median(filter(None, times)) for times in delays.values())
    yield f"Reply on Whisper with no page open, median of {count}", f"{alone * 1000:.0f} ms"
    yield f"  with {pages} pages open", f"{watched * 1000:.0f} ms ({watched / alone - 1:+.1%})"


@contextmanager
def _open_pages(port, count):
    """Each reads the stream of events, as the page's script does."""
    with ExitStack() as stack:
        served = set()
        for _ in range(count):
            page = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            stack.callback(page.shutdown, socket.SHUT_RDWR)
            page.sendall(f"GET /page/events HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n\r\n".encode())
            threading.Thread(target=_read, args=(page, served), daemon=True).start()
        wait_for(lambda: len(served) == count, "every page's first event")
        yield


def _read(page, served):
    with suppress(OSError):
        while data := page.recv(65536):
            if b"data: " in data:
                served.add(page)
