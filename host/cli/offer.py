"""The first `play` in a terminal offers Parakeet. Neither the question nor the download holds the party up."""

import contextlib
import logging
import threading
from collections.abc import Iterable, Iterator

from audio.errors import AudioError
from audio.models import ModelStore

log = logging.getLogger(__name__)

PARAKEET = "Parakeet (by NVIDIA, CC BY 4.0), which hears numbers and names far better: a 2.5 GB download, 0.7 GB kept"
# Letters, since « oui » and "yes" answer the host's own questions, and must never start a download.
YES, NO = ("y", "o"), ("n",)
_MADE, _ACCEPTED = "made", "accepted"


class Offer:
    def __init__(self, store: ModelStore, language: str) -> None:
        self._store = store
        self._language = language
        self._record = store.folder / ".offer"
        self._is_open = False
        self.worker = threading.Thread(target=self._consider, name="offer", daemon=True)

    def among(self, lines: Iterable[str]) -> Iterator[str]:
        """Makes the offer once the keyboard is read, and passes on every line but the answer."""
        self.worker.start()
        for line in lines:
            answer = line.strip().lower()
            if not self._is_open or answer not in YES + NO:
                yield line
                continue
            self._is_open = False
            if answer in YES:
                self._note(_ACCEPTED)
                self.worker = threading.Thread(target=self._download, name="offer", daemon=True)
                self.worker.start()

    def _consider(self) -> None:
        """On a thread, as checking a model reads all of it."""
        if self._store.find("parakeet", self._language):
            if self._noted() == _ACCEPTED:  # Whoever deletes it later does not want it back.
                self._note(_MADE)
        elif self._noted() == _ACCEPTED:
            self._download()
        elif self._store.has("parakeet", self._language):
            self._ask("Parakeet's model is damaged, and can be fetched again: a 2.5 GB download")
        elif not self._noted() and not self._store.shortage("parakeet", self._language):
            self._ask(f"this machine can run {PARAKEET}")

    def _ask(self, offer: str) -> None:
        self._is_open = True
        self._note(_MADE)
        log.warning(f"{offer}. To get it while you play, type y and Enter; or later, run: troubadour models download")

    def _download(self) -> None:
        log.warning("downloading Parakeet, as you asked. Play on: if you stop first, it goes on at the next game.")
        try:
            self._store.ensure("parakeet", self._language, quiet=True)
        except AudioError as error:
            log.warning(str(error))
        else:
            log.warning("Parakeet is installed.")
        self._note(_MADE)

    def _noted(self) -> str | None:
        try:
            return self._record.read_text(errors="replace")
        except OSError:
            return None

    def _note(self, state: str) -> None:
        with contextlib.suppress(OSError):  # Then a download fails too, and says why.
            self._record.parent.mkdir(parents=True, exist_ok=True)
            self._record.write_text(state)
