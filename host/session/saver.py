"""Stores what a reply has changed, before the host says it."""

import logging

from grammars.replies import line
from host.events import Reply, Say
from host.party import Party
from host.party.sitting import Sitting
from host.storage.store import SaveError, Store

log = logging.getLogger(__name__)


class Saver:
    def __init__(self, party: Party, store: Store) -> None:
        self._party = party
        self._store = store
        self._volume = party.memory.volume
        self._unsaved: list[Sitting] = []
        self._cannot_save = False

    def commit(self, reply: Reply) -> list[Say]:
        """Returns what the host then says: the reply, with a warning if the store failed."""
        return self._erase(reply.says) if reply.erase else reply.says + self._save()

    def _save(self) -> list[Say]:
        sitting, volume = self._party.sitting, self._party.memory.volume
        if sitting is not None and sitting not in self._unsaved:
            self._unsaved.append(sitting)
        try:
            if volume != self._volume:
                self._volume = volume
                self._store.save_volume(volume)
            for unsaved in self._unsaved:  # A game that was just replaced may have ended with that.
                self._store.save(unsaved)
        except SaveError as error:
            if self._cannot_save:
                return []
            self._cannot_save = True
            log.warning(f"{error}; play goes on")
            return [Say(line("party.cannot_save"))]
        del self._unsaved[:-1]
        return []

    def _erase(self, says: list[Say]) -> list[Say]:
        self._unsaved.clear()
        try:
            self._store.erase()
        except SaveError as error:
            log.warning(str(error))
            return [Say(line("party.cannot_erase"))]
        return says
