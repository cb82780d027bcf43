"""Plays the scenes on a virtual clock where speech takes its real time, so that nobody talks over anybody."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from tempfile import TemporaryDirectory

import numpy as np
from msgspec.structs import replace

from audio.files.recordings import read_recording
from audio.sound import FRAME, RATE, Samples
from grammars.language import Language
from host.drivers.recording import LINE_GAP, RecordedMouth
from host.events import Heard
from host.hearing import Ears
from host.session.loop import Loop, Opening, Report, Speech
from host.session.opening import open_loop
from host.settings import Settings, load_settings
from host.tools.demo.scenes import Scene, Step, clips_folder

SEED = 1
# In seconds.
REACTION = 0.6  # Before a player speaks.
MAX_SILENCE = 4.0  # The players, or the ears, wait no longer for something to happen.
BETWEEN_SCENES = 1.5


@dataclass(frozen=True)
class Take:
    """One clip, and what came of it."""

    says: str
    heard: str
    understood: bool  # It meant to the host what its words mean when they are typed.


class Stage:
    """It is also the loop's mouth. With no recording, the host's speech takes no time."""

    def __init__(
        self,
        settings: Settings,
        language: Language,
        ears: Ears,
        recording: RecordedMouth | None = None,
        watchers: Sequence[Callable[[Report], None]] = (),
    ) -> None:
        self.now = 0.0
        self._settings = settings
        self._language = language
        self._ears = ears
        self._recording = recording
        self._watchers = watchers
        self._saying: deque[Speech] = deque()

    def play(self, scene: Scene) -> Iterator[Take]:
        settings = replace(self._settings, seed=SEED, games=load_settings(assignments=scene.settings).games)
        with (
            TemporaryDirectory(prefix="troubadour-demo-") as folder,
            open_loop(
                replace(settings, data_dir=folder), Opening(scene.game, scene.players), language=self._language
            ) as loop,
        ):
            loop.watchers.extend(self._watchers)
            loop.start(self, self.now)
            self._finish_speaking(loop)
            for step in scene.steps:
                self._let_host_go_on(loop, step.after_card)
                yield self._perform(loop, step)
            self._let_host_go_on(loop, inf)
        self.now += BETWEEN_SCENES

    def say(self, speech: Speech) -> None:
        self._saying.append(speech)

    def hush(self) -> None:
        """The players wait for the end of each line."""

    def prepare(self, texts: Iterable[str]) -> None:
        """Nobody waits for a file."""

    def set_volume(self, volume: int) -> None:
        if self._recording:
            self._recording.set_volume(volume)

    def forget(self) -> None:
        """A misheard clip must not erase the user's rendered speech."""

    def _let_host_go_on(self, loop: Loop, until_card: float) -> None:
        """Ends early when the host waits for the players instead, as it may after a misheard clip."""
        while (loop.party.view()["cards_read"] or 0) < until_card:
            if (due := loop.deadline) is None or due > self.now + MAX_SILENCE:
                return
            self.now = max(self.now, due)
            loop.timeout(self.now)
            self._finish_speaking(loop)

    def _perform(self, loop: Loop, step: Step) -> Take:
        frames = list(read_recording(clips_folder(loop.language) / step.clip))
        meant = loop.listening.grammar.read(step.says).readings
        if self._recording and frames:
            self._recording.add(np.concatenate(frames), self.now + REACTION)
        self._ears.expect(loop.listening)
        utterances = self._listen(frames)
        for heard in utterances:
            loop.hear(heard)
        self._finish_speaking(loop)
        taken = [heard.readings[0] for heard in utterances if heard.readings]
        understood = len(taken) == 1 and taken[0] in meant if meant else not taken
        return Take(step.says, " ".join(heard.text for heard in utterances if heard.text), understood)

    def _listen(self, frames: list[Samples]) -> list[Heard]:
        """The clip, with the silence before it, and as much after it as the ears need."""
        silence = np.zeros(FRAME, np.float32)
        utterances = []
        for frame in [silence] * round(REACTION * RATE / FRAME) + frames:
            utterances += self._feed(frame)
        give_up = self.now + MAX_SILENCE
        while self._ears.busy_since is not None and self.now < give_up:
            utterances += self._feed(silence)
        self.now += LINE_GAP
        return utterances + self._ears.flush(self.now)

    def _feed(self, frame: Samples) -> list[Heard]:
        utterances = self._ears.feed(frame, self.now)
        self.now += FRAME / RATE
        return utterances

    def _finish_speaking(self, loop: Loop) -> None:
        while self._saying:
            speech = self._saying.popleft()
            if self._recording:
                self.now += self._recording.play(speech, self.now)
            loop.spoken(speech, self.now)
            self.now += LINE_GAP
