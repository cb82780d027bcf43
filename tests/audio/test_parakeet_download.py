"""Getting Parakeet, with a tiny model in its place on a server of our own."""

import argparse
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from audio.errors import AudioError
from audio.models import ModelStore, shortage, unpack
from audio.models.parakeet_conversion import convert
from audio.recognizers.parakeet import Parakeet
from host.cli import models as command
from host.cli.offer import Offer
from host.settings import load_settings
from testkit.model_server import serving
from testkit.tiny_parakeet import catalogue_with, published_files

FILES = published_files()
NAME = "parakeet-tdt-0.6b-v3"


@pytest.fixture
def machine(tmp_path, monkeypatch, request):
    """8 GB of memory and 20 of disk, with no model yet, and a server that has Parakeet alone."""
    sizes = SimpleNamespace(memory=8e9, free=20e9)
    monkeypatch.setattr(shortage, "total_memory", lambda: sizes.memory)
    monkeypatch.setattr(shortage, "shutil", SimpleNamespace(disk_usage=lambda _: sizes))
    monkeypatch.setattr("audio.models.store.built_in_catalogue", lambda: catalogue_with(FILES))
    monkeypatch.setattr(command, "prepare_engine", lambda *_: None)
    if "with_a_child" not in request.node.name:  # Starting Python takes longer than the rest of a test.
        monkeypatch.setattr(unpack, "_run_python", lambda _, __, *folders: convert(*map(type(tmp_path), folders)))
    with serving(FILES) as (address, sizes.asked):
        changes = {"models.folder": tmp_path / "models", "models.hub_url": address, "voice.engine": "system"}
        changes["models.vosk_urls"] = f"[{address}/vosk.zip]"
        sizes.settings = lambda *more: load_settings(assignments=[*(f"{k}={v}" for k, v in changes.items()), *more])
        sizes.store = ModelStore(sizes.settings().models)
        yield sizes


def download(machine, *kinds, engine="auto"):
    return command.run(argparse.Namespace(action="download", kinds=kinds), machine.settings(f"engine={engine}"))


def play(machine, *lines):
    """The lines that reach the party. Each is typed once the offer has done what it had to."""
    offer = Offer(machine.store, "fr")

    def keyboard():
        for line in lines:
            offer.worker.join()
            yield line
        offer.worker.join()

    return list(offer.among(keyboard()))


def test_it_is_converted_with_a_child_and_only_the_converted_model_is_left(machine, capsys):
    assert not machine.store.has("parakeet", "fr")
    assert download(machine, "parakeet") == 0
    assert "NVIDIA, CC BY 4.0" in capsys.readouterr().err
    assert machine.store.has("parakeet", "en")
    [folder] = machine.store.folder.iterdir()
    assert folder.name == NAME
    assert not {file.name for file in folder.iterdir()} & FILES.keys()
    assert "CC BY 4.0" in (folder / "CREDIT.txt").read_text()
    assert Parakeet(folder).hear(np.zeros(800, "f4")).transcripts()


@pytest.mark.parametrize(
    ("engine", "memory", "fetched"),
    [
        ("auto", 2.9e9, True),
        ("auto", 2e9, False),
        ("parakeet", 4e9, True),
        ("vosk", 8e9, False),
        ("whisper", 8e9, False),
    ],
)
def test_the_command_fetches_it_where_it_can_run_and_would_be_used(machine, engine, memory, fetched):
    machine.memory = memory
    if (engine, fetched) == ("auto", False):
        with pytest.raises(AudioError, match="whisper-base"):  # With no Vosk either, that is the last resort.
            download(machine)
    else:
        download(machine, engine=engine)
    assert machine.store.has("parakeet", "fr") == any("parakeet" in path for path in machine.asked) == fetched


@pytest.mark.parametrize(
    ("size", "line"), [("memory", "3 GB of memory.* has 2.0"), ("free", "3.2 GB of disk.* has 2.0")]
)
def test_too_little_room_gets_one_line_before_the_download(machine, size, line, capsys):
    setattr(machine, size, 2e9)
    with pytest.raises(AudioError, match=line):
        download(machine, "parakeet")
    assert not machine.asked
    assert not capsys.readouterr().err
    assert not machine.store.folder.exists()


def test_what_has_arrived_needs_no_more_disk(machine):
    machine.free = 2e9
    (downloads := machine.store.folder / f".{NAME}.download").mkdir(parents=True)
    with (downloads / "model.safetensors").open("wb") as sparse:
        sparse.truncate(2 * 10**9)
    assert machine.store.shortage("parakeet", "fr") is None


@pytest.mark.parametrize("lost", ["encoder.weights", "checksums.json"], ids=["damaged", "half converted"])
def test_a_model_that_is_not_whole_is_fetched_again(machine, lost):
    (machine.store.ensure("parakeet", "fr") / lost).unlink()
    assert machine.store.find("parakeet", "fr") is None
    assert machine.store.ensure("parakeet", "fr") == machine.store.find("parakeet", "fr")
    assert len(machine.asked) == 2 * len(FILES)


def test_a_conversion_that_fails_leaves_no_model_and_keeps_the_download(machine, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(unpack, "_run_python", lambda *_: "No space left on device")
        with pytest.raises(AudioError, match="No space left"):
            machine.store.ensure("parakeet", "fr")
    assert not machine.store.has("parakeet", "fr")
    machine.store.ensure("parakeet", "fr")
    assert len(machine.asked) == len(FILES)


def test_its_download_holds_up_no_other_model_and_is_never_made_twice(machine, monkeypatch):
    converting, may_end, run = threading.Event(), threading.Event(), unpack._run_python
    monkeypatch.setattr(unpack, "_run_python", lambda *args: (converting.set(), may_end.wait(60), run(*args))[-1])
    both = [threading.Thread(target=machine.store.ensure, args=("parakeet", "fr")) for _ in range(2)]
    for thread in both:
        thread.start()
    assert converting.wait(60)
    with pytest.raises(AudioError, match="answered 404"):
        machine.store.ensure("vosk", "fr")
    assert not machine.store.has("parakeet", "fr")
    may_end.set()
    for thread in both:
        thread.join()
    assert sum("parakeet" in path for path in machine.asked) == len(FILES)
    assert [path.name for path in machine.store.folder.iterdir()] == [NAME]


def test_files_placed_by_hand_are_converted_once_when_the_ears_and_the_offer_both_look(machine, monkeypatch):
    (home := machine.store.folder / NAME).mkdir(parents=True)
    for name, content in FILES.items():
        (home / name).write_bytes(content)
    both_came, staging = threading.Barrier(2, timeout=60), machine.store._staging
    monkeypatch.setattr(machine.store, "_staging", lambda model: (both_came.wait(), staging(model))[-1])
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(machine.store.verify, ["parakeet"] * 2, ["fr"] * 2)) == [home] * 2
    assert not machine.asked


def test_play_offers_it_once_and_a_yes_to_the_host_downloads_nothing(machine, capsys):
    assert play(machine, "oui", "yes", "n", "y") == ["oui", "yes", "y"]
    assert "2.5 GB" in capsys.readouterr().err
    assert play(machine, "y") == ["y"]
    assert not capsys.readouterr().err
    assert not machine.asked


def test_play_fetches_it_on_request_with_no_bar_and_not_again_once_deleted(machine, capsys):
    assert play(machine, "pause", " Y", "score") == ["pause", "score"]
    assert "%" not in (said := capsys.readouterr().err)
    assert "Parakeet is installed" in said
    shutil.rmtree(machine.store.find("parakeet", "fr"))
    play(machine)
    assert not capsys.readouterr().err
    assert len(machine.asked) == len(FILES)


def test_a_download_that_was_accepted_goes_on_at_the_next_game(machine, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Offer, "_download", lambda _: None)  # The host stops first.
        play(machine, "o")
    play(machine)
    assert machine.store.find("parakeet", "fr")


def test_play_offers_to_mend_it(machine, capsys):
    (machine.store.ensure("parakeet", "fr") / "joint.onnx").write_text("half")
    play(machine, "y")
    assert "damaged" in capsys.readouterr().err
    assert machine.store.find("parakeet", "fr")


def test_a_small_machine_gets_no_offer(machine, capsys):
    machine.memory = 1e9
    assert play(machine, "y") == ["y"]
    assert not capsys.readouterr().err
