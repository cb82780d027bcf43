"""What is announced or searched for by mDNS. Each test runs in a network namespace that has nothing but loopback."""

import shutil
import subprocess
import sys

import pytest

from testkit.command import TROUBADOUR, run

pytestmark = pytest.mark.room

ISOLATED = ("unshare", "--user", "--map-root-user", "--net")
START = """
import fcntl, queue, socket, struct, subprocess, sys
from zeroconf import ServiceBrowser, ServiceInfo, Zeroconf
assert [name for _, name in socket.if_nameindex()] == ["lo"]
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH22x", b"lo", 1))  # SIOCSIFFLAGS: up.
troubadour, zeroconf = sys.argv[1], Zeroconf()
"""
TWO_DEVICES = """
kind, encrypted = "_esphomelib._tcp.local.", {"friendly_name": "Salon\\x1b", "api_encryption": "Noise"}
for name, port, facts in (("voice", 6053, encrypted), ("pi", 7000, {})):
    device = ServiceInfo(kind, f"{name}.{kind}", port, 0, 0, facts, f"{name}.local.", parsed_addresses=["127.0.0.1"])
    zeroconf.register_service(device, cooperating_responders=True)
subprocess.run([troubadour, "speakers"], check=True)
"""
TWO_AGENTS = """
kind, news = "_wyoming._tcp.local.", queue.Queue()
ServiceBrowser(zeroconf, kind, handlers=[lambda name, state_change, **_: news.put((state_change.name, name))])
agents = []
try:
    for uri in ("tcp://127.0.0.1:10701", "tcp://0.0.0.0:10702"):
        command = [troubadour, "wyoming", "--uri", uri, "--data-dir", uri[-5:]]
        agents.append(subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE))
        agents[-1].stderr.readline()
    change, name = news.get(timeout=60)
    service = zeroconf.get_service_info(kind, name, timeout=60_000)
    print(change, *service.parsed_addresses(), service.port)
finally:
    for agent in agents:
        agent.terminate()
print(*(agent.wait() for agent in agents))
while (last := news.get(timeout=60))[0] == "Updated":
    pass
print(last == ("Removed", name))
"""


@pytest.fixture
def isolated(tmp_path):
    if not shutil.which("unshare") or subprocess.run([*ISOLATED, "true"], capture_output=True).returncode:
        pytest.skip("this system does not let a user make a network namespace")
    return lambda code, **options: run(
        *ISOLATED, sys.executable, "-c", START + code, TROUBADOUR, cwd=tmp_path, **options
    )


def test_speakers_lists_each_device_with_its_setting(isolated):
    shown = isolated(TWO_DEVICES).stdout
    assert "pi (ESPHome), at 127.0.0.1\n  audio.satellite: esphome://pi.local:7000\nSalon (ESPHome)" in shown
    assert "  audio.satellite: esphome://voice.local\n  audio.satellite_key:" in shown


def test_speakers_says_when_there_is_none(isolated):
    (line,) = isolated("sys.exit(subprocess.call([troubadour, 'speakers']))", status=1).stderr.splitlines()
    assert "no ESPHome device" in line


def test_the_agent_is_announced_only_beyond_loopback_and_withdrawn_at_its_end(isolated):
    assert isolated(TWO_AGENTS).stdout.splitlines() == ["Added 127.0.0.1 10702", "0 0", "True"]
