"""Tones, and a watcher of what a microphone or a speaker reports."""

from contextlib import closing

import numpy as np

from audio.devices.link import local_link
from audio.devices.messages import MICROPHONE, SPEAKER
from audio.devices.microphone import Microphone
from audio.devices.player import Player
from audio.sound import RATE
from testkit.room import wait_for


def tone(pitch, seconds, rate):
    return (0.5 * np.sin(2 * np.pi * pitch * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


def seconds_of(pitch, sound):
    """How long a tone lasts in a sound at RATE."""
    blocks = sound[: len(sound) // 80 * 80].reshape(-1, 80)
    return np.sum(np.abs(blocks @ np.exp(2j * np.pi * pitch * np.arange(80) / RATE)) > 10) * 80 / RATE


class Watcher:
    def __init__(self):
        self.changes, self.frames = [], []

    def note_frame(self, frame, _at):
        self.frames.append(frame)

    def microphone(self, name=None):
        return closing(Microphone(local_link(MICROPHONE, name), self.note_frame, self.changes.append))

    def player(self, name=None):
        return closing(Player(local_link(SPEAKER, name), self.changes.append))

    def wait_until(self, present):
        wait_for(lambda: self.changes and (self.changes[-1] is None) == present, lambda: self.changes)

    def hears(self, room):
        self.frames.clear()
        room.say(tone(1000, 0.5, RATE))
        return wait_for(lambda: self.frames and seconds_of(1000, np.concatenate(self.frames)) > 0.2, "the tone")
