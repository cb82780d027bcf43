"""Fetching a model's files. This is the only module that uses the network.

Home Wi-Fi stalls and drops. A file therefore grows on disk from one attempt to the next, and from one run to the next,
until it has its published digest. A server that has sent something gets many attempts; one that has not gets few, so
that a machine with no network finds out in seconds.
"""

import os
import socket
import ssl
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from audio.errors import AudioError
from audio.models.catalogue import Model
from audio.settings import ModelSettings

if TYPE_CHECKING:
    from requests import Response

HUGGING_FACE = "https://huggingface.co"
MAX_ATTEMPTS = 8  # In a row that bring nothing new. With the default timeout, they outlast a cut of a minute.
PAUSE = 0.5  # After each fruitless attempt in a row, the pause grows by this share of the timeout.
CHUNK = 2**14
CUTS = (ConnectionResetError, ssl.SSLEOFError)


class _Failure(NamedTuple):
    cause: str
    first_attempts: int = 2  # How many a server gets while it has sent nothing.
    attempts: int = MAX_ATTEMPTS  # And once it has.


def addresses(model: Model, file: str, language: str, settings: ModelSettings) -> list[str]:
    if model.repository is None:
        return [url.replace("{name}", model.name).replace("{language}", language) for url in settings.vosk_urls]
    hub = settings.hub_url or os.environ.get("HF_ENDPOINT") or HUGGING_FACE
    return [f"{hub.rstrip('/')}/{model.repository}/resolve/main/{file}"]


def download(model: Model, language: str, settings: ModelSettings, folder: Path) -> None:
    """Completes the model's files in the folder, from the first addresses that serve them."""
    if not model.files:
        raise AudioError("audio/models/catalogue.yaml has no entry for this language")
    answering: set[str] = set()
    for file, digest in model.files.items():
        target, failures = folder / Path(file).name, []
        if has_digest(target, digest):
            continue
        for url in addresses(model, file, language, settings):
            cause = _Transfer(url, target, digest, settings.timeout, answering).complete()
            if cause is None:
                break
            failures.append(f"{_server(url)} {cause}")
        else:
            raise AudioError(", ".join(failures) or "models.vosk_urls is empty")


def has_digest(file: Path, digest: str) -> bool:
    import pooch

    return file.is_file() and bool(pooch.file_hash(file) == digest)


class _Transfer:
    """One file from one address. `answering` holds the servers that have sent something."""

    def __init__(self, url: str, target: Path, digest: str, timeout: float, answering: set[str]) -> None:
        self._url = url
        self._target = target
        self._digest = digest
        self._timeout = timeout
        self._answering = answering
        self._total = 0  # Bytes, once the server has said.
        self._is_web_page = False

    def complete(self) -> str | None:
        """Why it gave up, if it did."""
        fruitless, furthest, restarted = 0, self._size(), False
        while True:
            resumed = self._size() > 0
            failure = self._attempt(self._timeout * (1 + min(fruitless, 2)))
            if failure is None:
                if has_digest(self._target, self._digest):
                    return None
                if self._is_web_page:
                    return "sent a web page instead (does this network want you to sign in?)"
                self._target.unlink()
                if restarted or not resumed:
                    return "sent a file with the wrong SHA-256"
                restarted, furthest = True, 0  # What was kept may be the damaged part.
                continue
            if self._size() > furthest:
                fruitless, furthest = 0, self._size()
                self._answering.add(_server(self._url))
            else:
                fruitless += 1
            patient = _server(self._url) in self._answering
            if fruitless >= (failure.attempts if patient else failure.first_attempts):
                return failure.cause + self._progress()
            if patient:
                print(f"\n{_server(self._url)} {failure.cause}{self._progress()}; trying again.", file=sys.stderr)
            time.sleep(PAUSE * self._timeout * fruitless)

    def _attempt(self, timeout: float) -> _Failure | None:
        import pooch
        import requests

        if self._url.startswith(HUGGING_FACE):  # Hugging Face's own setting, for slow links.
            read_timeout = max(timeout, float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", 0)))
        else:
            read_timeout = timeout
        fetch = pooch.HTTPDownloader(
            progressbar=True,
            chunk_size=CHUNK,
            timeout=(timeout, read_timeout),
            headers={"Accept-Encoding": "identity"} | ({"Range": f"bytes={self._size()}-"} if self._size() else {}),
            hooks={"response": self._check_answer},
        )
        try:
            with self._target.open("ab") as file:
                fetch(self._url, file, None)
        except _NotTheRestError:
            return None
        except (requests.RequestException, ValueError) as error:
            return _diagnose(error)
        self._answering.add(_server(self._url))
        return None

    def _check_answer(self, response: "Response", **_: object) -> None:
        """Called before the body is read."""
        self._is_web_page = response.status_code == 200 and "text/html" in response.headers.get("Content-Type", "")
        if self._is_web_page or response.status_code == 416:  # 416: what is on disk is already too long.
            raise _NotTheRestError
        if response.status_code == 200:  # The whole file, from a server that cannot resume.
            os.truncate(self._target, 0)
        if response.status_code in (200, 206):
            self._total = self._size() + int(response.headers.get("Content-Length", 0))
            print(f"Downloading {'the rest of ' * bool(self._size())}{self._target.name}", file=sys.stderr)

    def _size(self) -> int:
        return self._target.stat().st_size if self._target.exists() else 0

    def _progress(self) -> str:
        return f" at {100 * self._size() // self._total}%" if self._total > self._size() else ""


class _NotTheRestError(Exception):
    """The server's answer must not be added to the file."""


def _diagnose(error: Exception) -> _Failure:
    """requests wraps the real cause several times, and reports a stall as a failure to connect."""
    import requests

    if isinstance(error, requests.HTTPError) and error.response is not None:
        status = error.response.status_code
        is_busy = status == 429 or status >= 500
        return _Failure(f"answered {status}") if is_busy else _Failure(f"answered {status}", 1, 1)
    if isinstance(error, ValueError):
        return _Failure("is not a web address", 1, 1)
    root: BaseException = error
    # An AudioError in the chain is another model's failure, which this download is making up for.
    while (inner := root.__cause__ or root.__context__) and not isinstance(inner, AudioError):
        root = inner
    if isinstance(root, socket.gaierror):
        return _Failure("could not be looked up (is the network up?)")
    if isinstance(root, ssl.SSLCertVerificationError):
        return _Failure(f"has a certificate that is refused ({root.verify_message}; is the date right?)", 1)
    if isinstance(root, TimeoutError):
        return _Failure("did not answer in time" if isinstance(error, requests.Timeout) else "stalled")
    if isinstance(error, requests.exceptions.ChunkedEncodingError) or isinstance(root, CUTS):
        return _Failure("broke off")
    return _Failure(f"could not be reached ({getattr(root, 'strerror', None) or root})", first_attempts=1)


def _server(url: str) -> str:
    return url.partition("://")[2].partition("/")[0].rpartition("@")[2] or url
