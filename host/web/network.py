"""This machine's address on the home network, found without sending anything."""

import contextlib
import fcntl
import socket
import struct
from pathlib import Path

ROUTES = Path("/proc/net/route")
GET_INTERFACE_ADDRESS = 0x8915  # Linux's SIOCGIFADDR.


def home_address() -> str:
    """That of the interface with the default route, else of any routed one, else the machine's mDNS name."""
    with contextlib.suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        routes = [row.split() for row in ROUTES.read_text().splitlines()[1:]]
        for interface, *_ in sorted(routes, key=lambda route: int(route[1], 16) != 0):
            with contextlib.suppress(OSError):
                answer = fcntl.ioctl(handle, GET_INTERFACE_ADDRESS, struct.pack("256s", interface.encode()))
                return socket.inet_ntoa(answer[20:24])
    return f"{socket.gethostname().partition('.')[0]}.local"
