"""Talks to the user's own systemd."""

import os
import subprocess
import time
from pathlib import Path

from host.errors import HostError

TIME_LIMIT = 30  # Seconds.


def is_running() -> bool:
    """Whether systemd runs this machine, as it does not in a container or on macOS."""
    try:
        return _run("is-system-running").stdout.strip() not in ("offline", "unknown")
    except HostError:
        return False


def runtime_folder() -> Path:
    return Path(os.environ.get("XDG_RUNTIME_DIR") or f"/run/user/{os.getuid()}")


def says_yes(*question: str) -> bool:
    return _run("--user", *question).returncode == 0


def order(*arguments: str) -> None:
    if (result := _run("--user", *arguments)).returncode:
        raise HostError(f"`systemctl --user {' '.join(arguments)}` failed: {result.stderr.strip()}")


def reload() -> None:
    """Patient, because the systemd of a user who is not logged in only starts when lingering is turned on."""
    deadline = time.monotonic() + TIME_LIMIT
    while time.monotonic() < deadline:
        if says_yes("daemon-reload"):
            return
        time.sleep(0.5)
    order("daemon-reload")


def _run(*arguments: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            ["systemctl", *arguments],
            env=os.environ | {"XDG_RUNTIME_DIR": str(runtime_folder())},  # su and sudo do not set it.
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=TIME_LIMIT,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise HostError(f"systemctl cannot be run: {error}") from error
