"""Stores what a move has changed, before the host says it, and has the host tell of any trouble in doing so."""

import logging

from grammars.replies import line
from host.events import Say
from host.saved import Saved
from host.storage.store import Incident, SaveError, Store

log = logging.getLogger(__name__)

INCIDENT_LINES = {Incident.DAMAGED: "party.saves_damaged", Incident.DELETED: "party.saves_deleted"}


class Saver:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_failing = False

    def commit(self, saved: Saved, says: list[Say]) -> list[Say]:
        """Returns what the host then says. A warning comes first, so that a question or a card is still last."""
        if saved.erasures != self._store.saved.erasures:
            try:
                self._store.erase(saved)
            except SaveError as error:
                log.warning(str(error))
                says = [Say(line("party.cannot_erase"))]
        failure = self._try_to_save(saved)
        warnings = [*(INCIDENT_LINES[incident] for incident in dict.fromkeys(self._store.incidents)), *failure]
        self._store.incidents.clear()
        return [*(Say(line(key)) for key in warnings), *says]

    def _try_to_save(self, saved: Saved) -> list[str]:
        """Returns the key of a warning, each time that saving begins to fail."""
        was_failing, self._is_failing = self._is_failing, False
        try:
            self._store.save(saved)
        except SaveError as error:
            self._is_failing = True
            if not was_failing:
                log.warning(f"{error}; play goes on")
                return ["party.cannot_save"]
        return []
