import pytest

from audio.models import ModelStore
from grammars.language import Language
from host.settings import load_settings
from tests.hearing import korean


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
