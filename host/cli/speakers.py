"""troubadour speakers: lists the smart speakers that announce themselves, with the setting for each."""

import argparse

from audio.devices.satellite.discovery import find_devices
from host.errors import HostError
from host.settings import Settings
from host.settings.loading import user_file

SEARCH_SECONDS = 3.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes the common flags only."""


def run(args: argparse.Namespace, settings: Settings) -> int:
    devices = find_devices(SEARCH_SECONDS)
    if not devices:
        raise HostError(
            "no ESPHome device announced itself. Check that the speaker is on, and on this network; "
            "or take its address from your router, and set audio.satellite to esphome://ADDRESS"
        )
    for device in devices:
        lines = [f"{device.name} ({device.model}), at {', '.join(device.addresses)}"]
        lines.append(f"  audio.satellite: {device.setting}")
        if device.is_encrypted:
            lines.append("  audio.satellite_key: ...  # It is encrypted: `troubadour doctor` says where its key is")
        for line in lines:  # Anything on the network may have written them.
            print("".join(filter(str.isprintable, line)))
    print(f"\nESPHome lamps and plugs are listed too. Copy your speaker's lines into {user_file()},")
    print("then run `troubadour doctor`.")
    return 0
