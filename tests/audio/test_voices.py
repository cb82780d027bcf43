import os
import signal
import socket
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from audio.errors import AudioError
from audio.models import ModelStore
from audio.settings import ModelSettings, VoiceSettings
from audio.sound import VOICE_RATE
from audio.voices.cache import forget_rendered_speech
from audio.voices.choice import system_engine
from audio.voices.process import EngineProcess
from audio.voices.voice import Voice, render_ahead, sentences

SYSTEM = VoiceSettings("system", 1.0)
USERS_MODELS = ModelSettings(str(ModelStore(ModelSettings(None, [], None, 5)).folder), [], None, 20)


@pytest.fixture(autouse=True)
def speech_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/troubadour/speech"


@pytest.fixture
def no_models(tmp_path):
    """An empty folder, and a hub that refuses every connection."""
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        yield ModelSettings(str(tmp_path / "models"), [], f"http://127.0.0.1:{refusing.getsockname()[1]}", 2)


@pytest.fixture(scope="module")
def voice():
    with closing(Voice(SYSTEM, USERS_MODELS, "fr")) as voice:
        yield voice


def seconds(sound):
    return len(sound) / VOICE_RATE


def test_a_line_has_no_silence_at_its_ends(voice):
    sound = voice.render("Léa en a une.")
    assert 0.4 < seconds(sound) < 2
    assert np.abs(sound[: VOICE_RATE // 50]).max() > 0.005
    assert np.abs(sound[-VOICE_RATE // 20 :]).max() > 0.005


def test_each_language_has_its_own_voice(voice, no_models):
    with closing(Voice(SYSTEM, no_models, "en")) as english:
        # « quatre-vingt-dix-sept » against "ninety-seven"
        assert abs(seconds(voice.render("97 97 97")) - seconds(english.render("97 97 97"))) > 0.1


def test_a_language_without_a_voice_is_named(no_models):
    with closing(Voice(SYSTEM, no_models, "zz")) as voice, pytest.raises(AudioError, match="language zz"):
        voice.render("Bonjour")


def test_speed_is_part_of_the_cache_key(no_models):
    with closing(Voice(SYSTEM, no_models, "fr")) as voice:
        usual = voice.render("Pas le trou de nez !")
    with closing(Voice(VoiceSettings("system", 1.6), no_models, "fr")) as quick:
        assert seconds(quick.render("Pas le trou de nez !")) < 0.8 * seconds(usual)


@pytest.mark.parametrize("text", ["", "  ", "…", "?!", "\0"])
def test_nothing_to_pronounce_is_no_sound(voice, text):
    assert len(voice.render(text)) == 0


@pytest.mark.parametrize("text", ["<b>Léa</b> en a une", "=1+1", "[[Zoé", "a\0b", "민수", "é" * 1000, "\udce9a"])
def test_any_name_is_spoken(voice, text):
    assert seconds(voice.render(text)) > 0.1


def test_sentences():
    assert sentences("Léa gagne ! Dites « on y va ! » ou « pause ». Prêts ?") == [
        "Léa gagne !",
        "Dites « on y va ! » ou « pause ».",
        "Prêts ?",
    ]


def test_no_line_in_a_long_run_is_empty_or_someone_elses():
    with closing(system_engine("fr", 1).process) as engine:
        lengths = [len(engine.synthesise(text)) for text in ["Oui.", "Hugo en a quatre-vingt-trois."] * 20]
    assert min(lengths) > 10_000
    assert max(lengths[::2]) < min(lengths[1::2])


@pytest.mark.parametrize("fault", [signal.SIGSTOP, signal.SIGKILL])
def test_an_engine_that_hangs_or_dies_at_the_second_line_is_started_again(fault):
    with closing(EngineProcess([sys.executable, "-m", "audio.voices.system", "fr", "1"], time_limit=0.3)) as engine:
        first = engine.synthesise("Le pouce !")
        os.kill(engine.start().process.pid, fault)
        assert len(engine.synthesise("Le pouce !")) == pytest.approx(len(first), rel=0.01)


def test_the_order_that_sets_the_speed_is_never_cancelled():
    """pyttsx3 cancels the orders that eSpeak NG has not yet carried out. Here a long one keeps the speed waiting."""
    slow = """
import os, sys
from audio.native import start_pyttsx3
from audio.voices import process, system
engine = start_pyttsx3()
espeak = sys.modules["pyttsx3.drivers._espeak"]
set_parameter = espeak.SetParameter
def late(*order):
    espeak.Synth(b"a b c d e f g h " * 30)
    set_parameter(*order)
espeak.SetParameter = late
espeak.Cancel = lambda: os._exit(1)
process.serve(lambda: system.load("fr", 1))
"""
    with closing(EngineProcess([sys.executable, "-c", slow], time_limit=20)) as engine:
        first, second = (len(engine.synthesise("Le pouce !")) for _ in range(2))
    assert first == pytest.approx(second, rel=0.01)


def test_an_empty_file_is_asked_for_again(tmp_path):
    empty_once = f"""
import os
from audio.voices import process, system
speak = system.load("fr", 1)
def flaky(text):
    if os.path.exists({str(tmp_path / "failed")!r}):
        return speak(text)
    os.mkdir({str(tmp_path / "failed")!r})
    return b""
process.serve(lambda: flaky)
"""
    with closing(EngineProcess([sys.executable, "-c", empty_once], time_limit=20)) as engine:
        assert len(engine.synthesise("Le pouce !")) > 10_000
    assert (tmp_path / "failed").exists()


def test_lines_rendered_ahead_need_no_engine_until_forgotten(no_models, speech_folder, monkeypatch):
    render_ahead(SYSTEM, no_models, "fr", ["Léa en a une. Hugo en a deux.", "Le pouce !"])
    monkeypatch.setattr(sys, "executable", "/nowhere/python")
    with closing(Voice(SYSTEM, no_models, "fr")) as voice:
        assert seconds(voice.render("Le pouce ! Léa en a une.")) > 1
        forget_rendered_speech()
        assert list(speech_folder.iterdir()) == []
        with pytest.raises(AudioError):
            voice.render("Le pouce !")


def test_auto_falls_back_and_tries_the_network_only_once(no_models, caplog, monkeypatch):
    pytest.importorskip("piper")
    with closing(Voice(VoiceSettings("auto", 1), no_models, "fr")) as voice:
        assert seconds(voice.render("Bonjour !")) > 0.2
        assert voice.name == "system fr"
    monkeypatch.setattr(ModelStore, "ensure", lambda *_: pytest.fail("It tried to download again"))
    with closing(Voice(VoiceSettings("auto", 1), no_models, "fr")) as voice:
        assert voice.name == "system fr"
    assert caplog.text.count("troubadour models") == 1


def test_asking_for_piper_is_an_error_without_it(no_models):
    with (
        closing(Voice(VoiceSettings("piper", 1), no_models, "fr")) as voice,
        pytest.raises(AudioError, match=r"iper|siwis"),
    ):
        voice.render("Bonjour !")


@pytest.mark.model
def test_auto_falls_back_when_piper_cannot_load(no_models, tmp_path, caplog, monkeypatch):
    pytest.importorskip("piper")
    monkeypatch.setattr(ModelStore, "find", lambda *_: Path(tmp_path, "gone.onnx"))
    with closing(Voice(VoiceSettings("auto", 1), no_models, "fr")) as voice:
        assert seconds(voice.render("Bonjour !")) > 0.2
    assert "Piper failed" in caplog.text


@pytest.mark.model
def test_piper_speaks_english():
    pytest.importorskip("piper")
    try:
        ModelStore(USERS_MODELS).ensure("piper", "en")
    except AudioError as error:
        pytest.skip(str(error))
    with closing(Voice(VoiceSettings("auto", 1), USERS_MODELS, "en")) as voice:
        sound = voice.render("Hugo has two penalties.")
        assert voice.name.startswith("piper en")
    assert 0.8 < seconds(sound) < 3
    assert np.abs(sound).max() == pytest.approx(0.9, abs=0.01)
