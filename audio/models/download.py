"""Fetching a model's files. This is the only module that uses the network.

Home Wi-Fi stalls and drops. A file therefore grows on disk from one request to the next, and from one run to the next,
until it has its published digest. A server that has sent something gets many attempts; one that has not gets few, so
that a machine with no network finds out in seconds.
"""

import os
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import requests
from requests.adapters import HTTPAdapter
from tqdm import tqdm
from urllib3 import Retry, exceptions

from audio.errors import AudioError
from audio.models.catalogue import HUGGING_FACE, Model, addresses
from audio.models.seal import has_digest
from audio.settings import ModelSettings

RETRIES = 8  # In a row that bring nothing new. With the default timeout, they outlast a cut of a minute.
CHUNK = 2**14


def download(model: Model, language: str, settings: ModelSettings, folder: Path, *, quiet: bool) -> None:
    """Completes the model's files in the folder, from the first addresses that serve them."""
    if not model.files:
        raise AudioError("audio/models/catalogue.yaml has no entry for this language")
    with requests.Session() as session:
        hasty = _retry(settings.timeout).new(total=1, connect=0)
        for scheme in "http://", "https://":
            session.mount(scheme, HTTPAdapter(max_retries=hasty))
        for file, digest in model.files.items():
            target, failures = folder / Path(file).name, []
            if has_digest(target, digest):
                continue
            for url in addresses(model, file, language, settings):
                cause = _Transfer(session, url, target, settings.timeout, quiet).complete(digest)
                if cause is None:
                    break
                failures.append(f"{_server(url)} {cause}")
            else:
                raise AudioError(", ".join(failures) or "models.vosk_urls is empty")


@dataclass
class _Transfer:
    """One file from one address. urllib3 retries a request that gets no answer; this, an answer that is cut short."""

    session: requests.Session
    url: str
    target: Path
    timeout: float
    quiet: bool
    total: int = 0  # Bytes, once the server has said.

    def complete(self, digest: str) -> str | None:
        """Why it gave up, if it did."""
        self.target.touch()
        furthest, fruitless, restarted = self._size(), 0, False
        while True:
            start, response = self._size(), None
            try:
                with self._ask(start) as response:
                    if response.status_code not in ((200, 206, 416) if start else (200,)):  # 416: nothing is missing.
                        return f"answered {response.status_code}{self._progress()}"
                    if response.status_code == 200 and "text/html" in response.headers.get("Content-Type", ""):
                        return "sent a web page instead (does this network want you to sign in?)"
                    if response.status_code != 416:
                        self._receive(response)
            except (requests.RequestException, ValueError) as error:
                cause = _cause(error, answered=response is not None) + self._progress()
                furthest, fruitless = (self._size(), 0) if self._size() > furthest else (furthest, fruitless + 1)
                if response is None or fruitless >= RETRIES:
                    return cause
                if not self.quiet:
                    print(f"{_server(self.url)} {cause}; trying again.", file=sys.stderr)
                continue
            if has_digest(self.target, digest):
                return None
            os.truncate(self.target, 0)
            if restarted or not start:
                return "sent a file with the wrong SHA-256"
            furthest, restarted = 0, True  # What was kept may be the damaged part.

    def _ask(self, start: int) -> requests.Response:
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
        # Hugging Face's own setting, for slow links.
        patience = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", 0)) if self.url.startswith(HUGGING_FACE) else 0
        timeouts = self.timeout, max(self.timeout, patience)
        return self.session.get(self.url, headers=headers, stream=True, timeout=timeouts)

    def _receive(self, response: requests.Response) -> None:
        for url in self.url, response.url:  # They differ after a redirection.
            self.session.mount("/".join(url.split("/")[:3]) + "/", HTTPAdapter(max_retries=_retry(self.timeout)))
        with self.target.open("ab" if response.status_code == 206 else "wb") as file:  # Some servers cannot resume.
            self.total = file.tell() + int(response.headers.get("Content-Length", 0))
            looks: dict[str, Any] = {"desc": self.target.name, "unit": "B", "unit_scale": True, "disable": self.quiet}
            with tqdm(total=self.total, initial=file.tell(), **looks) as bar:
                for chunk in response.iter_content(CHUNK):
                    bar.update(file.write(chunk))

    def _size(self) -> int:
        return self.target.stat().st_size

    def _progress(self) -> str:
        return f" at {100 * self._size() // self.total}%" if self.total > self._size() else ""


def _retry(timeout: float) -> Retry:
    return Retry(
        RETRIES,
        backoff_factor=timeout / 5,
        backoff_max=3 * timeout,
        status_forcelist=(429, 500, 502, 503, 504),
        raise_on_status=False,
        respect_retry_after_header=False,  # It may ask for hours.
    )


def _cause(error: Exception, *, answered: bool) -> str:
    inner = error.args[0] if error.args else error  # requests wraps urllib3's error, which wraps the last attempt's.
    match inner.reason if isinstance(inner, exceptions.MaxRetryError) else inner:
        case exceptions.NameResolutionError():
            return "could not be looked up (is the network up?)"
        case exceptions.NewConnectionError(__cause__=OSError(strerror=reason)):
            return f"could not be reached ({reason})"
        case exceptions.TimeoutError():
            return "stalled" if answered else "did not answer in time"
        case exceptions.ProtocolError():
            return "broke off"
        case exceptions.SSLError() as reason if not answered:
            return f"could not be trusted ({reason}; is the date right?)"
        case reason:
            return "is not a web address" if isinstance(error, ValueError) else f"failed ({reason})"


def _server(url: str) -> str:
    return url.partition("://")[2].partition("/")[0].rpartition("@")[2] or url
