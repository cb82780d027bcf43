from contextlib import closing

import pytest

from host.hearing import Ears
from host.settings import load_settings


@pytest.fixture(scope="package", params=["vosk", "whisper"])
def engine_flags(request):
    """The settings that choose an engine and its French model."""
    if request.param == "whisper":
        request.getfixturevalue("whisper_folder")
        return ["engine=whisper"]
    return ["engine=vosk", f"models.folder={request.getfixturevalue('vosk_models')}"]


@pytest.fixture(scope="package")
def french_ears(engine_flags, french):
    with closing(Ears(load_settings(None, engine_flags), french)) as ears:
        yield ears
