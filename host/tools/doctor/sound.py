"""The voice, the devices, the microphone's level, and whether the host hears itself."""

import queue
import time
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing
from random import randrange

import numpy as np

from audio.devices.link import links_for
from audio.devices.messages import MICROPHONE, SPEAKER
from audio.devices.microphone import Device, Microphone, list_devices
from audio.devices.player import Playback, Player
from audio.devices.satellite.troubles import Trouble
from audio.echo import EchoGuard
from audio.errors import AudioError
from audio.settings import AudioSettings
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
ON_SATELLITE = "on the smart speaker"
SLOW = 0.7  # Seconds for a smart speaker to sound a line.


def check(settings: Settings) -> Iterator[Finding]:
    speech = yield from _check_voice(settings)
    audio = settings.audio
    if not audio.satellite:
        try:
            yield from map(_describe, list_devices())
        except AudioError as error:
            yield fault(str(error), "mend any fault above; else plug the device in again, or reboot")
            return
    with _Trial(audio) as trial:
        problems = {role: trial.news[role].get() for role in trial.links}
        # A smart speaker loses both at once, for one reason.
        yield from dict.fromkeys(fault(cause, _remedy(audio, role, cause)) for role, cause in problems.items() if cause)
        opened = {role: link.format for role, link in trial.links.items() if link.format}
        if not opened:
            return
        if audio.satellite:
            yield _describe_link(audio)
        yield from (fine(f"the {role} is {device.name}, at {device.rate} Hz") for role, device in opened.items())
        if MICROPHONE in opened:
            yield detail("listening for a few seconds: say something, to see your level")
        delay = trial.run((cue("go") if speech is None else speech) * np.float32(gain(audio.volume)))
        for role, news in trial.news.items():
            if not news.empty() and (problem := news.get()):
                link = "the Wi-Fi" if audio.satellite else f"the {role}'s cable"
                yield fault(f"during the test, {problem}", f"check {link}, and the power supply")
        if trial.frames:
            yield judge_level(np.stack(trial.frames), ON_SATELLITE if audio.satellite else MIXER)
        if audio.satellite and delay is not None:
            yield _judge_delay(delay, was_heard=trial.guard.delay is not None)
        if speech is not None and all(link.format for link in trial.links.values()):
            yield _judge_echo(trial.guard, audio)


def _remedy(audio: AudioSettings, role: str, cause: str) -> str:
    if audio.satellite:
        remedies = {trouble.cause(audio.satellite): trouble.remedy for trouble in Trouble}
        return remedies.get(cause, "run script/setup, to install its libraries")
    key = "input" if role == MICROPHONE else "output"
    return f"plug one in, close what else uses it, and set audio.{key} to part of its name, or to null"


def _describe_link(audio: AudioSettings) -> Finding:
    how = "encrypted" if audio.satellite_key else "with no key, so its microphone's sound crosses the network in clear"
    return fine(f"link: {audio.satellite} answers, {how}")


def _judge_delay(seconds: float, was_heard: bool) -> Finding:
    text = f"delay: {seconds * 1000:.0f} ms from sending a line to {'hearing it' if was_heard else 'its likely start'}"
    if seconds > SLOW:
        return warning(text, "move the speaker nearer the Wi-Fi, or update its firmware: older ones buffer for 1 s")
    return fine(text)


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


def judge_level(frames: Samples, where: str = MIXER) -> Finding:
    levels = 20 * np.log10(frames.std(axis=1) + 1e-6)
    if levels.max() < -100:  # Not a fault: some speakerphones give the same until someone speaks.
        return warning("level: the microphone gave only silence", f"if you spoke, it is muted: unmute it {where}")
    text = f"level: {np.percentile(levels, 10):.0f} dB at its quietest, {levels.max():.0f} dB at its loudest"
    if np.mean(np.abs(frames) > 0.99) > CLIPPED:
        return warning(f"{text}, and it clips", f"move the microphone from the speaker, or lower its gain {where}")
    if levels.max() < FAINT:
        return warning(f"{text}, which is faint", f"if you spoke, raise the microphone's gain {where}")
    return fine(text)


def _judge_echo(guard: EchoGuard, audio: AudioSettings) -> Finding:
    mode, suspect = audio.echo, "the speaker's volume" if audio.satellite else "audio.output"
    if guard.delay is None:
        return fine(f"echo: the host does not hear itself (if you did not hear it either, check {suspect})")
    text = f"echo: the host hears itself, {max(0, guard.delay) * 1000:.0f} ms late"
    if mode == "hardware":
        return fault(f"{text}, yet audio.echo is hardware, which trusts the device to remove that", "set it to auto")
    if mode == "mask":
        return fine(f"{text}, and does not listen while it speaks")
    return fine(f"{text}, and {'removes that echo' if guard.open else 'has not yet learnt to remove that echo'}")


class _Trial(ExitStack):
    """Both devices, open as in play. Each reports within a time limit, even when the sound system is frozen."""

    def __init__(self, audio: AudioSettings) -> None:
        super().__init__()
        self.guard = EchoGuard("auto")
        self.frames: list[Samples] = []
        self.links = {link.role: link for link in links_for(audio)}
        self.news: dict[str, queue.SimpleQueue[str | None]] = {role: queue.SimpleQueue() for role in self.links}
        self.enter_context(closing(Microphone(self.links[MICROPHONE], self._heard, self.news[MICROPHONE].put)))
        self._player = self.enter_context(closing(Player(self.links[SPEAKER], self.news[SPEAKER].put, self._played)))

    def run(self, sound: Samples) -> float | None:
        """Returns the seconds from sending the sound to its echo, or else to its start, if it was played."""
        time.sleep(ROOM_SECONDS)
        sent, playback = time.monotonic(), self._player.play(sound)
        ended = playback.wait()
        while time.monotonic() < ended + (ECHO_SECONDS if self.guard.delay is None else 0.2):
            time.sleep(0.05)
        return None if playback.began is None else playback.began + (self.guard.delay or 0) - sent

    def _heard(self, frame: Samples, at: float) -> None:
        self.frames.append(frame)
        self.guard.clean(frame, at)

    def _played(self, playback: Playback) -> None:
        assert playback.began is not None
        self.guard.played(playback.reference, playback.position, playback.began)
