"""Model files: which ones exist, and how they reach the disk whole."""

from audio.models.catalogue import KINDS, Kind
from audio.models.store import ModelStore

__all__ = ["KINDS", "Kind", "ModelStore"]
