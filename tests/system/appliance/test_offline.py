"""Once it has its models, the host never tries the network.

It plays in a new, empty network namespace. There the kernel counts every attempt to reach any address, whether Python
or a native library makes it, as a packet with no route.
"""

import json
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest

from audio.errors import AudioError
from testkit.command import ROOT, TROUBADOUR, run
from testkit.models import store_at

pytestmark = pytest.mark.model

ISOLATED = ("unshare", "--user", "--map-root-user", "--net")
THEN_COUNT = '"$@" && cat /proc/net/snmp /proc/net/snmp6 >counters; test -s counters'


@pytest.fixture(autouse=True)
def namespaces():
    if not shutil.which("unshare") or subprocess.run([*ISOLATED, "true"], capture_output=True).returncode:
        pytest.skip("this system does not let a user make a network namespace")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty one, so that whatever a library stores shows."""
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "ORT_DISABLE_TELEMETRY", "CI"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def english_piper():
    if not find_spec("piper"):
        pytest.skip("Piper is not installed")
    try:
        return store_at().ensure("piper", "en").parent
    except AudioError as error:
        pytest.skip(str(error))


def isolated(folder, *command, **options):
    """The command's result, and how many times it tried the network."""
    result = run(*ISOLATED, "sh", "-c", THEN_COUNT, "sh", *command, cwd=folder, **options)
    counters = (folder / "counters").read_text()
    ipv4 = dict(zip(*(line.split() for line in re.findall("^Ip:.*", counters, re.MULTILINE)), strict=True))
    return result, sum(map(int, [ipv4["OutNoRoutes"], *re.findall(r"Ip6OutNoRoutes\s+(\d+)", counters)]))


def play_offline(home, models, lines, *flags):
    game = ["--text", "--json", "--game=trou", "--players=Léa,Hugo", "--audio-out=said.wav", "--set=web.port=0"]
    result, attempts = isolated(home.parent, TROUBADOUR, *game, f"--set=models.folder={models}", *flags, input=lines)
    assert attempts == 0
    assert (home.parent / "said.wav").stat().st_size > 100_000
    assert [path for path in home.rglob("*") if path.is_file() and "troubadour" not in path.parts] == []
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_an_attempt_would_be_counted(tmp_path):
    attempt = "import socket; socket.socket().connect_ex(('127.0.0.1', 9))"  # Its own loopback, which is down.
    assert isolated(tmp_path, sys.executable, "-c", attempt)[1] == 1


@pytest.fixture(scope="session", params=["vosk", "whisper"])
def engine(request):
    """Its name, and a folder of models that holds it."""
    folder = request.getfixturevalue("vosk_models" if request.param == "vosk" else "whisper_folder")
    return request.param, folder if request.param == "vosk" else folder.parent


def test_each_engine_with_the_systems_voice(engine, home):
    name, models = engine
    lines = f"c'est parti\n@{ROOT}/grammars/fr/demo/penalty-1.ogg\n"
    reports = play_offline(home, models, lines, f"--engine={name}", "--set=voice.engine=system")
    assert reports[-1]["state"]["scores"] == {"Léa": 1, "Hugo": 0}


def test_pipers_voice(english_piper, home):
    reports = play_offline(home, english_piper.parent, "penalty for Hugo\n", "--lang=en", "--set=voice.engine=piper")
    assert reports[-1]["heard"] == "penalty for Hugo"
