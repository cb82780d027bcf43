"""A model server on loopback that can misbehave."""

import socket
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def serving(files, fault=None, *, first=(), resumes=True):
    """Gives the address and the list of paths asked for, each with the byte to start from if there was one.

    The first requests meet the faults in `first`, and the rest meet `fault`: "refuse", "busy", "hang", "drop",
    "sign-in", "corrupt", or "cut" or "stall" with the share of the file at which it happens, as in "cut 0.9".
    """
    asked, stopping, coming = [], threading.Event(), iter(first)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").removesuffix("-"))
            asked.append(f"{self.path} from {start}" if start else self.path)
            kind, _, share = (next(coming, fault) or "").partition(" ")
            body = files.get(self.path.rpartition("/")[2])
            start *= resumes
            if kind == "hang":
                stopping.wait()
            elif kind == "sign-in":
                self.answer(200, b"<p>Welcome</p>", "text/html")
            elif body is None or kind in ("refuse", "busy"):
                self.send_error({"refuse": 403, "busy": 503}.get(kind, 404))
            elif start >= len(body):
                self.send_error(416)
            elif kind != "drop":
                rest = (body[::-1] if kind == "corrupt" else body)[start:]
                sent = max(0, round(len(body) * float(share or 1)) - start)
                self.answer(206 if start else 200, rest, "application/octet-stream", sent)
                if kind == "stall":
                    stopping.wait()

        def answer(self, status, body, content_type, sent=None):
            self.send_response(status)
            self.send_header("Content-Type", content_type)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(body[:sent])

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", asked
        finally:
            stopping.set()
            server.shutdown()


@contextmanager
def absent():
    """An address of our own on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
