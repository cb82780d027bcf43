"""Choosing among a line's wordings."""

from itertools import pairwise

import pytest

from grammars.language import Language
from grammars.replies import Phrasebook, line
from grammars.templates.files import Conventions
from host.events import Say
from host.party.compere import Compere

WORDINGS = {
    "game.ack": {"either": ["A", "B", "C", "D"]},
    "game.pair": {"either": ["A", "B"]},
    "game.rule": {"first": "Long", "then": {"either": ["Short", "Brief"]}},
    "game.tip": {"first": "Once", "then": []},
}
PHRASEBOOK = Phrasebook(WORDINGS, Conventions([], {}, "et"), Language("fr").spelling)


def evening(compere, key, times):
    says = [say for _ in range(times) for say in compere.word([Say(line(key))])]
    return [PHRASEBOOK.say(say.line, say.form)[0] for say in says]


@pytest.mark.parametrize("key", ["game.ack", "game.pair"])
def test_every_wording_comes_round_and_never_twice_running(key):
    for seed in range(30):
        said, size = evening(Compere(PHRASEBOOK, seed), key, 40), len(WORDINGS[key]["either"])
        assert said == evening(Compere(PHRASEBOOK, seed), key, 40)
        assert all(one != other for one, other in pairwise(said))
        assert all(len(set(said[start : start + size])) == size for start in range(0, 40, size))


def test_what_is_rendered_ahead_is_what_is_then_said_and_looking_changes_nothing():
    compere, said = Compere(PHRASEBOOK, 1), []
    for _ in range(20):
        coming = ["ABCD"[form] for form in compere.coming("game.ack", 2)]
        said += evening(compere, "game.ack", 2)
        assert said[-2:] == coming
    assert said == evening(Compere(PHRASEBOOK, 1), "game.ack", 40)


def test_a_thing_is_explained_once_and_not_at_all_to_a_table_that_knows_it():
    compere = Compere(PHRASEBOOK, 1)
    assert evening(compere, "game.rule", 3) + evening(compere, "game.tip", 3) == ["Long", "Short", "Brief", "Once"]
    compere = Compere(PHRASEBOOK, 1)
    compere.take_as_explained("game")
    assert evening(compere, "game.rule", 1) + evening(compere, "game.tip", 1) == ["Short"]


@pytest.mark.parametrize(("settings", "lines"), [(["chatty=non"], []), ([], ["parle moins"])])
def test_a_terse_host_keeps_to_the_bare_facts(sit, settings, lines):
    table = sit("trou", "Léa,Hugo", "trou.pace=manual", *settings)
    table.say(*lines, "c'est parti")
    said = [table.say("pénalité pour Léa") + table.say("suivante")[:0] for _ in range(3)]
    assert said == ["Léa en a une.", "Léa en a deux.", "Léa en a trois."]
