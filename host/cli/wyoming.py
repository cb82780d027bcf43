"""troubadour wyoming: serves as a Home Assistant conversation agent."""

import argparse
import asyncio
import socket
import sys
from contextlib import closing, suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from host.cli.console import Dialogue
from host.cli.play import add_table_arguments
from host.drivers.virtual import VirtualDriver
from host.errors import HostError, UsageError
from host.session.loop import Opening
from host.session.opening import open_loop, split_players
from host.settings import Settings
from host.web.network import home_address
from host.wyoming.agent import Agent
from host.wyoming.server import serve

DEFAULT_URI = "tcp://127.0.0.1:10700"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--uri", default=DEFAULT_URI, metavar="tcp://HOST:PORT", help=f"by default, {DEFAULT_URI}")
    add_table_arguments(parser)


def run(args: argparse.Namespace, settings: Settings) -> int:
    players = None if args.players is None else split_players(args.players)
    opening = Opening(args.game, players, resume=args.game is None and players is None)
    with (
        _listen(args.uri) as listener,
        open_loop(settings, opening, answers_only=True) as loop,
        closing(VirtualDriver(loop, settings)) as driver,
    ):
        agent = Agent(driver)
        loop.watchers.append(Dialogue())
        host, port = listener.getsockname()[:2]
        print(f"Wyoming agent: tcp://{f'[{host}]' if ':' in host else host}:{port}", file=sys.stderr, flush=True)
        asyncio.run(serve(agent, listener, _address_to_announce(host)))
    return 0


def _address_to_announce(bound: str) -> str | None:
    if ip_address(bound).is_loopback:
        return None
    if not ip_address(bound).is_unspecified:
        return bound
    home = home_address()
    return "127.0.0.1" if home.endswith(".local") else home  # With no network, only this machine can be told.


def _listen(uri: str) -> socket.socket:
    host = port = None
    with suppress(ValueError):
        if (parts := urlsplit(uri.strip())).scheme == "tcp":
            host, port = parts.hostname, parts.port
    if not host or port is None:
        raise UsageError(f"--uri wants tcp://HOST:PORT, as in {DEFAULT_URI}, not {uri!r}")
    try:
        family, *_, address = socket.getaddrinfo(host, port, socket.AF_INET6 if ":" in host else socket.AF_INET)[0]
    except (socket.gaierror, UnicodeError):
        raise UsageError(f"--uri: {host!r} is not an address; try 127.0.0.1 or 0.0.0.0") from None
    try:
        return socket.create_server(address, family=family, dualstack_ipv6=address[0] == "::")
    except OSError as error:
        raise HostError(f"cannot listen on {uri}: {error.strerror}") from error
