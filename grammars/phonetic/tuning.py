"""Every number between a recogniser's words and the decision to act, ask or ignore.

The unit "phoneme" is the cost of one sound lost, added, or replaced by an unlike one. Nothing in `Tuning` is on
a recogniser's own scale, so it holds for any model. `Odds` is for an engine that gives true probabilities.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    # The search for sentences near the words.
    homophone: float = 0.2  # Phonemes by which a word may differ from a player's name, and be that name.
    word_slack: float = 0.4  # Phonemes that a word may be off, for each of its phonemes and one more.
    beam: float = 2.5  # Phonemes that a path may be behind the best.
    beam_width: int = 30  # Paths.
    respelt_word: float = 0.1  # Phonemes, for each word that the recogniser did not write: small words fit anything.
    skipped_sound: float = 0.4  # Phonemes, for each phoneme before or after the sentence.
    free_sound: float = 0.15  # Phonemes, for each phoneme of a new name or of a reason in any words.
    max_phonemes: int = 40  # Longer speech is only read as it was written.
    max_candidates: int = 6  # Sentences given to the parser, for each hypothesis.
    min_weight: float = 0.18  # Share of a transcript from which a hypothesis is searched, and its negations count.

    # Rescoring.
    usual_limit: float = 0.4  # Phonemes, for each phoneme of a usual sentence that is offered to the engine.
    max_left_out: int = 2  # Phonemes around it. Engines forgive a sentence too readily for skipping « tu frôles ».
    rescored_share: float = 0.55  # Of the transcript, for sure speech. The rest stays with what the engine first wrote.

    # The score.
    unsure_reading: float = 1.0  # Phonemes, when the parser is itself unsure.
    unexpected: float = 0.6  # Phonemes, for a sentence that is not what the host waits for.
    unusual: float = 0.8  # Phonemes, for a wording that is not one of the usual sentences.
    odd_values: float = 0.4  # Phonemes, for each name or number more or fewer than one, unless so written.
    rare_name: float = 0.2  # Phonemes, for each phoneme of a new name that is on no list.

    # The vetoes.
    tolerance: float = 0.25  # Scales the next two. For Vosk, the setting `hearing.vosk_tolerance` takes its place.
    act_limit: float = 1.6  # Tolerances, times the square root of the sentence's phonemes.
    ask_limit: float = 3.4  # The same.
    unusual_share: float = 0.5  # Of both limits, for words that are not awaited, usual, or just what the engine wrote.
    other_number: float = 0.1  # Share of a transcript that may hold other numbers, and the host not ask.
    awaited_slack: float = 0.2  # Phonemes forgiven to an awaited answer, as the limits leave a lone word little.
    margin: float = 0.3  # Phonemes by which the best must lead any other meaning.
    short_sentence: int = 7  # Phonemes. Noise and scraps of talk often sound like a shorter one.
    slight_words: int = 2  # Phonemes, as in « et » or « une ».
    min_speech: float = 0.55  # The speech detector's mean probability, below which a sound may be a laugh.
    min_rate: float = 4.0  # Phonemes a second, a first second aside. Slower, some of the words were not written.

    # The joining of segments.
    call_pause: float = 0.22  # Seconds of silence after which a whole call is acted on.
    unfinished_pauses: float = 2.0  # Times `hearing.pause`, for someone who stops in mid-sentence.
    max_segments: int = 4  # In one sentence.
    clear_speech: float = 0.9  # The detector's mean probability. Speech in quiet is above it, and a laugh seldom is.
    clear_weight: float = 0.35  # Share of a transcript below which even its best words may be made of a laugh.
    other_level: float = 4.0  # Ratio of levels beyond which a voice is someone else's.
    other_pitch: float = 1.25  # Ratio of pitches, likewise.
    declination: float = 0.9  # Ratio by which one speaker's pitch falls from a clause to the next.

    # The host's own voice.
    echo_slack: float = 0.22  # Phonemes, for each phoneme heard.
    echo_limit: float = 0.55  # Phonemes, times the square root of those heard: the same call for another is no echo.
    echo_length: int = 12  # Phonemes of a long line that make an echo. Of a short line, half does.


@dataclass(frozen=True)
class Odds:
    """A "nat" is a unit of natural log probability: 2.3 nats are a factor of ten."""

    # The sentences that are weighed.
    depth: float = 18.0  # Nats behind the best words, beyond which no prior can save a sentence.
    max_searched: int = 2  # Hypotheses.
    max_distance: float = 0.5  # Phonemes, for each phoneme heard.
    max_scored: int = 14  # Sentences,
    max_answers: int = 9  # of which so many may be awaited answers.

    # How well they fit.
    phoneme: float = 4.0  # Nats, for each phoneme by which a sentence differs from words that the engine wrote.
    temperature: float = 0.8  # The engine's nats are divided by this,
    drift: float = 12.0  # and by one more for each so many nats that its best words are short of certain.
    most_lift: float = 3.0  # Nats that words may gain from knowing that there are some.
    left_out: float = 1.0  # Nats, for each phoneme fewer than in its best words.
    quick_phoneme: float = 1.25  # Nats, for each phoneme by which a sentence differs from the quick ear's words,
    quick_ear: float = 11.0  # up to this: that ear bends any talk into the game's words.
    quick_verdict: float = 1.25  # Nats, for what the quick ear would ask about. Twice that if it is sure.

    # The priors, in nats.
    known: float = 9.0  # For a sentence of the grammar, move or talk, against any other words.
    known_phoneme: float = 0.65  # The same for each phoneme heard, if that is less.
    awaited: float = 1.5  # More, for an answer that the host waits for.
    awaited_alone: float = 3.0  # The same with no quick ear, which would have vouched for it.
    unusual: float = 4.0  # Less, for a wording that is not one of the usual sentences.
    unsure_reading: float = 7.0  # Less, when the parser is itself unsure.
    large_number: float = 1.0  # Less, times the log of a number's hundreds: the engine writes 286 as 2426.
    unlisted_name: float = 2.0  # Less, for a new name that is on no list.

    # The decision.
    act: float = 0.85  # The probability from which the host acts,
    ask: float = 0.15  # and from which it asks.
    clear: float = -1.2  # Nats. A number, new name or unusual wording that is less likely needs the other ear.
    certain: float = -0.5  # Nats. Likelier, its own number is the one to ask about when the ears differ.
    legible: float = -6.0  # Nats. Less likely, even the best words may be made of a laugh.


TUNING, ODDS = Tuning(), Odds()
