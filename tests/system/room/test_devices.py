"""Real sounddevice, on a sound server that the test can freeze and kill."""

import time
from contextlib import closing

import numpy as np
import pytest

from audio.devices.microphone import list_devices
from audio.errors import AudioError
from audio.sound import RATE, VOICE_RATE
from audio.voices.choice import system_engine
from testkit.room import wait_for
from testkit.room_devices import Watcher, seconds_of, tone

pytestmark = pytest.mark.room

HDMI_STREAMS = "00-00: MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1\n"
# ALSA's plug-ins take any format, so the refusals of real hardware are added in front of them.
ONLY_48_KHZ_STEREO = """
import sys
if "audio.devices.process" in sys.orig_argv:
    import sounddevice
    opener = sounddevice._StreamBase.__init__
    def picky(self, **options):
        if (options["samplerate"], options["channels"]) != (48000, 2):
            raise sounddevice.PortAudioError("Invalid sample rate")
        opener(self, **options)
    sounddevice._StreamBase.__init__ = picky
"""


@pytest.mark.usefixtures("room")
def test_a_wrong_name_is_answered_with_the_right_ones():
    assert [(device.name, device.default_input) for device in list_devices()] == [("default", True)]
    watcher = Watcher()
    with watcher.microphone("Jabra"):
        watcher.wait_until(present=False)
    assert watcher.changes == ["no microphone has “Jabra” in its name (there is: default)"]


@pytest.mark.usefixtures("room", "no_portaudio")
def test_missing_portaudio_names_the_package():
    with pytest.raises(AudioError, match=r"^PortAudio is missing: install the package libportaudio2$"):
        list_devices()


def test_a_speakerphone_that_offers_only_48_khz_stereo(open_room, before_python_starts):
    open_room(echo=True)
    before_python_starts(ONLY_48_KHZ_STEREO)
    ears, mouth = Watcher(), Watcher()
    with ears.microphone() as microphone, mouth.player() as player:
        ears.wait_until(present=True)
        mouth.wait_until(present=True)
        assert microphone.format[1:] == player.format[1:] == (48000, 2)
        player.play(tone(1000, 0.5, VOICE_RATE))
        wait_for(lambda: ears.frames and seconds_of(1000, np.concatenate(ears.frames)) > 0.3, "the tone")


def test_the_output_stays_open_so_that_no_sound_loses_its_start_or_end(room):
    speaker, watcher = room.listen_to("speaker"), Watcher()
    edges = np.concatenate([tone(1000, 0.03, VOICE_RATE), tone(400, 0.2, VOICE_RATE), tone(3000, 0.03, VOICE_RATE)])
    with watcher.player() as player:
        watcher.wait_until(present=True)
        streams = room.streams()
        for _ in range(3):
            asked = time.monotonic()
            ended = player.play(edges).wait()
            assert ended - asked > 0.26
            speaker.wait_for_sound(asked)
            speaker.wait_for_silence(0.3)
            assert room.streams() == streams != []
    assert seconds_of(1000, speaker.sound()) == pytest.approx(0.09, abs=0.021)
    assert seconds_of(3000, speaker.sound()) == pytest.approx(0.09, abs=0.021)


def test_a_sound_can_be_stopped(room):
    speaker, watcher, asked = room.listen_to("speaker"), Watcher(), time.monotonic()
    with watcher.player() as player:
        watcher.wait_until(present=True)
        playback = player.play(tone(1000, 30, VOICE_RATE))
        speaker.wait_for_sound(asked)
        player.stop()
        playback.wait()
        speaker.wait_for_silence(0.3)
    assert len(playback.reference) / RATE == pytest.approx(seconds_of(1000, speaker.sound()), abs=0.1)
    assert len(playback.reference) / RATE < 15


def test_no_device_at_boot_then_one_and_a_replug_that_changes_the_indexes(room):
    room.name_devices()
    watcher = Watcher()
    with watcher.microphone("jabra") as microphone:
        watcher.wait_until(present=False)
        room.name_devices("USB Jabra")
        watcher.wait_until(present=True)
        assert watcher.hears(room)

        room.unplug()
        watcher.wait_until(present=False)
        room.name_devices("HDMI", "Camera", "USB Jabra")
        room.plug_in()
        watcher.wait_until(present=True)
        assert microphone.format.name == "USB Jabra"
        assert watcher.hears(room)
        assert [change is None for change in watcher.changes] == [False, True, False, True]


def test_frozen_devices_are_noticed_and_found_again(room):
    ears, mouth = Watcher(), Watcher()
    with ears.microphone(), mouth.player() as player:
        ears.wait_until(present=True)
        mouth.wait_until(present=True)
        playback = player.play(tone(400, 60, VOICE_RATE))
        room.freeze()
        playback.wait()
        ears.wait_until(present=False)
        mouth.wait_until(present=False)
        room.thaw()
        ears.wait_until(present=True)
        mouth.wait_until(present=True)
        assert ears.hears(room)


def test_the_voice_does_not_wait_for_a_frozen_sound_server(room, monkeypatch):
    monkeypatch.setattr("audio.voices.process.START_LIMIT", 0)  # That leaves 10 s. PulseAudio's clients wait 30.
    room.freeze()
    with closing(system_engine("fr", 1).process) as engine:
        assert engine.synthesise("Le pouce !").startswith(b"RIFF")


def test_a_speakerphone_plugged_in_later_takes_over_from_hdmi(room, tmp_path, before_python_starts):
    streams = tmp_path / "pcm"
    before_python_starts(
        f"import pathlib, audio.devices.choice as choice; choice.ALSA_STREAMS = pathlib.Path({str(streams)!r})"
    )
    streams.write_text(HDMI_STREAMS)
    room.name_devices("HDMI")
    watcher = Watcher()
    with watcher.player() as player:
        watcher.wait_until(present=True)
        assert player.format.name == "HDMI"
        room.name_devices("HDMI", "Jabra")
        streams.write_text(HDMI_STREAMS + "02-00: USB Audio : USB Audio : playback 1 : capture 1\n")
        wait_for(lambda: len(watcher.changes) == 3)
        assert player.format.name == "Jabra"
