"""Late imports of the recognisers' native libraries, with one line that says what to install when they fail."""

from importlib import import_module
from types import ModuleType

from audio.errors import AudioError


def import_vosk() -> ModuleType:
    try:
        return import_module("vosk")
    except (ImportError, OSError) as error:
        if "libatomic" in str(error):
            raise AudioError("Vosk needs libatomic. Install it: sudo apt-get install libatomic1") from error
        raise AudioError(f"Vosk cannot be loaded ({error}). Run script/setup, or use --engine whisper.") from error


def import_ctranslate2() -> ModuleType:
    try:
        return import_module("ctranslate2")
    except (ImportError, OSError) as error:
        raise AudioError(f"Whisper needs ctranslate2, on a 64-bit system ({error}). Use --engine vosk.") from error
