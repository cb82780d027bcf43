"""Drives the loop on a virtual clock, from typed lines and recordings, as fast as the machine can go."""

import queue
import re
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from grammars.parsing.reading import Reading
from host.drivers.inbox import Inbox, Typed
from host.events import Heard
from host.session.loop import Loop, Report, Speech
from host.settings import Settings

if TYPE_CHECKING:
    from audio.sound import Samples
    from host.drivers.recording import RecordedMouth
    from host.hearing import Ears

LINE_GAP = 1.0
LONGEST_HOLD = 8.0  # A deadline waits this long, at most, for someone who is speaking.
_PAUSE = re.compile(r"\+(\d{1,7}(?:[.,]\d+)?)", re.ASCII)


@dataclass(frozen=True)
class _Piped:
    text: str | None  # None at the end of the input.


class VirtualDriver:
    """The host's speech takes no time here. It is also the loop's mouth, and hands the sound on to a recording."""

    def __init__(self, loop: Loop, settings: Settings, recording: "RecordedMouth | None" = None) -> None:
        self.loop = loop
        self.now = 0.0
        self._settings = settings
        self._recording = recording
        self._ears: Ears | None = None
        self._saying: list[Speech] = []

    def start(self) -> Report:
        return self._settled(self.loop.start(self, self.now))

    def type(self, text: str, readings: tuple[Reading, ...] | None = None) -> Report:
        self.wait(LINE_GAP)
        return self._settled(self.loop.type(text, self.now, readings))

    def wait(self, seconds: float) -> None:
        """Lets time pass, with the timers that fall due."""
        until = round(self.now + seconds, 6)
        while (due := self.loop.deadline) is not None and due <= until:
            self.now = max(self.now, due)
            self.loop.timeout(self.now)
            self._finish_speaking()
        self.now = until

    def play(self, frames: "Iterable[Samples]", inbox: Inbox | None = None) -> None:
        """Plays sound into the microphone."""
        from audio.sound import RATE

        ears, began, played = self.ears, self.now, 0
        ears.expect(self.loop.listening)
        for frame in frames:
            utterances = ears.feed(frame, self.now)
            played += len(frame)
            self.now = round(began + played / RATE, 6)
            self._hear(utterances)
            due = self.loop.deadline
            if due is not None and due <= self.now and not is_held(due, self.now, ears.busy_since):
                self.loop.timeout(self.now)
                self._finish_speaking()
            if inbox is not None and not inbox.empty():
                self._answer(inbox.get_nowait(), gap=0)
        self._hear(ears.flush(self.now))

    def follow(self, text: str) -> None:
        """One line of piped input: a sentence, +SECONDS, or @FILE."""
        stripped = text.strip()
        if pause := _PAUSE.fullmatch(stripped):
            self.wait(float(pause[1].replace(",", ".")))
        elif stripped.startswith("@") and len(stripped) > 1:
            from audio.files.recordings import read_recording

            frames = read_recording(Path(stripped[1:].strip()))
            self.wait(LINE_GAP)
            self.play(frames)
        else:
            self.type(text)

    def follow_all(self, lines: Iterable[str], inbox: Inbox | None = None) -> None:
        """With an inbox, the table page is served while the next line is awaited."""
        if inbox is None:
            for text in lines:
                self.follow(text)
            return
        threading.Thread(target=_forward, args=(lines, inbox), name="input", daemon=True).start()
        while (message := _next_message(inbox)) != _Piped(None):
            if isinstance(message, _Piped) and message.text is not None:
                self.follow(message.text)
            else:
                self._answer(message, gap=LINE_GAP)

    @property
    def ears(self) -> "Ears":
        """Made on first use, so that typed play loads no sound library."""
        if self._ears is None:
            from host.hearing import Ears

            self._ears = Ears(self._settings, self.loop.language)
            self.loop.names.listen_with(self._ears.can_hear)
        return self._ears

    def close(self) -> None:
        if self._ears is not None:
            self._ears.close()

    def say(self, speech: Speech) -> None:
        self._saying.append(speech)

    def hush(self) -> None:
        """Nothing is ever still being said."""

    def prepare(self, texts: Iterable[str]) -> None:
        """Nobody waits for the voice."""

    def set_volume(self, volume: int) -> None:
        if self._recording is not None:
            self._recording.set_volume(volume)

    def forget(self) -> None:
        from audio.voices.cache import forget_rendered_speech

        forget_rendered_speech()

    def _answer(self, message: object, gap: float) -> None:
        if isinstance(message, Typed) and message.reply.set_running_or_notify_cancel():
            if gap:
                self.wait(gap)
            message.deliver(self.loop, self.now)
            self._finish_speaking()

    def _hear(self, utterances: Sequence[Heard]) -> None:
        for heard in utterances:
            self._settled(self.loop.hear(heard))

    def _settled(self, report: Report) -> Report:
        self._finish_speaking()
        return report

    def _finish_speaking(self) -> None:
        saying, self._saying = self._saying, []
        for speech in saying:
            if self._recording is not None:
                self._recording.play(speech, self.now)
            self.loop.spoken(speech, self.now)
        if self._ears is not None:
            self._ears.expect(self.loop.listening)


def is_held(due: float, now: float, busy_since: float | None) -> bool:
    """Whether a deadline still waits for an utterance that began before it."""
    return busy_since is not None and busy_since < due and now < due + LONGEST_HOLD


def _forward(lines: Iterable[str], inbox: Inbox) -> None:
    for text in lines:
        inbox.put(_Piped(text))
    inbox.put(_Piped(None))


def _next_message(inbox: Inbox) -> object:
    while True:
        try:
            return inbox.get(timeout=0.5)  # A signal sent to another thread is only noticed between waits.
        except queue.Empty:
            continue
