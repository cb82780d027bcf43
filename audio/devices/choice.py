"""Which device to open. ALSA's own default is card 0, which on a Raspberry Pi is often an empty HDMI socket."""

import re
from collections.abc import Sequence
from pathlib import Path

from audio.devices.messages import Device

SOUND_SERVERS = ("pulse", "pipewire")  # ALSA's names for them. PipeWire answers to both.
ALSA_STREAMS = Path("/proc/asound/pcm")


def ranked(devices: Sequence[Device], direction: str, wanted: str = "", microphone: str = "") -> list[int]:
    """The indexes of the devices to try, best first. `microphone` is the name that the user gave to that side."""
    card = preferred_card(direction)

    def rank(index: int) -> tuple[bool, ...]:
        device = devices[index]
        name, is_default = device.name.casefold(), getattr(device, f"default_{direction}")
        if wanted:
            return name == wanted.casefold(), is_default
        return (
            *(name == server for server in SOUND_SERVERS),
            bool(microphone) and microphone.casefold() in name,
            card is not None and f"(hw:{card}," in name,
            "hdmi" not in name,
            is_default,
        )

    usable = [index for index, device in enumerate(devices) if getattr(device, f"{direction}s")]
    return sorted((i for i in usable if wanted.casefold() in devices[i].name.casefold()), key=rank, reverse=True)


def preferred_card(direction: str) -> int | None:
    """A card that both records and plays, as a speakerphone does; else a USB card. USB wins over what is built in.

    It reads the kernel's list, because PortAudio's leaves out the side of a card that is in use.
    """
    try:
        listing = ALSA_STREAMS.read_text(errors="replace")
    except OSError:
        return None
    cards: dict[int, str] = {}
    for number, streams in re.findall(r"^(\d+)-\d+:(.*)", listing, re.MULTILINE):
        cards[int(number)] = cards.get(int(number), "") + streams
    side = ": capture " if direction == "input" else ": playback "
    merits = {
        number: (": capture " in streams and ": playback " in streams, "USB" in streams)
        for number, streams in cards.items()
        if side in streams
    }
    return max((number for number in merits if any(merits[number])), key=merits.__getitem__, default=None)
