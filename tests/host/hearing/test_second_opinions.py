"""What is done with an engine's other readings of the same sound."""

import pytest

from audio.recognizers import Transcript
from audio.recognizers.whisper import _without_loop
from grammars.parsing.grammar import grammar_for
from grammars.phonetic.by_sound import Interpreter
from host.events import Listening
from host.hearing import second_opinions


@pytest.fixture(scope="module")
def grammar(french):
    return grammar_for(french, "kartatrou", ("Léa", "Hugo"))


@pytest.fixture(scope="module")
def judge(grammar):
    return Interpreter(grammar)


@pytest.fixture
def understand(judge):
    return lambda words, only_if_addressed=False: judge.understand(words.text, only_if_addressed=only_if_addressed)


def best(matches):
    return next((reading for match in matches for reading in match.understanding.readings), None)


@pytest.mark.parametrize(("unprompted", "rival"), [("moins 1", 1), ("moins 3", None), ("mouais", None)])
def test_an_unsure_number_that_changes_without_the_hint_is_in_doubt(judge, understand, unprompted, rival):
    transcript = Transcript("Moins trois.", surprise=2, unprompted=lambda: Transcript(unprompted))
    reading = best(second_opinions.on_garble(transcript, understand, judge, seconds=1))
    assert reading.slots == (("subtract", 3),)
    assert (reading.doubt and reading.doubt.rival) == rival


@pytest.mark.parametrize(("first", "intent"), [("Vrouta bourgo.", "pile"), ("Vrouta pas bourgo.", None)])
def test_garble_gets_a_closer_look_unless_it_held_a_negation(judge, understand, first, intent):
    transcript = Transcript(first, surprise=5, closer=lambda: Transcript("Un tas pour Hugo."))
    reading = best(second_opinions.on_garble(transcript, understand, judge, seconds=1))
    assert (reading and reading.intent) == intent


@pytest.mark.parametrize(
    ("unprompted", "lead", "intent"),
    [("Un tas pour Hugo.", 0.3, "pile"), ("Un tas pour Hugo.", 3, None), ("Pas de tas pour Hugo.", 0.3, None)],
)
def test_a_negation_is_dropped_only_if_it_was_a_toss_up_and_is_gone_without_the_hint(
    judge, understand, unprompted, lead, intent
):
    transcript = Transcript(
        "Aucun tas pour Hugo.", lambda text: lead * ("Aucun" in text), unprompted=lambda: Transcript(unprompted)
    )
    reading = best(second_opinions.on_garble(transcript, understand, judge, seconds=1))
    assert (reading and reading.intent) == intent


@pytest.mark.parametrize(
    ("first", "second", "intent"),
    [
        ("un tas pour hugo", "un t'as pour hugo", "pile"),
        ("un tas pour hugo", "on va pouvoir manger", None),
        ("[unk] un tas pour hugo", "un tas pour hugo", None),
        ("[unk] troubadour un tas pour hugo [unk]", "il pleut troubadour un tas pour hugo dimanche", "pile"),
    ],
)
def test_a_vosk_hit_must_survive_its_rivals(judge, understand, first, second, intent):
    reading = best(
        second_opinions.against_rivals(Transcript(first, against_rivals=lambda: second), understand, judge, 0.25)
    )
    assert (reading and reading.intent) == intent


def test_vosk_drops_its_grammar_for_a_newcomer_during_a_game(grammar, understand):
    def names(text):
        transcript = Transcript(text, unprompted=lambda: Transcript("rajoute gwenaëlle"))
        reading = best(second_opinions.on_new_names(transcript, understand, Listening(grammar)))
        return reading and reading.texts("name")

    assert names("rajoute [unk]") == ["Gwenaëlle"]
    assert names("[unk]") is None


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
