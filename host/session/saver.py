"""Stores what a reply has changed, before the host says it, and has the host tell of any trouble in doing so."""

import logging

from grammars.replies import line
from host.events import Reply, Say
from host.party import Party
from host.party.sitting import Sitting
from host.storage.store import SaveError, Store
from host.storage.writer import Incident

log = logging.getLogger(__name__)

INCIDENT_LINES = {Incident.DAMAGED: "party.saves_damaged", Incident.DELETED: "party.saves_deleted"}


class Saver:
    def __init__(self, party: Party, store: Store) -> None:
        self._party = party
        self._store = store
        self._sitting: Sitting | None = None
        self._replaced: Sitting | None = None  # The one before it.
        self._is_failing = False

    def commit(self, reply: Reply) -> list[Say]:
        """Returns what the host then says. A warning comes first, so that a question or a card is still last."""
        says = self._erase(reply.says) if reply.erase else reply.says
        self._queue_changes(reply)
        failure = self._try_to_commit()
        warnings = [*(INCIDENT_LINES[incident] for incident in self._store.take_incidents()), *failure]
        return [*(Say(line(key)) for key in warnings), *says]

    def _queue_changes(self, reply: Reply) -> None:
        for old, new in reply.renamed:
            self._store.queue_rename(old, new)
        last, latest = self._sitting, self._party.sitting
        if last and latest and latest is self._replaced:
            self._store.queue_return(last, latest)
        else:  # A game that has just been replaced may have ended with that.
            for sitting in filter(None, dict.fromkeys((last, latest))):
                self._store.queue_game(sitting)
        if latest is not last:
            self._replaced, self._sitting = last, latest
        if reply.volume is not None:
            self._store.queue_volume(reply.volume)

    def _try_to_commit(self) -> list[str]:
        """Returns the key of a warning, each time that saving begins to fail."""
        was_failing, self._is_failing = self._is_failing, False
        try:
            self._store.commit()
        except SaveError as error:
            self._is_failing = True
            if not was_failing:
                log.warning(f"{error}; play goes on")
                return ["party.cannot_save"]
        return []

    def _erase(self, says: list[Say]) -> list[Say]:
        self._sitting = self._replaced = None
        try:
            self._store.erase()
        except SaveError as error:
            log.warning(str(error))
            return [Say(line("party.cannot_erase"))]
        return says
