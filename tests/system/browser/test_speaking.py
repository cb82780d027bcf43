"""The page beside a real voice, in the virtual room, with no microphone."""

import re
import shutil
import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from testkit.page_host import tap
from testkit.room import Room
from testkit.room_host import Host

pytestmark = [pytest.mark.browser, pytest.mark.room]


@pytest.mark.skipif(not shutil.which("pulseaudio"), reason="The virtual room needs pulseaudio")
def test_taps_count_while_the_host_is_speaking(page, tmp_path):
    flags = ("--game", "trou", "--players", "Léa,Hugo,Tom")
    with closing(Room(False)) as room:
        speaker = room.listen_to("speaker")
        # A slow voice, so that it is still at work when a busy machine gets to the next tap.
        host = Host(
            room, tmp_path, *flags, web__port=0, audio__input="none such", voice__speed=0.5, trou__pace="manual"
        )
        host.wait_for(lambda: "http://" in "".join(host.messages))
        page.goto(re.search(r"http://\S+", " ".join(host.messages))[0])
        for label in ("C'est parti", "Pénalité, Léa", "Pénalité, Hugo", "Suivante", "Pénalité, Léa", "−1, Hugo"):
            expect(page.get_by_role("button", name=label, exact=True)).to_be_enabled()
            speaker.wait_for_sound(time.monotonic())
            tap(page, label)
        expect(page.locator(".score")).to_have_text(["2", "0", "0"])
        expect(page.locator(".strip")).to_contain_text("Carte 2/")
