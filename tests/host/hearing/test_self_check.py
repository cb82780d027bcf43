import shutil

import msgspec
import pytest
from msgspec.structs import replace

from grammars.language import HOME, Language, language_codes
from grammars.parsing.grammar import grammar_for
from grammars.templates.files import read_file
from host.hearing import self_check
from host.hearing.engines import prepare_engine
from host.hearing.self_check import Result
from host.hearing.self_check_run import Clips
from host.settings import load_settings
from testkit.model_server import absent
from testkit.models import install_as_french_vosk, store_at


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def prepare(french):
    """Prepares the engine with no server in reach."""
    with absent() as nowhere:
        offline = [f"models.vosk_urls=[{nowhere}/x.zip]", f"models.hub_url={nowhere}"]
        yield lambda folder, *more: prepare_engine(
            load_settings(None, [f"models.folder={folder}", *offline, *more]), french
        )


@pytest.fixture
def impostor(korean_models, tmp_path):
    return install_as_french_vosk(korean_models / "vosk-model-ko", tmp_path / "models")


@pytest.mark.model
def test_a_french_model_is_accepted_once_and_for_all(vosk_models, prepare, french, capsys, monkeypatch):
    assert prepare(vosk_models)[0] == "vosk"
    assert not capsys.readouterr().err

    monkeypatch.setattr(self_check, "_RUNNER", "no_such_module")
    result = self_check.check(store_at(vosk_models).find("vosk", "fr"), french)
    assert (result.calls, result.near_misses, result.fault) == (10, 10, None)
    assert prepare(vosk_models)[0] == "vosk"
    assert not capsys.readouterr().err


@pytest.mark.model
def test_a_model_that_cannot_hear_french_gives_way_to_whisper_in_one_line(whisper_folder, impostor, prepare, capsys):
    assert prepare(impostor)[0] == "vosk"
    (line,) = capsys.readouterr().err.splitlines()
    assert "for want of Whisper" in line

    (impostor / whisper_folder.name).symlink_to(whisper_folder)
    assert prepare(impostor)[0] == "whisper"
    (line,) = capsys.readouterr().err.splitlines()
    assert "Whisper instead of Vosk" in line
    assert "“pénalité”" in line

    assert prepare(impostor, "engine=vosk")[0] == "vosk"
    assert not capsys.readouterr().err


@pytest.mark.model
def test_a_model_that_knows_the_words_and_misses_the_calls_is_too_deaf(vosk_models, tmp_path):
    language = Language("fr", shutil.copytree(HOME / "fr", tmp_path / "fr"))
    path = self_check.clips_file(language)
    clips = read_file(path, Clips)
    talk_for_a_call = replace(clips.calls[0], clip="talk-7.ogg")
    path.write_bytes(msgspec.yaml.encode(replace(clips, calls=[talk_for_a_call], near_misses=[])))
    result = self_check.check(store_at(vosk_models).find("vosk", "fr"), language)
    assert "caught only 0 of 1" in result.fault


def test_another_model_or_another_spelling_is_checked_again(tmp_path):
    folder, weights = shutil.copytree(HOME / "fr", tmp_path / "fr"), tmp_path / "model/am/final.mdl"
    language, records = Language("fr", folder), set()
    weights.parent.mkdir(parents=True)
    for changed in (weights, weights, folder / "words.yaml"):
        with changed.open("a") as file:
            file.write("# More\n")
        records.add(self_check._record(tmp_path / "model", language))
    assert len(records) == 3
    assert self_check._record(tmp_path / "model", language) in records


@pytest.mark.parametrize(
    ("caught", "in_noise", "scored", "fault"),
    [
        (5, 3, 3, None),
        (4, 4, 0, "it caught only 4 of 10 calls"),
        (10, 2, 0, "it caught only 2 of 10 calls in noise"),
        (10, 10, 4, "it took 4 of 10 near misses for calls"),
    ],
)
def test_only_a_clear_failure_counts(caught, in_noise, scored, fault):
    assert Result([], 10, caught, in_noise, 10, scored).fault == fault


@pytest.mark.parametrize("code", language_codes())
def test_typed_the_calls_are_calls_and_the_near_misses_are_not(code):
    language = Language(code)
    clips = read_file(self_check.clips_file(language), Clips)
    grammar = grammar_for(language, clips.game, clips.players)
    for clip in clips.calls + clips.near_misses:
        assert self_check.clips_file(language).with_name(clip.clip).is_file()
        sure = [reading.intent for reading in grammar.read(clip.says).readings if not reading.unsure]
        assert ("penalty" in sure) == (clip in clips.calls), clip.says
