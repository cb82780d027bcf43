"""The models that the tests run on."""

import os
import shutil
from pathlib import Path

import msgspec
import platformdirs
import pytest

from audio.models import ModelStore
from audio.models.catalogue import built_in_catalogue
from audio.models.seal import seal
from host.settings import load_settings

VARIABLE = "TROUBADOUR_TEST_VOSK_MODEL"
USERS_FOLDER = platformdirs.user_cache_path("troubadour") / "models"  # Before the tests get a cache of their own.


def store_at(folder=None):
    """The user's own folder of models, unless another is given."""
    settings = load_settings().models
    return ModelStore(msgspec.structs.replace(settings, folder=str(folder or settings.folder or USERS_FOLDER)))


def link_small_models(folder):
    """All the user's, even those still to be downloaded, but for Parakeet: `auto` would load it in every test."""
    folder.mkdir(parents=True, exist_ok=True)
    names = {model.name for kind, some in built_in_catalogue().items() if kind != "parakeet" for model in some.values()}
    for name in names:
        (folder / name).symlink_to(USERS_FOLDER / name)
    return folder


def french_vosk():
    """The folder that the variable names, else the published model if the user has it, else None."""
    if named := os.environ.get(VARIABLE):
        assert Path(named, "am").is_dir(), f"{VARIABLE} must name the folder of a Vosk model, not {named}"
        return Path(named).resolve()
    return store_at().find("vosk", "fr")


def install_as_french_vosk(model, folder):
    """Puts any Vosk model in `folder`, under the French one's name, and returns `folder`.

    Each file is a link, in real folders, so that the copy is sealed without writing to the original.
    """
    home = folder / store_at(folder).name("vosk", "fr")
    shutil.copytree(model, home, copy_function=os.symlink, ignore=shutil.ignore_patterns("checksums.json"))
    seal(home)  # Or the store would first load it in a child process.
    return folder


def with_parakeet(folder):
    """A new folder for `models.folder`, with the user's Parakeet, and the French Vosk model if there is one."""
    store = store_at()
    if not store.has("parakeet", "fr"):
        pytest.skip("no Parakeet model: run `troubadour models download parakeet`")
    folder.mkdir(exist_ok=True)
    (folder / store.name("parakeet", "fr")).symlink_to(store.folder / store.name("parakeet", "fr"))
    return install_as_french_vosk(vosk, folder) if (vosk := french_vosk()) else folder
