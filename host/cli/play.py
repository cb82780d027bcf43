"""troubadour play: hosts the party."""

import argparse
import os
from contextlib import ExitStack, closing
from pathlib import Path

from host.cli.console import Dialogue, print_json
from host.cli.trace import print_hearing, print_outcome
from host.drivers.inbox import Inbox
from host.drivers.keyboard import typed_lines
from host.drivers.live.watchdog import heartbeat
from host.drivers.threads import watching_threads
from host.drivers.virtual import VirtualDriver
from host.errors import UsageError
from host.games import all_games
from host.session.loop import Loop, Opening
from host.session.opening import open_loop, split_players
from host.settings import Settings
from host.settings.user_files import from_command_line
from host.web.serving import table_page


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", type=str.lower, choices=list(all_games()), help="start a new game at once")
    parser.add_argument("--players", type=from_command_line, metavar="Léa,Hugo", help="who plays it, in seating order")
    parser.add_argument("--seed", metavar="N", help="make the shuffles repeatable")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_table_arguments(parser)
    parser.add_argument("--resume", action="store_true", help="open the unfinished game, paused")
    parser.add_argument("--no-web", dest="web", action="store_const", const="false", help="serve no table page")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--text", action="store_true", help="take sentences from standard input")
    source.add_argument("--audio-in", type=Path, metavar="FILE", help="a recording stands for the microphone")
    parser.add_argument("--audio-out", type=Path, metavar="FILE", help="write the host's speech to a WAV")
    parser.add_argument("--json", action="store_true", help="print JSON lines, and nothing else")
    parser.add_argument("--trace", action="store_true", help="show on standard error how each sentence was read")


def run(args: argparse.Namespace, settings: Settings) -> int:
    if args.resume and (args.game or args.players is not None):
        raise UsageError("--resume opens the unfinished game, so it cannot go with --game or --players")
    if args.audio_out and not (args.text or args.audio_in):
        raise UsageError("--audio-out goes with --text or --audio-in")
    if args.audio_in and args.audio_out and args.audio_in.resolve() == args.audio_out.resolve():
        raise UsageError("--audio-out would overwrite the recording given to --audio-in")
    opening = Opening(args.game, None if args.players is None else split_players(args.players), args.resume)
    with watching_threads(), open_loop(settings, opening) as loop, ExitStack() as stack:
        loop.watchers.append(print_json if args.json else Dialogue())
        if args.trace:
            loop.hearers.append(print_hearing)
            loop.watchers.append(print_outcome)
        if args.audio_in or (args.text and (args.audio_out or not os.isatty(0))):
            _play_on_virtual_clock(args, settings, loop, stack)
        else:
            from audio.models import ModelStore
            from host.cli.offer import Offer
            from host.drivers.live.driver import run_live

            inbox = _serve_page(settings, loop, stack) or Inbox()
            typed = typed_lines()
            if settings.engine == "auto" and not args.text and os.isatty(2):
                typed = Offer(ModelStore(settings.models), settings.language).among(typed)
            run_live(loop, settings, inbox, sound=not args.text, heartbeat=heartbeat(), typed=typed)
    return 0


def _play_on_virtual_clock(args: argparse.Namespace, settings: Settings, loop: Loop, stack: ExitStack) -> None:
    frames = recording = None
    if args.audio_in:
        from audio.files.recordings import read_recording

        frames = read_recording(args.audio_in)
    if args.audio_out:
        from host.drivers.recording import RecordedMouth

        recording = stack.enter_context(closing(RecordedMouth(settings, loop.language.code, args.audio_out)))
    driver = stack.enter_context(closing(VirtualDriver(loop, settings, recording)))
    inbox = _serve_page(settings, loop, stack)
    driver.start()
    if frames is not None:
        driver.play(frames, inbox)
    else:
        driver.follow_all(typed_lines(), inbox)


def _serve_page(settings: Settings, loop: Loop, stack: ExitStack) -> Inbox | None:
    """Returns the queue on which the page's sentences arrive, if there is a page."""
    return stack.enter_context(table_page(settings.web, loop, settings.data_folder))
