"""The live mouth, with the real voice on the virtual room's speaker."""

import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from audio.devices.player import Player
from audio.settings import ModelSettings, VoiceSettings
from audio.voices.voice import Voice
from host.drivers.live.mouth import MOST_QUEUED, LiveMouth
from host.session.loop import Speech
from testkit.room import wait_for

ENDLESS = "Chacun pose un doigt sur la table et attend la première carte. " * 40


@pytest.fixture
def stage(room, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    stage = SimpleNamespace(ended=[], talking=threading.Event(), speaker=room.listen_to("speaker"), room=room)
    stage.cached = lambda: list(tmp_path.glob("troubadour/speech/*.pcm"))
    with closing(Player(None, lambda _: None)) as player:
        wait_for(lambda: player.format)
        stage.mouth = LiveMouth(
            Voice(VoiceSettings("system", 1.5), ModelSettings(None, [], None, 1), "fr"),
            player,
            someone_speaks=stage.talking.is_set,
            would_miss_speech=lambda: False,
            ears_busy=stage.talking.is_set,
            on_end=lambda speech, _: stage.ended.append(speech),
        )
        with closing(stage.mouth):
            stage.mouth.begin()
            yield stage


def test_a_command_stops_an_explanation_and_never_a_card(stage):
    lines = [Speech(ENDLESS, interruptible=True), Speech(ENDLESS, interruptible=True), Speech("Le pouce !", "card")]
    for line in lines:
        stage.mouth.say(line)
    stage.speaker.wait_for_sound(0)
    stage.mouth.hush()
    wait_for(lambda: stage.mouth.recent[-1].speech is lines[2])
    stage.mouth.hush()
    wait_for(lambda: len(stage.ended) == 3)
    assert stage.ended == lines
    card = stage.mouth.recent[-1]
    assert card.ended - card.began > 0.4


def test_it_waits_for_a_speaker_but_not_for_ever(stage):
    stage.talking.set()
    asked = time.monotonic()
    stage.mouth.say(Speech("Léa en a une."))
    assert stage.speaker.wait_for_sound(asked) - asked > 3


def test_likely_lines_are_rendered_when_the_ears_are_idle_and_can_be_forgotten(stage):
    stage.talking.set()
    stage.mouth.prepare(["Léa en a une.", "Hugo en a deux."])
    time.sleep(0.5)
    assert stage.cached() == []
    stage.talking.clear()
    wait_for(lambda: len(stage.cached()) == 2)
    stage.mouth.forget()
    assert stage.cached() == []


def test_a_flood_of_lines_is_bounded_and_each_is_reported_when_the_speaker_dies(stage):
    lines = [Speech(ENDLESS) for _ in range(200)]
    for line in lines:
        stage.mouth.say(line)
    assert len(stage.ended) >= len(lines) - MOST_QUEUED - 1
    stage.room.unplug()
    wait_for(lambda: len(stage.ended) == len(lines))
    assert set(stage.ended) == set(lines)
