"""The live mouth, with the real voice on the virtual room's speaker."""

import threading
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from audio.devices.link import local_link
from audio.devices.messages import SPEAKER
from audio.devices.player import Player
from audio.settings import ModelSettings, VoiceSettings
from audio.voices.voice import Voice
from host.drivers.live import mouth
from host.drivers.live.mouth import MAX_QUEUED, LiveMouth
from host.session.loop import Speech
from testkit.room import wait_for

pytestmark = pytest.mark.room

ENDLESS = "Chacun pose un doigt sur la table et attend la première carte. " * 40


class HeldVoice(Voice):
    """The real voice, which notes what it renders, and holds any sentence with « lent » in it until it is released."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.rendered, self.release = [], threading.Event()

    def _synthesise(self, sentence):
        self.rendered.append(sentence)
        if "lent" in sentence:
            self.release.wait(60)
        return super()._synthesise(sentence)


def sounded(stage):
    return [line.speech for line in stage.mouth.recent]


@pytest.fixture
def stage(room, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    stage = SimpleNamespace(ended=[], talking=threading.Event(), speaker=room.listen_to("speaker"), room=room)
    stage.cached = lambda: list(tmp_path.glob("troubadour/speech/*.pcm"))
    with closing(Player(local_link(SPEAKER), lambda _: None)) as player:
        wait_for(lambda: player.format)
        stage.voice = HeldVoice(VoiceSettings("system", 1.5), ModelSettings(None, [], None, 1), "fr")
        stage.mouth = LiveMouth(
            stage.voice,
            player,
            someone_speaks=stage.talking.is_set,
            would_miss_speech=lambda: False,
            ears_busy=stage.talking.is_set,
            on_end=lambda speech, _: stage.ended.append(speech),
        )
        with closing(stage.mouth):
            stage.mouth.begin()
            yield stage
            stage.voice.release.set()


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


def test_it_waits_for_a_speaker_but_not_for_ever(stage, monkeypatch):
    monkeypatch.setattr(mouth, "POLITE_WAIT", 0.7)
    stage.talking.set()
    asked = time.monotonic()
    stage.mouth.say(Speech("Léa en a une."))
    assert stage.speaker.wait_for_sound(asked) - asked > 0.7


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
    assert len(stage.ended) >= len(lines) - MAX_QUEUED - 1
    stage.room.unplug()
    wait_for(lambda: len(stage.ended) == len(lines))
    assert set(stage.ended) == set(lines)


def test_a_reply_in_the_cache_waits_for_no_rendering_and_another_for_one_sentence(stage):
    stage.voice.prepare("Léa en a une.")
    stage.mouth.prepare(["Trop lent. " + " ".join(f"Phrase {n}." for n in range(50)), *map(str, range(500))])
    wait_for(lambda: "Trop lent." in stage.voice.rendered)
    stage.mouth.say(Speech("Léa en a une."))
    wait_for(lambda: stage.ended)
    stage.mouth.say(Speech("Hugo en a deux."))
    wait_for(lambda: stage.mouth._current and stage.mouth._current.speech.text == "Hugo en a deux.")
    stage.voice.release.set()
    wait_for(lambda: len(stage.ended) == 2)
    assert stage.voice.rendered[:3] == ["Léa en a une.", "Trop lent.", "Hugo en a deux."]


def test_a_remark_is_said_when_there_is_time(stage):
    lines = [Speech("Léa en a une."), Speech("Aïe ! Quel dommage.", interruptible=True, remark=True)]
    stage.voice.prepare(lines[1].text)
    for line in lines:
        stage.mouth.say(line)
    wait_for(lambda: len(stage.ended) == 2)
    assert sounded(stage) == lines


def test_a_remark_that_is_slow_to_render_is_dropped(stage):
    lines = [Speech("Trop lent !", interruptible=True, remark=True), Speech("Léa en a une.")]
    stage.voice.prepare(lines[1].text)
    for line in lines:
        stage.mouth.say(line)
    wait_for(lambda: len(stage.ended) == 2, limit=30)
    assert sounded(stage) == lines[1:]


def test_a_card_cuts_the_remark_that_is_playing_and_drops_those_that_wait(stage):
    playing, waiting = (
        Speech(text, interruptible=True, remark=True)
        for text in (ENDLESS, "Quel dommage, vraiment, mes pauvres amis !")
    )
    card = Speech("Le pouce !", "card")
    stage.voice.prepare(ENDLESS + waiting.text)
    stage.mouth.say(playing)
    stage.mouth.say(waiting)
    stage.speaker.wait_for_sound(0)
    stage.mouth.say(card)
    wait_for(lambda: len(stage.ended) == 3)
    assert stage.ended == [playing, waiting, card]
    assert sounded(stage) == [playing, card]


def test_a_brief_remark_just_before_a_card_is_kept(stage, monkeypatch):
    monkeypatch.setattr(mouth, "MAX_CARD_DELAY", 20)  # So that a busy machine is not what decides.
    lines = [Speech("La dernière !", interruptible=True, remark=True), Speech("Le pouce !", "card")]
    stage.voice.prepare(lines[0].text)
    for line in lines:
        stage.mouth.say(line)
    wait_for(lambda: len(stage.ended) == 2)
    assert sounded(stage) == lines


def test_speech_that_hangs_is_not_healthy(stage, monkeypatch):
    monkeypatch.setattr(mouth, "MAX_STALL", 0.2)
    assert stage.mouth.healthy
    stage.mouth.say(Speech("Trop lent !"))
    wait_for(lambda: not stage.mouth.healthy)
    stage.voice.release.set()
    wait_for(lambda: stage.ended and stage.mouth.healthy)
