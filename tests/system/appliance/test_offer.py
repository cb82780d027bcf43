import os
import select
import subprocess

import pytest

from testkit.command import TROUBADOUR
from testkit.model_server import serving
from testkit.models import store_at


@pytest.mark.model
def test_play_in_a_terminal_offers_parakeet_and_plays_on(tmp_path, no_portaudio):
    if lack := store_at(tmp_path).shortage("parakeet", "fr"):
        pytest.skip(lack)
    keyboard, terminal = os.openpty()

    def read_until(text):
        shown = b""
        while text not in shown:
            assert select.select([keyboard], [], [], 60)[0], shown
            shown += os.read(keyboard, 4096)

    with serving({}) as (address, asked):
        settings = [f"models.folder={tmp_path}", f"models.hub_url={address}", f"models.vosk_urls=[{address}/x.zip]"]
        flags = ["--game=trou", "--players=Léa,Hugo", "--no-web", "--data-dir=games", *(f"--set={s}" for s in settings)]
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
        with subprocess.Popen([TROUBADOUR, "play", *flags], **streams) as host:
            try:
                read_until(b"type y and Enter")
                os.write(keyboard, "c'est parti\npénalité pour Hugo\n".encode())
                read_until(b"Hugo 1")
                assert not any("parakeet" in path for path in asked)
                os.write(keyboard, b"y\n")
                read_until(b"Could not download parakeet")
                os.write(keyboard, "pénalité pour Léa\n".encode())
                read_until("Léa 1".encode())
            finally:
                host.kill()
                os.close(keyboard)
                os.close(terminal)
