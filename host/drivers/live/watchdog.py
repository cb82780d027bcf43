"""Tells systemd's watchdog that the host is alive, so that a hung host is restarted."""

import contextlib
import os
import socket
from collections.abc import Callable


def heartbeat() -> Callable[[], None]:
    """A callback to call about once a second while all is well. Outside a systemd service it does nothing."""
    address = os.environ.get("NOTIFY_SOCKET", "")
    if not address.startswith(("/", "@")):
        return lambda: None
    if address.startswith("@"):
        address = "\0" + address[1:]  # Linux's abstract namespace.

    def beat() -> None:
        # Never blocks and never raises: a busy systemd must not hold up the game.
        with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.sendto(b"WATCHDOG=1", socket.MSG_DONTWAIT, address)

    return beat
