"""Wires the microphone, the echo guard, the ears, the voice and the speaker to the loop, as devices come and go."""

import logging
import sys
import time
from collections.abc import Callable
from dataclasses import replace

from audio.devices.link import links_for
from audio.devices.messages import MICROPHONE, SPEAKER
from audio.devices.microphone import Microphone
from audio.devices.player import Playback, Player
from audio.echo import EchoGuard
from audio.sound import Samples
from audio.voices.voice import Voice
from grammars.language import Language
from grammars.phonetic.by_sound import sounds_like
from host.drivers.live.ears import LiveEars
from host.drivers.live.mouth import LiveMouth
from host.drivers.live.queued_line import QueuedLine
from host.events import Heard
from host.hearing import Ears
from host.session.loop import Loop
from host.settings import Settings

log = logging.getLogger(__name__)

WAIT_FOR_EARS, WAIT_FOR_MICROPHONE = 10.0, 2.0  # Seconds for which the greeting waits, once there is a speaker.
NEAR_ECHO, LATE_ECHO = 0.3, 3.0  # Seconds.


class LiveSound:
    """Belongs to the loop's thread. Its parts' threads reach it through `soon`."""

    def __init__(
        self, loop: Loop, settings: Settings, origin: float, soon: Callable[[Callable[[], object]], None]
    ) -> None:
        self.begun = False
        self._loop = loop
        self._origin = origin
        self._soon = soon
        self._stale = settings.hearing.stale
        self._stale_until = 0.0  # The latest sound that was stale before the host even got to it.
        self._problems: dict[str, str | None] = {}  # For each device that has reported: None, or why it is missing.
        self._lost: set[str] = set()
        self._speaker_since = 0.0
        self._can_hear = False
        self._guard = EchoGuard(settings.audio.echo)
        self._ears = LiveEars(
            settings,
            loop.language,
            origin,
            on_ready=lambda ears: soon(lambda: self._ears_ready(ears)),
            on_heard=self._ears_heard,
        )
        microphone, speaker = links_for(settings.audio)
        self._microphone = Microphone(microphone, self._microphone_heard, self._microphone_changed)
        self._player = Player(
            speaker, lambda problem: soon(lambda: self._device_changed(SPEAKER, problem)), self._speaker_played
        )
        self.mouth = LiveMouth(
            Voice(settings.voice, settings.models, loop.language.code),
            self._player,
            someone_speaks=lambda: self._ears.speaking,
            would_miss_speech=lambda: self._ears.may_go_on and not self._guard.open,
            ears_busy=lambda: self._ears.busy_since is not None,
            on_end=lambda speech, at: soon(lambda: loop.spoken(speech, at - origin)),
        )

    @property
    def busy_since(self) -> float | None:
        return self._ears.busy_since

    @property
    def healthy(self) -> bool:
        return self._ears.healthy and self.mouth.healthy

    @property
    def loading(self) -> bool:
        return self._ears.loading

    def begin(self) -> None:
        self.begun = True
        self.mouth.begin()

    def update(self) -> None:
        self._loop.party.hears = self._can_hear and self._has(MICROPHONE)
        self._ears.expect(self._loop.listening)
        # The greeting tells the room to speak, so it waits until it can be heard and answered, or someone types.
        if not self.begun and self._has(SPEAKER):
            patience = WAIT_FOR_EARS if self._problems.get(MICROPHONE) is None else WAIT_FOR_MICROPHONE
            if self._can_hear or self._now() > self._speaker_since + patience:
                self.begin()

    def time_out(self, due: float) -> None:
        """The mouth's own wait for a speaker must not add to the time for which the deadline was held."""
        self.mouth.due = due + self._origin
        self._loop.timeout(self._now())
        self.mouth.due = None

    def close(self) -> None:
        for part in (self.mouth, self._microphone, self._player, self._ears):
            part.close()

    def _now(self) -> float:
        return time.monotonic() - self._origin

    def _has(self, device: str) -> bool:
        return device in self._problems and self._problems[device] is None

    # From the devices' threads.

    def _microphone_heard(self, frame: Samples, at: float) -> None:
        if time.monotonic() - at > self._stale:
            self._stale_until = at - self._origin
        frame, masked = self._guard.clean(frame, at - self._origin)
        self._ears.feed(frame, at - self._origin, masked)

    def _microphone_changed(self, problem: str | None) -> None:
        if problem:
            self._ears.interrupt()
        else:
            self._ears.load()
        self._soon(lambda: self._device_changed(MICROPHONE, problem))

    def _speaker_played(self, playback: Playback) -> None:
        assert playback.began is not None
        self._guard.played(playback.reference, playback.position, playback.began - self._origin)

    def _ears_heard(self, heard: Heard, complete_at: float) -> None:
        self._soon(lambda: self._hear(heard, complete_at))

    # On the loop's thread.

    def _ears_ready(self, ears: Ears) -> None:
        self._loop.names.listen_with(ears.can_hear)
        self._can_hear = True
        print(f"Listening, with {ears.names}.", file=sys.stderr, flush=True)

    def _hear(self, heard: Heard, complete_at: float) -> None:
        if self._guard.is_own_voice(heard.began, heard.ended):
            return
        if any(_is_echo_of(self._loop.language, heard, line, self._origin) for line in list(self.mouth.recent)):
            return
        if heard.ended < self._stale_until or self._now() - complete_at > self._stale:
            # The table has moved on, so the host asks before it acts.
            heard = replace(heard, readings=tuple(replace(reading, unsure=True) for reading in heard.readings))
        self._loop.hear(heard)

    def _device_changed(self, device: str, problem: str | None) -> None:
        was_there, was_known = self._has(device), device in self._problems
        is_news = problem not in self._problems.values()  # A smart speaker loses both at once, for one reason.
        self._problems[device] = problem
        if device == SPEAKER and problem is None:
            self._speaker_since = self._now()
        if was_known and problem:
            if is_news:
                log.warning(f"{problem}; the game waits until it is back" if was_there else problem)
            if was_there:
                self._lost.add(device)
                self._loop.sound_lost(self._now())
        elif was_known:
            print(f"The {device} is there now.", file=sys.stderr, flush=True)
            self._lost.discard(device)
            if self.begun and not self._lost and self._has(SPEAKER):
                self._loop.sound_back(self._now())
        elif len(self._problems) == 2 and any(self._problems.values()):
            causes = dict.fromkeys(filter(None, (self._problems[MICROPHONE], self._problems[SPEAKER])))
            log.warning(f"{', and '.join(causes)}; carrying on with the keyboard and the page")


def _is_echo_of(language: Language, heard: Heard, line: QueuedLine, origin: float) -> bool:
    """By its words, for an echo too mangled to match by its waveform.

    Part of a line counts only while it sounds. Afterwards it is a player saying what the host has suggested, and so
    is the whole of a question.
    """
    text, began, ended = line.speech.text, heard.began + origin, heard.ended + origin
    if heard.text is None or not line.began < began < line.ended + LATE_ECHO:
        return False
    if began < line.ended:
        words, spoken = (f" {' '.join(language.spelling.fold(one))} " for one in (heard.text, text))
        return sounds_like(language, heard.text, text) or (words in spoken and ended < line.ended + NEAR_ECHO)
    return (
        not text.endswith("?") and sounds_like(language, heard.text, text) and sounds_like(language, text, heard.text)
    )
