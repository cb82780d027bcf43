"""The voice, the devices, the microphone's level, and whether the host hears itself."""

import queue
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from random import randrange

import numpy as np

from audio.devices.microphone import Device, Microphone, list_devices
from audio.devices.player import Playback, Player
from audio.echo import EchoGuard
from audio.errors import AudioError
from audio.sound import Samples
from audio.voices.cues import cue, gain
from audio.voices.voice import Voice
from grammars.language import Language
from grammars.replies import line
from host.settings import Settings
from host.tools.doctor import Finding, detail, fault, fine, warning

GREETING = ("party.hello", "party.ask_names")
ROOM_SECONDS = 1.0  # Heard before the host speaks.
ECHO_SECONDS = 3.0  # And after it, unless its echo has been found: a television can be that late.
FAINT = -60  # Decibels below full scale, for the loudest frame.
CLIPPED = 0.01  # The share of samples at full scale.
MIXER = "in alsamixer (F6 chooses the card, F4 shows its inputs, M or Space unmutes)"


def check(settings: Settings) -> Iterator[Finding]:
    speech = yield from _check_voice(settings)
    try:
        devices = list_devices()
    except AudioError as error:
        yield fault(str(error), "mend any fault above; else plug the device in again, or reboot")
        return
    yield from map(_describe, devices)
    with _Trial(settings) as trial:
        for role, key, part in (("microphone", "input", trial.microphone), ("speaker", "output", trial.player)):
            if (problem := trial.news[role].get()) or not (opened := part.format):
                yield fault(
                    problem or f"the {role} stopped",
                    f"plug one in, close what else uses it, and set audio.{key} to part of its name, or to null",
                )
            else:
                yield fine(f"the {role} is {opened.name}, at {opened.rate} Hz")
        if not (trial.microphone.format or trial.player.format):
            return
        if trial.microphone.format:
            yield detail("listening for a few seconds: say something, to see your level")
        trial.run((cue("go") if speech is None else speech) * np.float32(gain(settings.audio.volume)))
        for role, news in trial.news.items():
            if not news.empty() and (problem := news.get()):
                yield fault(f"during the test, {problem}", f"check the {role}'s cable, and the power supply")
        if trial.frames:
            yield judge_level(np.stack(trial.frames))
        if speech is not None and trial.microphone.format and trial.player.format:
            yield _judge_echo(trial.guard, settings.audio.echo)


def _check_voice(settings: Settings) -> Generator[Finding, None, Samples | None]:
    """Returns the greeting, if it can be spoken."""
    language = Language(settings.language)
    text = " ".join(language.for_voice(text) for key in GREETING for text in language.phrasebook.say(line(key)))
    try:
        with closing(Voice(settings.voice, settings.models, settings.language)) as voice:
            voice.render(str(randrange(10**4)))  # The greeting may be in the cache, and would hide a broken engine.
            speech = voice.render(text)
            yield fine(f"the voice is {voice.name}")
            if settings.voice.engine == "auto" and not voice.name.startswith("piper"):
                yield detail("for a natural one, run `troubadour models download piper`")
            return speech
    except AudioError as error:
        yield fault(str(error), "run script/setup, then `troubadour models download`; or set voice.engine to system")
        return None


def _describe(device: Device) -> Finding:
    sides = [
        f"{count} {side}{' (default)' * default}"
        for count, side, default in (
            (device.inputs, "in", device.default_input),
            (device.outputs, "out", device.default_output),
        )
        if count
    ]
    return detail(f"device “{device.name}”: {', '.join([*sides, f'{device.rate} Hz'])}")


def judge_level(frames: Samples) -> Finding:
    levels = 20 * np.log10(frames.std(axis=1) + 1e-6)
    if levels.max() < -100:  # Not a fault: some speakerphones give the same until someone speaks.
        return warning("level: the microphone gave only silence", f"if you spoke, it is muted: unmute it {MIXER}")
    text = f"level: {np.percentile(levels, 10):.0f} dB at its quietest, {levels.max():.0f} dB at its loudest"
    if np.mean(np.abs(frames) > 0.99) > CLIPPED:
        return warning(f"{text}, and it clips", f"move the microphone from the speaker, or lower its gain {MIXER}")
    if levels.max() < FAINT:
        return warning(f"{text}, which is faint", f"if you spoke, raise the microphone's gain {MIXER}")
    return fine(text)


def _judge_echo(guard: EchoGuard, mode: str) -> Finding:
    if guard.delay is None:
        return fine("echo: the host does not hear itself (if you did not hear it either, check audio.output)")
    text = f"echo: the host hears itself, {max(0, guard.delay) * 1000:.0f} ms late"
    if mode == "hardware":
        return fault(f"{text}, yet audio.echo is hardware, which trusts the device to remove that", "set it to auto")
    if mode == "mask":
        return fine(f"{text}, and does not listen while it speaks")
    return fine(f"{text}, and {'removes that echo' if guard.open else 'has not yet learnt to remove that echo'}")


class _Trial(ExitStack):
    """Both devices, open as in play. Each reports within a time limit, even when the sound system is frozen."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.guard = EchoGuard("auto")
        self.frames: list[Samples] = []
        self.news: dict[str, queue.SimpleQueue[str | None]] = {
            role: queue.SimpleQueue() for role in ("microphone", "speaker")
        }
        self.microphone = Microphone(settings.audio.input, self._heard, self.news["microphone"].put)
        self.callback(self.microphone.close)
        self.player = Player(
            settings.audio.output, self.news["speaker"].put, self._played, microphone=settings.audio.input
        )
        self.callback(self.player.close)

    def run(self, sound: Samples) -> None:
        time.sleep(ROOM_SECONDS)
        ended = self.player.play(sound).wait()
        while time.monotonic() < ended + (ECHO_SECONDS if self.guard.delay is None else 0.2):
            time.sleep(0.05)

    def _heard(self, frame: Samples, at: float) -> None:
        self.frames.append(frame)
        self.guard.clean(frame, at)

    def _played(self, playback: Playback) -> None:
        assert playback.began is not None
        self.guard.played(playback.reference, playback.position, playback.began)
