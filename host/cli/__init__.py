"""The `troubadour` command. Each subcommand is a module here, with add_arguments and run."""

import argparse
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
    "wyoming": "serve as a Home Assistant conversation agent",
}
SETTING_FLAGS = {"lang": "language", "engine": "engine", "seed": "seed", "data_dir": "data_dir", "web": "web.enabled"}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def main(arguments: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A terminal that lacks an accent must not stop the game.
    show_warnings()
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
    common = _common_flags()
    _, rest = common.parse_known_args(arguments)
    name = "play"
    if rest and not rest[0].startswith("-"):
        name = rest[0]
        if name not in COMMANDS:
            raise UsageError(f"unknown command {name!r}; choose from {', '.join(COMMANDS)}")
        # Only common flags can stand before it, and each takes one value, which might be spelled like a command.
        place = 0
        while arguments[place].startswith("-"):
            place += 1 if "=" in arguments[place] else 2
        arguments = arguments[:place] + arguments[place + 1 :]
    command = import_module(f"host.cli.{name}")
    listing = "commands:\n" + "\n".join(f"  {other:9} {summary}" for other, summary in COMMANDS.items())
    parser = Parser(
        prog=f"troubadour {name}",
        description=COMMANDS[name],
        epilog=listing if name == "play" else None,
        parents=[common],
        allow_abbrev=False,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    args = parser.parse_args(arguments)
    flags = {key: value for flag, key in SETTING_FLAGS.items() if (value := getattr(args, flag, None)) is not None}
    status: int = command.run(args, load_settings(args.config, args.set, flags))
    return status


def _common_flags() -> Parser:
    parser = Parser(add_help=False, allow_abbrev=False)
    parser.add_argument("--config", type=Path, metavar="FILE", help="a settings file, read over your own")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="one setting; repeatable")
    parser.add_argument("--data-dir", metavar="DIR", help="where games are stored")
    parser.add_argument("--lang", metavar="CODE", help="the language: fr or en")
    parser.add_argument("--engine", metavar="NAME", help="the recogniser: auto, vosk or whisper")
    return parser
