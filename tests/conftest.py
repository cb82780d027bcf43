import gc
import os
import signal
from functools import lru_cache
from pathlib import Path

import platformdirs
import pytest

from grammars.language import Language
from grammars.parsing.grammar import grammar_for
from host.cli.console import show_warnings
from testkit import korean, models
from testkit.table import Table

MEMORY = Path("/dev/shm")

show_warnings()
gc.set_threshold(100_000, 20, 1000)  # By default, walking the kept grammars takes over a third of the suite's time.
# A suite started in the background inherits an ignored SIGINT, and would pass that on to the hosts that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_configure():
    """Temporary folders go in memory where there is room, as each move waits for the disk several times."""
    if (
        MEMORY.is_dir()
        and (disk := os.statvfs(MEMORY)).f_bavail * disk.f_frsize > 4e9
        and not disk.f_flag & os.ST_NOEXEC
    ):
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", str(MEMORY))


def pytest_sessionfinish():
    gc.freeze()  # Or pytest, and then Python, walk all that the tests have made several times more.


@pytest.fixture(scope="session", autouse=True)
def no_files_of_the_user(tmp_path_factory):
    """Tests get their own settings, games, rendered speech and self-checks. They share only downloads with the user."""
    real_cache, cache = platformdirs.user_cache_path(), tmp_path_factory.mktemp("cache")
    real_cache.mkdir(parents=True, exist_ok=True)
    models.link_small_models(cache / "troubadour/models")
    for other in real_cache.iterdir():  # Such as uv's packages and Playwright's browser.
        if other.name != "troubadour":
            (cache / other.name).symlink_to(other)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        patch.setenv("XDG_CACHE_HOME", str(cache))
        yield


@pytest.fixture(scope="session", autouse=True)
def grammars_are_kept():
    """A host keeps two, to spare a Pi's memory. Tests go back and forth between many more tables."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("host.party.state.grammar_for", lru_cache(maxsize=128)(grammar_for))
        yield


@pytest.fixture
def sit(tmp_path_factory):
    """sit("trou", "Léa,Hugo", "trou.pace=manual") gives a Table with a data folder of its own."""
    tables = []

    def open_table(*arguments, **options):
        tables.append(Table(tmp_path_factory.mktemp("games"), *arguments, **options))
        return tables[-1]

    yield open_table
    for table in tables:
        table.close()


@pytest.fixture(scope="session")
def french():
    return Language("fr")


@pytest.fixture(scope="session")
def whisper_folder():
    return models.store_at().ensure("whisper", "fr")


@pytest.fixture(scope="session")
def vosk_models(tmp_path_factory):
    """A folder for `models.folder` that holds a French Vosk model. Assert rates on it: it differs between machines."""
    model = models.french_vosk()
    if model is None:
        pytest.skip(f"no French Vosk model: run `troubadour models download`, or set {models.VARIABLE}")
    return models.install_as_french_vosk(model, tmp_path_factory.mktemp("models"))


@pytest.fixture(scope="session")
def korean_models():
    try:
        return korean.models_folder()
    except korean.UnavailableError as error:
        pytest.skip(f"no Korean Vosk model to test with: {error}")


@pytest.fixture(scope="session")
def korean_language(tmp_path_factory):
    return korean.language(tmp_path_factory.mktemp("ko"))
