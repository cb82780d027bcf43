"""Renders what the host says in every game, so that a slow machine's first evening is as quick as the next."""

from tqdm import tqdm

from audio.voices.voice import render_ahead, sentences
from grammars.language import Language
from host.games import all_games
from host.settings import Settings


def fixed_sentences(language: Language) -> list[str]:
    """The games' own, then every sentence that has no name or number to fill in, as the voice is given them."""
    phrasebook = language.phrasebook
    texts = [text for game in all_games().values() for line in game.fixed_lines() for text in phrasebook.say(line)]
    texts += phrasebook.all_wordings()
    spoken = (sentence for text in texts for sentence in sentences(language.for_voice(text)))
    # One that begins in lower case is only ever part of another line.
    return [sentence for sentence in dict.fromkeys(spoken) if "{" not in sentence and not sentence[0].islower()]


def render_fixed_lines(settings: Settings) -> None:
    fixed = fixed_sentences(Language(settings.language, respell=settings.voice.respell))
    with tqdm(fixed, "Rendering the fixed lines", unit="line", disable=None) as progress:
        render_ahead(settings.voice, settings.models, settings.language, progress)
