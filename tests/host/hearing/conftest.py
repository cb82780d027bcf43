import pytest

from host.hearing import Ears, self_check
from host.settings import load_settings
from testkit.models import with_parakeet


@pytest.fixture(scope="package")
def parakeet_models(tmp_path_factory):
    return with_parakeet(tmp_path_factory.mktemp("models"))


@pytest.fixture(scope="package")
def open_ears(request, french):
    """open_ears("auto") gives the French ears on that engine, loaded once. The self-check has its own tests."""
    opened = {}

    def flags(engine):
        if engine == "whisper":
            request.getfixturevalue("whisper_folder")
            return ["engine=whisper"]
        if engine != "parakeet":
            request.getfixturevalue("vosk_models")
        folder = request.getfixturevalue("vosk_models" if engine == "vosk" else "parakeet_models")
        return [f"engine={engine}", f"models.folder={folder}"]

    def open_ears(engine):
        if engine not in opened:
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(self_check, "check", lambda *_: None)
                opened[engine] = Ears(load_settings(None, flags(engine)), french)
        return opened[engine]

    open_ears.flags = flags
    yield open_ears
    for ears in opened.values():
        ears.close()


@pytest.fixture(scope="package", params=["vosk", "auto", "whisper"])
def french_ears(request, open_ears):
    return open_ears(request.param)
