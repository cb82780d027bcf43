import pytest

from audio.settings import satellite_address
from host.cli import main


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("esphome://voice.local", ("voice.local", 6053)),
        ("ESPHome://127.0.0.1:7000/", ("127.0.0.1", 7000)),
        ("esphome://[::1]", ("::1", 6053)),
        ("127.0.0.1", ("127.0.0.1", 6053)),
    ],
)
def test_an_address_as_people_write_it(written, address):
    assert satellite_address(written) == address


@pytest.mark.parametrize(
    "written",
    ["http://voice", "esphome://", "voice:99999", "voice:0", "my voice", "esphome://SECRET@voice", "voice?key=SECRET"],
)
def test_a_wrong_address_gets_one_line_that_does_not_repeat_it(written, capsys):
    assert main(["history", f"--set=audio.satellite={written}"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "esphome://HOST" in line
    assert "SECRET" not in line
