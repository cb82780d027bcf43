"""The self-check's child process: plays the bundled clips to the real ears, and prints the result as JSON.

Its arguments are the model's folder, the language's code and the language's folder.
"""

import sys
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import numpy as np
from msgspec import Struct

from audio.errors import AudioError
from audio.files.recordings import read_recording
from audio.models import ModelStore
from audio.sound import FRAME, RATE, Samples
from grammars.language import Language
from grammars.parsing.grammar import grammar_for
from grammars.parsing.reading import Reading
from grammars.templates.files import read_file
from host.events import Heard, Listening
from host.hearing import Ears
from host.hearing.self_check import Result, clips_file
from host.settings import Settings, load_settings

_ROOM_FRAMES = 20  # Before and after each clip.
_ROOM_NOISE = 3e-4
_CROWD = 0.2  # Of the voice's level: 14 dB under it.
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
    clips = read_file(clips_file(language), Clips)
    grammar, folder = grammar_for(language, clips.game, clips.players), clips_file(language).parent
    sounds = {
        clip: np.concatenate(list(read_recording(folder / clip.clip))) for clip in clips.calls + clips.near_misses
    }
    meant = {clip: grammar.read(clip.says).readings[0] for clip in clips.calls}
    intents, clock = {reading.intent for reading in meant.values()}, count(0.0, _SECONDS_PER_CLIP)

    def calls_in(clip: Clip, noise: Samples | None = None) -> list[Reading]:
        heard = _listen(ears, _in_room(sounds[clip], noise), next(clock))
        return [
            call for one in heard for call in [reading for reading in one.readings if reading.intent in intents][:1]
        ]

    def caught(noise: Samples | None) -> int:
        named = ({name for call in calls_in(clip, noise) for name in call.texts("player")} for clip in meant)
        return sum(names == set(reading.texts("player")) for names, reading in zip(named, meant.values(), strict=True))

    with closing(Ears(settings, language)) as ears:
        if lacking := [word for word in clips.key_words if not ears.can_hear(word)]:
            return Result(lacking)
        ears.expect(Listening(grammar))
        scored = sum(any(not call.unsure for call in calls_in(clip)) for clip in clips.near_misses)
        return Result(
            [], len(meant), caught(None), caught(_babble(list(sounds.values()))), len(clips.near_misses), scored
        )


def _babble(voices: list[Samples]) -> Samples:
    """All the clips at once, backwards: a crowd that says nothing."""
    crowd = sum(np.roll(np.resize(voice[::-1], 8 * RATE), index * RATE // 3) for index, voice in enumerate(voices))
    return np.asarray(crowd / np.std(crowd), np.float32)


def _in_room(voice: Samples, noise: Samples | None) -> Samples:
    padded = np.pad(voice, _ROOM_FRAMES * FRAME)
    sound = padded + np.random.default_rng(0).normal(0, _ROOM_NOISE, len(padded))
    return np.asarray(
        sound if noise is None else sound + _CROWD * voice.std() * np.resize(noise, len(sound)), np.float32
    )


def _listen(ears: Ears, sound: Samples, start: float) -> list[Heard]:
    frames = sound.reshape(-1, FRAME)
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
