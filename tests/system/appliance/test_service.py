"""systemctl and loginctl are stand-ins that note their orders: a test must not change how its machine boots."""

import os
import pwd
import re
import shlex
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from host.cli import main
from host.drivers.live.watchdog import heartbeat
from host.tools.service import account, unit
from testkit.command import NO_DOWNLOAD, run, write_program
from testkit.room import wait_for

IS_ROOT = os.geteuid() == 0
USER = pwd.getpwnam("nobody") if IS_ROOT else account.current()
AS_USER = {"user": USER.pw_uid, "group": USER.pw_gid, "extra_groups": []} if IS_ROOT else {}
AWKWARD = 'parties d\'été à 100% $HOME "ici"'


@pytest.fixture
def home(public_folder):
    folder = Path(tempfile.mkdtemp(prefix="chez moi ", dir=public_folder))
    os.chown(folder, USER.pw_uid, USER.pw_gid)
    for name in ("systemctl", "loginctl", "sudo"):
        write_program(folder / "bin" / name, f'echo {name} "$@" >>"$HOME/orders"')
    return folder


@pytest.fixture
def service(capsys):
    """Runs the command in this process, and gives what it printed."""

    def service(*arguments, status=0):
        assert main(["service", *arguments]) == status
        return capsys.readouterr()

    return service


def values(text, key):
    """One line of a unit, read as systemd reads it."""
    (line,) = re.findall(f"^{key}=(.*)", text, re.MULTILINE)
    assert not re.search("[%$]", line.replace("%%", "").replace("$$", "")), "systemd would expand that"
    return shlex.split(line.replace("%%", "%").replace("$$", "$"))


def verify(path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("needs systemd-analyze")
    with tempfile.TemporaryDirectory() as runtime:
        environment = os.environ | {"XDG_RUNTIME_DIR": runtime}
        result = run("systemd-analyze", "--user", "--man=no", "verify", path, env=environment)
    assert unit.NAME not in result.stdout + result.stderr


@pytest.mark.packaging
@pytest.mark.room
@pytest.mark.model
def test_an_ordinary_user_installs_it_twice_it_plays_and_its_removal_keeps_the_games(
    installed, home, models, open_room
):
    shutil.copytree(models / "whisper-base", home / "cache/troubadour/models/whisper-base")
    if IS_ROOT:
        run("chown", "-R", str(USER.pw_uid), home)
    login = {"HOME": str(home), "PATH": f"{home}/bin:/usr/bin:/bin"}
    shell = {"cwd": home, "env": login | {"XDG_CACHE_HOME": str(home / "cache")}, **AS_USER}
    flags = ["--engine", "whisper", "--data-dir", AWKWARD, "--set", "voice.engine=system", "--set", "web.port=0"]
    path = home / ".config/systemd/user" / unit.NAME

    run(installed, "service", "install", *flags, **shell)
    text = path.read_text("utf-8")
    run(installed, "service", "install", *flags, **shell)
    assert path.read_text("utf-8") == text
    orders = (home / "orders").read_text()
    assert f"--user enable {path}\nsystemctl --user restart {unit.NAME}\n" in orders
    assert account.lingers(USER) or f"enable-linger {USER.pw_name}" in orders
    assert len(list((home / "cache/troubadour/speech").iterdir())) > 100
    verify(path)

    room = open_room()
    room.folder.chmod(0o777)
    speaker = room.listen_to("speaker")
    variables = dict(pair.split("=", 1) for pair in values(text, "Environment"))
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd, (home / "log").open("w") as log:
        systemd.bind(str(home / "notify"))
        (home / "notify").chmod(0o777)
        systemd.settimeout(120)
        environment = login | room.env | variables | {"NOTIFY_SOCKET": str(home / "notify")}
        began = time.monotonic()
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": log}
        with subprocess.Popen(values(text, "ExecStart"), cwd="/", env=environment, **streams, **AS_USER) as host:
            try:
                wait_for(lambda: "Listening" in (home / "log").read_text(), (home / "log").read_text, 120)
                speaker.wait_for_sound(began)
                assert systemd.recv(64) == b"WATCHDOG=1"
                host.send_signal(signal.SIGTERM)
                assert host.wait(60) == 0
            finally:
                host.kill()

    for _ in range(2):
        run(installed, "service", "remove", **shell)
    assert (home / "orders").read_text().count(f"--user disable --now {unit.NAME}") == 1
    assert not path.exists()
    assert (home / AWKWARD / "games.sqlite").exists()


@pytest.mark.parametrize("folder", ["plain", "with space 50%", AWKWARD])
def test_the_unit_is_valid_wherever_the_program_is(folder, tmp_path):
    write_program(program := tmp_path / folder / "troubadour", "")
    text = unit.render(program, [f"--set=audio.input={AWKWARD}"])
    assert values(text, "ExecStart")[-3:] == [str(program), "play", f"--set=audio.input={AWKWARD}"]
    (tmp_path / unit.NAME).write_text(text, "utf-8")
    verify(tmp_path / unit.NAME)


def test_paths_given_at_install_mean_the_same_at_boot(service, tmp_path):
    (tmp_path / "my.yaml").touch()
    (tmp_path / "deck.txt").write_text("milieu")
    flags = ["--config", "my.yaml", "--lang", "en", "--set", "trou.deck=deck.txt", "--set", "models.folder=null"]
    assert values(service("show", *flags).out, "ExecStart")[1:] == [
        "play",
        f"--config={tmp_path}/my.yaml",
        "--lang=en",
        f"--set=trou.deck={tmp_path}/deck.txt",
        "--set=models.folder=null",
    ]


def test_the_speakers_key_never_reaches_the_unit(service):
    result = service("show", f"--set=audio.satellite_key={'SECRET' * 7}0=", status=2)
    assert "command line" in result.err
    assert "SECRET" not in result.out + result.err


def test_a_value_cannot_add_a_line_to_the_unit(service):
    assert "control" in service("show", "--set=audio.input=a\nRestart=no", status=2).err


@pytest.mark.parametrize("systemctl", [None, "echo offline; exit 1"])
def test_one_line_where_systemd_is_absent(systemctl, tmp_path, monkeypatch, service):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    if systemctl:
        write_program(tmp_path / "bin/systemctl", systemctl)
    (message,) = service("install", *NO_DOWNLOAD, status=1).err.splitlines()
    assert "systemd is not running" in message
    assert not unit.path().exists()


@pytest.mark.parametrize(("user", "cause"), [("root", "no audio session"), ("no such one", "no user named")])
def test_it_needs_an_ordinary_user(user, cause, home, monkeypatch, service):
    monkeypatch.setenv("PATH", str(home / "bin"))
    monkeypatch.setenv("HOME", str(home))
    assert cause in service("install", "--user", user, *NO_DOWNLOAD, status=2).err


@pytest.mark.skipif(not IS_ROOT, reason="only root can act as another user")
def test_under_sudo_the_work_is_done_as_the_caller_in_the_callers_folders(home, monkeypatch):
    monkeypatch.setenv("SUDO_USER", USER.pw_name)
    caller = pwd.struct_passwd([*account.chosen(None)[:5], str(home), ""])
    assert account.run_as(caller, ["/bin/sh", "-c", 'touch "$HOME/made$XDG_CACHE_HOME"']) == 0
    assert (home / "made").stat().st_uid == USER.pw_uid


def test_the_heartbeat_never_waits_for_systemd(public_folder, monkeypatch):
    monkeypatch.setenv("NOTIFY_SOCKET", str(public_folder / "notify"))
    beat = heartbeat()
    beat()  # Nobody listens yet.
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(public_folder / "notify"))
        for _ in range(2000):  # More than its queue holds.
            beat()
        assert systemd.recv(64) == b"WATCHDOG=1"
