"""How segments are joined, given their words, levels and pitches."""

import pytest

from audio.recognizers import Hypothesis
from audio.recognizers.whisper import _without_loop
from audio.speech.segmenter import Segment
from grammars.parsing.grammar import grammar_for
from grammars.phonetic.by_sound import Interpreter
from grammars.phonetic.decision import Context
from host.hearing.decoder import DecodedSegment
from host.hearing.quick import joined, weighted
from host.hearing.utterances import follow
from host.settings import load_settings
from testkit.table import run

SAME, HIGHER, NEARER = {}, {"pitch": 300}, {"level": 10}


@pytest.fixture(scope="module")
def outcomes(french):
    interpreter, settings = Interpreter(grammar_for(french, "trou", ("Léa", "Hugo"))), load_settings().hearing

    def understand(parts):
        return interpreter.understand(weighted(joined([part.transcript for part in parts])), Context())

    def outcomes(first, second, voice, speech=1.0, rivals=0):
        """The penalties of two segments, with a question mark on those that the host would ask about."""
        segments = Segment([], 0, 1, 1, 200, speech), Segment([], 1.2, 2.2, **{"level": 1, "pitch": 190, **voice})
        one, other = (
            DecodedSegment(
                segments[0],
                (Hypothesis(first, 0), *(Hypothesis(f"{first}{' pas' * (n + 1)}", 0) for n in range(rivals))),
            ),
            DecodedSegment(segments[1], (Hypothesis(second, 0),)),
        )
        before = follow(None, one, understand, settings)
        after = follow(before, other, understand, settings)
        readings = [one.decision.meaning for one in ([after] if after.supersedes else [before, after])]
        calls = [reading for reading in readings if reading and reading.intent in ("penalty", "also")]
        return [player + "?" * call.unsure for call in calls for player in call.texts("player")]

    return outcomes


@pytest.mark.parametrize(
    ("first", "second", "voice", "penalties"),
    [
        ("pénalité", "hugo", SAME, ["Hugo"]),
        ("pénalité", "hugo", HIGHER, ["Hugo"]),
        ("pénalité léa", "et hugo", SAME, ["Léa", "Hugo"]),
        ("le train arrive vers minuit", "pénalité hugo", HIGHER, ["Hugo"]),
        ("le train arrive vers minuit", "pénalité hugo", SAME, ["Hugo?"]),
        ("j'ai rien compris", "hugo pénalité", HIGHER, ["Hugo"]),
        ("si tu bouges", "pénalité hugo", SAME, []),
        ("si tu bouges", "pénalité hugo", HIGHER, ["Hugo?"]),
        ("si tu bouges", "pénalité hugo", NEARER, ["Hugo"]),
        ("pénalité pour léa", "ou pas", SAME, []),
        ("et hugo", "il veut encore du dessert", SAME, []),
        ("et hugo", "le train arrive vers minuit", HIGHER, ["Hugo"]),
        ("pénalité pour léa", "le train arrive vers minuit", HIGHER, ["Léa"]),
    ],
)
def test_words_level_and_pitch_say_whether_a_call_stands_alone(outcomes, first, second, voice, penalties):
    assert outcomes(first, second, voice) == penalties


@pytest.mark.parametrize("laugh", [{"speech": 0.7}, {"rivals": 3}])
def test_a_negation_made_out_of_a_laugh_does_not_lose_the_call(outcomes, laugh):
    assert outcomes("pas pas", "pénalité hugo", SAME) == []
    assert outcomes("pas pas", "pénalité hugo", SAME, **laugh) == ["Hugo?"]


def test_typed_lines_are_traced_too(tmp_path):
    flags = ["--text", "--json", "--no-web", "--trace", "--game", "trou", "--players", "Léa,Hugo"]
    done = run("play", *flags, "--data-dir", tmp_path, lines=["c'est parti", "pénalité Léa", "passe les chips"])
    assert "penalty(player=Léa)".encode() in done.stderr
    assert b"ignore: no sentence matches" in done.stderr
    assert b"trace" not in done.stdout


@pytest.mark.parametrize(
    ("written", "stopped", "kept"),
    [
        ("Léa, pénalité. Léa, pénalité. Léa, péna", True, "Léa, pénalité."),
        ("Plus quatre. Plus quatre.", False, "Plus quatre."),
        ("Je pose cinq, cinq.", False, "Je pose cinq, cinq."),
        ("Moins un, plus deux, moins trois, moins trois, moins", True, "Moins un"),
        ("Pénalité pour Léa, Hugo, Tom, Hugo, Inès, To", True, ""),
    ],
)
def test_whispers_loops_are_cut(written, stopped, kept):
    assert _without_loop(written, stopped) == kept


def test_a_number_with_a_breath_in_it_is_not_cut_short(french):
    interpreter, settings = Interpreter(grammar_for(french, "ardoise", ("Léa", "Hugo"))), load_settings().hearing

    def understand(parts):
        decision = interpreter.understand(weighted(joined([part.transcript for part in parts])), Context())
        return decision.asking("unclear") if parts[1:] else decision

    first = DecodedSegment(Segment([], 0, 1, 1, 200), (Hypothesis("léa marque cent", 0),))
    second = DecodedSegment(Segment([], 1.2, 2, 1, 300), (Hypothesis("vingt-sept", 0),))
    whole = follow(follow(None, first, understand, settings), second, understand, settings)
    assert (whole.supersedes, whole.decision.meaning.number("points")) == (True, 127)
    talk = DecodedSegment(second.segment, (Hypothesis("un café", 0),))
    assert not follow(follow(None, first, understand, settings), talk, understand, settings).supersedes
