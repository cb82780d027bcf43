"""The settings, and the files that users write."""

from host.settings.loading import load_settings
from host.settings.schema import Settings, WebSettings

__all__ = ["Settings", "WebSettings", "load_settings"]
