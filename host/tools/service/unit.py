"""The unit file."""

import os
import re
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from host.errors import UsageError

NAME = "troubadour.service"
LOG = "troubadour.log"  # In the user's runtime folder, which is in memory.
# They say where the models, the settings and the games are, and a service does not get them from the shell.
CARRIED_VARIABLES = ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")

_TEMPLATE = """\
# Written by `troubadour service install`, which overwrites it.
[Unit]
Description=Troubadour, the voice host for card games
After=pipewire.service pipewire-pulse.service wireplumber.service pulseaudio.service
StartLimitIntervalSec=0

[Service]
Type=exec
ExecStart={command}
Environment={environment}
Restart=always
RestartSec=5
WatchdogSec=60
NotifyAccess=main
TimeoutStopSec=10

# Nothing is logged to the SD card, even if the host keeps failing. The dialogue is not kept at all, and the
# messages of this run and of the one before stay in memory.
StandardInput=null
StandardOutput=null
StandardError=append:%t/{log}
ExecStartPre=-/bin/mv -f %t/{log} %t/{log}.1
LogLevelMax=err
LimitCORE=0

[Install]
WantedBy=default.target
"""


def path() -> Path:
    return platformdirs.user_config_path("systemd") / "user" / NAME


def program() -> Path:
    """This installation's `troubadour`. Not script/run, which may want the network or a password."""
    installed = Path(sysconfig.get_path("scripts"), "troubadour")
    return installed if installed.exists() else Path(sys.argv[0]).absolute()


def render(executable: Path, flags: Sequence[str]) -> str:
    words = [str(executable), "play", *flags]
    if re.search(r"""['"\\$]""", words[0]):  # systemd takes these in an argument, but not in a program's path.
        words.insert(0, "/usr/bin/env")
    variables = [f"{name}={os.environ[name]}" for name in CARRIED_VARIABLES if os.environ.get(name)]
    return _TEMPLATE.format(
        command=" ".join(_quoted(word).replace("$", "$$") for word in words),
        environment=" ".join(map(_quoted, ["PYTHONUTF8=1", *variables])),
        log=LOG,
    )


def _quoted(word: str) -> str:
    if re.search(r"[\x00-\x1f\x7f\ud800-\udfff]", word):
        raise UsageError(f"a service cannot be given {word!r}: it holds a control character, or is not UTF-8")
    word = word.replace("%", "%%")
    return word if re.fullmatch(r"[\w/.,:=+%@-]+", word, re.ASCII) else '"' + re.sub(r'(["\\])', r"\\\1", word) + '"'
