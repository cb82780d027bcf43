import hashlib
import io
import random
import re
import shutil
import socket
import zipfile
from contextlib import suppress
from types import SimpleNamespace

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


BULK = random.Random(0).randbytes(2**20)
FILES = {
    "tiny.zip": zipped({"tiny/am/final.mdl": b"acoustics", "tiny/graph/HCLr.fst": b"graph" * 99, "tiny/bulk": BULK}),
    "voice.onnx": BULK,
    "voice.onnx.json": b'{"audio": {}}',
}


def store(folder, *addresses, timeout=20):
    def digests(*names):
        return {name: hashlib.sha256(FILES[name]).hexdigest() for name in names}

    catalogue = built_in_catalogue() | {
        "vosk": {"fr": Model("tiny", digests("tiny.zip"))},
        "piper": {"fr": Model("voice", digests("voice.onnx.json", "voice.onnx"), "some/voices")},
    }
    urls = [address + "/{language}/{name}.zip" for address in addresses]
    return ModelStore(ModelSettings(str(folder), urls, addresses[0], timeout), catalogue)


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The pauses between attempts are noted instead of taken."""
    pauses = []
    monkeypatch.setattr("urllib3.util.retry.time", SimpleNamespace(sleep=pauses.append))
    return pauses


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
    ("fault", "cause"),
    [
        ("refuse", "403"),
        ("busy", "503"),
        ("hang", "in time"),
        ("drop", "broke off"),
        ("corrupt", "SHA-256"),
        ("sign-in", "sign in"),
    ],
)
def test_a_failed_download_leaves_nothing_and_says_what_to_do(tmp_path, kind, fault, cause):
    with (
        serving(FILES, fault) as (address, _),
        pytest.raises(AudioError, match=f"{cause}.*by hand.*{tmp_path}") as error,
    ):
        store(tmp_path, address, timeout=0.1 if fault == "hang" else 20).ensure(kind, "fr")
    assert "\n" not in str(error.value)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("resumes", [True, False])
def test_a_download_outlasts_stalls_cuts_and_outages(tmp_path, resumes, capsys):
    faults = ["cut 0.3", "drop", "busy", "hang", "cut 0.6", "stall 0.9"]
    with serving(FILES, first=faults, resumes=resumes) as (address, asked):
        assert (store(tmp_path, address, timeout=0.25).ensure("vosk", "fr") / "bulk").read_bytes() == BULK
    assert int(asked[-1].split()[-1]) > 0.85 * len(BULK)
    assert re.search(r"stalled at 8\d%; trying again", capsys.readouterr().err)
    assert [path.name for path in tmp_path.iterdir()] == ["tiny"]


def test_it_waits_a_minute_for_a_server_that_has_gone_and_a_later_run_goes_on_from_there(tmp_path, pauses):
    cause = r"broke off at 8\d%\. `troubadour models download` goes on"
    with serving(FILES, "drop", first=[None, "cut 0.9"]) as (address, _), pytest.raises(AudioError, match=cause):
        store(tmp_path, address, timeout=5).ensure("piper", "fr")
    assert 60 <= sum(pauses) < 120
    with serving(FILES) as (address, asked):
        assert store(tmp_path, address).find("piper", "fr") is None
        assert store(tmp_path, address).ensure("piper", "fr").read_bytes() == BULK
    (request,) = asked
    assert int(request.split()[-1]) > 0.85 * len(BULK)


def test_a_server_that_is_not_there_is_given_up_at_once(tmp_path, pauses):
    with absent() as nowhere, pytest.raises(AudioError, match="Connection refused"):
        store(tmp_path, nowhere).ensure("vosk", "fr")
    assert pauses == []


def test_a_fall_back_that_fails_too_names_its_own_cause(tmp_path):
    with serving({}) as (address, _), absent() as nowhere:
        try:
            store(tmp_path, address).ensure("vosk", "fr")
        except AudioError:
            with pytest.raises(AudioError, match="Connection refused"):
                store(tmp_path, nowhere).ensure("piper", "fr")
        else:
            pytest.fail("The first download was meant to fail")


def test_a_name_that_cannot_be_looked_up_points_at_the_network(tmp_path, monkeypatch):
    def no_network(*_):
        raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")

    with absent() as nowhere:
        monkeypatch.setattr(socket, "getaddrinfo", no_network)
        with pytest.raises(AudioError, match="is the network up"):
            store(tmp_path, nowhere).ensure("vosk", "fr")


@pytest.mark.parametrize("kept", [b"\0" * 5000, BULK * 2], ids=["damaged", "too long"])
def test_a_kept_part_that_is_wrong_is_fetched_again(tmp_path, kept):
    (tmp_path / ".tiny.download").mkdir()
    (tmp_path / ".tiny.download/tiny.zip").write_bytes(kept)
    with serving(FILES) as (address, _):
        assert (store(tmp_path, address).ensure("vosk", "fr") / "bulk").read_bytes() == BULK


@pytest.mark.parametrize("seed", range(10))
def test_any_run_of_faults_gives_the_whole_file_in_the_end(tmp_path, seed):
    dice = random.Random(seed)
    faults = [dice.choice(["drop", "busy", "corrupt", "sign-in", *[f"cut {dice.random()}"] * 4]) for _ in range(12)]
    with serving(FILES, first=faults, resumes=seed % 2) as (address, _):
        models = store(tmp_path, address)
        for _ in faults:
            with suppress(AudioError):
                models.ensure("vosk", "fr")
        assert (models.ensure("vosk", "fr") / "bulk").read_bytes() == BULK


@pytest.mark.model
def test_the_command_tries_vosk_again_though_whisper_is_on_disk(tmp_path, whisper_folder):
    (tmp_path / whisper_folder.name).symlink_to(whisper_folder)
    with serving({}) as (address, asked):
        settings = [f"models.folder={tmp_path}", f"models.vosk_urls=[{address}/x.zip]", "voice.engine=system"]
        result = run("models", "download", *(f"--set={one}" for one in [*settings, f"models.hub_url={address}"]))
    assert (result.returncode, [path for path in asked if "parakeet" not in path]) == (0, ["/x.zip"])
    assert "answered 404" in result.stderr.decode()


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


@pytest.mark.model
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


@pytest.mark.model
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


@pytest.mark.model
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
