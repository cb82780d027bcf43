"""What Home Assistant's recogniser wrote. It is read as typed text is, but may be misspelt, or be the host's own."""

import logging
import re
from dataclasses import replace
from typing import NamedTuple

from grammars.language import Language
from grammars.parsing.reading import Reading
from grammars.phonetic.as_written import read_as_written
from grammars.phonetic.by_sound import read_transcript, sounds_like
from grammars.phonetic.espeak import PhonemeError
from grammars.phonetic.heard_words import text_sounds
from grammars.phonetic.search import spoken_part
from host.events import Listening

LETTERS_A_SECOND = 10  # Of a slow voice.
ECHO_DELAY = 8.0  # Seconds to render a reply, and to recognise its echo.
LONGEST_TAIL = 40  # Words.
_SENTENCE_GAP = re.compile(r"(?<=[.?!…])\s+(?=\w)")

log = logging.getLogger(__name__)


class LastReply(NamedTuple):
    text: str
    at: float
    keeps_listening: bool  # The microphone may then have opened while it still played.
    wants_yes: bool


class TranscriptReader:
    def __init__(self, language: Language) -> None:
        self._language = language
        try:
            self._knows_sounds = bool(text_sounds(language, language.wake[0]))
        except PhonemeError as error:
            log.warning(f"{error}; sentences are read as they are spelt")
            self._knows_sounds = False

    def has_words(self, text: str) -> bool:
        return bool(self._language.spelling.fold(spoken_part(self._language, text)))

    def read(self, text: str, listening: Listening) -> tuple[Reading, ...]:
        """Sound only comes to the help of a sentence that is not understood as written: « mais en une à Jeanne »."""
        grammar, text = listening.grammar, spoken_part(self._language, text)
        written = read_as_written(grammar, text) if self._knows_sounds else grammar.read(text)
        if written.is_talk or not self._knows_sounds or any(map(_is_move, written.readings)):
            return written.readings
        by_sound = read_transcript(grammar, text, listening.awaited, listening.new_name).readings
        return tuple(filter(None, (_trusted(one, listening.awaited) for one in by_sound))) or written.readings

    def without_echo(self, text: str, reply: LastReply, now: float) -> str:
        """What follows the host's own words, if the text opens with them."""
        if now > reply.at + len(reply.text) / LETTERS_A_SECOND + ECHO_DELAY:
            return text
        sentences, echoes = _SENTENCE_GAP.split(text), _possible_echoes(reply)
        openings = {count: " ".join(sentences[:count]) for count in range(1, len(sentences) + 1)}
        # The nearest in length, since a long line sounds much the same with a « oui » after it.
        matches = [
            (abs(len(opening) - len(echo)), count)
            for count, opening in openings.items()
            for echo in echoes
            if self._are_alike(opening, echo)
        ]
        return " ".join(sentences[min(matches)[1] :]) if matches else text

    def _are_alike(self, heard: str, said: str) -> bool:
        language = self._language
        one, other = language.spelling.fold(heard), language.spelling.fold(said)
        if one == other or not self._knows_sounds or abs(len(one) - len(other)) > 1 + len(other) // 8:
            return one == other
        return sounds_like(language, heard, said) and sounds_like(language, said, heard)


def _is_move(reading: Reading) -> bool:
    """Any unknown word may be read as a bare name."""
    return not reading.unsure and reading.intent != "bare_names"


def _trusted(by_sound: Reading, awaited: frozenset[str]) -> Reading | None:
    """Short words sound like anything: « qui » like « oui », "won" like "one". So sound gives no answer to a yes-or-no
    question, and no number, unless the host has asked for one and then reads it back.
    """
    if by_sound.intent in ("yes", "no", "bare_names", "introduce"):
        return None
    if any(isinstance(value, int) for _, value in by_sound.slots):
        return replace(by_sound, unsure=True) if by_sound.intent in awaited else None
    return by_sound


def _possible_echoes(reply: LastReply) -> list[str]:
    """Its last sentences, and its last words unless a player might answer with them: « c'est parti », a choice."""
    sentences = _SENTENCE_GAP.split(reply.text)
    echoes = [" ".join(sentences[start:]) for start in range(len(sentences))]
    if reply.keeps_listening:
        words = [word for word in reply.text.split() if any(map(str.isalnum, word))]
        shortest = 2 if reply.wants_yes else 5 if reply.text.endswith("?") else 3
        echoes += [" ".join(words[-count:]) for count in range(shortest, min(len(words), LONGEST_TAIL))]
    return echoes
