"""The self-check's child process: plays the bundled clips to the real ears, and prints the result as JSON.

Its arguments are the model's folder, the language's code and the language's folder.
"""

import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from audio.errors import AudioError
from audio.files.recordings import read_recording
from audio.models import ModelStore
from audio.sound import FRAME, RATE
from grammars.language import Language
from grammars.parsing.grammar import grammar_for
from grammars.parsing.reading import Reading
from grammars.templates.files import read_file
from host.events import Heard, Listening
from host.hearing import Ears
from host.hearing.self_check import Result, Trial, best_trial, clips_file
from host.settings import Settings, load_settings

_ROOM_FRAMES = 20  # Before and after each clip.
_ROOM_NOISE = 3e-4
_SECONDS_PER_CLIP = 60.0  # On the ears' clock, so that no clip follows on from another.


class Clip(Struct, frozen=True, forbid_unknown_fields=True):
    clip: str
    voice: str
    says: str


class Clips(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    players: tuple[str, ...]
    key_words: list[str]
    calls: list[Clip]
    near_misses: list[Clip]


def measure(settings: Settings, language: Language) -> Result:
    clips, usual = read_file(clips_file(language), Clips), settings.hearing.vosk_tolerance

    def ears_at(tolerance: float) -> "closing[Ears]":
        hearing = replace(settings.hearing, vosk_tolerance=tolerance)
        return closing(Ears(replace(settings, hearing=hearing, chosen=frozenset({"hearing.vosk_tolerance"})), language))

    def trial_at(tolerance: float) -> Trial:
        with ears_at(tolerance) as ears:
            return _trial(ears, language, clips, tolerance)

    with ears_at(usual) as ears:
        lacking = [word for word in clips.key_words if not ears.can_hear(word)]
    return Result(lacking, None if lacking else best_trial(usual, trial_at))


def _trial(ears: Ears, language: Language, clips: Clips, tolerance: float) -> Trial:
    grammar = grammar_for(language, clips.game, clips.players)
    ears.expect(Listening(grammar))
    folder = clips_file(language).parent
    meant = {clip: grammar.read(clip.says).readings[0] for clip in clips.calls}
    call_intents = {reading.intent for reading in meant.values()}
    caught = scored = 0
    for index, clip in enumerate(clips.calls + clips.near_misses):
        calls: list[Reading] = []
        for heard in _listen(ears, folder / clip.clip, index * _SECONDS_PER_CLIP):
            calls += [reading for reading in heard.readings if reading.intent in call_intents][:1]
        if clip in meant:
            caught += {name for call in calls for name in call.texts("player")} == set(meant[clip].texts("player"))
        else:
            scored += any(not call.unsure for call in calls)
    return Trial(tolerance, len(clips.calls), caught, len(clips.near_misses), scored)


def _listen(ears: Ears, clip: Path, start: float) -> list[Heard]:
    room = list(np.random.default_rng(0).normal(0, _ROOM_NOISE, (_ROOM_FRAMES, FRAME)).astype(np.float32))
    frames = [*room, *read_recording(clip), *room]
    utterances = [one for index, frame in enumerate(frames) for one in ears.feed(frame, start + index * FRAME / RATE)]
    return utterances + ears.flush(start + len(frames) * FRAME / RATE)


def main(model: str, code: str, folder: str) -> None:
    with TemporaryDirectory(prefix="troubadour-self-check-") as models:
        settings = load_settings(flags={"engine": "vosk", "models.folder": models})
        Path(models, str(ModelStore(settings.models).name("vosk", code))).symlink_to(model)
        try:
            sys.stdout.buffer.write(msgspec.json.encode(measure(settings, Language(code, Path(folder)))))
        except AudioError as error:
            sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
