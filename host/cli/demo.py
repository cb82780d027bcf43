"""troubadour demo: a short party with synthetic players, shown as a dialogue and saved as a WAV."""

import argparse
from contextlib import closing
from pathlib import Path

from grammars.language import Language
from grammars.replies import line
from host.cli.console import Dialogue
from host.drivers.recording import RecordedMouth
from host.errors import UsageError
from host.hearing import Ears
from host.settings import Settings
from host.tools.demo import Stage, read_scenes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--audio-out",
        type=Path,
        default=Path("troubadour-demo.wav"),
        metavar="FILE",
        help="where to save the sound (default: %(default)s)",
    )


def run(args: argparse.Namespace, settings: Settings) -> int:
    wav: Path = args.audio_out.absolute()
    if wav.is_dir() or not wav.parent.is_dir():  # Said now, not after a model's download.
        raise UsageError(f"--audio-out: cannot write {wav}: {'it is a' if wav.is_dir() else 'no such'} folder")
    language = Language(settings.language, respell=settings.voice.respell)
    scenes = read_scenes(language)
    takes = []
    with closing(Ears(settings, language)) as ears, closing(RecordedMouth(settings, language.code, wav)) as recording:
        print(f"The players are synthetic voices. After > stands what {ears.names} heard them say.")
        stage = Stage(settings, language, ears, recording, [Dialogue()])
        for scene in scenes:
            print(f"\n== {language.phrasebook.say(line(f'{scene.game}.title'))[0]} ==", flush=True)
            for take in stage.play(scene):
                takes.append(take)
                if not take.understood:
                    print(f"  (Misheard: the clip says “{take.says}”)", flush=True)
    print(f"\n{sum(take.understood for take in takes)} of {len(takes)} clips were understood.")
    print(f"The sound is saved in {wav}")
    return 0
