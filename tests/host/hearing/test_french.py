"""Synthetic French through the real ears. Models differ between machines, so these count: few missed, none wrong."""

import numpy as np
import pytest

from audio.sound import RATE
from grammars.parsing.grammar import grammar_for
from host.events import Listening
from testkit.acoustics import CLIPS as ROOM_CLIPS
from testkit.room_players import EVENING
from testkit.sounds import CLIPS, clip, listen, meanings, penalised, scene
from testkit.table import json_lines, run

pytestmark = pytest.mark.model

TABLE = ("Léa", "Hugo", "Inès", "Tom")
SENTENCES = {
    "lea": ("penalty", "Léa"),
    "hugo": ("penalty", "Hugo"),
    "two-names": ("penalty", "Inès", "Tom"),
    "everyone-but": ("penalty", "all", "Léa"),
    "set-score": ("set_score", "Léa", 3),
    "start": ("start",),
}
SPOILERS = [
    lambda sound: np.clip(sound * 20, -1, 1),  # Clipping.
    lambda sound: sound * 0.3 + 0.5,  # An offset.
    lambda sound: sound * 0.005,  # A faint microphone.
    lambda sound: sound + np.random.default_rng(1).normal(0, 0.02, sound.shape),  # Hiss.
    lambda sound: sound + 0.2 * np.sin(2 * np.pi * 50 / RATE * np.arange(sound.size)).reshape(sound.shape),  # Hum.
]


@pytest.fixture
def ears(french_ears, french):
    french_ears.expect(Listening(grammar_for(french, "trou", TABLE)))
    return french_ears


def assert_mostly_right(ears, trials, misses=1):
    """Each trial is frames, and the players whom they penalise. A question counts as heard."""
    heard = [(listen(ears, frames), players) for frames, players in trials]
    assert all(set(penalised(utterances)) <= set(players) for utterances, players in heard)
    assert sum(penalised(utterances, asked=True) != players for utterances, players in heard) <= misses


def test_sentences_are_heard_once_and_dated(ears):
    right = 0
    for name, meaning in SENTENCES.items():
        [heard] = listen(ears, scene(1, name, 1))
        assert heard.began == pytest.approx(1, abs=0.15)
        assert set(meanings([heard])) <= {meaning, ("wake",)}
        right += meanings([heard], asked=True) == [meaning] and heard.addressed is (name == "set-score")
    assert right >= len(SENTENCES) - 1


def test_talk_and_a_threat_with_a_pause_in_it_score_nothing(ears):
    talk = [("talk-negation",), ("talk-threat",), ("talk-report",), ("talk-dinner",), ("talk-if", 0.3, "lea")]
    assert_mostly_right(ears, [(scene(0.5, *parts, 1), []) for parts in talk])


def test_calls_and_names_in_a_row_all_count(ears):
    trials = [(scene(0.5, "lea", gap, "two-names", 1), ["Léa", "Inès", "Tom"]) for gap in (0.05, 0.3)]
    assert_mostly_right(ears, [*trials, (scene(0.5, "lea", 0.25, "more-names", 1), ["Léa", "Hugo", "Inès"])])


def test_talk_that_never_stops_is_cut_and_the_call_in_it_is_heard(ears):
    heard = listen(ears, scene(0.5, "talk-dinner", "talk-dinner", "addressed", "talk-dinner", 1))
    assert penalised(heard, asked=True) == ["Tom"]
    assert max(utterance.ended - utterance.began for utterance in heard) <= 8


def test_a_child_may_pause_inside_a_guess(ears, french):
    ears.expect(Listening(grammar_for(french, "kartatrou", TABLE), patience=2.5, awaited=frozenset({"guess"})))
    heard = [listen(ears, said) for said in (scene(0.5, "minus-two", 1), scene(0.5, "minus", 2, "two", 1))]
    slots = [one.readings[0].slots for utterances in heard for one in utterances if meanings([one])]
    assert set(slots) == {(("subtract", 2),)}
    assert [len(utterances) for utterances in heard] == [1, 1]


def test_an_utterance_whose_start_or_end_was_masked_is_dropped(ears):
    frames = scene(1, "talk-negation", 1, "hugo", 1)
    assert penalised(listen(ears, frames, masked=lambda at: at < 1.3), asked=True) == ["Hugo"]
    before_the_exception = 1 + len(clip("everyone-but")) / RATE - 0.65
    assert not listen(ears, scene(1, "everyone-but", 1), masked=lambda at: at > before_the_exception)


def test_a_call_is_heard_through_a_bad_microphone(ears):
    assert_mostly_right(ears, [(spoil(scene(3, "lea", 3)).astype(np.float32), ["Léa"]) for spoil in SPOILERS])


def test_silence_bangs_and_backwards_speech_mean_nothing(ears):
    chance = np.random.default_rng(2)
    bang = chance.normal(0, 0.5, RATE // 2) * np.exp(-np.arange(RATE // 2) / 2000)
    frames = scene(1, bang, 1, chance.uniform(-1, 1, RATE), 1, clip("lea")[::-1], 1)
    frames[:10], frames[10] = 0, np.nan
    assert not {intent for intent, *_ in meanings(listen(ears, frames))} & {"penalty", "remove", "undo", "set_score"}


def test_the_end_of_a_round_is_heard(ears):
    said = [clip("round-over", ROOM_CLIPS), clip("round-over", EVENING), clip("round-over-again", EVENING)]
    assert [meanings(listen(ears, scene(0.5, sound, 1)), asked=True) for sound in said] == [[("end_round",)]] * 3


@pytest.mark.parametrize("engine", ["vosk", "parakeet"])
def test_the_command_scores_recordings_and_traces_them(open_ears, engine, tmp_path):
    flags = [word for flag in [*open_ears.flags(engine), "trou.pace=manual"] for word in ("--set", flag)]
    flags += ["--game", "trou", "--players", "Léa,Hugo", "--no-web", "--trace"]
    lines = ["c'est parti", *(f"@{CLIPS / name}.ogg" for name in ("talk-negation", "lea", "hugo"))]
    done = run("play", "--text", "--json", "--data-dir", tmp_path, *flags, lines=lines)
    assert json_lines(done)[-1]["state"]["scores"] == {"Léa": 1, "Hugo": 1}
    assert done.stderr.decode().count("words «") == 3
