"""The example in the docs is all that a new game takes."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]


def test_the_game_in_the_docs_can_be_played_undone_and_resumed(tmp_path):
    for package in ("host", "grammars", "audio"):
        shutil.copytree(ROOT / package, tmp_path / package)
    for path, content in re.findall(r"```\w+\n# (\S+)\n(.*?)```", (ROOT / "docs/extending.md").read_text(), re.S):
        (tmp_path / path).write_text(content)

    def play(*arguments, lines):
        command = [sys.executable, "-c", "from host.cli import main; main()", "--text", "--json", "--set=web.port=0"]
        output = subprocess.check_output([*command, "--data-dir=games", *arguments], input=lines.encode(), cwd=tmp_path)
        return json.loads(output.splitlines()[-1])["state"]

    play(lines="on joue à trois points\navec Tom et Lili\nc'est tout\npoint pour Tom\nun point pour Lili\n")
    state = play("--resume", lines="on reprend\nannule\npoint pour Tom\npoint pour Tom\n")
    assert (state["scores"], state["over"], state["winners"]) == ({"Tom": 3, "Lili": 0}, True, ["Tom"])
