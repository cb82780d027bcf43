"""The folder of models. A model is there whole, or not at all."""

import contextlib
import fcntl
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from audio.errors import AudioError
from audio.models.catalogue import ANY_LANGUAGE, Catalogue, Kind, Model, addresses, built_in_catalogue
from audio.models.seal import damaged_file, has_digest, is_sealed, seal
from audio.models.shortage import shortage
from audio.models.unpack import CONVERTED, try_vosk_folder, unpack
from audio.settings import ModelSettings


class ModelStore:
    """Paths are a folder for a recogniser, and for Piper the .onnx file, with its .onnx.json beside it."""

    def __init__(self, settings: ModelSettings, catalogue: Catalogue | None = None) -> None:
        self._settings = settings
        self._catalogue = catalogue or built_in_catalogue()
        default = platformdirs.user_cache_path("troubadour") / "models"
        self.folder = Path(settings.folder).expanduser() if settings.folder else default

    def name(self, kind: Kind, language: str) -> str | None:
        """None if the catalogue has no such model."""
        try:
            return self._model(kind, language).name
        except AudioError:
            return None

    def has(self, kind: Kind, language: str) -> bool:
        """Whether the model has been installed. It reads nothing, so it can be asked often, and sees no damage."""
        return is_sealed(self.folder / self._model(kind, language).name)

    def shortage(self, kind: Kind, language: str) -> str | None:
        """Why this machine should not download the model, in one line."""
        model = self._model(kind, language)
        return shortage(model, self._downloads(model))

    def find(self, kind: Kind, language: str) -> Path | None:
        """The model, if it is on disk and sound. Never uses the network."""
        try:
            return self.verify(kind, language)
        except AudioError:
            return None

    def verify(self, kind: Kind, language: str) -> Path | None:
        """Like `find`, but a model that is there and cannot be used raises the reason."""
        model = self._model(kind, language)
        home = self.folder / model.name
        try:
            if is_sealed(home):
                damaged = damaged_file(home)
                placed = kind in CONVERTED and all((home / file).is_file() for file in model.files)
                if damaged and not (self._adopt_zip(kind, model) or (placed and self._adopt_folder(kind, model))):
                    raise AudioError(f"{damaged} is damaged")
            elif not (self._adopt_zip(kind, model) or self._adopt_folder(kind, model)):
                return None
        except (AudioError, OSError) as error:
            raise AudioError(f"The model in {home} cannot be used: {_reason(error)}.") from error
        return self._path(kind, model)

    def ensure(self, kind: Kind, language: str, *, quiet: bool = False) -> Path:
        """The model, downloaded first if it is missing or damaged. Unless quiet, standard error shows the progress."""
        model = self._model(kind, language)
        fault = ""
        try:
            if path := self.verify(kind, language):
                return path
        except AudioError as error:
            fault = f"{error} "
        if lack := self.shortage(kind, language):
            raise AudioError(fault + lack)
        try:
            with self._staging(model) as staging:
                if damaged_file(self.folder / model.name):  # Or another process has just fetched it.
                    self._download(kind, model, language, staging, quiet)
        except (AudioError, OSError) as error:
            raise AudioError(
                f"{fault}Could not download {model.name}: {_reason(error)}. {self._by_hand(kind, model, language)}"
            ) from error
        if fault and not quiet:
            print(f"{fault}It has been downloaded again.", file=sys.stderr)
        return self._path(kind, model)

    def _model(self, kind: Kind, language: str) -> Model:
        models = self._catalogue[kind]
        model = models.get(language) or models.get(ANY_LANGUAGE)
        if model is None and kind == "vosk":
            return Model(f"vosk-model-{language}", files={})  # It can still be placed by hand.
        if model is None:
            raise AudioError(f"There is no {kind} model for the language {language!r} in audio/models/catalogue.yaml.")
        return model

    def _path(self, kind: Kind, model: Model) -> Path:
        home = self.folder / model.name
        return home / f"{model.name}.onnx" if kind == "piper" else home

    def _downloads(self, model: Model) -> Path:
        return self.folder / f".{model.name}.download"

    def _download(self, kind: Kind, model: Model, language: str, staging: Path, quiet: bool) -> None:
        """What has arrived is kept until the model is installed, so that a later run goes on from there."""
        from audio.models.download import download  # requests is slow to import, and seldom needed.

        downloads = self._downloads(model)
        downloads.mkdir(exist_ok=True)
        try:
            download(model, language, self._settings, downloads, quiet=quiet)
        except AudioError as error:
            if any(file.stat().st_size for file in downloads.iterdir()):
                raise AudioError(f"{error}. `troubadour models download` goes on from there") from error
            shutil.rmtree(downloads)
            raise
        if kind in CONVERTED and not quiet:
            print(f"Converting {model.name}", file=sys.stderr)
        self._install(kind, model, downloads, staging)
        shutil.rmtree(downloads)

    def _adopt_zip(self, kind: Kind, model: Model) -> bool:
        if kind != "vosk" or not (self.folder / f"{model.name}.zip").is_file():
            return False
        with self._staging(model) as staging:
            self._install(kind, model, self.folder, staging, trial=True)
        return True

    def _adopt_folder(self, kind: Kind, model: Model) -> bool:
        home = self.folder / model.name
        if not home.is_dir():
            return False
        if kind == "vosk":
            try_vosk_folder(home)
            with contextlib.suppress(OSError):  # A read-only folder is tried again at each start.
                seal(home)
            return True
        with self._staging(model) as staging:
            if damaged_file(home):  # Or another thread has just installed it.
                for file, digest in model.files.items():
                    if not has_digest(home / Path(file).name, digest):
                        raise AudioError(f"{Path(file).name} is missing or is not the published file")
                self._install(kind, model, home, staging)
        return True

    def _install(self, kind: Kind, model: Model, source: Path, staging: Path, *, trial: bool = False) -> None:
        # A name of its own, as the conversion that a killed host started may still be writing.
        ready, home = staging / f"ready-{os.getpid()}", self.folder / model.name
        unpack(kind, model, source, ready)
        if trial:
            try_vosk_folder(ready)
        seal(ready)
        _flush_to_disk(ready)
        if home.exists() or home.is_symlink():
            home.rename(staging / "replaced")
        ready.rename(home)

    @contextlib.contextmanager
    def _staging(self, model: Model) -> Iterator[Path]:
        """An empty folder for one process at a time. What a power cut leaves in it is cleared by the next try."""
        self.folder.mkdir(parents=True, exist_ok=True)
        staging = self.folder / f".{model.name}.partial"
        with _locked(self.folder / f".{model.name}.lock"):  # Not the whole folder: one model may take an hour.
            shutil.rmtree(staging, ignore_errors=True)
            staging.mkdir()
            try:
                yield staging
            finally:
                shutil.rmtree(staging, ignore_errors=True)

    def _by_hand(self, kind: Kind, model: Model, language: str) -> str:
        if kind == "vosk":
            return f"To place it by hand, put {model.name}.zip, or the folder that it holds, in {self.folder}"
        files = ", ".join(Path(file).name for file in model.files)
        page = addresses(model, next(iter(model.files)), language, self._settings)[0].rpartition("/")[0]
        return f"To place it by hand, put {files} from {page}/ in {self.folder / model.name}"


@contextlib.contextmanager
def _locked(file: Path) -> Iterator[None]:
    while True:
        with file.open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if os.fstat(lock.fileno()).st_nlink:  # Or the one that held it has just deleted it.
                try:
                    yield
                finally:
                    file.unlink()
                return


def _reason(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror} ({error.filename})" if error.filename else error.strerror
    return str(error).rstrip(".")


def _flush_to_disk(folder: Path) -> None:
    for file in folder.rglob("*"):
        if file.is_file():
            with file.open("rb") as stream:
                os.fsync(stream.fileno())
