"""A simulated room on no clock: reverberation, a delay, clocks that drift, a speaker that distorts, and noise."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
import soxr

from audio.echo import EchoGuard
from audio.settings import ModelSettings, VoiceSettings
from audio.sound import FRAME, RATE, VOICE_RATE
from audio.voices.cues import gain
from audio.voices.voice import Voice

CLIPS = Path(__file__).parent / "clips/room"
CALLS = [
    ("lea-1", "Léa"),
    ("hugo-1", "Hugo"),
    ("ines-1", "Inès"),
    ("lea-2", "Léa"),
    ("hugo-2", "Hugo"),
    ("ines-2", "Inès"),
]
LINES = [
    "Bonjour, je suis Troubadour, et nous jouons à Chacun son trou.",
    "Dites c'est parti quand vous êtes prêts.",
    "Par exemple, dites pénalité pour Léa.",
    "Chacun pose un doigt sur la table et attend la première carte.",
    "Ni souris, ni fromage !",
    "Celui qui a le moins de pénalités gagne la partie.",
]


def clip(name):
    return soundfile.read(CLIPS / f"{name}.ogg", dtype="float32")[0]


def place(track, sound, at):
    start = round(at * RATE)
    track[start : start + len(sound)] += sound[: len(track) - start]


def decibels(sound, reference):
    return 10 * np.log10((np.sum(sound**2) + 1e-12) / np.sum(reference**2))


def _convolve(sound, response, block=2**14):
    """In blocks, and in single precision, as one long transform is slow. The response must fit in a block."""
    blocks = np.pad(sound, (0, block + -len(sound) % block)).reshape(-1, block)
    spectra = [np.fft.rfft(one.astype("f4"), 2 * block, norm="ortho") for one in (blocks, response)]
    parts = np.fft.irfft(spectra[0] * spectra[1]) * 2 * block
    parts[1:, :block] += parts[:-1, block:]
    return parts[:, :block].ravel()


@dataclass(frozen=True)
class Acoustics:
    delay: float = 0.08
    gain: float = 0.5
    reverberation: float = 0.3  # Seconds to fall by 60 dB.
    drift: float = 0  # Parts per million.
    distortion: float = 0
    noise: float = 3e-4
    seed: int = 0

    def echo(self, played):
        random = np.random.default_rng(self.seed)
        response = np.ones(1)
        if self.reverberation:
            time = np.arange(round(self.reverberation * RATE)) / RATE
            response = random.normal(size=len(time)) * 10 ** (-3 * time / self.reverberation) * (time > 0.002)
            response *= 0.6 / np.linalg.norm(response)
            response[0] = 0.8
        sound = np.tanh(played * self.distortion) / self.distortion if self.distortion else played
        sound = _convolve(sound, response)
        sound = soxr.resample(sound, RATE, RATE * (1 + self.drift / 1e6))
        sound = np.concatenate([np.zeros(round(self.delay * RATE)), sound, np.zeros(RATE)])[: len(played)]
        return (self.gain * sound + random.normal(0, self.noise, len(played))).astype(np.float32)


ROOMS = {
    "a wire": Acoustics(reverberation=0, gain=1, noise=0),
    "a living room": Acoustics(),
    "a hall": Acoustics(reverberation=0.8),
    "a fast microphone": Acoustics(drift=100),
    "a slow microphone": Acoustics(drift=-200),
    "a cheap speaker": Acoustics(distortion=1.5, drift=30),
    "a speaker beside the microphone": Acoustics(gain=2),
    "a television, 2 s late": Acoustics(delay=2),
}


def spoken_lines():
    """LINES in the system's voice, at the default volume."""
    with closing(Voice(VoiceSettings("system", 1), ModelSettings(None, [], None, 1), "fr")) as voice:
        return [soxr.resample(voice.render(line), VOICE_RATE, RATE) * gain(7) for line in LINES]


class Scene:
    """The host says its lines one after another, `gap` seconds apart, from second 1. `tail` seconds follow the last.

    With `jitter`, the speaker counts no samples, and starts each line up to that many seconds early or late.
    """

    def __init__(self, lines, gap=1.5, jitter=0, seed=0, tail=5.5):
        self._counts_samples, random = not jitter, np.random.default_rng(seed)
        self.lines, at = [], 1.0
        for sound in lines:
            self.lines.append((at, sound))
            at = round(at + len(sound) / RATE + gap, 2)
        self.played = np.zeros(round((at - gap + tail) * RATE) // FRAME * FRAME, np.float32)
        for at, sound in self.lines:
            thirds = round(random.uniform(-jitter, jitter) * 3 * RATE)  # Of a sample, as a speaker at 48 kHz has.
            if thirds % 3:
                sound = soxr.resample(np.pad(soxr.resample(sound, 1, 3), (thirds % 3, 0)), 3, 1)
            place(self.played, sound, at + thirds // 3 / RATE)

    def listen(self, guard: EchoGuard, microphone, each_frame=lambda frame, at, masked: None):
        """What the guard lets through, and which samples it masked."""
        waiting, passed, masks = list(self.lines), [], []
        for start in range(0, len(microphone), FRAME):
            if waiting and waiting[0][0] < start / RATE + 0.15:
                at, sound = waiting.pop(0)
                guard.played(sound, round(at * RATE) if self._counts_samples else None, at)
            frame, masked = guard.clean(microphone[start : start + FRAME], start / RATE)
            each_frame(frame, start / RATE, masked)
            passed.append(frame * (not masked))
            masks.append(masked)
        return np.concatenate(passed), np.repeat(masks, FRAME)
