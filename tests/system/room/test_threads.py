"""Whichever thread dies, the host ends with its error instead of feeding the watchdog."""

import os
import pty
import subprocess

import pytest

from testkit.command import TROUBADOUR

# The thread dies as it starts, so this needs to know nothing of its code.
DIE = """
import sys, threading
if "--no-web" in sys.argv or "--set=web.port=0" in sys.argv:
    run = threading.Thread.run
    def die(thread):
        if thread.name == {name!r}:
            raise {error}
        run(thread)
    threading.Thread.run = die
"""


def play_until_it_ends(folder, *flags):
    keyboard, terminal = pty.openpty()
    try:
        command = [TROUBADOUR, "play", "--data-dir", folder, "--set=voice.engine=system", *flags]
        return subprocess.run(command, stdin=terminal, capture_output=True, text=True, timeout=60)
    finally:
        os.close(keyboard)
        os.close(terminal)


@pytest.mark.room
@pytest.mark.parametrize("name", ["speech", "render ahead", "microphone", "speaker", "ears"])
def test_a_sound_thread(name, room, before_python_starts, tmp_path):
    if name != "ears":
        room.name_devices()  # With no microphone it loads no model.
    before_python_starts(DIE.format(name=name, error="ZeroDivisionError('struck')"))
    result = play_until_it_ends(tmp_path, "--no-web")
    assert result.returncode == 1
    assert "ZeroDivisionError: struck" in result.stderr


@pytest.mark.parametrize(
    ("name", "error", "message"), [("keyboard", "SystemExit", "“keyboard”"), ("page", "MemoryError", "MemoryError")]
)
def test_the_keyboard_and_the_page(name, error, message, before_python_starts, tmp_path):
    before_python_starts(DIE.format(name=name, error=error))
    result = play_until_it_ends(tmp_path, "--text", "--set=web.port=0")
    assert result.returncode == 1
    assert message in result.stderr


def test_the_page_beside_piped_text(before_python_starts, tmp_path):
    before_python_starts(DIE.format(name="page", error="MemoryError"))
    command = [TROUBADOUR, "play", "--text", "--data-dir", tmp_path, "--set=web.port=0"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as host:
        assert host.wait(60) == 1
        assert b"MemoryError" in host.stderr.read()
