"""Which device is tried first. The listings are written by hand in the form that Linux and PortAudio give them."""

import pytest

from audio.devices import choice
from audio.devices.messages import Device

# Each card: its name in PortAudio, its inputs and outputs, and its line in /proc/asound/pcm.
CARDS = {
    "hdmi": ("vc4-hdmi-0: MAI PCM i2s-hifi-0", 0, 2, "MAI PCM i2s-hifi-0 : MAI PCM i2s-hifi-0 : playback 1"),
    "jack": ("bcm2835 Headphones: -", 0, 8, "bcm2835 Headphones : bcm2835 Headphones : playback 8"),
    "jabra": ("Jabra SPEAK 410 USB: Audio", 1, 2, "USB Audio : USB Audio : playback 1 : capture 1"),
    "anker": ("Anker PowerConf: USB Audio", 2, 2, "USB Audio : USB Audio : playback 1 : capture 1"),
    "camera": ("Camera: USB Audio", 1, 0, "USB Audio : USB Audio : capture 1"),
    "boom": ("Boom: USB Audio", 0, 2, "USB Audio : USB Audio : playback 1"),
    "respeaker": ("ReSpeaker: wm8960-hifi-0", 2, 2, "wm8960-hifi-0 : wm8960-hifi-0 : playback 1 : capture 1"),
}


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """ALSA's default is card 0, as on Raspberry Pi OS."""
    monkeypatch.setattr(choice, "ALSA_STREAMS", tmp_path / "pcm")

    def first_choice(plugged, direction, **names):
        cards = [CARDS[name] for name in plugged.split() if name in CARDS]
        (tmp_path / "pcm").write_text("".join(f"{n:02}-00: {card[3]}\n" for n, card in enumerate(cards)))
        devices = [Device(f"{card[0]} (hw:{n},0)", *card[1:3], 48000, False, False) for n, card in enumerate(cards)]
        devices += [Device(name, 32, 32, 44100, False, False) for name in plugged.split() if name not in CARDS]
        devices.append(Device("default", *cards[0][1:3], 48000, bool(cards[0][1]), bool(cards[0][2])))
        return devices[choice.ranked(devices, direction, **names)[0]].name.casefold()

    return first_choice


@pytest.mark.parametrize(
    ("plugged", "microphone", "speaker"),
    [
        ("hdmi jack jabra", "jabra", "jabra"),
        ("hdmi camera boom jabra", "jabra", "jabra"),
        ("hdmi respeaker", "respeaker", "respeaker"),
        ("respeaker hdmi jabra", "jabra", "jabra"),
        ("hdmi jack camera boom", "camera", "boom"),
        ("camera hdmi jack", "camera", "headphones"),
        ("hdmi camera", "camera", "default"),
        ("hdmi jabra pulse", "pulse", "pulse"),
        ("hdmi jabra pipewire", "pipewire", "pipewire"),
    ],
)
def test_with_no_setting(machine, plugged, microphone, speaker):
    assert microphone in machine(plugged, "input")
    assert speaker in machine(plugged, "output")


def test_the_speaker_follows_a_microphone_that_is_named(machine):
    assert "anker" in machine("hdmi jabra anker", "output", microphone="Anker")


@pytest.mark.parametrize("wanted", ["HDMI", "default"])
def test_a_name_wins_over_everything(machine, wanted):
    assert wanted.casefold() in machine("hdmi jabra pulse", "output", wanted=wanted)
