"""The one place where sound, time, the party and the store meet. A driver gives it the time, from one thread."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from msgspec import Struct

from grammars.parsing.grammar import Grammar
from grammars.parsing.reading import Reading
from grammars.phonetic.as_written import with_players_names
from grammars.phonetic.espeak import PhonemeError
from grammars.replies import line
from host.events import Date, Heard, Listening, Reply, Say, Spoken, Timeout
from host.party import Party
from host.session.names import SpokenNames
from host.session.saver import Saver
from host.storage.store import Store

log = logging.getLogger(__name__)

LONGEST_LINE = 1000


@dataclass(frozen=True, eq=False)
class Speech:
    text: str  # Respelled for the voice.
    cue: str | None = None
    interruptible: bool = False
    ends: Say | None = None  # The party's line, if this is its last sentence.
    remark: bool = False  # An aside, which must not hold up a card.


class Mouth(Protocol):
    def say(self, speech: Speech) -> None:
        """Queues it. When it has ended, been cut short or failed, the driver calls Loop.spoken."""

    def hush(self) -> None:
        """Cuts short whatever is interruptible."""

    def prepare(self, texts: Iterable[str]) -> None:
        """These may soon be said, the most urgent first. They are worded only if the mouth reads them, and at once."""

    def set_volume(self, volume: int) -> None: ...

    def forget(self) -> None:
        """Removes rendered speech, which holds names."""


class Report(Struct):
    """One JSON line."""

    t: float
    heard: str | None
    intent: str | None
    say: list[str]
    state: dict[str, Any]


@dataclass(frozen=True)
class Opening:
    """How the evening begins, from the flags of `play`."""

    game: str | None = None
    players: list[str] | None = None
    resume: bool = False


class Loop:
    def __init__(self, party: Party, store: Store, opening: Opening, names: SpokenNames) -> None:
        self.names = names
        self.party = party
        self.language = party.language
        self.watchers: list[Callable[[Report], None]] = []  # Called on the loop's thread: they must not block.
        self.hearers: list[Callable[[Heard], None]] = []  # Shown each utterance, before the party is.
        self.silent_watchers: list[Callable[[float], None]] = []  # Told of what makes no report, as a lapse.
        self._store = store
        self._opening = opening
        self._mouth: Mouth | None = None
        self._state: dict[str, Any] = {}
        self._saver = Saver(store)
        self._volume = party.volume

    def start(self, mouth: Mouth, at: float = 0.0) -> Report:
        self._mouth, opening = mouth, self._opening
        mouth.set_volume(self._volume)
        reply = self._dated().open(at, opening.game, opening.players or (), opening.resume)
        report = self._publish(self._carry_out(reply, at))
        self.party.grammar.warm_up()
        return report

    @property
    def deadline(self) -> float | None:
        """When `timeout` is due. It may lie in the past."""
        return self.party.deadline

    @property
    def listening(self) -> Listening:
        return self.party.listening()

    def type(
        self, text: str, at: float, readings: tuple[Reading, ...] | None = None, *, began: float | None = None
    ) -> Report:
        """A line from a keyboard, the page or a smart speaker, addressed to the host. A tap brings its readings,
        and the moment at which it was made.
        """
        if len(text) > LONGEST_LINE:
            log.warning(f"a line may hold {LONGEST_LINE} characters at most; that one was ignored")
            return self._publish(self._carry_out(Reply([Say(line("party.too_long"))]), at, text[:LONGEST_LINE]))
        if readings is None:
            readings = _read(self.party.grammar, text)
        return self.hear(Heard(text, readings, at if began is None else began, at, addressed=True, typed=True))

    def hear(self, heard: Heard) -> Report:
        for hearer in self.hearers:
            hearer(heard)
        return self._publish(self._carry_out(self._dated().handle(heard), heard.began, heard.text))

    def spoken(self, speech: Speech, at: float) -> None:
        if speech.ends is not None:
            self.party.handle(Spoken(speech.ends, at))

    def timeout(self, at: float) -> Report | None:
        return self._by_itself(self._dated().handle(Timeout(at)), at)

    def sound_lost(self, at: float) -> Report | None:
        return self._by_itself(self.party.lose_sound(at), at)

    def sound_back(self, at: float) -> Report | None:
        return self._by_itself(self.party.regain_sound(at), at)

    def _dated(self) -> Party:
        now = datetime.now().astimezone()
        self.party.date = Date(now.isoformat(timespec="seconds"), round(now.timestamp()))
        return self.party

    def _by_itself(self, reply: Reply, at: float) -> Report | None:
        report = self._carry_out(reply, at)
        if report.say or report.state != self._state:
            return self._publish(report)
        for watcher in self.silent_watchers:
            watcher(at)
        self._store.update_copy()
        return None

    def _carry_out(self, reply: Reply, at: float, heard: str | None = None) -> Report:
        mouth = self._mouth
        assert mouth is not None, "the loop has not been started"
        if self.party.saved.erasures != self._store.saved.erasures:
            mouth.forget()
        says = self._saver.commit(self.party.saved, reply.says)
        if self.party.volume != self._volume:
            self._volume = self.party.volume
            mouth.set_volume(self._volume)
        if reply.intent is not None and says:
            mouth.hush()
        shown = []
        for say in says:
            texts = self.party.sentences(say)
            shown += texts
            for index, text in enumerate(texts):
                cue, ends = say.cue if index == 0 else None, say if index == len(texts) - 1 else None
                mouth.say(Speech(self.language.for_voice(text), cue, say.interruptible, ends, say.remark))
        if says:
            mouth.prepare(self._likely_texts())
        return Report(round(at, 3), heard, reply.intent, shown, self.party.view())

    def _likely_texts(self) -> Iterator[str]:
        for say in self.party.likely_says():
            yield from map(self.language.for_voice, self.party.sentences(say))

    def _publish(self, report: Report) -> Report:
        self._state = report.state
        for watcher in self.watchers:
            watcher(report)
        self._store.update_copy()
        return report


def _read(grammar: Grammar, text: str) -> tuple[Reading, ...]:
    """A player's name may be spelt any way that sounds the same. A new name is taken as it is written."""
    readings = grammar.read(text).readings
    if not any(reading.has("name") and not reading.unsure for reading in readings[:1]):
        with suppress(PhonemeError):  # Typed play needs no espeak-ng.
            if (respelt := with_players_names(grammar, text)) != text:
                return grammar.read(respelt).readings
    return readings
