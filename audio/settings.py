"""The shape of the settings that concern sound. Their defaults and meanings are in config.yaml."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class AudioSettings(Struct, frozen=True):
    input: str | None
    output: str | None
    satellite: str | None
    satellite_key: str | None
    echo: Literal["auto", "mask", "cancel", "hardware"]
    volume: Annotated[int, Meta(ge=1, le=10)]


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
