"""The example in the docs is all that a new game takes, and the one that was released still works."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module", params=["docs/extending.md", "tests/host/games/released/points.md"])
def play(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    for package in ("host", "grammars", "audio"):
        shutil.copytree(ROOT / package, folder / package)
    for path, content in re.findall(r"```\w+\n# (\S+)\n(.*?)```", (ROOT / request.param).read_text(), re.S):
        (folder / path).write_text(content)

    def run(*arguments, lines=""):
        program = [sys.executable, "-c", "import sys, host.cli; sys.exit(host.cli.main())"]
        command = [*program, "--text", "--json", "--set=web.port=0", *arguments]
        return subprocess.run(command, input=lines, cwd=folder, capture_output=True, encoding="utf-8")

    return run


def last_line(process):
    assert (process.returncode, "troubadour:" in process.stderr) == (0, False), process.stderr
    return json.loads(process.stdout.splitlines()[-1])


def test_it_can_be_played_undone_and_resumed(play, tmp_path):
    first = "on joue à trois points\navec Tom et Lili\nc'est tout\npoint pour Tom\nun point pour Lili\n"
    last_line(play(f"--data-dir={tmp_path}", lines=first))
    second = "on reprend\nannule\nTom s'appelle Timéo\npoint pour Timéo\npoint pour Timéo\n"
    state = last_line(play(f"--data-dir={tmp_path}", "--resume", lines=second))["state"]
    assert (state["scores"], state["over"], state["winners"]) == ({"Timéo": 3, "Lili": 0}, True, ["Timéo"])


def test_it_is_not_offered_in_a_language_that_it_lacks(play, tmp_path):
    flags = (f"--data-dir={tmp_path}", "--lang=en")
    refused = play(*flags, "--game=points")
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    last_line(play(f"--data-dir={tmp_path}", "--game=points", "--players=Tom,Lili"))
    listing = last_line(play(*flags, lines="rematch\nwhich games do you know\n"))
    assert (listing["intent"], "Trois points" in listing["say"][0]) == ("games", False)
