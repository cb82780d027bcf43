import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from testkit.command import ROOT, SYSTEM_PYTHON, uv
from tests.system.room.conftest import before_python_starts, models, no_portaudio, open_room  # noqa: F401 - fixtures


@pytest.fixture(scope="session")
def public_folder():
    """Unlike pytest's folders, any user may enter it."""
    with tempfile.TemporaryDirectory(prefix="troubadour-", dir="/tmp") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


@pytest.fixture(scope="session")
def wheel(public_folder):
    """Built from the source archive, so that both are checked."""
    uv("build", "--python", sys.executable, "--out-dir", public_folder / "dist", ROOT)
    return next((public_folder / "dist").glob("*.whl"))


@pytest.fixture(scope="session")
def installed(public_folder, wheel):
    """The wheel's command, in an empty environment with an awkward path, and with no lock: as pip would have it."""
    usable = shutil.which(SYSTEM_PYTHON) and not subprocess.call([SYSTEM_PYTHON, "-c", "import tomllib"])
    environment = public_folder / "100% jeux"
    uv("venv", "--python", SYSTEM_PYTHON if usable else sys.executable, environment)
    uv("pip", "install", "--python", environment, wheel)
    return environment / "bin/troubadour"


@pytest.fixture
def safe_flags(models):  # noqa: F811
    """Flags that keep a command away from the network."""
    return ["--engine=whisper", "--set=voice.engine=system", f"--set=models.folder={models}"]


@pytest.fixture(autouse=True)
def no_session_or_cache_of_the_user(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for name in [name for name in os.environ if name.startswith(("SUDO_", "PULSE_", "XDG_RUNTIME", "NOTIFY_"))]:
        monkeypatch.delenv(name)
