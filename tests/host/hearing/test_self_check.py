import shutil

import msgspec
import pytest
from msgspec.structs import replace

from grammars.language import HOME, Language, language_codes
from grammars.parsing.grammar import grammar_for
from grammars.templates.files import read_file
from host.hearing import self_check
from host.hearing.engines import prepare_engine
from host.hearing.self_check import Result, Trial, best_trial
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


def remember(result, folder, language):
    record = self_check._record(store_at(folder).find("vosk", "fr"), language)
    record.parent.mkdir(parents=True)
    record.write_bytes(msgspec.json.encode(result))


@pytest.mark.model
def test_a_french_model_is_accepted_once_and_for_all(vosk_models, prepare, french, capsys, monkeypatch):
    assert prepare(vosk_models).engine == "vosk"
    assert not capsys.readouterr().err
    trial = self_check.remembered(store_at(vosk_models).find("vosk", "fr"), french).trial
    assert (trial.calls, trial.near_misses, trial.fault) == (10, 10, None)

    monkeypatch.setattr(self_check, "_RUNNER", "no_such_module")
    assert prepare(vosk_models).engine == "vosk"
    assert not capsys.readouterr().err


@pytest.mark.model
def test_a_model_that_cannot_hear_french_gives_way_to_whisper_in_one_line(whisper_folder, impostor, prepare, capsys):
    assert prepare(impostor).engine == "vosk"
    (line,) = capsys.readouterr().err.splitlines()
    assert "for want of Whisper" in line

    (impostor / whisper_folder.name).symlink_to(whisper_folder)
    assert prepare(impostor).engine == "whisper"
    (line,) = capsys.readouterr().err.splitlines()
    assert "Whisper instead of Vosk" in line
    assert "“pénalité”" in line

    assert prepare(impostor, "engine=vosk").engine == "vosk"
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


@pytest.mark.model
def test_the_tolerance_that_it_found_is_used_unless_the_user_set_one(vosk_models, prepare, french):
    remember(Result([], Trial(0.1, 10, 9, 10, 0)), vosk_models, french)
    assert prepare(vosk_models).tolerance == prepare(vosk_models, "engine=vosk").tolerance == 0.1
    assert prepare(vosk_models, "hearing.vosk_tolerance=0.25").tolerance == 0.25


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
    ("by_tolerance", "chosen", "fault"),
    [
        ({0.25: (9, 0)}, 0.25, None),
        ({0.25: (7, 0), 0.35: (8, 0), 0.45: (9, 0)}, 0.25, None),
        ({0.25: (4, 0), 0.35: (9, 0), 0.45: (10, 2)}, 0.35, None),
        ({0.25: (10, 5), 0.18: (9, 1), 0.1: (6, 0)}, 0.18, None),
        ({0.25: (2, 0), 0.35: (3, 0), 0.45: (4, 0)}, 0.45, "caught only 4"),
        ({0.25: (10, 8), 0.18: (10, 7), 0.1: (10, 5)}, 0.1, "took 5"),
    ],
)
def test_the_tolerance_moves_only_for_a_clear_gain(by_tolerance, chosen, fault):
    def run(tolerance):
        caught, scored = by_tolerance[tolerance]
        return Trial(tolerance, 10, caught, 10, scored)

    trial = best_trial(0.25, run)
    assert trial.tolerance == chosen
    assert fault in trial.fault if fault else trial.fault is None


@pytest.mark.parametrize("code", language_codes())
def test_typed_the_calls_are_calls_and_the_near_misses_are_not(code):
    language = Language(code)
    clips = read_file(self_check.clips_file(language), Clips)
    grammar = grammar_for(language, clips.game, clips.players)
    for clip in clips.calls + clips.near_misses:
        assert self_check.clips_file(language).with_name(clip.clip).is_file()
        sure = [reading.intent for reading in grammar.read(clip.says).readings if not reading.unsure]
        assert ("penalty" in sure) == (clip in clips.calls), clip.says
