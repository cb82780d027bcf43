"""Keeps the host from hearing itself."""

from audio.echo.guard import EchoGuard

__all__ = ["EchoGuard"]
