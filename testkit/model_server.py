"""A model server on loopback that can misbehave."""

import socket
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def serving(files, fault=None):
    """Gives the address and the list of paths asked for. A fault is "refuse", "hang", "truncate" or "corrupt"."""
    asked, stopping = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            body = files.get(self.path.rpartition("/")[2])
            if fault == "hang":
                stopping.wait()
            elif body is None or fault == "refuse":
                self.send_error(403 if fault else 404)
            else:
                self.send_response(200)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write({"truncate": body[:-9], "corrupt": body[::-1]}.get(fault, body))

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
