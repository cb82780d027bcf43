"""The tables, the sentences and the lines agree with one another."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import host
from grammars.language import DECOY, Language
from grammars.parsing.grammar import grammar_for
from host.games import all_games
from host.party import rows

FRENCH = Language("fr")
SOURCE = "\n".join(path.read_text() for path in Path(host.__file__).parent.rglob("*.py"))
ANSWERS = {"yes", "no", "number", DECOY}


@pytest.mark.parametrize("game", all_games())
def test_each_intent_has_a_row(game):
    triggers = {row.trigger for row in (*all_games()[game].rows, *rows.ROWS)}
    assert set(grammar_for(FRENCH, game, ("Léa",)).intents) - ANSWERS - triggers == set()


@pytest.mark.parametrize("game", all_games())
def test_each_trigger_is_an_intent_or_is_named_as_a_constant(game):
    triggers = {row.trigger for row in (*all_games()[game].rows, *rows.ROWS)}
    modules = [module for name, module in sys.modules.items() if name.startswith("host.")]
    constants = {
        value for module in modules for name, value in vars(module).items() if name.isupper() and type(value) is str
    }
    assert triggers - set(grammar_for(FRENCH, game, ("Léa",)).intents) - constants == set()


def test_each_line_that_the_code_names_has_a_wording():
    files = "|".join(map(re.escape, FRENCH.files))
    keys = set(
        re.findall(rf'(?:say|says|explain|announce|celebrate|record|line|Error)\([^()]*?"((?:{files})\.\w+)"', SOURCE)
    )
    assert len(keys) > 100
    assert keys - FRENCH.phrasebook.wordings.keys() == set()


def test_the_diagrams_in_the_docs_are_current():
    root = Path(__file__).parents[2]
    drawn = subprocess.check_output([sys.executable, root / "script/diagrams"], text=True)
    assert drawn == (root / "docs/machines.md").read_text(), "run: .venv/bin/python script/diagrams > docs/machines.md"
