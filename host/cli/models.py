"""troubadour models: lists, downloads and verifies the models."""

import argparse
import logging
import sys
from collections.abc import Callable
from importlib.util import find_spec

from audio.errors import AudioError
from audio.models import KINDS, Kind, ModelStore
from audio.native import import_onnxruntime, import_vosk
from grammars.language import Language
from host.cli.offer import PARAKEET
from host.errors import UsageError
from host.hearing.engines import prepare_engine
from host.settings import Settings

log = logging.getLogger(__name__)

_EARS: dict[Kind, Callable[[], object]] = {"vosk": import_vosk, "parakeet": import_onnxruntime}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action",
        nargs="?",
        default="list",
        choices=["list", "download", "verify"],
        help="list (the default); download what is missing or damaged; verify, which fails if a model is damaged",
    )
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=f"{', '.join(KINDS)}; by default, what play can use")


def run(args: argparse.Namespace, settings: Settings) -> int:
    for kind in args.kinds:
        if kind not in KINDS:
            raise UsageError(f"unknown kind of model {kind!r}; choose from {', '.join(KINDS)}")
    store = ModelStore(settings.models)
    if args.action == "download":
        for kind in args.kinds:
            _download(store, kind, settings.language)
        if not args.kinds:
            _download_what_play_needs(store, settings)
    print(f"Models for {settings.language}, in {store.folder}")
    states = {kind: _show(store, kind, settings.language) for kind in args.kinds or KINDS}
    faults = {"damaged", "missing"} if args.kinds else {"damaged"}
    if args.action == "verify" and not faults.isdisjoint(states.values()):
        log.warning(
            "to mend that, run: troubadour models download " + " ".join(k for k in states if states[k] in faults)
        )
        return 1
    return 0


def _download_what_play_needs(store: ModelStore, settings: Settings) -> None:
    if settings.engine == "parakeet":
        _download(store, "parakeet", settings.language)
    if settings.engine == "auto":
        _download_ears(store, settings.language)
    prepare_engine(settings, Language(settings.language))
    if settings.voice.engine == "piper":
        store.ensure("piper", settings.language)
    elif settings.voice.engine == "auto" and find_spec("piper"):
        try:
            store.ensure("piper", settings.language)
        except AudioError as error:
            log.warning(f"the system's voice will speak instead of Piper's. {error}")


def _download_ears(store: ModelStore, language: str) -> None:
    """Vosk and Parakeet. Either one will do, and Whisper if neither can be had."""
    found = False
    for kind, import_library in _EARS.items():
        try:
            import_library()
            _download(store, kind, language)
            found = True
        except AudioError as error:
            log.warning(f"going on without {kind.title()}. {error}")
    if not found:
        store.ensure("whisper", language)


def _download(store: ModelStore, kind: Kind, language: str) -> None:
    if kind == "parakeet" and not store.has(kind, language) and not store.shortage(kind, language):
        print(f"Getting {PARAKEET}. Ctrl-C stops it, and the next run goes on from there.", file=sys.stderr)
    store.ensure(kind, language)


def _show(store: ModelStore, kind: Kind, language: str) -> str:
    name = store.name(kind, language)
    if name is None:
        state, detail = "missing", "the catalogue has none for this language"
    else:
        try:
            state, detail = "verified" if store.verify(kind, language) else "missing", ""
        except AudioError as error:
            state, detail = "damaged", str(error)
    print(f"  {kind:8} {name or '-':28} {state}  {detail}".rstrip())
    return state
