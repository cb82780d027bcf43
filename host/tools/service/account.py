"""The ordinary user whom the service runs as, and what that user needs in order to play without logging in."""

import grp
import logging
import os
import pwd
import subprocess
from collections.abc import Sequence
from pathlib import Path

from host.errors import HostError, UsageError

log = logging.getLogger(__name__)

Account = pwd.struct_passwd
LINGERING_USERS = Path("/var/lib/systemd/linger")
_ROOTS_OWN = ("XDG_", "DBUS_", "SUDO_", "PULSE_")  # Variables that would lead the user to root's files and session.


def current() -> Account:
    try:
        return pwd.getpwuid(os.geteuid())
    except KeyError:
        raise HostError(f"the user number {os.geteuid()} has no account on this machine") from None


def chosen(name: str | None) -> Account:
    """The user who is named, else the one who called sudo, else the one who runs this."""
    is_root = os.geteuid() == 0
    name = name or (os.environ.get("SUDO_USER") if is_root else None)
    try:
        user = pwd.getpwnam(name) if name else current()
    except (KeyError, ValueError):
        raise UsageError(f"there is no user named {name!r}") from None
    if user.pw_uid == 0:
        raise UsageError("root has no audio session: run this as the user who will play, or name one with --user")
    if not is_root and user.pw_uid != os.geteuid():
        raise UsageError(f"--user {name}: only root may do this for someone else; use sudo")
    return user


def lingers(user: Account) -> bool:
    """Whether the user's systemd, and the audio session with it, starts at boot."""
    return (LINGERING_USERS / user.pw_name).exists()


def prepare_for_boot(user: Account) -> None:
    linger = ["loginctl", "--no-ask-password", "enable-linger", user.pw_name]
    if not (lingers(user) or _succeeds(linger, quietly=True) or _succeeds(_as_root(linger))):
        raise HostError(f"could not start {user.pw_name}'s session at boot; as root, run: {' '.join(linger)}")
    if _lacks_audio_group(user):  # Without it, only someone logged in at the screen may open the sound cards.
        join = ["usermod", "--append", "--groups", "audio", user.pw_name]
        if _succeeds(_as_root(join)):
            print(f"{user.pw_name} has been added to the group audio, which counts from the next boot.", flush=True)
        else:
            log.warning(f"{user.pw_name} may have no sound at boot; as root, run: {' '.join(join)}")


def run_as(user: Account, command: Sequence[str]) -> int:
    """For root. The models and the rendered speech must end up in the user's folders, and belong to the user."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(_ROOTS_OWN)}
    environment |= {"HOME": user.pw_dir, "USER": user.pw_name, "LOGNAME": user.pw_name}
    groups = os.getgrouplist(user.pw_name, user.pw_gid)
    try:
        return subprocess.call(command, env=environment, user=user.pw_uid, group=user.pw_gid, extra_groups=groups)
    except OSError as error:
        raise HostError(
            f"{user.pw_name} cannot run {command[0]}: {error.strerror}. Install Troubadour, and the Python that it"
            f" uses, where that user may read them, such as in {user.pw_dir}"
        ) from error


def _lacks_audio_group(user: Account) -> bool:
    try:
        return grp.getgrnam("audio").gr_gid not in os.getgrouplist(user.pw_name, user.pw_gid)
    except KeyError:
        return False


def _as_root(command: list[str]) -> list[str]:
    return command if os.geteuid() == 0 else ["sudo", *command]


def _succeeds(command: list[str], quietly: bool = False) -> bool:
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=quietly).returncode == 0
    except OSError:
        return False
