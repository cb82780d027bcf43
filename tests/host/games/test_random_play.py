"""Seeded random play, with sentences drawn from the grammar itself."""

from random import Random

import pytest

from grammars.language import DECOY
from grammars.templates.sampler import sample
from host.events import Heard
from host.games import all_games
from host.storage import saves

NAMES = ["Tom", "Lili", "Maman", "Jean-Pierre", "Violette", "N'Golo", "Zoé"]
RARELY = {"end", "erase", "choose", "game_named", "rematch", "sleep", "games", "usual"}
SETTINGS = {
    "trou": [[], ["trou.pace=manual"], ["trou.judge=rotating"], ["trou.reader=table"]],
    "kartatrou": [[], [], ["kartatrou.target=50"], ["kartatrou.turns=false"]],
}
GUESS_WORDS = ["trois trous", "elle vaut un", "moins deux", "plus un", "en fait c'est écrit plus un", "je pose 5 et 5"]


def random_line(table, random):
    roll, grammar = random.random(), table.loop.listening.grammar
    if roll < 0.12:
        return f"+{random.choice([0.5, 2, 4, 11, 25])}"
    if roll < 0.3:
        return random.choice(["oui", "oui", "non", "c'est parti", "on reprend", "annule", "suivante", *grammar.players])
    if roll < 0.42 and grammar.game == "kartatrou":
        return random.choice(GUESS_WORDS)
    own = [
        name for file in grammar.language.files_for(grammar.game)[:-1] for name in grammar.language.files[file].intents
    ]
    others = [intent for intent in grammar.intents if intent not in {*RARELY, DECOY}]
    intent = random.choice(own if own and roll < 0.8 else sorted(RARELY) if roll > 0.99 else others)
    drawn = sample(grammar.intents[intent], random, {"name": random.choice(NAMES), "anything": "zorglub"})
    return " ".join(drawn[0]) if drawn else "+1"


def check(state):
    assert list(state["scores"]) == state["players"]
    assert len(set(state["players"])) == len(state["players"])
    assert all(score >= 0 for score in state["scores"].values())
    assert set(state["winners"]) <= set(state["players"])
    assert state["turn"] is None or (state["turn"] in state["players"] and state["turn"] not in state["winners"])


def without_pause(state):
    return state | {"paused": None}


def play_at_random(table, random, lines):
    for _ in range(lines):
        party, line = table.loop.party, random_line(table, random)
        table.driver.wait(1)  # So that no timer falls between a move and its undo.
        sitting, before = party.sitting, party.view()
        done = list(sitting.done) if sitting else []
        if line.startswith("+"):
            table.say(line)
        else:
            table.hear(typed(table, line))
        check(table.state)
        moved = sitting and party.current is sitting and sitting.done[:-1] == done != sitting.done
        if moved and table.intent != "redo" and random.random() < 0.5:
            after = party.view()
            table.hear(typed(table, "annule"))
            assert without_pause(party.view()) == without_pause(before), line
            table.hear(typed(table, "rétablis"))
            assert without_pause(party.view()) == without_pause(after), line
        if party.unfinished and party.forming is None and random.random() < 0.01:
            restart_and_compare(table)


def typed(table, text):
    now = table.driver.now
    return Heard(text, table.loop.listening.grammar.read(text).readings, now, now, addressed=True, typed=True)


def restart_and_compare(table):
    def everything():
        sitting = table.loop.party.sitting
        stacks = [[(step.label, step.board) for step in steps] for steps in (sitting.done, sitting.undone)]
        return saves.write_document(sitting), stacks, without_pause(table.loop.party.view())

    before = everything()
    table.restart()
    assert everything() == before
    assert table.state["paused"]


def finish(table):
    """Plain play must always be able to end the game."""
    table.say("Troubadour", "on reprend", "c'est parti")
    for _ in range(800):
        state = table.state
        if state["over"]:
            return
        racing = [player for player in state["players"] if player not in state["winners"]]
        table.say(
            *{
                "trou": ["on reprend", "c'est parti", "suivante", "fin de la manche"],
                "kartatrou": [f"{racing[0]} pose cinq et cinq"],
                "jumelles": ["fini", *(f"{name} {0 if name != racing[0] else 36} cartes" for name in racing)],
                "mes-10": [*(f"{name}, fini" for name in racing), "trente en tout", "tout est bon"],
                "de-0-a-5": ["c'est parti", f"{racing[0]}, fini", "tout est bon"],
            }[state["game"]]
        )
    raise AssertionError(f"stuck in {table.state}")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", all_games())
def test_random_play_keeps_undo_and_saves_exact_and_can_be_finished(sit, game, seed):
    random = Random(f"{game}{seed}")
    players = random.sample(NAMES, 2 if game == "de-0-a-5" else random.randint(3, 7))
    table = sit(game, ",".join(players), *SETTINGS.get(game, [[]] * 4)[seed % 4], seed=seed)
    play_at_random(table, random, 300)
    if table.loop.party.unfinished:
        finish(table)
        assert table.state["over"]
