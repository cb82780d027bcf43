"""An engine hears what it was told to expect. These ask it again, expecting less, where a mistake would matter."""

from dataclasses import replace
from typing import Protocol

from audio.recognizers import UNKNOWN, Transcript
from grammars.parsing.reading import Doubt, Reading
from grammars.phonetic.by_sound import Ending, Interpreter, Match
from host.events import Listening

_SOME_NAME = "Xyz"
_SURE = 1.2  # The surprise up to which Whisper's words are taken at once.
_TOSS_UP = 1.0  # In log-likelihood. On synthetic speech, an « aucune » that was really said led by more than 3.
_ONE_WORD, _FEW_WORDS, _ONE_SENTENCE = 0.3, 2.0, 4.0  # Seconds.


class Understand(Protocol):
    def __call__(self, words: Transcript, only_if_addressed: bool = ...) -> list[Match]: ...


def on_garble(transcript: Transcript, understand: Understand, judge: Interpreter, seconds: float) -> list[Match]:
    """A few words that Whisper was unsure of, and that mean nothing, get a closer look."""
    matches = understand(transcript)
    if not matches and _ONE_WORD <= seconds <= _ONE_SENTENCE and transcript.unprompted is not None:
        # It may only have recited its hint, which still helps to weigh what it writes without one.
        return understand(replace(transcript.unprompted(), log_likelihood=transcript.log_likelihood))
    if len(matches) == 1 and matches[0].is_decoy and judge.is_weighty(transcript.text) and seconds <= _FEW_WORDS:
        return _on_negation(transcript, understand, judge) or matches
    meaning = _meaning(matches)
    is_settled = len(matches) > 1 or (meaning is not None and not meaning.has("name"))
    is_talk = any(match.is_decoy or match.ending is Ending.UNFINISHED for match in matches)
    is_garble = not (is_settled or is_talk or judge.is_weighty(transcript.text)) and transcript.surprise > _SURE
    if is_garble and seconds <= _FEW_WORDS and transcript.closer is not None:
        closer = transcript.closer()
        second = understand(closer)
        better = _meaning(second)
        if better is not None and (not better.has("name") or closer.surprise < transcript.surprise):
            return _on_numbers(replace(closer, unprompted=transcript.unprompted), second, understand)
    return _on_numbers(transcript, matches, understand)


def _on_negation(transcript: Transcript, understand: Understand, judge: Interpreter) -> list[Match]:
    """The hint holds « aucune », and may tip « une » into it. A toss-up goes to what Whisper writes unprompted."""
    weigh = transcript.log_likelihood
    if weigh is None or transcript.unprompted is None:
        return []
    plain = transcript.unprompted()
    matches = [] if judge.is_weighty(plain.text) else understand(replace(plain, log_likelihood=weigh))
    if _meaning(matches) is None:
        return []
    sentence = matches[0].text[0].upper() + matches[0].text[1:]  # As Whisper writes it, or the capital would decide.
    return matches if weigh(sentence) > weigh(transcript.text) - _TOSS_UP else []


def _on_numbers(transcript: Transcript, matches: list[Match], understand: Understand) -> list[Match]:
    """The hint may put a number in Whisper's mouth. One that it hears otherwise, unprompted, is in doubt."""
    first = _meaning(matches)
    if first is None or not _numbers(first) or transcript.surprise <= _SURE or transcript.unprompted is None:
        return matches
    second = _meaning(understand(transcript.unprompted()))
    readings = matches[0].understanding.readings
    if second is None or second.intent not in (reading.intent for reading in readings) or not _numbers(second):
        return matches
    index, ours = _numbers(first)[-1]
    theirs = _numbers(second)[-1][1]
    if any(number == ours for _, number in _numbers(second)):
        return matches
    doubted = tuple(
        replace(reading, doubt=Doubt(index, theirs)) for reading in readings if reading.slots == first.slots
    )
    return [replace(matches[0], understanding=replace(matches[0].understanding, readings=doubted))]


def against_rivals(transcript: Transcript, understand: Understand, judge: Interpreter, tolerance: float) -> list[Match]:
    """Vosk's grammar forces any sound onto its words, so a hit must survive a pass in which frequent words compete."""
    assert transcript.against_rivals is not None
    if UNKNOWN in transcript.text:  # That is talk, unless the host's name and a sentence stand in it.
        for part in transcript.text.split(UNKNOWN):
            matches = understand(Transcript(part), only_if_addressed=True)
            if _meaning(matches) and judge.corroborates(transcript.against_rivals(), part, tolerance, within=True):
                return matches
        words = transcript.text.replace(UNKNOWN, "…")
        return [Match(words)] if words.strip("… ") else []
    matches = understand(transcript)
    if not any(match.understanding.readings for match in matches):
        return matches
    second = transcript.against_rivals()
    if judge.corroborates(second, transcript.text, tolerance):
        return matches
    return [Match(second.replace(UNKNOWN, "…"))] if second.replace(UNKNOWN, "").strip() else []


def on_new_names(transcript: Transcript, understand: Understand, listening: Listening) -> list[Match]:
    """Vosk's grammar takes a newcomer for an unknown word, or during seating for the nearest word that it has."""
    if transcript.unprompted is None or not (listening.new_name or _introduces_someone(transcript.text, listening)):
        return []
    matches = understand(transcript.unprompted())
    meaning = _meaning(matches)
    return matches if meaning and meaning.has("name") else []


def _introduces_someone(text: str, listening: Listening) -> bool:
    if UNKNOWN not in text or not text.replace(UNKNOWN, "").strip():
        return False
    return any(reading.has("name") for reading in listening.grammar.read(text.replace(UNKNOWN, _SOME_NAME)).readings)


def _meaning(matches: list[Match]) -> Reading | None:
    return next(iter(matches[0].understanding.readings), None) if len(matches) == 1 else None


def _numbers(reading: Reading) -> list[tuple[int, int]]:
    return [(index, value) for index, (_, value) in enumerate(reading.slots) if isinstance(value, int)]
