"""Whole games by synthetic speech, through real sounddevice, Whisper and eSpeak NG."""

import signal
import socket
import time
from itertools import cycle
from pathlib import Path

import numpy as np
import pytest

from audio.sound import RATE
from testkit.acoustics import CALLS, clip

GAME = ("--game", "trou", "--players", "Léa,Hugo,Inès", "--seed", "1")


class Table:
    """Players who wait for the host to finish, and who say a thing again if it was not understood."""

    def __init__(self, room):
        self.room = room
        self.speaker = room.listen_to("speaker")

    def greeted_by(self, host):
        self.host = host
        host.wait_until_listening()
        self.speaker.wait_for_sound(host.started)
        return host

    def say(self, name):
        """Returns the report of that sentence, once its answer has begun to sound."""
        before = len(self.host.reports)
        self.room.say(clip(name))
        ended = time.monotonic()
        try:
            report = self.host.wait_for(lambda: next((r for r in self.host.reports[before:] if r["heard"]), None), 15)
        except TimeoutError:
            return None
        if report["say"]:
            self.speaker.wait_for_sound(ended)
        return report

    def get(self, name, condition):
        for _ in range(3):
            self.speaker.wait_for_silence()
            if self.say(name) and condition(self.host.state):
                return
        pytest.fail(f"{name} did nothing to {self.host.story()}")


def test_a_round_with_echo(open_room, start_host):
    table = Table(open_room(echo=True))
    host = table.greeted_by(start_host(table.room, *GAME, trou__pace=1))
    table.get("start", lambda state: state["cards_read"])
    called, acknowledged = dict.fromkeys(host.state["players"], 0), 0
    for number, (name, player) in zip(range(10), cycle(CALLS)):
        host.wait_for(lambda: host.state["cards_read"] > number or host.state["round"] > 1)  # noqa: B023
        table.speaker.wait_for_silence(0.4)
        called[player] += 1
        report = table.say(name)
        acknowledged += bool(report and report["intent"] == "penalty" and player in report["say"][0])

    assert acknowledged >= 8, host.story()
    assert sum(host.state["scores"].values()) == acknowledged
    assert all(host.state["scores"][player] <= count for player, count in called.items())
    assert host.stop(signal.SIGINT) == 0
    assert host.messages == ["Listening, with Whisper."]


def test_an_evening_by_speech_alone_across_a_power_cut(room, start_host):
    table, settings = Table(room), {"trou__rounds": 1, "trou__reader": "table", "voice__speed": 2}
    host = table.greeted_by(start_host(room, **settings))
    table.get("game", lambda state: state["game"] == "trou")
    table.get("i-am-marie", lambda state: len(state["players"]) == 1)
    table.get("i-am-hugo", lambda state: len(state["players"]) == 2)
    table.get("i-am-camille", lambda state: len(state["players"]) == 3)
    table.get("everyone", lambda _: "c'est parti" in host.said[-1])
    table.get("start", lambda _: host.reports[-1]["intent"] == "start")
    table.get("hugo-1", lambda state: sum(state["scores"].values()) == 1)
    scores = host.state["scores"]
    host.stop(signal.SIGKILL)

    host = table.greeted_by(start_host(room, **settings))
    table.get("resume", lambda state: state["scores"] == scores and not state["paused"])
    table.get("round-over", lambda state: state["over"])
    assert host.state["winners"] == [host.state["players"][2]]


def test_the_sound_server_dies_in_mid_round_and_comes_back(room, start_host):
    table = Table(room)
    host = table.greeted_by(start_host(room, *GAME, trou__pace=30, voice__speed=2))
    table.get("start", lambda state: state["cards_read"])
    table.get("lea-1", lambda state: state["scores"]["Léa"])

    room.unplug()
    host.wait_for(lambda: host.state["paused"])
    room.plug_in()
    host.wait_for(lambda: "perdu le son" in " ".join(host.said))
    table = Table(room)
    table.greeted_by(host)
    table.get("resume", lambda state: not state["paused"])
    table.get("hugo-1", lambda state: state["scores"]["Hugo"])
    assert host.state["scores"] == {"Léa": 1, "Hugo": 1, "Inès": 0}
    assert host.stop(signal.SIGTERM) == 0


def test_no_device_at_boot_then_one(room, start_host):
    room.name_devices()
    table = Table(room)
    host = start_host(room, *GAME, audio__input="jabra", audio__output="jabra", voice__speed=2)
    host.wait_for(lambda: host.messages)
    assert host.messages == [
        "troubadour: no microphone has “jabra” in its name, and no speaker has “jabra” in its name;"
        " carrying on with the keyboard and the page"
    ]
    room.name_devices("HDMI", "USB Jabra")
    table.greeted_by(host)
    table.get("start", lambda state: state["cards_read"])


@pytest.mark.parametrize("echo", ["auto", "hardware"])
def test_its_own_voice_comes_back_late_and_is_ignored(open_room, start_host, echo):
    """With `hardware` and no speakerphone, the plain echo reaches the recogniser too."""
    table = Table(open_room(echo=True))
    # It asks for the start, by the very words that give it.
    host = table.greeted_by(start_host(table.room, *GAME, audio__echo=echo))
    table.speaker.wait_for_silence(0.5)
    table.room.say(table.speaker.sound()[-2 * RATE :])  # Its last words, 2 s late.
    table.get("start", lambda state: state["cards_read"])
    assert [report["intent"] for report in host.heard] == ["start"], host.story()


def test_a_call_made_while_the_host_was_stalled_does_not_fire_later(room, start_host):
    table = Table(room)
    host = table.greeted_by(start_host(room, *GAME, trou__pace="manual", voice__speed=2, hearing__stale=3))
    table.get("start", lambda state: state["cards_read"])
    table.speaker.wait_for_silence()
    host.process.send_signal(signal.SIGSTOP)
    room.say(np.concatenate([clip("lea-1"), np.zeros(round(3.5 * RATE))]))
    host.process.send_signal(signal.SIGCONT)
    table.get("hugo-1", lambda state: state["scores"]["Hugo"])
    assert host.state["scores"] == {"Léa": 0, "Hugo": 1, "Inès": 0}


@pytest.mark.parametrize(("gap", "pause"), [(0.2, 0.5), (0.6, 1)])
def test_masked_it_still_hears_calls_in_quick_succession(open_room, start_host, gap, pause):
    """In the longer gap, even a slow machine has its first reply ready."""
    table = Table(open_room(echo=True))
    settings = {"audio__echo": "mask", "hearing__pause": pause, "trou__pace": "manual", "voice__speed": 2}
    host = table.greeted_by(start_host(table.room, *GAME, **settings))
    table.get("start", lambda state: state["cards_read"])
    table.speaker.wait_for_silence()
    silence = np.zeros(round(gap * RATE))
    table.room.say(np.concatenate([clip("lea-1"), silence, clip("hugo-1"), silence, clip("ines-1")]))
    host.wait_for(lambda: sum(host.state["scores"].values()) == 3, 30)
    assert host.state["scores"] == {"Léa": 1, "Hugo": 1, "Inès": 1}


def test_it_stops_cleanly_while_the_model_loads(room, start_host):
    host = start_host(room)
    host.wait_for(lambda: "ctranslate2" in Path(f"/proc/{host.process.pid}/maps").read_text())
    assert host.stop(signal.SIGTERM) == 0


def test_it_feeds_the_watchdog(room, start_host, monkeypatch):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(room.folder / "notify"))
        systemd.settimeout(60)
        monkeypatch.setenv("NOTIFY_SOCKET", systemd.getsockname())
        start_host(room).wait_until_listening()
        assert all(b"WATCHDOG=1" in systemd.recv(100) for _ in range(2))


@pytest.mark.usefixtures("no_portaudio")
def test_without_portaudio_it_says_so_once_and_downloads_nothing(room, start_host, tmp_path):
    host = start_host(room, *GAME, models__folder=tmp_path / "models", voice__engine="auto")
    host.wait_for(lambda: host.messages)
    assert host.stop(signal.SIGTERM) == 0
    assert host.messages == [
        "troubadour: PortAudio is missing: install the package libportaudio2;"
        " carrying on with the keyboard and the page"
    ]
    assert not (tmp_path / "models").exists()
