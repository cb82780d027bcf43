import pytest

from audio.models import ModelStore
from grammars.language import Language
from host.cli.console import show_warnings
from host.settings import load_settings
from testkit import korean
from testkit.table import Table

show_warnings()


@pytest.fixture(scope="session", autouse=True)
def no_settings_or_games_of_the_user(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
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
    return ModelStore(load_settings().models).ensure("whisper", "fr")


@pytest.fixture(scope="session")
def korean_models():
    try:
        return korean.models_folder()
    except korean.UnavailableError as error:
        pytest.skip(f"no Korean Vosk model to test with: {error}")


@pytest.fixture(scope="session")
def korean_language(tmp_path_factory):
    return korean.language(tmp_path_factory.mktemp("ko"))
