"""The system's libraries, which pip cannot install."""

import ctypes.util
import platform
import sys
from collections.abc import Iterator

from host.settings import Settings
from host.tools.doctor import Finding, detail, fault, fine

# Each library, what needs it, and its Debian packages.
FOR_LOCAL_DEVICES = [("portaudio", "the microphone and the speaker", "libportaudio2")]
LIBRARIES = [("espeak-ng", "the voice and the ears", "espeak-ng libespeak-ng1")]
ON_ARM_LINUX = [("atomic", "Vosk", "libatomic1")]


def check(settings: Settings) -> Iterator[Finding]:
    yield detail(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    on_arm_linux = sys.platform == "linux" and platform.machine().startswith(("arm", "aarch"))
    for_devices = [] if settings.audio.satellite else FOR_LOCAL_DEVICES
    for name, purpose, packages in for_devices + LIBRARIES + (ON_ARM_LINUX if on_arm_linux else []):
        if ctypes.util.find_library(name):
            yield fine(f"lib{name}, for {purpose}")
        else:
            yield fault(f"lib{name}, for {purpose}, is missing", f"sudo apt-get install {packages}")
