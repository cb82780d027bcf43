"""Answers each event. It can only answer, so whatever the host would say by itself joins a reply."""

import time
from collections.abc import Callable
from importlib.metadata import version

from wyoming.asr import Transcript
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info
from wyoming.ping import Ping, Pong

from grammars.parsing.grammar import WAKE
from grammars.parsing.reading import Reading
from host.drivers.virtual import LINE_GAP, VirtualDriver
from host.session.loop import LONGEST_LINE
from host.wyoming.transcripts import LastReply, TranscriptReader

NAME = "Troubadour"
ANSWER_PATIENCE = 45.0  # Seconds for the speaker to ask, and for someone to wake it and answer.
CORRECTION_PATIENCE = 20.0  # Seconds to hear the reply, wake the speaker again, and correct it.
CORRECTIONS = frozenset({"correct", "also", "confess"})
MAX_MISSES = 2  # Sentences in a row that are not understood, after which the table is only talking.


class Agent:
    def __init__(self, driver: VirtualDriver, clock: Callable[[], float] = time.monotonic) -> None:
        self._driver = driver
        self._loop = loop = driver.loop
        self._clock = clock
        self._reader = TranscriptReader(loop.language)
        self._said: list[str] = []
        self._last_reply: LastReply | None = None
        self._misses = 0
        loop.watchers.append(lambda report: self._said.extend(report.say))
        if driver.start().state["paused"]:  # Nobody would hear an offer to resume, so a restart goes unnoticed.
            driver.type("", (Reading("resume"),))
        self._last_sentence = clock()

    def respond(self, event: Event) -> Event | None:
        if Describe.is_type(event.type):
            return self._info().event()
        if Ping.is_type(event.type):
            return Pong().event()
        if not Transcript.is_type(event.type):
            return None
        text = event.data.get("text") if isinstance(event.data, dict) else None
        return self._answer(text if isinstance(text, str) else "").event()

    def _answer(self, text: str) -> Handled | NotHandled:
        now, listening, last_reply = self._clock(), self._loop.listening, self._last_reply
        self._said.clear()
        self._last_reply = None  # It comes back once at most: the same words again are a player's.
        readings: tuple[Reading, ...] = ()
        has_words = False
        if len(text) <= LONGEST_LINE:
            if last_reply and text.strip() and not (text := self._reader.without_echo(text, last_reply, now)):
                return Handled("", continue_conversation=last_reply.keeps_listening)
            readings, has_words = self._reader.read(text, listening), self._reader.has_words(text)

        intent = self._follow(text, readings, now)
        reply, awaited = " ".join(self._said), self._loop.listening.awaited - {"resume"}  # A pause may last all dinner.
        self._misses = 0 if intent else self._misses + 1
        if intent:
            goes_on = bool(awaited) or reply.endswith("?") or intent == WAKE
        else:
            goes_on = bool(awaited) and has_words and self._misses <= MAX_MISSES
        self._last_reply = LastReply(reply, now, goes_on, "yes" in awaited)
        spoken = self._loop.language.for_voice(reply)
        # Only `handled` can keep the speaker listening, so an answer that was misheard gets that too.
        return Handled(spoken, continue_conversation=goes_on) if intent or goes_on else NotHandled(spoken)

    def _follow(self, text: str, readings: tuple[Reading, ...], now: float) -> str | None:
        """Returns the intent that was taken."""
        elapsed, self._last_sentence = now - self._last_sentence, now
        if elapsed > self._patience(readings):
            self._driver.wait(max(elapsed - LINE_GAP, 0))
        report = self._driver.type(text, readings)
        self._driver.wait(0)  # A wait for suspense is skipped, so what follows it is due at once.
        return report.intent

    def _patience(self, readings: tuple[Reading, ...]) -> float:
        """How long the game's clock stands still for this sentence, since a speaker is slow to wake."""
        intents = {reading.intent for reading in readings}
        if intents & self._loop.listening.awaited:
            return ANSWER_PATIENCE
        return CORRECTION_PATIENCE if intents & CORRECTIONS else 0.0

    def _info(self) -> Info:
        language = self._loop.language.code
        about = (Attribution(NAME, ""), True, "Hosts card games, and keeps the score", version("troubadour-host"))
        return Info(handle=[HandleProgram(NAME, *about, models=[HandleModel(language, *about, languages=[language])])])
