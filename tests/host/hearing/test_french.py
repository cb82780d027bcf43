"""Synthetic French through the real ears: on Whisper, and on Vosk wherever its French model is on disk."""

import numpy as np
import pytest

from audio.models import ModelStore
from audio.sound import RATE
from grammars.parsing.grammar import grammar_for
from host.events import Listening
from host.hearing import Ears
from host.settings import load_settings
from testkit.sounds import CLIPS, clip, listen, meanings, penalised, scene
from testkit.table import json_lines, run

TABLE = ("Léa", "Hugo", "Inès", "Tom")


@pytest.fixture(scope="module", params=["whisper", "vosk"])
def loaded(request, french):
    settings = load_settings(flags={"engine": request.param})
    if request.param == "vosk" and ModelStore(settings.models).find("vosk", "fr") is None:
        pytest.skip("the French Vosk model is not on disk: run `troubadour models download vosk`")
    return Ears(settings, french)


@pytest.fixture
def ears(loaded, french):
    loaded.expect(Listening(grammar_for(french, "trou", TABLE)))
    return loaded


@pytest.mark.parametrize(
    ("name", "meaning"),
    [
        ("lea", ("penalty", "Léa")),
        ("hugo", ("penalty", "Hugo")),
        ("two-names", ("penalty", "Inès", "Tom")),
        ("everyone-but", ("penalty", "all", "Léa")),
        ("set-score", ("set_score", "Léa", 3)),
        ("start", ("start",)),
        ("yes", ("yes",)),
    ],
)
def test_a_sentence_is_heard_once_and_dated(ears, name, meaning):
    [heard] = listen(ears, scene(1, name, 1))
    assert meanings([heard]) == [meaning]
    assert heard.began == pytest.approx(1, abs=0.15)
    assert heard.addressed is (name == "set-score")


@pytest.mark.parametrize("name", ["talk-negation", "talk-threat", "talk-report", "talk-dinner"])
def test_talk_yields_nothing(ears, name):
    [heard] = listen(ears, scene(0.5, name, 1))
    assert not heard.readings


def test_a_threat_with_a_pause_in_it_is_still_a_threat(ears):
    assert not penalised(listen(ears, scene(0.5, "talk-if", 0.3, "lea", 1)))


@pytest.mark.parametrize("gap", [0.05, 0.3])
def test_calls_with_barely_a_gap_both_count(ears, gap):
    assert penalised(listen(ears, scene(0.5, "lea", gap, "two-names", 1))) == ["Léa", "Inès", "Tom"]


def test_names_after_a_pause_join_the_call(ears):
    assert penalised(listen(ears, scene(0.5, "lea", 0.25, "more-names", 1))) == ["Léa", "Hugo", "Inès"]


def test_the_hosts_name_is_heard_in_talk_that_never_stops(ears):
    heard = listen(ears, scene(0.5, "talk-dinner", "talk-dinner", "addressed", "talk-dinner", 1))
    assert meanings(heard) == [("penalty", "Tom")]
    assert max(utterance.ended - utterance.began for utterance in heard) <= 8


def test_a_child_may_pause_inside_a_guess(ears, french):
    ears.expect(Listening(grammar_for(french, "kartatrou", TABLE), patience=2.5, awaited=frozenset({"guess"})))
    for said in (scene(0.5, "minus-two", 1), scene(0.5, "minus", 2, "two", 1)):
        [heard] = listen(ears, said)
        assert heard.readings[0].slots == (("subtract", 2),)


def test_a_new_name_is_heard(ears, french):
    ears.expect(Listening(grammar_for(french, "trou", ("Léa",)), new_name=True))
    assert meanings(listen(ears, scene(0.5, "newcomer", 1))) == [("introduce", "Camille")]


def test_an_utterance_whose_start_was_masked_is_dropped(ears):
    frames = scene(1, "talk-negation", 1, "hugo", 1)
    assert meanings(listen(ears, frames, masked=lambda at: at < 1.3)) == [("penalty", "Hugo")]


def test_an_utterance_whose_end_was_masked_is_dropped(ears):
    frames = scene(1, "everyone-but", 1)
    before_the_exception = 1 + len(clip("everyone-but")) / RATE - 0.65
    assert not penalised(listen(ears, frames, masked=lambda at: at > before_the_exception))


SPOILERS = {
    "clipping": lambda sound: np.clip(sound * 20, -1, 1),
    "an offset": lambda sound: sound * 0.3 + 0.5,
    "a faint microphone": lambda sound: sound * 0.005,
    "hiss": lambda sound: sound + np.random.default_rng(1).normal(0, 0.02, sound.shape),
    "hum": lambda sound: sound + 0.2 * np.sin(2 * np.pi * 50 / RATE * np.arange(sound.size)).reshape(sound.shape),
}


@pytest.mark.parametrize("fault", SPOILERS)
def test_bad_sound_scores_nothing_and_a_call_in_it_is_heard(ears, fault):
    assert meanings(listen(ears, SPOILERS[fault](scene(3, "lea", 3)).astype(np.float32))) == [("penalty", "Léa")]


def test_silence_bangs_and_backwards_speech_mean_nothing(ears):
    chance = np.random.default_rng(2)
    bang = chance.normal(0, 0.5, RATE // 2) * np.exp(-np.arange(RATE // 2) / 2000)
    frames = scene(1, bang, 1, chance.uniform(-1, 1, RATE), 1, clip("lea")[::-1], 1)
    frames[:10], frames[10] = 0, np.nan
    assert not [meaning for meaning in meanings(listen(ears, frames)) if meaning[0] != "bare_names"]


def test_the_command_scores_a_recording(whisper_folder, tmp_path):
    flags = ["--engine", "whisper", "--game", "trou", "--players", "Léa,Hugo", "--set", "trou.pace=manual", "--no-web"]
    lines = [f"@{CLIPS / name}.ogg" for name in ("start", "talk-negation", "lea")]
    reports = json_lines(run("play", "--text", "--json", "--data-dir", tmp_path, *flags, lines=lines))
    assert [report["intent"] for report in reports] == [None, "start", None, "penalty"]
    assert reports[-1]["state"]["scores"] == {"Léa": 1, "Hugo": 0}


def test_kartatrou_to_its_end_from_recordings(loaded, french, tmp_path):
    steps = ["start", "pile", "guess", "holes", "value", "answer", "pile", "pile", "pile"]
    lines = [line for step in steps for line in (f"@{french.folder / 'demo' / step}.ogg", "+2")]
    flags = ["--text", "--json", "--no-web", "--engine", loaded.engine, "--data-dir", tmp_path]
    state = json_lines(run(*flags, "--game", "kartatrou", "--players", "Léa,Hugo", lines=lines))[-1]["state"]
    assert (state["scores"], state["over"], state["winners"]) == ({"Léa": 30, "Hugo": 10}, True, ["Léa"])
    assert state["guess"] == {"guesser": "Hugo", "holder": "Léa", "verdict": "right"}
