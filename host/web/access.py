"""Who may reach the page: its own pages alone and, beyond loopback, only with the token."""

import logging
import os
import re
import secrets
import socket
from dataclasses import dataclass
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from host.web.network import home_address

log = logging.getLogger(__name__)

TOKEN_FILE = "page-token"
HOME_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa")


@dataclass(frozen=True)
class Access:
    host: str  # As in the settings.
    bound: str  # The address that it came to.
    port: int
    token: str | None

    def url(self) -> str:
        """Worked out each time, since a Pi may join its network after the host has started."""
        address = home_address() if ip_address(self.bound).is_unspecified else self.bound
        query = f"?token={self.token}" if self.token else ""
        return f"http://{f'[{address}]' if ':' in address else address}:{self.port}/{query}"

    def is_our_name(self, host_header: str) -> bool:
        """Another site can point a name of its own at this machine, and so pass for the page."""
        try:
            name = (urlsplit(f"//{host_header}").hostname or "").removesuffix(".")
        except ValueError:
            return False
        try:
            return ip_address(name).is_loopback or self.token is not None
        except ValueError:
            machine = socket.gethostname().lower()
            ours = [machine, *(machine.partition(".")[0] + domain for domain in HOME_DOMAINS)]
            return name in ("localhost", self.host.lower()) or (self.token is not None and name in ours)

    def admits(self, offered: str) -> bool:
        return self.token is None or secrets.compare_digest(offered.encode(errors="replace"), self.token.encode())


def lasting_token(folder: Path) -> str:
    """Kept across restarts, so that a television finds its page again."""
    path = folder / TOKEN_FILE
    try:
        if re.fullmatch(r"[\w-]{16,64}", kept := path.read_text("ascii").strip()):
            return kept
    except (OSError, UnicodeDecodeError):
        pass
    token = secrets.token_urlsafe(16)
    try:
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
            file.write(f"{token}\n")
    except OSError as error:
        log.warning(f"cannot write {path} ({error.strerror}); the page's address will change at the next start")
    return token
