"""script/setup and script/run, with stand-ins for apt and uv that note their orders."""

import os
import shutil
import subprocess

import pytest

from testkit.command import ROOT, run, write_program

UV = """[ "$1" = sync ] || exit 0
echo uv "$@" | tee -a "$ORDERS"; cat; sleep 0.3
mkdir -p .venv/bin && printf '#!/bin/sh\\npwd; cat; echo "$@"' >.venv/bin/troubadour && chmod +x .venv/bin/troubadour"""


@pytest.fixture
def clone(tmp_path, monkeypatch):
    folder = tmp_path / "a clone"
    shutil.copytree(ROOT / "script", folder / "script")
    for name in ("pyproject.toml", "uv.lock"):
        shutil.copy(ROOT / name, folder)
    programs = {"uv": UV, "dpkg-query": "exit 1", "sudo": 'exec "$@"', "apt-get": 'echo apt "$@" >>"$ORDERS"'}
    for name, script in programs.items():
        write_program(tmp_path / "bin" / name, script)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    monkeypatch.setenv("ORDERS", str(tmp_path / "orders"))
    monkeypatch.delenv("CI", raising=False)
    return folder


def test_run_keeps_the_callers_folder_input_and_output_and_sets_up_once(clone, tmp_path):
    (tmp_path / "link").symlink_to(clone / "script/run")
    assert run(tmp_path / "link", "a b", input="typed\n").stdout == f"{tmp_path}\ntyped\na b\n"
    orders = (tmp_path / "orders").read_text()
    assert "libportaudio2" in orders
    assert run(clone / "script/run").stderr == ""
    assert (tmp_path / "orders").read_text() == orders


def test_an_update_or_a_move_is_noticed(clone, tmp_path):
    run(clone / "script/setup")
    (clone / "uv.lock").write_text("changed")
    assert "uv sync" in run(clone / "script/setup").stderr
    assert "--reinstall" in run(clone.rename(tmp_path / "moved") / "script/setup").stderr


@pytest.mark.skipif(not shutil.which("flock"), reason="needs flock")
def test_two_runs_at_once_install_once(clone, tmp_path):
    runs = [subprocess.Popen([clone / "script/setup"]) for _ in range(2)]
    assert [process.wait() for process in runs] == [0, 0]
    assert (tmp_path / "orders").read_text().count("uv sync") == 1


def test_packages_that_cannot_be_installed_are_named_and_tried_again(clone, tmp_path):
    write_program(tmp_path / "bin/apt-get", "exit 100")
    for _ in range(2):
        assert "As root, run: apt-get install espeak-ng" in run(clone / "script/run").stderr


def test_a_32_bit_system_is_refused_before_anything_is_installed(clone, tmp_path):
    write_program(tmp_path / "bin/getconf", "echo 32")
    assert "64-bit" in run(clone / "script/setup", status=1).stderr
    assert not (tmp_path / "orders").exists()
