"""From the sound of one utterance to what it means: a recogniser's words, checked and matched to the grammar."""

import logging
from collections.abc import Sequence
from functools import partial

import numpy as np

from audio.errors import AudioError
from audio.models import ModelStore
from audio.recognizers import UNKNOWN, Expectation, Transcript
from audio.sound import FRAME
from audio.speech.segmenter import Stretch, levelled
from grammars.language import Language
from grammars.parsing.grammar import Grammar
from grammars.phonetic.by_sound import Interpreter, Match
from grammars.phonetic.candidates import Evidence
from grammars.phonetic.espeak import PhonemeError, pronounce
from grammars.phonetic.listening_words import listening_words
from grammars.phonetic.phrases import hint, sample_phrases
from host.events import Listening
from host.hearing import second_opinions
from host.hearing.engines import choose_engine, load_recognizer
from host.settings import Settings

log = logging.getLogger(__name__)

_SHORTEST_WORD = 0.14  # Seconds.


class Decoder:
    """One thread at a time may prepare and decode."""

    def __init__(self, settings: Settings, language: Language) -> None:
        self._settings = settings
        self._load(language)
        self._interpreter: Interpreter | None = None
        self._expected: tuple[Grammar, str] | None = None
        self._warned: set[str] = set()

    def _load(self, language: Language) -> None:
        try:
            pronounce("a", language.code)
        except PhonemeError as error:
            raise AudioError(str(error)) from error
        self.engine, folder = choose_engine(self._settings.engine, ModelStore(self._settings.models), language.code)
        self._recognizer = load_recognizer(self.engine, folder, language)
        self._language_code, self._is_warm = language.code, False

    def can_hear(self, name: str) -> bool:
        return self._recognizer.knows(name)

    def prepare(self, listening: Listening) -> Interpreter:
        grammar = listening.grammar
        if grammar.language.code != self._language_code:
            self._load(grammar.language)
        if self._interpreter is None or self._expected is None or self._expected[0] is not grammar:
            self._interpreter = Interpreter(grammar)
            self._phrases = partial(sample_phrases, grammar, UNKNOWN)
            self._rivals = listening_words(grammar.language).frequent.split()
            self._warn_of_unknown_names(grammar)
        expected = grammar, hint(grammar, listening.new_name, listening.awaited)
        if expected != self._expected:
            self._recognizer.expect(Expectation(expected[1], self._phrases, self._rivals))
            self._expected = expected
        return self._interpreter

    def warm_up(self, listening: Listening) -> None:
        """Does ahead of time what would slow the first call down."""
        interpreter = self.prepare(listening)
        if not self._is_warm:
            self._is_warm = True
            self._recognizer.transcribe(np.zeros(FRAME, np.float32))
        for sentence in hint(listening.grammar, listening.new_name, listening.awaited).split(". ")[-2:]:
            interpreter.understand(sentence, new_name=listening.new_name)

    def decode(self, stretches: Sequence[Stretch], listening: Listening, only_if_addressed: bool) -> list[Match]:
        """Nothing for sound with no words in it."""
        seconds = sum(stretch.ended - stretch.began for stretch in stretches)
        if seconds < _SHORTEST_WORD:
            return []
        interpreter = self.prepare(listening)
        transcript = self._recognizer.transcribe(levelled(stretches))

        def understand(words: Transcript, only_if_addressed: bool = only_if_addressed) -> list[Match]:
            return interpreter.understand(
                words.text,
                Evidence(words.log_likelihood, words.surprise),
                seconds=seconds,
                new_name=listening.new_name,
                awaited=listening.awaited,
                only_if_addressed=only_if_addressed,
            )

        if transcript.against_rivals is None:
            return second_opinions.on_garble(transcript, understand, interpreter, seconds)
        tolerance = self._settings.hearing.vosk_tolerance
        matches = second_opinions.against_rivals(transcript, understand, interpreter, tolerance)
        return second_opinions.on_new_names(transcript, understand, listening) or matches

    def _warn_of_unknown_names(self, grammar: Grammar) -> None:
        for name in grammar.players:
            if name not in self._warned and not self.can_hear(name):
                self._warned.add(name)
                log.warning(f"Vosk's model lacks the name {name}: use a nickname, or --engine whisper.")
