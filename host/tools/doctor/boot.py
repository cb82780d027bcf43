"""Whether the host starts at boot, and has a user's audio session to reach the sound through."""

import os
from collections.abc import Iterator
from pathlib import Path

from host.settings import Settings
from host.tools.doctor import Finding, detail, fault, fine, warning
from host.tools.service import account, manager, unit

INSTALL = "run `troubadour service install` as the user who plays"
SYSTEM_UNIT = Path("/etc/systemd/system") / unit.NAME


def check(settings: Settings) -> Iterator[Finding]:
    if not (settings.audio.satellite or _has_audio_session()):
        yield warning(
            "there is no user audio session (XDG_RUNTIME_DIR), as under sudo, cron or a system service,"
            " so PipeWire and PulseAudio are out of reach",
            f"log in as an ordinary user; to start at boot, {INSTALL}",
        )
    if SYSTEM_UNIT.exists():
        yield warning(
            f"{SYSTEM_UNIT} is a system service, which has no user audio session", f"delete it, and {INSTALL}"
        )
    if unit.path().exists():
        yield from _check_service()
    else:
        yield detail("not installed: `troubadour service install` starts the host at boot")


def _has_audio_session() -> bool:
    folder = os.environ.get("XDG_RUNTIME_DIR")
    return bool(os.environ.get("PULSE_SERVER") or (folder and os.access(folder, os.W_OK)))


def _check_service() -> Iterator[Finding]:
    if not manager.is_running():
        yield fault(f"{unit.path()} is there, but systemd is not running", "run `troubadour service remove`")
        return
    if not account.lingers(account.current()):
        yield fault("the service has no user audio session at boot, only once you log in", INSTALL)
    if not manager.says_yes("is-enabled", unit.NAME):
        yield fault("the service is installed, but does not start at boot", INSTALL)
    elif manager.says_yes("is-active", unit.NAME):
        yield fine("the service is running, and starts at boot")
    else:
        yield warning(
            f"the service is not running; its last messages are in {manager.runtime_folder() / unit.LOG}",
            f"unless you stopped it yourself, {INSTALL}",
        )
