"""From the sound of one utterance to what it means: a recogniser's words, checked and matched to the grammar."""

from collections.abc import Sequence
from functools import partial

from audio.errors import AudioError
from audio.listener import Stretch, levelled
from audio.models import ModelStore
from audio.recognizers import UNKNOWN, Expectation, Transcript
from grammars.by_sound import Interpreter, Match
from grammars.candidates import Evidence
from grammars.grammar import Grammar
from grammars.language import Language
from grammars.listening_words import listening_words
from grammars.phonemes import PhonemeError, pronounce
from grammars.phrases import hint, sample_phrases
from host.console import warn
from host.events import Listening
from host.hearing.engines import choose_engine, load_recognizer
from host.settings import Settings

_SOME_NAME = "Xyz"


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
        self._language_code = language.code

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

    def decode(
        self, stretches: Sequence[Stretch], listening: Listening, only_if_addressed: bool = False
    ) -> list[Match]:
        """Nothing for sound with no words in it."""
        interpreter = self.prepare(listening)
        transcript = self._recognizer.transcribe(levelled(stretches))

        def understand(text: str) -> list[Match]:
            return interpreter.understand(
                text,
                Evidence(transcript.log_likelihood, transcript.surprise),
                seconds=sum(stretch.ended - stretch.began for stretch in stretches),
                new_name=listening.new_name,
                awaited=listening.awaited,
                only_if_addressed=only_if_addressed,
            )

        if transcript.against_rivals is None or transcript.unconstrained is None:
            return understand(transcript.text)
        # A grammar forces any sound onto its words, so a hit must survive a second pass.
        matches = understand(transcript.text) if UNKNOWN not in transcript.text else []
        if any(match.understanding.readings for match in matches):
            second = transcript.against_rivals()
            if not interpreter.corroborates(second, transcript.text, self._settings.hearing.vosk_tolerance):
                matches = [Match(second)] if second else []
        if _may_hold_new_name(transcript, listening):
            freely = understand(transcript.unconstrained())
            if any(reading.has("name") for match in freely for reading in match.understanding.readings):
                return freely
        if UNKNOWN in transcript.text:
            return _addressed_within(transcript, interpreter)
        return matches

    def _warn_of_unknown_names(self, grammar: Grammar) -> None:
        for name in grammar.players:
            if name not in self._warned and not self.can_hear(name):
                self._warned.add(name)
                warn(f"Vosk's model lacks the name {name}: use a nickname, or --engine whisper.")


def _may_hold_new_name(transcript: Transcript, listening: Listening) -> bool:
    """During seating, any sound may: a grammar would take a newcomer for the nearest word that it has."""
    if listening.new_name:
        return True
    if not transcript.text.replace(UNKNOWN, "").strip() or UNKNOWN not in transcript.text:
        return False
    readings = listening.grammar.read(transcript.text.replace(UNKNOWN, _SOME_NAME)).readings
    return any(reading.has("name") for reading in readings)


def _addressed_within(transcript: Transcript, interpreter: Interpreter) -> list[Match]:
    """Unknown words make talk of an utterance, unless the host's name and a sentence stand between them."""
    for part in transcript.text.split(UNKNOWN):
        for match in interpreter.understand(part, only_if_addressed=True):
            if len(match.text.split()) > 1 and match.understanding.readings:
                return [match]
    words = transcript.text.replace(UNKNOWN, "…")
    return [Match(words)] if words.strip("… ") else []
