"""The models, the grammar's words against the recogniser's, and the demo's clips through the recogniser."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache
from math import ceil
from pathlib import Path
from statistics import median

from audio.errors import AudioError
from audio.models import KINDS, ModelStore
from grammars.language import DECOY, Language
from grammars.parsing.grammar import grammar_for
from grammars.templates.tree import Choice, Node, Word
from host.games import all_games
from host.hearing import Ears, self_check
from host.hearing.careful import CHECK
from host.hearing.engines import PATIENCE
from host.settings import Settings
from host.tools.demo import Stage, read_scenes
from host.tools.doctor import Finding, Verdict, detail, fault, fine, warning

MIN_UNDERSTOOD = 0.7  # They are few and synthetic, so one miss proves nothing.
MAX_LISTED = 12


def check(settings: Settings) -> Iterator[Finding]:
    models = list(_check_models(settings))
    yield from models
    if any(finding.verdict is Verdict.FAULT for finding in models):
        return
    language = Language(settings.language)
    if settings.engine in ("auto", "vosk") and (model := ModelStore(settings.models).find("vosk", language.code)):
        yield from _check_trust(settings, language, model)
    with closing(Ears(settings, language)) as ears:
        yield from _check_ears(settings, ears)
        players = tuple(read_scenes(language)[0].players)
        yield check_words(language, players, ears.can_hear)
        yield from _check_clips(settings, language, ears)


def _check_models(settings: Settings) -> Iterator[Finding]:
    store = ModelStore(settings.models)
    for kind in KINDS:
        wanted = settings.voice.engine if kind == "piper" else settings.engine
        if wanted in (kind, "auto") and store.name(kind, settings.language):
            try:
                if path := store.verify(kind, settings.language):
                    yield fine(f"the {kind} model is whole: {path}")
            except AudioError as error:
                yield fault(str(error), f"troubadour models download {kind}")


def _check_trust(settings: Settings, language: Language, model: Path) -> Iterator[Finding]:
    """A model that fails is no fault under `auto`, which then takes another engine."""
    result = self_check.check(model, language)
    if result is None:
        return
    if result.fault:
        text = f"the Vosk model failed its self-check: {result.fault}"
        if settings.engine == "auto":
            yield warning(text, f"if {model} is not the published model, delete it and run: troubadour models download")
        else:
            yield fault(text, "set engine to auto")
    else:
        yield fine(
            f"the Vosk model passed its self-check: it caught {result.caught} of {result.calls} calls, and"
            f" {result.caught_in_noise} in noise, and took {result.scored} of {result.near_misses} near misses"
        )


def _check_ears(settings: Settings, ears: Ears) -> Iterator[Finding]:
    yield fine(f"hearing with {ears.names}")
    seconds = ears.careful.call_seconds if ears.careful else None
    if seconds is None:
        if settings.engine == "auto":
            yield detail("Parakeet would hear numbers and new names better: troubadour models download parakeet")
        return
    text = f"Parakeet takes {seconds:.2f} s for a call"
    if ears.engine == "parakeet":
        yield fine(text)
    elif seconds <= CHECK:
        yield fine(f"{text}, so it checks every move")
    elif seconds <= PATIENCE * settings.hearing.stale:
        yield fine(f"{text}, so it is kept for doubts, numbers and new names")
    else:
        yield warning(f"{text}, too long to be waited for", f"raise hearing.stale to {ceil(seconds / PATIENCE) + 1}")


def check_words(language: Language, players: tuple[str, ...], knows: Callable[[str], bool]) -> Finding:
    """A word that the model lacks only costs one way of saying a thing. It is a fault when no way is left."""
    knows = cache(knows)
    words: set[str] = set()
    unheard: set[str] = set()
    for game in all_games():
        grammar = grammar_for(language, game, players)
        words |= {word.spelling for word in grammar.words}
        unheard |= {
            intent
            for intent, node in grammar.intents.items()
            if intent != DECOY and not _can_be_said(node, knows) and _can_be_said(node, lambda _: True)
        }
    lacking = sorted(word for word in words if not knows(word))
    text = f"the model knows {len(words) - len(lacking)} of the grammar's {len(words)} words"
    if not lacking:
        return fine(text)
    text += f"; it lacks {_listed(lacking)}"
    remedy = f"give them other spellings in {language.folder / 'words.yaml'}, or run: troubadour models download"
    if unheard:
        return fault(f"{text}; no sentence is left for {_listed(sorted(unheard))}", remedy)
    return warning(f"{text}; everything can still be said another way", remedy)


def _can_be_said(node: Node, knows: Callable[[str], bool], within: frozenset[Node] = frozenset()) -> bool:
    if isinstance(node, Word):
        return knows(node.spelling)
    if isinstance(node, Choice):  # It may refer to itself.
        return node not in within and any(_can_be_said(option, knows, within | {node}) for option in node.options)
    return all(_can_be_said(child, knows, within) for child in node.children())


def _listed(words: list[str]) -> str:
    return ", ".join(words[:MAX_LISTED]) + (f" and {len(words) - MAX_LISTED} more" if words[MAX_LISTED:] else "")


def _check_clips(settings: Settings, language: Language, ears: Ears) -> Iterator[Finding]:
    stage, understood, seconds = Stage(settings, language, ears), 0, []
    for scene in read_scenes(language):
        began = time.monotonic()
        for take in stage.play(scene):
            seconds.append(time.monotonic() - began)
            understood += take.understood
            yield detail(f"“{take.says}” was {'heard' if take.understood else 'MISHEARD'} as “{take.heard}”")
            began = time.monotonic()
    text = f"{understood} of {len(seconds)} synthetic clips were understood, in {median(seconds):.2f} s each"
    if understood < MIN_UNDERSTOOD * len(seconds):
        yield fault(text, "put the settings under `hearing` back to their defaults, or try another engine")
    elif median(seconds) > settings.hearing.stale:
        yield warning(
            f"{text}: in play the host would have to ask about each", "set engine to vosk, or raise hearing.stale"
        )
    else:
        yield fine(text)
