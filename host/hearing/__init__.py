"""The host's ears: frames of sound in, utterances out. docs/hearing.md explains the path."""

from host.hearing.ears import Ears

__all__ = ["Ears"]
