"""Real libvosk, with the Korean model and a tiny language: from sound to a changed score."""

import threading

import numpy as np
import pytest

from audio.recognizers import Expectation
from audio.recognizers.vosk import VoskRecognizer
from audio.speech.segmenter import FRAME_SECONDS
from grammars.parsing.grammar import grammar_for
from host.drivers.virtual import VirtualDriver
from host.events import Listening
from host.hearing import Ears
from host.hearing.decoder import Decoder
from host.party import Party
from host.session.loop import Loop, Opening
from host.settings import load_settings
from host.storage.store import Store
from testkit import korean
from testkit.korean import NO, PENALTY, PLAYERS, START, UNDO, say
from testkit.sounds import listen, penalised, scene


@pytest.fixture(scope="module")
def settings(korean_models):
    return load_settings(None, [f"models.folder={korean_models}", "trou.pace=manual"], {"engine": "vosk"})


@pytest.fixture(scope="module")
def loaded(settings, korean_language):
    return Ears(settings, korean_language)


@pytest.fixture
def ears(loaded, korean_language):
    loaded.expect(Listening(grammar_for(korean_language, "trou", PLAYERS)))
    return loaded


def call(player):
    return say(f"{player} {PENALTY}")


def test_sound_changes_the_score(settings, korean_language, tmp_path):
    with Store(tmp_path, 7) as store:
        party = Party(korean_language, settings.games, store.memory)
        driver = VirtualDriver(Loop(party, store, Opening("trou", list(PLAYERS))), settings)
        driver.start()
        driver.play(scene(1, say(START), 1, call(PLAYERS[0]), 1, call(PLAYERS[1]), 1, call(PLAYERS[2]), 1))
        assert driver.ears.engine == "vosk"
        assert list(party.view()["scores"].values()) == [1, 1, 1]
        driver.play(scene(1, say(UNDO), 1))
        assert list(party.view()["scores"].values()) == [1, 1, 0]


@pytest.mark.parametrize("talk", [f"민수 {PENALTY} {NO}", "오늘 날씨 정말 좋아요", "민수 여덟", "미나 여섯 여덟"])
def test_talk_that_a_grammar_forces_onto_a_call_yields_nothing(ears, talk):
    assert not penalised(listen(ears, scene(0.5, say(talk), 1)))


def test_names_beyond_ascii_are_known_and_unknown_ones_are_named(ears, korean_language, capsys):
    assert all(ears.can_hear(name) for name in PLAYERS)
    assert not ears.can_hear("Maëlwenn")
    ears.expect(Listening(grammar_for(korean_language, "trou", (PLAYERS[0], "Maëlwenn"))))
    assert penalised(listen(ears, scene(0.5, call(PLAYERS[0]), 1))) == [PLAYERS[0]]
    assert "Maëlwenn" in capsys.readouterr().err


def test_a_new_name_is_heard_without_the_grammar(ears, korean_language):
    ears.expect(Listening(grammar_for(korean_language, "trou", ()), new_name=True))
    [heard] = listen(ears, scene(0.5, say(PLAYERS[1]), 1))
    [name] = heard.readings[0].texts("name")
    assert name[0] == PLAYERS[1][0]  # With every word of the model to choose from, it may misspell the rest.


def test_a_phrase_with_an_unknown_word_is_left_out_whole_unless_respelt(korean_models):
    recognizer, sound = (
        VoskRecognizer(korean_models / "vosk-model-ko", {"fine": [PENALTY]}),
        scene(0.3, call("민수"), 0.3),
    )
    recognizer.expect(Expectation("", lambda: ["민수 zzzz"], []))
    assert recognizer.transcribe(sound.ravel()).text == ""
    recognizer.expect(Expectation("", lambda: ["민수 Fine"], []))
    assert recognizer.transcribe(sound.ravel()).text == f"민수 {PENALTY}"


def test_the_game_and_the_language_may_change_in_mid_utterance(settings, korean_models, tmp_path):
    first, other = korean.language(tmp_path / "first"), korean.language(tmp_path / "other")
    other.code = "ko+f3"  # To the ears another language, whose model must be loaded.
    for name in ("vosk-model-ko", "vosk-model-ko+f3"):
        (tmp_path / name).symlink_to(korean_models / "vosk-model-ko")
    ears = Ears(load_settings(None, [f"models.folder={tmp_path}"], {"engine": "vosk"}), first)
    changes = {
        0: grammar_for(first, None, ()),
        20: grammar_for(first, "trou", PLAYERS[1:]),
        30: grammar_for(other, "trou", PLAYERS),
    }
    heard = []
    for index, frame in enumerate(scene(0.5, call(PLAYERS[0]), 1)):
        if index in changes:
            ears.expect(Listening(changes[index]))
        heard += ears.feed(frame, index * FRAME_SECONDS)
    assert penalised(heard) == [PLAYERS[0]]


def test_when_decoding_stalls_nothing_piles_up_and_nothing_stale_fires(settings, korean_language, monkeypatch):
    released, decoded, decode = threading.Event(), [], Decoder.decode

    def stalled(*arguments):
        released.wait()
        decoded.append(arguments)
        return decode(*arguments)

    monkeypatch.setattr(Decoder, "decode", stalled)
    ears = Ears(settings, korean_language, live=True)
    ears.expect(Listening(grammar_for(korean_language, "trou", PLAYERS)))
    frames = np.concatenate([*[scene(0.6, call(PLAYERS[0]))] * 10, scene(2.1)])
    try:
        heard = [one for index, frame in enumerate(frames) for one in ears.feed(frame, index * FRAME_SECONDS)]
        assert ears.busy_since is None
    finally:
        released.set()
    heard += ears.flush(len(frames) * FRAME_SECONDS)
    assert [one.text for one in heard] == [None] * 10
    assert penalised(listen(ears, scene(0.5, call(PLAYERS[1]), 0.5))) == [PLAYERS[1]]
    assert len(decoded) <= 3
    ears.close()


def test_a_speaker_may_go_on_from_the_first_word_until_a_pause_has_passed(ears):
    heard, open_at = [], []
    for index, frame in enumerate(scene(1, call(PLAYERS[0]), 1.5)):
        heard += ears.feed(frame, index * FRAME_SECONDS)
        open_at += [index] * ears.may_go_on(index * FRAME_SECONDS)
    ears.flush(10)
    [told] = heard
    assert open_at == list(range(open_at[0], open_at[-1] + 1))
    assert open_at[0] * FRAME_SECONDS == pytest.approx(told.began)
    assert open_at[-1] * FRAME_SECONDS == pytest.approx(told.ended + 0.5, abs=FRAME_SECONDS)


def test_it_is_busy_from_the_first_word_until_it_tells(ears):
    states = []
    for index, frame in enumerate(scene(1, call(PLAYERS[0]), 1.5)):
        told = ears.feed(frame, index * FRAME_SECONDS)
        states.append((ears.speaking, ears.busy_since, bool(told)))
    ears.flush(10)
    [end] = [index for index, (_, _, told) in enumerate(states) if told]
    assert states[25] == states[end + 1] == (False, None, False)
    assert states[45][0]
    assert states[45][1] == states[end - 1][1] == pytest.approx(1, abs=0.15)
