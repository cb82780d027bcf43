import pytest

from tests.table import Table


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
