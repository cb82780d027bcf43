import hashlib
import io
import shutil
import zipfile

import pytest

from audio import native
from audio.errors import AudioError
from audio.models import ModelStore
from audio.models.catalogue import Model, built_in_catalogue
from audio.settings import ModelSettings
from grammars.language import language_codes
from host.hearing.engines import choose_engine
from testkit.model_server import absent, serving
from testkit.table import run


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


FILES = {
    "tiny.zip": zipped({"tiny/am/final.mdl": b"acoustics", "tiny/graph/HCLr.fst": b"graph" * 99}),
    "voice.onnx": b"weights" * 99,
    "voice.onnx.json": b'{"audio": {}}',
}


def store(folder, *addresses):
    def digests(*names):
        return {name: hashlib.sha256(FILES[name]).hexdigest() for name in names}

    catalogue = built_in_catalogue() | {
        "vosk": {"fr": Model("tiny", digests("tiny.zip"))},
        "piper": {"fr": Model("voice", digests("voice.onnx.json", "voice.onnx"), "some/voices")},
    }
    urls = [address + "/{language}/{name}.zip" for address in addresses]
    return ModelStore(ModelSettings(str(folder), urls, addresses[0], timeout=0.3), catalogue)


def test_every_language_has_a_vosk_model_and_a_voice():
    assert set(language_codes()) <= set(built_in_catalogue()["vosk"]) & set(built_in_catalogue()["piper"])


def test_a_model_is_downloaded_once_with_a_bar_on_standard_error(tmp_path, capsys):
    with serving(FILES) as (address, asked):
        models = store(tmp_path, address)
        assert models.find("vosk", "fr") is None
        folder = models.ensure("vosk", "fr")
        assert models.ensure("vosk", "fr") == models.find("vosk", "fr") == folder
    assert asked == ["/fr/tiny.zip"]
    assert (folder / "am/final.mdl").read_bytes() == b"acoustics"
    assert [path.name for path in tmp_path.iterdir()] == ["tiny"]
    printed = capsys.readouterr()
    assert "100%" in printed.err
    assert not printed.out


def test_a_voice_is_its_onnx_file_with_its_settings_beside_it(tmp_path):
    with serving(FILES) as (address, _):
        voice = store(tmp_path, address).ensure("piper", "fr")
    assert voice.read_bytes() == FILES["voice.onnx"]
    assert voice.with_suffix(".onnx.json").read_bytes() == FILES["voice.onnx.json"]


@pytest.mark.parametrize("kind", ["vosk", "piper"])
@pytest.mark.parametrize(
    ("fault", "cause"), [("refuse", "403"), ("hang", "in time"), ("truncate", "broke off"), ("corrupt", "SHA-256")]
)
def test_a_failed_download_leaves_nothing_and_says_what_to_do(tmp_path, kind, fault, cause):
    with (
        serving(FILES, fault) as (address, _),
        pytest.raises(AudioError, match=f"{cause}.*by hand.*{tmp_path}") as error,
    ):
        store(tmp_path, address).ensure(kind, "fr")
    assert "\n" not in str(error.value)
    assert not list(tmp_path.iterdir())


def test_the_next_address_is_tried(tmp_path):
    with absent() as nowhere, serving(FILES, "corrupt") as (bad, _), serving(FILES) as (good, _):
        assert store(tmp_path, nowhere, bad, good).ensure("vosk", "fr").is_dir()


@pytest.mark.parametrize("damaged", [b"graph", b"hparg" * 99, None], ids=["truncated", "altered", "deleted"])
def test_damage_is_caught_and_mended(tmp_path, damaged):
    with serving(FILES) as (address, _):
        models = store(tmp_path, address)
        graph = models.ensure("vosk", "fr") / "graph/HCLr.fst"
        graph.write_bytes(damaged) if damaged else graph.unlink()
        assert models.find("vosk", "fr") is None
        with pytest.raises(AudioError, match=r"HCLr\.fst is damaged"):
            models.verify("vosk", "fr")
        models.ensure("vosk", "fr")
    assert graph.read_bytes() == b"graph" * 99


def test_what_a_power_cut_left_is_cleared(tmp_path):
    (tmp_path / ".tiny.partial/ready").mkdir(parents=True)
    with serving(FILES) as (address, _):
        store(tmp_path, address).ensure("vosk", "fr")
    assert [path.name for path in tmp_path.iterdir()] == ["tiny"]


def test_a_voice_placed_by_hand_works_unless_it_is_another_file(tmp_path):
    (tmp_path / "voice").mkdir()
    (tmp_path / "voice/voice.onnx.json").write_bytes(FILES["voice.onnx.json"])
    (tmp_path / "voice/voice.onnx").write_bytes(FILES["voice.onnx"][:50])
    with absent() as nowhere:
        assert store(tmp_path, nowhere).find("piper", "fr") is None
        (tmp_path / "voice/voice.onnx").write_bytes(FILES["voice.onnx"])
        assert store(tmp_path, nowhere).ensure("piper", "fr") == tmp_path / "voice/voice.onnx"


def test_a_vosk_zip_placed_by_hand_works_and_a_truncated_folder_is_never_loaded(tmp_path, korean_models):
    with zipfile.ZipFile(tmp_path / "tiny.zip", "w") as archive:
        for file in (korean_models / "vosk-model-ko").rglob("*"):
            archive.write(file, file.relative_to(korean_models))
    with absent() as nowhere:
        models = store(tmp_path, nowhere)
        folder = models.ensure("vosk", "fr")
        assert (folder / "conf/mfcc.conf").is_file()

        (tmp_path / "tiny.zip").unlink()
        (folder / "checksums.json").unlink()
        with (folder / "graph/HCLr.fst").open("r+b") as graph:
            graph.truncate(1000)
        with pytest.raises(AudioError, match="Vosk cannot load it"):
            models.ensure("vosk", "fr")
    shutil.rmtree(folder)


def test_auto_downloads_vosk_first(tmp_path):
    with serving(FILES) as (address, _):
        assert choose_engine("auto", store(tmp_path, address), "fr") == ("vosk", tmp_path / "tiny")


def test_auto_takes_whisper_from_the_disk_without_the_network(tmp_path, whisper_folder):
    (tmp_path / whisper_folder.name).symlink_to(whisper_folder)
    with serving(FILES) as (address, asked):
        assert choose_engine("auto", store(tmp_path, address), "fr")[0] == "whisper"
    assert not asked


def test_auto_says_why_it_turns_to_whisper(tmp_path, capsys):
    with serving({}) as (address, asked), pytest.raises(AudioError, match="whisper-base"):
        choose_engine("auto", store(tmp_path, address), "fr")
    assert asked == ["/fr/tiny.zip", "/openai/whisper-base/resolve/main/config.json"]
    assert "Whisper instead of Vosk. Could not download tiny" in capsys.readouterr().err


def test_a_missing_libatomic_is_named_before_any_download(tmp_path, monkeypatch):
    def fail(name):
        raise OSError("cannot load library 'libvosk.so': libatomic.so.1: cannot open shared object file")

    monkeypatch.setattr(native, "import_module", fail)
    with serving(FILES) as (address, asked), pytest.raises(AudioError, match="apt-get install libatomic1"):
        choose_engine("vosk", store(tmp_path, address), "fr")
    assert not asked


def test_the_command_lists_verifies_and_reports_a_failed_download(tmp_path, whisper_folder):
    (tmp_path / whisper_folder.name).symlink_to(whisper_folder)
    with absent() as nowhere:
        flags = ["--set", f"models.folder={tmp_path}", "--set", f"models.vosk_urls=[{nowhere}/x.zip]"]
        rows = [row.split() for row in run("models", *flags).stdout.decode().splitlines()]
        assert ["whisper", "whisper-base", "verified"] in rows
        assert ["vosk", "vosk-model-small-fr-0.22", "missing"] in rows
        assert run("models", "verify", "vosk", *flags).returncode == 1
        failed = run("models", "download", "vosk", *flags)
    assert failed.returncode == 1
    assert failed.stderr.decode().count("\n") == 1
    assert "by hand" in failed.stderr.decode()
