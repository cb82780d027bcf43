"""Why a smart speaker cannot be used: the one line that play shows, and the remedy that the doctor adds."""

from enum import Enum


class Trouble(Enum):
    ABSENT = (
        "the smart speaker {} does not answer",
        "plug it in, and check its address with `troubadour speakers`",
    )
    NEEDS_KEY = (
        "the smart speaker {} is encrypted, and audio.satellite_key is not set",
        "write its key in your config.yaml: Home Assistant keeps it in .storage/esphome.encryption_keys",
    )
    WRONG_KEY = (
        "the smart speaker {} refuses the encryption key in audio.satellite_key",
        "copy all 44 characters again: Home Assistant keeps the key in .storage/esphome.encryption_keys",
    )
    TAKES_NO_KEY = (
        "the smart speaker {} does not answer with encryption, yet audio.satellite_key is set",
        "set audio.satellite_key to null: linux-voice-assistant has no key, nor has a speaker that is new or reset",
    )
    NO_SPEAKER = (
        "the device {} cannot both start a conversation and play sound",
        "check that it is your smart speaker, and update its firmware",
    )
    TAKEN = (
        "another client, such as Home Assistant, holds the microphone of the smart speaker {}",
        "disable the device in Home Assistant's ESPHome integration (deleting it loses its key), "
        "and stop any other Troubadour",
    )
    CANNOT_FETCH = (
        "the smart speaker {} cannot fetch sound from this machine",
        "let this machine's firewall accept connections from the speaker; in a container, use the host's network",
    )
    MUTED = (
        "the microphone of the smart speaker {} is muted",
        "unmute it on the speaker: Troubadour never does",
    )
    SILENCED = (
        "the volume of the smart speaker {} is muted",
        "turn it up on the speaker",
    )

    def __init__(self, cause: str, remedy: str) -> None:
        self.cause = cause.format
        self.remedy = remedy


class UnusableError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        self.trouble = trouble
