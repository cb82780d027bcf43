import shutil

import pytest

from audio.errors import AudioError
from testkit.models import french_vosk, link_small_models, store_at
from testkit.room import Room
from testkit.room_host import Host


@pytest.fixture
def open_room(monkeypatch):
    """Opens a virtual room, and moves this process into it."""
    if not shutil.which("pulseaudio"):
        pytest.skip("The virtual room needs pulseaudio")
    rooms = []

    def open_room(echo=False):
        rooms.append(Room(echo))
        for key, value in rooms[-1].env.items():
            monkeypatch.setenv(key, value)
        return rooms[-1]

    yield open_room
    for room in rooms:
        room.close()


@pytest.fixture
def room(open_room):
    return open_room()


@pytest.fixture
def before_python_starts(tmp_path, monkeypatch):
    """Runs some code at the start of every Python process made from now on."""

    def install(code):
        (tmp_path / "site").mkdir()
        (tmp_path / "site/sitecustomize.py").write_text(code)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))

    return install


@pytest.fixture
def no_portaudio(before_python_starts):
    before_python_starts("""
import ctypes.util
find = ctypes.util.find_library
ctypes.util.find_library = lambda name: None if "portaudio" in name else find(name)
""")


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    """A folder of models, with Whisper in it."""
    try:
        store_at().ensure("whisper", "fr")
    except AudioError as error:
        pytest.skip(str(error))
    return link_small_models(tmp_path_factory.mktemp("models"))


@pytest.fixture
def start_host(tmp_path, request):
    """On Vosk when there is a French model, as it costs far less than Whisper. A quick voice keeps the tests short.

    A call may be recognised late and still count, since speed is for the benchmarks.
    """
    engine, fixture = ("vosk", "vosk_models") if french_vosk() else ("whisper", "models")
    usual = {"engine": engine, "models__folder": request.getfixturevalue(fixture), "voice__speed": 2}
    usual["hearing__stale"] = 10
    return lambda room, *flags, **settings: Host(room, tmp_path, *flags, **usual | settings)
