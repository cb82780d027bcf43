"""The ESPHome devices that announce themselves on this network, by mDNS.

None is connected to: that alone would take a linux-voice-assistant's microphone from Home Assistant.
"""

import time
from typing import NamedTuple

from zeroconf import ServiceBrowser, Zeroconf

from audio.errors import AudioError
from audio.settings import ESPHOME_PORT

SERVICE = "_esphomelib._tcp.local."


class Announced(NamedTuple):
    name: str
    model: str
    addresses: list[str]
    setting: str  # For audio.satellite. By its name, which lasts longer than its address.
    is_encrypted: bool


def find_devices(seconds: float) -> list[Announced]:
    names: set[str] = set()
    try:
        with Zeroconf() as zeroconf:
            with ServiceBrowser(zeroconf, SERVICE, handlers=[lambda name, **_: names.add(name)]):
                time.sleep(seconds)
            services = [zeroconf.get_service_info(SERVICE, name, timeout=1000) for name in sorted(names)]
    except (OSError, RuntimeError) as error:
        raise AudioError(f"cannot search the network: {error}") from error
    found = []
    for service in filter(None, services):
        facts, host = service.decoded_properties, str(service.server).removesuffix(".")
        found.append(
            Announced(
                facts.get("friendly_name") or service.get_name(),
                facts.get("project_name") or facts.get("board") or "ESPHome",
                service.parsed_addresses(),
                f"esphome://{host}" if service.port == ESPHOME_PORT else f"esphome://{host}:{service.port}",
                "api_encryption" in facts,
            )
        )
    return found
