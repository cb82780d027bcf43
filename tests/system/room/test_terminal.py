"""Typing at a terminal, on the real clock."""

import json
import os
import pty
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from testkit.command import TROUBADOUR

GAME = ("--game", "trou", "--players", "Léa,Hugo", "--set", "trou.pace=0.5", "--json", "--no-web")


@contextmanager
def at_a_terminal(folder, *flags):
    keyboard, terminal = pty.openpty()
    with subprocess.Popen(
        [TROUBADOUR, "play", *GAME, "--data-dir", folder, *flags],
        stdin=terminal,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"XDG_CONFIG_HOME": str(folder), "XDG_CACHE_HOME": str(folder)},
    ) as process:
        try:
            yield process, lambda text: os.write(keyboard, text.encode()), map(json.loads, process.stdout)
        finally:
            process.kill()
            os.close(keyboard)
            os.close(terminal)


def test_text_runs_on_the_real_clock_with_no_sound_library_and_ends_with_its_input(tmp_path):
    with at_a_terminal(tmp_path, "--text") as (process, type_, reports):
        type_("c'est parti\n")
        first, second = (next(r for r in reports if r["state"]["cards_read"] == count) for count in (1, 2))
        assert second["t"] - first["t"] >= 0.499
        assert "numpy" not in Path(f"/proc/{process.pid}/maps").read_text()
        type_("\x04")
        assert process.wait(30) == 0


@pytest.mark.room
def test_with_no_device_the_keyboard_plays(room, tmp_path):
    room.name_devices()
    with at_a_terminal(tmp_path, "--engine", "whisper") as (process, type_, reports):
        assert b"no microphone was found, and no speaker was found" in process.stderr.readline()
        type_("c'est parti\npénalité pour Hugo\n\x04")
        assert next(r for r in reports if r["state"]["cards_read"] == 3)["state"]["scores"]["Hugo"] == 1
        process.terminate()
        assert process.wait(30) == 0
        assert process.stderr.read() == b""
