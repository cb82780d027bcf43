"""The shape of the settings that concern sound. Their defaults and meanings are in config.yaml."""

from contextlib import suppress
from typing import Annotated, Literal
from urllib.parse import urlsplit

from msgspec import Meta, Struct

ESPHOME_PORT = 6053


class AudioSettings(Struct, frozen=True):
    input: str | None
    output: str | None
    satellite: str | None
    satellite_key: str | None
    echo: Literal["auto", "mask", "cancel", "hardware"]
    volume: Annotated[int, Meta(ge=1, le=10)]

    def __post_init__(self) -> None:
        if self.satellite is not None:
            satellite_address(self.satellite)


def satellite_address(written: str) -> tuple[str, int]:
    """Its host and port. The error does not repeat what was written, which may hold the key."""
    with suppress(ValueError):
        parts = urlsplit(written if "://" in written else f"esphome://{written}")
        is_bare = not ("@" in parts.netloc or " " in written or parts.path.strip("/") or parts.query or parts.fragment)
        if parts.scheme == "esphome" and parts.hostname and is_bare and parts.port != 0:
            return parts.hostname, parts.port or ESPHOME_PORT
    raise ValueError("audio.satellite must be esphome://HOST or esphome://HOST:PORT; a key goes in audio.satellite_key")


class VoiceSettings(Struct, frozen=True):
    engine: Literal["auto", "system", "piper"]
    speed: Annotated[float, Meta(ge=0.5, le=2)]
    respell: dict[str, str] = {}


class HearingSettings(Struct, frozen=True):
    pause: Annotated[float, Meta(ge=0.1, le=5)]
    longest: Annotated[float, Meta(ge=2, le=30)]
    stale: Annotated[float, Meta(ge=0.5, le=60)]
    vosk_tolerance: Annotated[float, Meta(ge=0, le=1)]


class ModelSettings(Struct, frozen=True):
    folder: str | None
    vosk_urls: list[str]
    hub_url: str | None
    timeout: Annotated[float, Meta(gt=0, le=600)]
