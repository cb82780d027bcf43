"""The tables, the sentences and the lines agree with one another."""

import ast
import inspect
import re
import subprocess
import sys
from functools import cache
from operator import attrgetter
from pathlib import Path

import pytest

import host
from grammars.language import DECOY, Language
from grammars.parsing.grammar import grammar_for
from host.games import all_games
from host.machine import NOT_UNDERSTOOD, TIMEOUT
from host.party import rows

FRENCH = Language("fr")
SOURCE = "\n".join(path.read_text() for path in Path(host.__file__).parent.rglob("*.py"))
ANSWERS = {"yes", "no", "number", "ordinal", DECOY}


@pytest.mark.parametrize("game", all_games())
def test_each_intent_has_a_row(game):
    triggers = {row.trigger for row in (*all_games()[game].rows, *rows.ROWS)}
    assert set(grammar_for(FRENCH, game, ("Léa",)).intents) - ANSWERS - triggers == set()


@cache
def fired_triggers():
    """The values of the constants that the code passes to `fire`, makes a Reading of, or leaves for a « non »."""
    fired = set()
    for name, module in list(sys.modules.items()):
        if name.startswith(("host.party", "host.games")):
            for node in ast.walk(ast.parse(inspect.getsource(module))):
                found = []
                if isinstance(node, ast.Call):
                    found = node.args[:1] if ast.unparse(node.func).endswith((".fire", "Reading")) else []
                    found += [keyword.value for keyword in node.keywords if keyword.arg == "on_no"]
                for constant in re.findall(r"\b(?:[a-z_]+\.)?[A-Z_]{4,}\b", " ".join(map(ast.unparse, found))):
                    fired.add(attrgetter(constant)(module))
    return fired


@pytest.mark.parametrize("game", all_games())
def test_each_trigger_can_be_said_or_is_fired(game):
    triggers = {row.trigger for row in (*all_games()[game].rows, *rows.ROWS)}
    intents = set(grammar_for(FRENCH, game, ("Léa",)).intents)
    assert triggers - intents - {TIMEOUT, NOT_UNDERSTOOD, *fired_triggers()} == set()


def test_each_line_that_the_code_names_has_a_wording():
    files = "|".join(map(re.escape, FRENCH.files))
    keys = set(
        re.findall(
            rf'(?:say|says|remark|explain|announce|celebrate|record|line|Error)\([^()]*?"((?:{files})\.\w+)"', SOURCE
        )
    )
    assert len(keys) > 100
    assert keys - FRENCH.phrasebook.wordings.keys() == set()


def test_the_diagrams_in_the_docs_are_current():
    root = Path(__file__).parents[2]
    drawn = subprocess.check_output([sys.executable, root / "script/diagrams"], text=True)
    assert drawn == (root / "docs/machines.md").read_text(), "run: .venv/bin/python script/diagrams > docs/machines.md"
