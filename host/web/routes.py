"""The page's routes. /api/state and /api/say are public; those under /page/ belong to the page, and may change."""

import io
import queue
import threading
from collections.abc import Iterator
from concurrent.futures import TimeoutError as NoReplyError
from pathlib import Path
from typing import Any, TypeVar
from xml.etree import ElementTree

import msgspec
from bottle import Bottle, HTTPError, HTTPResponse, request, response, static_file
from msgspec import Struct

from host import games
from host.drivers.inbox import Inbox, Typed
from host.session.loop import LONGEST_LINE
from host.storage.history import history_of
from host.web.access import Access
from host.web.feed import Feed
from host.web.grid import earlier_rounds
from host.web.guest import STYLE_HASH, guest_page
from host.web.results import ranking
from host.web.taps import Tap, Tapped, TapRefusedError
from host.web.words import PageWords

STATIC = Path(__file__).with_name("static")
GAMES = Path(games.__file__).parent
SVG = "http://www.w3.org/2000/svg"
# Not left to the system's table, which may lack one: a browser refuses a script of the wrong type.
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'self'; style-src 'self' '{STYLE_HASH}'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
REPLY_SECONDS = 10.0
GAMES_SHOWN = 30

T = TypeVar("T")


class SayBody(Struct):
    text: str


class Routes:
    def __init__(self, access: Access, feed: Feed, inbox: Inbox, words: PageWords) -> None:
        self._access = access
        self._feed = feed
        self._inbox = inbox
        self._words = words
        self._reading_history = threading.Lock()
        self._cookie = f"troubadour-{access.port}"
        self._files = {path.name for path in STATIC.iterdir() if path.suffix in TYPES}
        self._bottle = bottle = Bottle()
        bottle.default_error_handler = lambda error: _json({"error": str(error.body)})
        bottle.add_hook("before_request", self._check_caller)
        bottle.get("/", callback=self._index)
        bottle.get("/api/state", callback=self._state)
        bottle.post("/api/say", callback=self._say)
        bottle.get("/page/events", callback=self._events)
        bottle.post("/page/tap", callback=self._tap)
        bottle.get("/page/history", callback=self._history)
        bottle.get("/page/grid/<first:re:[1-9][0-9]{0,8}>", callback=self._grid)
        bottle.get("/page/pictures", callback=self._pictures)
        bottle.get("/page/qr", callback=self._qr_code)
        bottle.get("/page/static/<name>", callback=self._file)

    def app(self, environ: dict[str, Any], start_response: Any) -> Any:
        """The WSGI application."""

        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            return start_response(status, [*headers, *HEADERS.items()], *error)

        return self._bottle(environ, start)

    def _check_caller(self) -> None:
        header = request.environ.get
        host, origin = header("HTTP_HOST", "localhost"), header("HTTP_ORIGIN")
        if not self._access.is_our_name(host):
            raise HTTPError(403, "the Host header names another machine")
        follows_a_link = request.path == "/" and header("HTTP_SEC_FETCH_DEST") == "document"
        from_elsewhere = header("HTTP_SEC_FETCH_SITE") in ("cross-site", "same-site") and not follows_a_link
        if from_elsewhere or (origin is not None and origin.lower() != f"http://{host}".lower()):
            raise HTTPError(403, "a request from another site's page is refused")
        bearer = header("HTTP_AUTHORIZATION", "").removeprefix("Bearer ")
        if any(map(self._access.admits, (bearer, request.query.token, request.get_cookie(self._cookie, "")))):
            return
        if request.path == "/":
            raise HTTPResponse(guest_page(self._words), 403)
        raise HTTPError(403, "the token is missing or wrong: use the address that Troubadour prints")

    def _index(self) -> Any:
        page = self._file("index.html")
        if self._access.token is not None:
            page.set_cookie(self._cookie, self._access.token, httponly=True, samesite="strict", path="/")
        return page

    def _file(self, name: str) -> Any:
        if name not in self._files:
            raise HTTPError(404, "no such file")
        return static_file(name, STATIC, mimetype=TYPES[Path(name).suffix], etag=False)

    def _state(self) -> bytes:
        if (state := self._feed.state()) is None:
            raise HTTPError(503, "the host is still starting")
        return _json(state)

    def _events(self) -> Iterator[bytes]:
        response.content_type = "text/event-stream"
        return self._feed.stream(request.environ["waitress.client_disconnected"])

    def _say(self) -> bytes:
        text = _body(SayBody).text.rstrip("\r\n")
        if len(text) > LONGEST_LINE:
            raise HTTPError(413, f"the text may hold {LONGEST_LINE} characters at most")
        if not text.strip() or "\n" in text or "\r" in text:
            raise HTTPError(400, "the text must be one line, and not blank")
        return self._ask(Typed(text))

    def _tap(self) -> bytes:
        tap = _body(Tap)
        return self._ask(Tapped(tap.text, tap=tap, screens=self._feed.screens))

    def _pictures(self) -> bytes:
        """The page's own symbols and every game's, as one SVG document."""
        response.content_type = TYPES[".svg"]
        sheet = ElementTree.Element(f"{{{SVG}}}svg")
        for path in [STATIC / "drawings.svg", *sorted(GAMES.rglob("*.svg"))]:
            sheet.extend(ElementTree.parse(path).getroot())
        return bytes(ElementTree.tostring(sheet))

    def _ask(self, message: Typed) -> bytes:
        try:
            self._inbox.put_nowait(message)
            try:
                return _json(message.reply.result(REPLY_SECONDS))
            except NoReplyError:
                if message.reply.cancel():
                    raise
                return _json(message.reply.result(REPLY_SECONDS))  # Too late to withdraw: it is being carried out.
        except (queue.Full, NoReplyError):
            raise HTTPError(503, "the host is busy; try again") from None
        except TapRefusedError as refusal:
            raise HTTPError(refusal.status, str(refusal)) from None

    def _history(self) -> bytes:
        if not self._reading_history.acquire(timeout=REPLY_SECONDS):  # One reader at a time leaves the game its share.
            raise HTTPError(503, "the host is busy; try again")
        try:
            history = history_of(self._feed.saved, GAMES_SHOWN)
        finally:
            self._reading_history.release()
        played = {game.game for game in history.games} | {game for player in history.players for game in player.records}
        words = {game: self._words.for_history(game) for game in played}
        worded = {game: self._words.during(game) for game in played}
        games = [
            msgspec.to_builtins(game) | {"standings": ranking(game.standings, worded[game.game])}
            for game in reversed(history.games)
        ]
        return _json({"games": games, "players": history.players, "words": words})

    def _grid(self, first: str) -> bytes:
        return _json(earlier_rounds(self._feed.saved, int(first), self._words))

    def _qr_code(self) -> bytes:
        if self._access.token is None:
            raise HTTPError(404, "the page is not open to the network")
        import segno

        drawing = io.BytesIO()
        segno.make_qr(self._access.url()).save(drawing, kind="svg", light="white", border=3, omitsize=True)
        response.content_type = TYPES[".svg"]
        return drawing.getvalue()


def _body(shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.body.read(), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise HTTPError(400, f'the body must be JSON, as in {{"text": "pause"}}: {error}') from None


def _json(value: object) -> bytes:
    response.content_type = "application/json"
    return msgspec.json.encode(value)
