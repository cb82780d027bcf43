"""Whether a Vosk model can be trusted, and at which tolerance: measured once on bundled clips, then remembered."""

import contextlib
import os
import subprocess
import sys
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import platformdirs
from msgspec import Struct

from audio.errors import AudioError
from grammars.language import Language

# The clips are few and synthetic, so only a clear failure counts.
MIN_CAUGHT = 0.5  # Share of the calls.
MAX_SCORED = 0.3  # Share of the near misses.
MAX_SLIGHT_COST = 2  # The usual tolerance stays, unless another lowers Trial.cost by more than this.
TOLERANCES = (0.1, 0.18, 0.35, 0.45)
TIME_LIMIT = 600  # Seconds.

_RUNNER = "host.hearing.self_check_run"
_ROOT = Path(__file__).parents[2]
_HEARING_CODE = ("host/hearing", "audio/recognizers", "audio/speech", "grammars/phonetic", "grammars/parsing")


class Trial(Struct, frozen=True):
    """The clips, heard at one tolerance."""

    tolerance: float
    calls: int
    caught: int  # Scored, or asked about, for the right players.
    near_misses: int
    scored: int

    @property
    def cost(self) -> int:
        """An invented penalty is twice as bad as a lost one."""
        return self.calls - self.caught + 2 * self.scored

    @property
    def fault(self) -> str | None:
        if self.caught < MIN_CAUGHT * self.calls:
            return f"it caught only {self.caught} of {self.calls} calls"
        if self.scored > MAX_SCORED * self.near_misses:
            return f"it took {self.scored} of {self.near_misses} near misses for calls"
        return None


class Result(Struct, frozen=True):
    lacking: list[str]  # Key words that the model cannot write in any spelling. Then no clip is played.
    trial: Trial | None

    @property
    def fault(self) -> str | None:
        return self.trial.fault if self.trial else "it lacks " + " and ".join(f"“{word}”" for word in self.lacking)


def clips_file(language: Language) -> Path:
    return language.folder / "demo/self-check/clips.yaml"


def best_trial(usual: float, run: Callable[[float], Trial]) -> Trial:
    """Other tolerances are tried only when the usual one does badly, and only on the side that could help."""
    first = run(usual)
    if first.cost <= MAX_SLIGHT_COST:
        return first
    helpful = [t for t in TOLERANCES if (t < usual and first.scored) or (t > usual and first.caught < first.calls)]
    trials = [first, *map(run, helpful)]
    best = min(trials, key=lambda trial: (trial.fault is not None, trial.cost, abs(trial.tolerance - usual)))
    return best if first.fault or first.cost - best.cost > MAX_SLIGHT_COST else first


def remembered(model: Path, language: Language) -> Result | None:
    return _read(_record(model, language))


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
    command = [sys.executable, "-P", "-m", _RUNNER, str(model.resolve()), language.code, str(language.folder)]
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
    """Named after the model's content and that of the hearing code and words, so that any change checks again."""
    weights = [path for folder in ("am", "conf", "graph", "ivector") for path in (model / folder).rglob("*")]
    code = [path for folder in _HEARING_CODE for path in (_ROOT / folder).rglob("*.py")]
    hearing = [*code, *language.folder.rglob("*.yaml")]
    name = f"{language.code}-{_checksum(weights):08x}-{_checksum(hearing):08x}.json"
    return platformdirs.user_cache_path("troubadour") / "self-checks" / name


def _checksum(paths: Iterable[Path]) -> int:
    """CRC-32, as it runs at every start."""
    checksum = 0
    for file in sorted(filter(Path.is_file, paths)):
        with file.open("rb") as stream:
            while block := stream.read(1 << 18):
                checksum = zlib.crc32(block, checksum)
    return checksum
