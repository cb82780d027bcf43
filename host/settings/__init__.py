"""The settings, and the files that users write."""

from host.settings.loading import Settings, load_settings

__all__ = ["Settings", "load_settings"]
