"""Play by synthetic speech, through real sounddevice, eSpeak NG, and Vosk if there is a French model, else Whisper."""

import signal
import socket
import time
from pathlib import Path

import numpy as np
import pytest

from audio.sound import RATE
from testkit.acoustics import CALLS
from testkit.room_players import EVENING, Players, clip
from testkit.smart_speaker import SmartSpeaker

pytestmark = [pytest.mark.room, pytest.mark.model]

GAME = ("--game", "trou", "--players", "Léa,Hugo,Inès", "--seed", "1")


def test_a_round_with_echo(open_room, start_host):
    table = Players(open_room(echo=True))
    host = table.greeted_by(start_host(table.room, *GAME, trou__pace=2))
    table.get("start", lambda state: state["cards_read"])
    caught = 0
    for number, (name, player) in enumerate(CALLS):
        host.wait_for(lambda: host.state["cards_read"] > number)  # noqa: B023
        table.speaker.wait_for_sound(time.monotonic() - 1)
        before = host.state["scores"]
        after = before | {player: before[player] + 1}
        caught += table.tell(name, lambda state: state["scores"] == after)  # noqa: B023
        assert host.state["scores"] in (before, after), host.story()

    assert caught >= len(CALLS) - 1, host.story()
    assert host.stop(signal.SIGTERM) == 0
    assert host.messages == [f"Listening, with {host.engine.capitalize()}."]


def test_a_game_goes_on_by_speech_after_a_power_cut(room, start_host):
    table, settings = Players(room), {"trou__rounds": 1, "trou__reader": "table"}
    host = table.greeted_by(start_host(room, *GAME, **settings))
    table.get("start", lambda _: host.reports[-1]["intent"])
    table.get("hugo-1", lambda state: state["scores"]["Hugo"])
    scores = host.state["scores"]
    host.stop(signal.SIGKILL)
    table.speaker.wait_for_silence()  # Or the end of its reply would be taken for the next host's greeting.

    host = table.greeted_by(start_host(room, **settings))
    table.get("yes", lambda state: state["scores"] == scores and not state["paused"], EVENING)
    table.get("ines-1", lambda state: state["scores"]["Inès"])
    table.get("hugo-2", lambda state: state["scores"]["Hugo"] == 2)
    assert host.state["scores"] == {"Léa": 0, "Hugo": 2, "Inès": 1}
    table.get("round-over", lambda state: state["over"])
    assert host.state["winners"] == ["Inès"]  # Léa judges.


def test_the_sound_server_dies_in_mid_round_and_comes_back(room, start_host):
    table = Players(room)
    host = table.greeted_by(start_host(room, *GAME, trou__pace=30))
    table.get("start", lambda state: state["cards_read"])
    table.get("lea-1", lambda state: state["scores"]["Léa"])

    room.unplug()
    host.wait_for(lambda: host.state["paused"])
    said = len(host.said)
    room.plug_in()
    host.wait_for(lambda: len(host.said) > said)
    table = Players(room)
    table.greeted_by(host)
    table.get("resume", lambda state: not state["paused"])
    table.get("hugo-1", lambda state: state["scores"]["Hugo"])
    assert host.state["scores"] == {"Léa": 1, "Hugo": 1, "Inès": 0}
    assert host.stop(signal.SIGTERM) == 0


def test_on_a_smart_speaker_a_call_is_heard_over_a_card_and_unplugging_it_only_pauses_the_game(start_host):
    with SmartSpeaker(echo=True) as speaker:
        table = Players(speaker)
        host = table.greeted_by(start_host(speaker, *GAME, audio__satellite=speaker.address, trou__pace=3))
        table.get("start", lambda state: state["cards_read"])
        host.wait_for(lambda: host.state["cards_read"] == 2)
        table.speaker.wait_for_sound(time.monotonic())
        table.say("hugo-1")
        assert host.state["scores"] == {"Léa": 0, "Hugo": 1, "Inès": 0}, host.story()

        speaker.unplug()
        host.wait_for(lambda: host.state["paused"])
        said, back = len(host.said), time.monotonic()
        speaker.plug_in()
        host.wait_for(lambda: len(host.said) > said)
        table.speaker.wait_for_sound(back)
        table.get("resume", lambda state: not state["paused"])
        assert [report["intent"] for report in host.heard] == ["start", "penalty", "resume"], host.story()
        assert "aioesphomeapi" not in Path(f"/proc/{host.process.pid}/maps").read_text()
        assert host.stop(signal.SIGTERM) == 0
    assert [message for message in host.messages if message.startswith("troubadour")] == [
        f"troubadour: the smart speaker {speaker.address} does not answer; the game waits until it is back"
    ]


def test_no_device_at_boot_then_one(room, start_host):
    room.name_devices()
    table = Players(room)
    host = start_host(room, *GAME, audio__input="jabra", audio__output="jabra")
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
    table = Players(open_room(echo=True))
    # It asks for the start, by the very words that give it.
    host = table.greeted_by(start_host(table.room, *GAME, audio__echo=echo))
    table.speaker.wait_for_silence(0.5)
    table.room.say(table.speaker.sound()[-2 * RATE :])  # Its last words, 2 s late.
    table.get("start", lambda state: state["cards_read"])
    assert [report["intent"] for report in host.heard] == ["start"], host.story()


def test_a_call_made_while_the_host_was_stalled_is_only_asked_about(room, start_host):
    table = Players(room)
    host = table.greeted_by(start_host(room, *GAME, trou__pace="manual", hearing__stale=2))
    table.get("start", lambda state: state["cards_read"])
    table.speaker.wait_for_silence()
    host.process.send_signal(signal.SIGSTOP)
    room.say(np.concatenate([clip("lea-1"), np.zeros(3 * RATE)]))
    woken = time.monotonic()
    host.process.send_signal(signal.SIGCONT)
    late = host.wait_for(lambda: host.heard[1:], 20)[0]
    assert (late["say"][-1][-1], late["state"]["scores"]["Léa"]) == ("?", 0), host.story()
    table.speaker.wait_for_sound(woken)
    table.get("hugo-1", lambda state: state["scores"]["Hugo"])
    assert host.state["scores"] == {"Léa": 0, "Hugo": 1, "Inès": 0}, host.story()


@pytest.mark.parametrize(("gap", "pause"), [(0.2, 0.5), (0.6, 1)])
def test_masked_it_still_hears_calls_in_quick_succession(open_room, start_host, gap, pause):
    """In the longer gap, even a slow machine has its first reply ready."""
    table = Players(open_room(echo=True))
    settings = {"audio__echo": "mask", "hearing__pause": pause, "trou__pace": "manual"}
    host = table.greeted_by(start_host(table.room, *GAME, **settings))
    table.get("start", lambda state: state["cards_read"])
    table.speaker.wait_for_silence()
    silence = np.zeros(round(gap * RATE))
    table.room.say(np.concatenate([clip("lea-1"), silence, clip("hugo-1"), silence, clip("ines-1")]))
    host.wait_for(lambda: sum(host.state["scores"].values()) == 3, 30)
    assert host.state["scores"] == {"Léa": 1, "Hugo": 1, "Inès": 1}


def test_it_stops_cleanly_while_the_model_loads(room, start_host):
    host = start_host(room)
    library = {"vosk": "libvosk", "whisper": "ctranslate2"}[host.engine]
    host.wait_for(lambda: library in Path(f"/proc/{host.process.pid}/maps").read_text())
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
