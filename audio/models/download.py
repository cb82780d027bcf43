"""Fetching a model's files. This is the only module that uses the network."""

import hashlib
import os
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn
from urllib.parse import urlsplit

from audio.errors import AudioError
from audio.models.catalogue import Model
from audio.settings import ModelSettings

if TYPE_CHECKING:
    from tqdm import tqdm

_HUGGING_FACE = "https://huggingface.co"


def addresses(model: Model, file: str, language: str, settings: ModelSettings) -> list[str]:
    if model.repository is None:
        return [url.replace("{name}", model.name).replace("{language}", language) for url in settings.vosk_urls]
    hub = settings.hub_url or os.environ.get("HF_ENDPOINT") or _HUGGING_FACE
    return [f"{hub.rstrip('/')}/{model.repository}/resolve/main/{file}"]


def download(model: Model, language: str, settings: ModelSettings, folder: Path) -> None:
    """Put the model's files in the folder, each from the first address that serves it whole."""
    if not model.files:
        raise AudioError("audio/models/catalogue.yaml has no entry for this language")
    for file, digest in model.files.items():
        failures = []
        for url in addresses(model, file, language, settings):
            patience = settings.timeout
            if model.repository and url.startswith(_HUGGING_FACE):  # Hugging Face's own setting, for slow links.
                patience = max(patience, float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", 0)))
            failure = _fetch(url, folder / Path(file).name, digest, (settings.timeout, patience))
            if failure is None:
                break
            failures.append(f"{urlsplit(url).netloc or url} {failure}")
        else:
            raise AudioError(", ".join(failures) or "models.vosk_urls is empty")


def has_digest(file: Path, digest: str) -> bool:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == digest


def _fetch(url: str, target: Path, digest: str, timeout: tuple[float, float]) -> str | None:
    """What went wrong, if anything."""
    import pooch
    import requests

    try:
        with closing(_Progress(target.name)) as progress:
            pooch.HTTPDownloader(progressbar=progress, chunk_size=1 << 16, timeout=timeout)(url, target, None)
    except requests.HTTPError as error:
        return f"answered {error.response.status_code}"
    except requests.Timeout:
        return "did not answer in time"
    except requests.exceptions.ChunkedEncodingError:
        return "broke off"
    except (requests.RequestException, ValueError):
        return "could not be reached"
    return None if has_digest(target, digest) else "sent a file with the wrong SHA-256"


class _Progress:
    """A bar for pooch that appears with the first byte, so that a server that refuses leaves no trace."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._bar: tqdm[NoReturn] | None = None
        self.total = 0

    def update(self, size: int) -> None:
        from tqdm import tqdm

        if self._bar is None:
            self._bar = tqdm(desc=self._label, total=self.total or None, unit="B", unit_scale=True, mininterval=0.5)
        self._bar.update(min(size, self.total - self._bar.n) if self.total else size)

    def reset(self) -> None:
        """Pooch would empty the bar, only to fill it again."""

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
