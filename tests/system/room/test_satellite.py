"""The microphone and the speaker on a smart speaker, through the real aioesphomeapi."""

import base64
import re
import subprocess
import time
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import numpy as np
import pytest
from aioesphomeapi import api_pb2 as api

from audio.devices.link import links_for
from audio.devices.microphone import Microphone
from audio.devices.player import Player
from audio.settings import AudioSettings
from audio.sound import RATE, VOICE_RATE
from host.cli import doctor, main
from testkit.room import wait_for
from testkit.room_devices import Watcher, seconds_of, tone
from testkit.smart_speaker import SmartSpeaker

pytestmark = pytest.mark.room

KEY, OTHER_KEY = (base64.b64encode(bytes(range(start, start + 32))).decode() for start in (0, 1))


class Linked(ExitStack):
    def __init__(self, speaker, key=None):
        super().__init__()
        self.ears, self.mouth = Watcher(), Watcher()
        microphone, player = links_for(AudioSettings(None, None, speaker.address, key, "auto", 7))
        self.enter_context(closing(Microphone(microphone, self.ears.note_frame, self.ears.changes.append)))
        self.player = self.enter_context(closing(Player(player, self.mouth.changes.append)))

    def works(self, speaker):
        self.ears.wait_until(present=True)
        self.mouth.wait_until(present=True)
        return self.ears.hears(speaker)

    def loses(self, cause):
        wait_for(lambda: self.ears.changes and cause in (self.ears.changes[-1] or ""), lambda: self.ears.changes)


@pytest.mark.parametrize("buffering", [0, 1])
def test_sounds_are_played_whole_and_can_be_stopped_while_the_microphone_stays_open(buffering):
    edges = np.concatenate([tone(1000, 0.05, VOICE_RATE), tone(400, 0.3, VOICE_RATE), tone(3000, 0.05, VOICE_RATE)])
    with SmartSpeaker(KEY, buffering=buffering) as speaker, Linked(speaker, KEY) as host:
        tape = speaker.listen_to("speaker")
        assert host.works(speaker)
        for _ in range(2):
            ended = host.player.play(edges).wait()
        assert ended > tape.last_loud - 0.1
        tape.wait_for_silence(0.2)
        assert [seconds_of(pitch, tape.sound()) for pitch in (1000, 3000)] == pytest.approx([0.1, 0.1], abs=0.021)

        asked, playback = time.monotonic(), host.player.play(tone(2000, 30, VOICE_RATE))
        tape.wait_for_sound(asked)
        assert host.ears.hears(speaker)
        host.player.stop()
        playback.wait()
        tape.wait_for_silence(0.2)
        assert seconds_of(2000, tape.sound()) < 15
        assert len(playback.reference) / RATE == pytest.approx(seconds_of(2000, tape.sound()) + buffering, abs=0.4)
        assert host.ears.changes == host.mouth.changes == [None]


def test_a_reply_is_served_at_a_secret_address_while_it_plays_and_the_key_is_in_no_command_line():
    fetch = build_opener(ProxyHandler({})).open
    with SmartSpeaker(KEY) as speaker, Linked(speaker, KEY) as host:
        assert host.works(speaker)
        playback = host.player.play(tone(400, 30, VOICE_RATE))
        wait_for(lambda: playback.began)
        opening, url = speaker.urls
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w-]{43}\.flac", url)
        assert fetch(url).read(4) == b"fLaC"
        assert f" 0100007F:{urlsplit(url).port:04X} 00000000:0000 " in Path("/proc/net/tcp").read_text()
        children = subprocess.check_output(["ps", "ww", "e", "--ppid", Path("/proc/self").resolve().name], text=True)
        assert ("satellite.process" in children, KEY in children) == (True, False)
        host.player.stop()
        playback.wait()
        for gone in (url, opening, url.rpartition("/")[0]):
            with pytest.raises(HTTPError, match="404"):
                fetch(gone)


def test_its_mute_is_respected_and_its_button_does_not_end_the_game():
    with SmartSpeaker() as speaker:
        speaker.is_muted = True
        with Linked(speaker) as host:
            host.loses("is muted")
            host.mouth.wait_until(present=True)
            assert (speaker.urls, host.ears.frames) == ([], [])
            for _ in range(2):
                speaker.switch(is_muted=False)
                assert host.works(speaker)
                speaker.switch(is_muted=True)
                host.loses("is muted")
            speaker.switch(is_muted=False, is_silenced=True)
            host.mouth.wait_until(present=False)
            assert "volume" in host.mouth.changes[-1]
            speaker.switch(is_silenced=False)
            assert host.works(speaker)

            changes = list(host.ears.changes)
            speaker.press_button()
            wait_for(lambda: speaker.is_streaming)
            time.sleep(0.2)
            assert host.works(speaker)
            assert host.ears.changes == changes
        assert not any(isinstance(message, api.SwitchCommandRequest) for message in speaker.received)
        wait_for(lambda: not speaker.is_streaming, "the microphone to close with the host")


def test_each_cause_is_told_once_and_the_speaker_is_found_again():
    with SmartSpeaker() as speaker:
        speaker.unplug()
        with Linked(speaker) as host:
            host.loses("does not answer")
            speaker.voice_client = "Home Assistant"
            speaker.plug_in()
            host.loses("Home Assistant")
            speaker.voice_client = None
            assert host.works(speaker)

            playback = host.player.play(tone(400, 60, VOICE_RATE))
            speaker.is_frozen = True  # As when its plug is pulled: the connection does not close.
            playback.wait()
            host.loses("does not answer")
            speaker.is_frozen = False
            assert host.works(speaker)
            absent, taken = host.ears.changes[:2]
            assert host.ears.changes == [absent, taken, None, absent, None]
            assert host.mouth.changes == host.ears.changes


@pytest.fixture
def examine(monkeypatch, capsys):
    def examine(speaker, key=None):
        monkeypatch.setattr(doctor, "SUBJECTS", {"sound": "Sound"})
        settings = {"voice.engine": "system", "voice.speed": 2, "audio.satellite": speaker.address}
        settings["audio.satellite_key"] = key
        return main(["doctor", *(f"--set={name}={value}" for name, value in settings.items())]), capsys.readouterr().out

    return examine


def test_the_doctor_checks_the_link_the_microphone_the_delay_and_the_echo(examine):
    with SmartSpeaker(KEY, echo=True) as speaker:
        status, shown = examine(speaker, KEY)
    assert status == 0
    for finding in (
        "ok +link: .* encrypted",
        "ok +the microphone is kitchen",
        "level: -",
        r"delay: \d+ ms",
        "hears itself",
    ):
        assert re.search(finding, shown), shown


@pytest.mark.parametrize(
    ("device", "key", "cause", "remedy"),
    [
        ({"key": KEY}, None, "is encrypted", "encryption_keys"),
        ({"key": KEY}, OTHER_KEY, "refuses the encryption key", "encryption_keys"),
        ({"key": KEY}, KEY[:-9], "refuses the encryption key", "44 characters"),
        ({}, KEY, "yet audio.satellite_key is set", "null"),
        ({"features": 0}, None, "start a conversation", "firmware"),
        ({"reaches_host": False}, None, "cannot fetch", "firewall"),
        ({"voice_client": "Home Assistant"}, None, "holds the microphone", "disable the device"),
    ],
    ids=["no key", "wrong key", "cut key", "needless key", "a lamp", "firewall", "held"],
)
def test_the_doctor_names_one_cause_and_its_remedy_and_never_the_key(examine, device, key, cause, remedy):
    with SmartSpeaker() as speaker:
        vars(speaker).update(device)
        status, shown = examine(speaker, key)
    assert (status, shown.count("FAULT")) == (1, 1)
    assert re.search(f"FAULT.*{cause}.*\n.*{remedy}", shown), shown
    assert str(key)[:20] not in shown
