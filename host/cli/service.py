"""troubadour service: starts the host at boot, or no longer."""

import argparse
import os
import sys
from pathlib import Path

from host.cli import models
from host.errors import HostError, UsageError
from host.settings import Settings
from host.settings.loading import PATH_KEYS, user_file
from host.settings.values import NOTHING
from host.tools.service import account, manager, unit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action",
        choices=["install", "remove", "show"],
        help="install it, with the settings flags given here; remove it, keeping the games; or show its systemd unit",
    )
    parser.add_argument("--user", metavar="NAME", help="as root: whose service it is; by default, who called sudo")


def run(args: argparse.Namespace, settings: Settings) -> int:
    text = unit.render(unit.program(), _carried_flags(args))
    if args.action == "show":
        print(text, end="")
        return 0
    has_systemd = manager.is_running()
    if not has_systemd and args.action == "install":
        raise HostError("systemd is not running here, so there can be no service; have `troubadour play` run at login")
    if not has_systemd and not unit.path().exists():
        print("systemd is not running here, and there is no service to remove.")
        return 0
    user = account.chosen(args.user)
    try:
        if os.geteuid() == 0:
            return _hand_over(args, user)
        if args.action == "install":
            _install(user, settings, text)
        else:
            _remove(has_systemd)
    except OSError as error:
        raise HostError(f"cannot {args.action} the service: {error}") from error
    except KeyboardInterrupt:
        raise HostError(f"stopped before the end; run `troubadour service {args.action}` again") from None
    return 0


def _hand_over(args: argparse.Namespace, user: account.Account) -> int:
    """Root does only what needs root. The user runs this command again for the rest."""
    if args.action == "install":
        account.prepare_for_boot(user)
    flags = _carried_flags(args, home=user.pw_dir)
    return account.run_as(user, [str(unit.program()), "service", args.action, *flags])


def _install(user: account.Account, settings: Settings, text: str) -> None:
    from host.tools.service.fixed_lines import render_fixed_lines

    account.prepare_for_boot(user)  # First, since it may ask for a password and the rest takes minutes.
    models.run(argparse.Namespace(action="download", kinds=[]), settings)
    sys.stdout.flush()
    render_fixed_lines(settings)
    path = unit.path()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".new").write_text(text, "utf-8")
    path.with_suffix(".new").replace(path)
    manager.reload()
    manager.order("enable", str(path))  # By its path, in case systemd has another XDG_CONFIG_HOME than this shell.
    manager.order("restart", unit.NAME)
    os.sync()  # The next thing that its owner does may be to pull the plug.
    print(f"Troubadour has started, and will start at every boot, as {user.pw_name}. Its unit is {path}")
    print(f"Its messages are in {manager.runtime_folder() / unit.LOG}")


def _remove(has_systemd: bool) -> None:
    path = unit.path()
    if not path.exists():
        print("The service is not installed.")
        return
    if has_systemd:
        manager.order("disable", "--now", unit.NAME)
    for file in (path, path.parent / "default.target.wants" / unit.NAME):
        file.unlink(missing_ok=True)
    if has_systemd:
        manager.reload()
    print("Troubadour no longer starts at boot. The games and the models are kept.")


def _carried_flags(args: argparse.Namespace, home: str = "~") -> list[str]:
    """The settings flags of this command, with paths that mean the same from any folder."""
    flags = {
        "config": args.config and args.config.absolute(),
        "data-dir": args.data_dir and _anchored(args.data_dir, home),
        "lang": args.lang,
        "engine": args.engine,
    }
    carried = [f"--{flag}={value}" for flag, value in flags.items() if value]
    for assignment in args.set:
        key, _, value = assignment.partition("=")
        if key.strip().lower() == "audio.satellite_key":
            raise UsageError(f"any user can read a service's command line, so write {key.strip()} in {user_file()}")
        carried.append(f"--set={key}={_anchored(value, home) if key.strip().lower() in PATH_KEYS else value}")
    return carried


def _anchored(written: str, home: str) -> str:
    path = written.strip()
    if path.lower() in NOTHING:
        return path
    path = home + path[1:] if path.startswith("~/") else path
    return str(Path(os.path.expanduser(path)).absolute())  # noqa: PTH111 - pathlib's raises on an unknown user
