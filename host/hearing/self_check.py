"""Whether a Vosk model can be trusted: it passes or fails on bundled clips, once for each model."""

import contextlib
import os
import subprocess
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import platformdirs
from msgspec import Struct

from audio.errors import AudioError
from audio.native import python_command
from grammars.language import Language

# The clips are few and synthetic, so only a clear failure counts.
MIN_CAUGHT, MIN_CAUGHT_IN_NOISE = 0.5, 0.3  # Shares of the calls.
MAX_SCORED = 0.3  # Share of the near misses.
TIME_LIMIT = 600  # Seconds.

_RUNNER = "host.hearing.self_check_run"


class Result(Struct, frozen=True):
    lacking: list[str]  # Key words that the model cannot write in any spelling. Then no clip is played.
    calls: int = 0
    caught: int = 0  # Scored, or asked about, for the right players.
    caught_in_noise: int = 0
    near_misses: int = 0
    scored: int = 0

    @property
    def fault(self) -> str | None:
        if self.lacking:
            return "it lacks " + " and ".join(f"“{word}”" for word in self.lacking)
        if self.caught < MIN_CAUGHT * self.calls:
            return f"it caught only {self.caught} of {self.calls} calls"
        if self.caught_in_noise < MIN_CAUGHT_IN_NOISE * self.calls:
            return f"it caught only {self.caught_in_noise} of {self.calls} calls in noise"
        if self.scored > MAX_SCORED * self.near_misses:
            return f"it took {self.scored} of {self.near_misses} near misses for calls"
        return None


def clips_file(language: Language) -> Path:
    return language.folder / "demo/self-check/clips.yaml"


def check(model: Path, language: Language) -> Result | None:
    """None for a language that has no clips."""
    if not clips_file(language).exists():
        return None
    record = _record(model, language)
    if (result := _read(record)) is None:
        result = _run_apart(model, language)
        with contextlib.suppress(OSError):  # With a read-only cache, it runs at each start.
            record.parent.mkdir(parents=True, exist_ok=True)
            record.write_bytes(msgspec.json.encode(result))
    return result


def _run_apart(model: Path, language: Language) -> Result:
    """A child process gives back its memory, and a model that crashes libvosk does not take the host with it."""
    command = python_command("-m", _RUNNER, str(model.resolve()), language.code, str(language.folder))
    with TemporaryDirectory(prefix="troubadour-self-check-") as empty:
        environment = os.environ | {"XDG_CONFIG_HOME": empty}  # The model is on trial, not the user's settings.
        try:
            done = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, env=environment, timeout=TIME_LIMIT
            )
        except subprocess.TimeoutExpired:
            raise AudioError(f"The self-check of {model} did not end in {TIME_LIMIT} s.") from None
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().rpartition("\n")[2] or f"status {done.returncode}"
        raise AudioError(f"The self-check of {model} stopped: {reason}")
    return msgspec.json.decode(done.stdout, type=Result)


def _read(record: Path) -> Result | None:
    try:
        return msgspec.json.decode(record.read_bytes(), type=Result)
    except (OSError, msgspec.DecodeError):
        return None


def _record(model: Path, language: Language) -> Path:
    """Named after the sizes and dates of the model's files, and of the spellings that can mend a word that it lacks."""
    files = sorted(path for folder in ("am", "conf", "graph", "ivector") for path in (model / folder).rglob("*"))
    files.append(language.folder / "words.yaml")
    stamps = [(path.name, path.stat().st_size, path.stat().st_mtime) for path in files if path.is_file()]
    name = f"{language.code}-{zlib.crc32(repr(stamps).encode()):08x}.json"
    return platformdirs.user_cache_path("troubadour") / "self-checks" / name
