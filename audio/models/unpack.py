"""From the files as they are published to a folder that an engine can load."""

import shutil
import subprocess
import zipfile
import zlib
from pathlib import Path

from audio.errors import AudioError
from audio.models.catalogue import Kind, Model
from audio.native import import_vosk, python_command

CONVERTED = ("parakeet", "whisper")
_LOAD_VOSK = "import sys, vosk; vosk.SetLogLevel(-1); vosk.KaldiRecognizer(vosk.Model(sys.argv[1]), 16000, '[\"a\"]')"


def unpack(kind: Kind, model: Model, source: Path, target: Path) -> None:
    """Make the folder `target` from the model's published files, which are in `source`."""
    if kind == "vosk":
        _unzip(source / f"{model.name}.zip", target)
        return
    target.mkdir()
    if kind in CONVERTED:
        # In a child, so that the host does not keep the memory that converting takes.
        if failure := _run_python("-m", f"audio.models.{kind}_conversion", str(source), str(target)):
            raise AudioError(f"converting it failed: {failure}")
    else:
        for file in model.files:
            shutil.copy(source / Path(file).name, target)


def try_vosk_folder(folder: Path) -> None:
    """Load a folder of unknown origin in a child process: a truncated file kills whoever loads it."""
    import_vosk()  # A missing library is not the folder's fault.
    if _run_python("-c", _LOAD_VOSK, str(folder)):
        raise AudioError("Vosk cannot load it")


def _unzip(archive: Path, target: Path) -> None:
    unzipped = target.with_name("unzipped")
    try:
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(unzipped)
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise AudioError(f"{archive.name} is not a whole zip file") from error
    acoustic_model = next(unzipped.glob("**/am/final.mdl"), None)
    if acoustic_model is None:
        raise AudioError(f"{archive.name} holds no Vosk model")
    acoustic_model.parent.parent.rename(target)


def _run_python(*arguments: str) -> str | None:
    """The child's last words, if it failed."""
    child = subprocess.run(python_command(*arguments), stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if child.returncode == 0:
        return None
    return child.stderr.strip().rpartition("\n")[2] or f"exit status {child.returncode}"
