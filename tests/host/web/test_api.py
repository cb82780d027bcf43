"""The public routes, and clients that misbehave."""

import json
import os
import socket
from contextlib import ExitStack
from functools import partial

import pytest

from host.cli import main
from host.web.access import Access, lasting_token
from host.web.feed import MAX_STREAMS
from testkit.page_host import Command, Host, request
from testkit.table import _language, run

TROU = ("--game", "trou", "--players", "Léa,Hugo", "--set", "trou.pace=manual")
STREAM = b"GET /page/events HTTP/1.0\r\n\r\n"


@pytest.fixture(scope="module")
def shared_host(tmp_path_factory):
    with Host(tmp_path_factory.mktemp("games"), *TROU) as host:
        yield host


@pytest.fixture
def idle_host(shared_host, capfd):
    """For the tests whose requests must change nothing, and print nothing."""
    yield shared_host
    assert shared_host.state == shared_host.first_line["state"]
    assert capfd.readouterr().err == ""


def connect(stack, port, sent):
    connection = stack.enter_context(socket.create_connection(("127.0.0.1", port), timeout=30))
    connection.sendall(sent)
    return connection


@pytest.mark.parametrize("kind", [Host, partial(Command, terminal=True)], ids=["virtual clock", "terminal"])
def test_say_is_a_typed_line_and_state_is_its_state(tmp_path, kind):
    with kind(tmp_path, *TROU) as host:
        assert host.state == host.first_line["state"]
        for sentence, intent in (("C'est parti !", "start"), ("pénalité Léa", "penalty"), ("@/etc/hostname", None)):
            answer = host.say(sentence)
            assert (answer["heard"], answer["intent"]) == (sentence, intent)
            assert answer == host.next_line()
            assert answer["state"] == host.state
        host.write("pénalité Hugo")
        assert host.next_line()["state"] == host.state
        assert host.state["scores"] == {"Léa": 1, "Hugo": 1}


@pytest.mark.parametrize(
    ("path", "body", "status", "reason"),
    [
        ("/api/say", b"", 400, "JSON"),
        ("/api/say", b"text=pause", 400, "JSON"),
        ("/api/say", b'{"text": "\xff"}', 400, "JSON"),
        ("/api/say", b'{"text": "\\ud800"}', 400, "JSON"),
        ("/api/say", b'["pause"]', 400, "object"),
        ("/api/say", {}, 400, "missing"),
        ("/api/say", {"text": 3}, 400, "str"),
        ("/api/say", {"text": " "}, 400, "blank"),
        ("/api/say", {"text": "c'est\nparti"}, 400, "one line"),
        ("/api/say", {"text": "a" * 1001}, 413, "1000"),
        pytest.param("/api/say", b'{"x":' + b"[" * 15000, 400, "JSON", id="deep"),
        pytest.param("/api/say", b"a" * 16_384, 413, "exceeds", id="large"),
        ("/api/say", None, 405, "not allowed"),
        ("/page/tap", {"id": "1", "tap": "pause", "version": 0, "at": 0, "phone": ""}, 409, "Trop tard"),
        ("/page/static/..%2Froutes.py", None, 404, "found"),
        ("/page/static/absent.js", None, 404, "no such file"),
        ("/page/qr", None, 404, "not open"),
    ],
)
def test_a_bad_request_gets_its_reason(idle_host, path, body, status, reason):
    answer = idle_host.request(path, body)
    assert answer[0] == status
    assert reason in str(answer[1])


def test_a_huge_body_is_refused_before_it_is_read(idle_host):
    status, reason = idle_host.request("/api/say", b"", {"Content-Length": "8000000"})
    assert (status, "exceeds" in reason) == (413, True)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://evil.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "evil.example"},
        {"Host": "localhost.evil.example", "Origin": "http://localhost.evil.example"},
        {"Host": "192.0.2.1"},
        {"Host": "[oops"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_is_refused(idle_host, headers):
    assert idle_host.request("/api/say", {"text": "c'est parti"}, headers)[0] == 403
    assert idle_host.request("/api/state", headers=headers)[0] == 403


def test_its_own_names_and_a_link_to_it_are_accepted(idle_host):
    for name in ("localhost", "127.0.0.1", "[::1]"):
        address = f"{name}:{idle_host.port}"
        assert idle_host.request("/api/state", headers={"Host": address, "Origin": f"http://{address}"})[0] == 200
    assert idle_host.request("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})[0] == 200


def test_beyond_loopback_every_request_needs_the_token(tmp_path):
    with Host(tmp_path, *TROU, token="sesame") as host:
        port = host.port
        for path in ("/", "/api/state", "/page/history", "/page/qr", "/page/static/page.js"):
            assert [request(port, f"{path}{query}")[0] for query in ("", "?token=", "?token=%C3%A9")] == [403] * 3
            assert request(port, f"{path}?token=sesame")[0] == 200
        assert request(port, "/page/events")[0] == request(port, "/api/say", {"text": "pause"})[0] == 403
        assert not request(port, "/api/state?token=sesame")[1]["paused"]
        assert request(port, "/api/say", {"text": "pause"}, {"Authorization": "Bearer sesame"})[1]["state"]["paused"]
        assert request(port, "/?token=sesame", headers={"Host": "192.168.1.20:8765"})[0] == 200
        assert request(port, "/?token=sesame", headers={"Host": "evil.example"})[0] == 403


@pytest.mark.parametrize(("language", "advice"), [("fr", "Scannez le code"), ("en", "Scan the code")])
def test_a_guest_is_told_to_scan_the_code(tmp_path, language, advice):
    with Host(tmp_path, *TROU, "--lang", language, token="sesame") as host:
        for status, page in (host.request("/"), host.request("/?token=old")):
            assert (status, advice in page, "Hugo" in page, "sesame" in page) == (403, True, False, False)
        for token, status in (("sesame", 200), ("old", 403)):
            assert host.request("/api/state", headers={"Cookie": f"a=b; troubadour-{host.port}={token}"})[0] == status


def test_the_token_lasts_and_is_private(tmp_path):
    token = lasting_token(tmp_path)
    assert lasting_token(tmp_path) == token
    assert (tmp_path / "page-token").stat().st_mode & 0o077 == 0
    (tmp_path / "page-token").write_text("")
    assert len(renewed := lasting_token(tmp_path)) > 20
    assert renewed != token
    url = Access("0.0.0.0", "0.0.0.0", 8765, token).url()
    assert url.endswith(f":8765/?token={token}")
    assert "0.0.0.0" not in url


def test_stalled_and_garbled_clients_hold_up_neither_the_game_nor_another_page(tmp_path, capfd):
    stalls = [b"", b"GET / HT", b"POST /api/say HTTP/1.1\r\nContent-Length: 99\r\n\r\n{", b"\x16\x03\xff\x00\r\n\r\n"]
    with Host(tmp_path, *TROU) as host, ExitStack() as stack:
        for sent in [*stalls * 40, *[STREAM] * 2 * MAX_STREAMS]:
            connect(stack, host.port, sent)
        assert host.say("c'est parti", "pénalité pour Hugo")["state"]["scores"]["Hugo"] == 1
        assert {player["name"]: player["score"] for player in host.screen()["players"]} == host.state["scores"]
    assert capfd.readouterr().err == ""


@pytest.fixture
def play(tmp_path, monkeypatch, capfd):
    """The command, in this process, given the line « prêts ». Gives what it printed."""
    monkeypatch.setattr("host.session.opening.Language", lambda code, respell: _language(code))
    (tmp_path / "typed").write_text("prêts\n")

    def run_here(*flags):
        assert main(["--text", "--json", *TROU, "--data-dir", str(tmp_path), *flags]) == 0
        return capfd.readouterr()

    with (tmp_path / "typed").open() as typed, os.fdopen(os.dup(0)) as before:
        os.dup2(typed.fileno(), 0)
        yield run_here
        os.dup2(before.fileno(), 0)


def test_a_taken_port_gets_one_line_and_play_goes_on(play):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        printed = play("--set", f"web.port={port}")
    assert json.loads(printed.out.splitlines()[-1])["intent"] == "start"
    assert printed.err.count("\n") == 1
    assert str(port) in printed.err


def test_with_no_page_no_address_is_printed(play):
    assert play("--set", "web.port=0", "--no-web").err == ""


def test_an_unvisited_page_loads_no_server(tmp_path):
    flags = ["--text", "--data-dir", tmp_path, "--set", "web.port=0"]
    played = run(*flags, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in played.stderr.decode().splitlines()}
    assert "host.web.feed" in imported
    assert imported.isdisjoint({"bottle", "waitress", "segno", "numpy"})
    assert b"http://127.0.0.1:" in played.stderr
