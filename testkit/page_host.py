"""A host that serves its page, in this process or as the real command, and a browser for that page."""

import http.client
import json
import os
import pty
import queue
import re
import selectors
import shutil
import socket
import subprocess
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from urllib.parse import urlsplit
from uuid import uuid4

import msgspec

from host.drivers.virtual import VirtualDriver
from host.session.loop import Opening
from host.session.opening import open_loop, split_players
from host.settings import load_settings
from host.web.access import Access
from host.web.serving import serve
from testkit.table import TROUBADOUR, _language

SIZES = {
    f"{width}x{height}": {"width": width, "height": height}
    for width, height in ((390, 720), (360, 640), (720, 390), (640, 360), (1920, 1080))
}
PHONE, TELEVISION = SIZES["390x720"], SIZES["1920x1080"]
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
IS_NEWER = "version => document.querySelector('.table')?.dataset.version > version"

# Lets a page's time jump, so that no test waits for a button to settle. It jumps by itself while `clock.hurried`.
# Playwright's own clock would not do: it dates an event by when it is read, and not by when the finger landed.
SKIPPING_CLOCK = """{
    const now = performance.now.bind(performance), { setTimeout, clearTimeout } = window, timers = new Map();
    const { get: stamp } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    let skipped = 0;
    performance.now = () => now() + skipped;
    Object.defineProperty(Event.prototype, "timeStamp", { get() { return stamp.call(this) + skipped; } });
    window.clearTimeout = (id) => (timers.delete(id), clearTimeout(id));
    window.setTimeout = (action, delay) => {
        const run = () => (window.clearTimeout(id), action()), id = setTimeout(run, delay);
        timers.set(id, { run, delay });
        return id;
    };
    // Longer timers keep real time: a notice stays to be read, and the host does not seem to fall silent.
    const skip = (span = 1250) => {
        skipped += span;
        for (const [id, { run, delay }] of [...timers]) if (delay <= span && timers.has(id)) run();
    };
    window.clock = { skip, hurried: true };
    new MutationObserver(() => clock.hurried && document.querySelector("[aria-disabled]") && skip())
        .observe(document, { subtree: true, attributeFilter: ["aria-disabled"] });
}"""


def launch_chromium(playwright):
    quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
    # This list replaces Playwright's. The first row would call out, and the second starts more processes per window.
    features = (
        "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,HttpsUpgrades,"
        "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"
    )
    return playwright.chromium.launch(executable_path=CHROMIUM, args=[*quiet, f"--disable-features={features}"])


def tap(page, *labels):
    """Touches each button once it has settled, and waits for the page to show what the host made of it."""
    for label in labels:
        with page.expect_response("**/page/tap*") as answer:
            page.get_by_role("button", name=label, exact=True).tap()
        assert answer.value.ok, answer.value.text()
        page.wait_for_function(IS_NEWER, arg=answer.value.request.post_data_json["version"])


def catch_up(page, host):
    page.wait_for_function(
        "version => document.querySelector('.table')?.dataset.version == version", arg=host.screen()["version"]
    )


class Client:
    """Reaches a host through its port."""

    def next_line_of_its_own(self):
        """Skips the lines that answer a sentence."""
        return next(line for line in iter(self.next_line, None) if line["heard"] is None)

    def request(self, *arguments, **options):
        return request(self.port, *arguments, **options)

    def say(self, *sentences):
        answers = [self.request("/api/say", {"text": sentence}) for sentence in sentences]
        assert {status for status, _ in answers} == {200}, answers
        return answers[-1][1]

    def screen(self):
        """The snapshot that a page would get now."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
            connection.request("GET", "/page/events")
            return next(json.loads(line[5:]) for line in connection.getresponse() if line.startswith(b"data: {"))

    def tap(self, button, text=""):
        stamp = {"id": str(uuid4()), "version": self.screen()["version"], "at": time.monotonic(), "phone": ""}
        status, answer = self.request("/page/tap", {"tap": button, "text": text, **stamp})
        assert status == 200, answer

    @property
    def state(self):
        return self.request("/api/state")[1]


class Host(Client):
    """As `play --text` on a pipe, in a thread, which spares a start-up. With a token, it still listens on loopback."""

    def __init__(self, folder, *arguments, token=None):
        flags = list(zip(arguments[::2], arguments[1::2], strict=True))
        given = dict(flags)
        assignments = [f"language={given.get('--lang', 'fr')}", *(value for flag, value in flags if flag == "--set")]
        listener = socket.create_server(("127.0.0.1", 0), backlog=socket.SOMAXCONN)
        access = Access("127.0.0.1", *listener.getsockname(), token)
        self.url, self.port = access.url(), access.port
        self._stack, self._typed, self._lines = ExitStack(), queue.SimpleQueue(), queue.SimpleQueue()
        settings = load_settings(assignments=[f"data_dir={folder}", "seed=1", *assignments])
        opening = Opening(given.get("--game"), split_players(given.get("--players", "")) or None)
        loop = self._stack.enter_context(open_loop(settings, opening, language=_language(settings.language)))
        loop.watchers.append(lambda report: self._lines.put(msgspec.to_builtins(report)))
        inbox = self._stack.enter_context(serve(listener, access, loop))
        driver = VirtualDriver(loop, settings)
        driver.start()
        self.first_line = self.next_line()
        self._player = threading.Thread(target=driver.follow_all, args=(iter(self._typed.get, None), inbox))
        self._player.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._typed.put(None)
        self._player.join()
        self._stack.close()

    def next_line(self):
        return self._lines.get(timeout=30)

    def write(self, line):
        self._typed.put(line)


class Command(Client):
    """`play --text`. At a terminal it runs on the real clock; on a pipe, on the virtual one."""

    def __init__(self, folder, *arguments, port=0, terminal=False):
        reading, self._keyboard = reversed(pty.openpty()) if terminal else os.pipe()
        flags = ["--text", "--json", "--seed", "1", "--data-dir", str(folder), "--set", f"web.port={port}"]
        self._reader = None
        self.process = subprocess.Popen(
            [TROUBADOUR, *flags, *arguments], stdin=reading, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        os.close(reading)
        announced = self.process.stderr.readline()
        found = re.search(r"http://\S+", announced)
        assert found, announced + self.kill()
        self.url, self.port = found[0], urlsplit(found[0]).port
        self._lines = queue.SimpleQueue()  # Read as they come, or a long game would fill the pipe and stop the host.
        self._reader = threading.Thread(target=self._read_lines, daemon=True)
        self._reader.start()
        self.first_line = self.next_line()

    def _read_lines(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put("")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        """Returns what else it wrote on standard error."""
        if self.process.returncode is not None:
            return ""
        self.process.kill()
        os.close(self._keyboard)
        if self._reader:
            self._reader.join()
        return self.process.communicate()[1]

    def next_line(self):
        return json.loads(self._lines.get())

    def write(self, line):
        os.write(self._keyboard, f"{line}\n".encode())


def request(port, path, body=None, headers=None, method=None):
    """The status, and the body: decoded if it is JSON."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        data = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method or ("GET" if body is None else "POST"), path, data, headers or {})
        response = connection.getresponse()
        text = response.read().decode()
        return response.status, json.loads(text) if "json" in response.getheader("Content-Type") else text
    finally:
        connection.close()


@contextmanager
def open_pages(url, count):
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
                with suppress(OSError):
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
