"""The `troubadour` command. Each subcommand is a module here, with add_arguments and run."""

import argparse
import atexit
import gc
import io
import logging
import os
import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from audio.errors import AudioError, BadRecordingError
from grammars.templates.compiler import TemplateError
from host import __version__
from host.cli.console import show_warnings
from host.errors import HostError, UsageError
from host.settings import load_settings

log = logging.getLogger(__name__)

COMMANDS = {
    "play": "host the party (the default)",
    "demo": "play a short party with synthetic players, and save it as a WAV",
    "doctor": "check the devices, the voice and the model",
    "models": "list, download and verify the models",
    "history": "show past games and each player's record",
    "service": "start the host at boot, or no longer",
    "speakers": "list the smart speakers on this network, with the setting for each",
    "wyoming": "serve as a Home Assistant conversation agent",
}
DEFAULT_COMMAND = "play"
SETTING_FLAGS = {"lang": "language", "engine": "engine", "seed": "seed", "data_dir": "data_dir", "web": "web.enabled"}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A terminal that lacks an accent must not stop the game.
    show_warnings()
    atexit.register(gc.freeze)  # Or Python walks the whole grammar on its way out, a quarter of a short run.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except (UsageError, BadRecordingError, TemplateError) as error:
        log.error(str(error))
        return 2
    except (HostError, AudioError) as error:
        log.error(str(error))
        return 1
    except KeyboardInterrupt:
        return 0
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python's last flush fails too.
        return 1


def _run(arguments: list[str]) -> int:
    common, rest = _common_flags().parse_known_args(arguments)  # They may stand before or after the command.
    if not rest or rest[0].startswith("-"):
        rest.insert(0, DEFAULT_COMMAND)
    if rest[0] not in COMMANDS:
        raise UsageError(f"unknown command {rest[0]!r}; choose from {', '.join(COMMANDS)}")
    command = import_module(f"host.cli.{rest[0]}")  # Only this one: some load numpy, which typed play does without.
    parser = Parser(prog="troubadour", add_help=False)
    subparsers = parser.add_subparsers()
    listing = "commands:\n" + "\n".join(f"  {name:9} {summary}" for name, summary in COMMANDS.items())
    command.add_arguments(
        subparsers.add_parser(
            rest[0],
            description=COMMANDS[rest[0]],
            epilog=listing if rest[0] == DEFAULT_COMMAND else None,
            parents=[_common_flags()],  # For --help.
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    )
    args = argparse.Namespace(**vars(parser.parse_args(rest)) | vars(common))
    flags = {key: value for flag, key in SETTING_FLAGS.items() if (value := getattr(args, flag, None)) is not None}
    status: int = command.run(args, load_settings(args.config, args.set, flags))
    return status


def _common_flags() -> Parser:
    parser = Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"troubadour {__version__}")
    parser.add_argument("--config", type=Path, metavar="FILE", help="a settings file, read over your own")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="one setting; repeatable")
    parser.add_argument("--data-dir", metavar="DIR", help="where games are stored")
    parser.add_argument("--lang", metavar="CODE", help="the language: fr or en")
    parser.add_argument("--engine", metavar="NAME", help="the recogniser: auto, vosk, parakeet or whisper")
    return parser
