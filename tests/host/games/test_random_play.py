"""Seeded random play of every game, with stops, leavers and option changes.

Readings are drawn from the grammar itself. TROUBADOUR_TEST_SEEDS=100 plays that many evenings of each game.
"""

import os
from random import Random

import pytest

from grammars.language import DECOY
from grammars.parsing.reading import Reading
from grammars.templates.sampler import sample
from host.events import Heard
from host.games import all_games
from host.storage import saves

SEEDS = int(os.environ.get("TROUBADOUR_TEST_SEEDS", "2"))
STEPS = 150
NAMES = ["Tom", "Lili", "Maman", "Jean-Pierre", "Violette", "N'Golo", "Zoé"]
RARELY = ["erase", "choose", "game_named", "other_game", "rematch", "sleep", "games", "usual"]
FLOW = ["yes", "yes", "no", "start", "start", "resume", "undo", "next", "end_round"]
SETTINGS = {
    "trou": [["trou.reader=table"], [], ["trou.judge=rotating"], ["trou.pace=manual"]],
    "kartatrou": [[], ["kartatrou.target=50"], [], ["kartatrou.turns=false"]],
    "ardoise": [["ardoise.target=300"], ["ardoise.winner=lowest"]],
}
GUESS_WORDS = ["trois trous", "elle vaut un", "moins deux", "plus un", "en fait c'est écrit plus un", "je pose 5 et 5"]


def has_played(game, player):
    if game.id == "trou":
        left_at_once = [
            away.round
            for away in game.board.absences
            if (away.player, away.since) == (player, 0)
            and away.until in (None, game.deal.rounds[away.round - 1].played)
        ]
        return any(
            player in round_.players and round_.played and number not in left_at_once
            for number, round_ in enumerate(game.deal.rounds, 1)
        )
    if game.id == "ardoise":
        return player in {entry.player for entry in game.board.entries}
    return player in game.board.counts if game.id == "jumelles" else game.scores()[player] > 0


def draw(party, random):
    """A few things in a row: readings, sentences to parse, or seconds to wait."""
    roll, grammar = random.random(), party.grammar
    someone = (("player", random.choice(grammar.players)),) if grammar.players else ()
    if roll < 0.1:
        return [random.choice([0.5, 2, 4, 11, 25])]
    if roll < 0.12:
        return [Reading("end"), Reading("yes"), *[Reading("undo")] * (random.random() < 0.8)]
    if roll < 0.15 and someone:
        return [Reading("leave", someone), Reading("yes")]
    if roll < 0.17:
        return [Reading("join", (("name", random.choice(NAMES)),))]
    if roll < 0.35:
        return [Reading("players", someone) if someone and roll < 0.19 else Reading(random.choice(FLOW))]
    if roll < 0.45 and grammar.game == "kartatrou":
        return [random.choice(GUESS_WORDS)]
    files = [grammar.language.files[name] for name in grammar.language.files_for(grammar.game)[:-1]]
    own = [intent for file in files for intent in file.intents if intent not in RARELY]
    others = [intent for intent in grammar.intents if intent not in {*RARELY, DECOY}]
    intent = random.choice(own if own and roll < 0.88 else RARELY if roll > 0.995 else others)
    drawn = sample(grammar.intents[intent], random, {"name": "NAME", "anything": "zorglub"})
    if drawn is None:
        return []
    words, slots = drawn
    slots += tuple(("name", random.choice(NAMES)) for word in words if word == "NAME")
    return [Reading(intent, slots, unsure=random.random() < 0.1)]


class Evening:
    def __init__(self, table):
        self.table = table

    def do(self, step):
        table, now = self.table, self.table.driver.now
        if isinstance(step, int | float):
            table.driver.wait(step)
        else:
            readings = table.loop.party.grammar.read(step).readings if isinstance(step, str) else (step,)
            table.hear(Heard(str(step), readings, now, now, addressed=True, typed=True))
        self.check()

    def check(self):
        party = self.table.loop.party
        state = party.view()
        assert list(state["scores"]) == state["players"]
        assert len(set(state["players"])) == len(state["players"])
        if party.sitting is None or party.forming is not None:
            return
        game = party.game
        self.check_table_is_legal(game, state)
        places = {standing.player: standing.place for standing in game.standings()}
        assert all(has_played(game, winner) and places[winner] for winner in state["winners"])
        assert all(places[champion] == 1 for champion in game.champions())

    @staticmethod
    def check_table_is_legal(game, state):
        players, (fewest, most) = state["players"], game.seat_limits()
        assert fewest <= len(players) <= most
        assert game.id == "ardoise" or all(score >= 0 for score in state["scores"].values())
        assert state["turn"] is None or (state["turn"] in players and state["turn"] not in state["winners"])
        assert state["judge"] is None or state["over"] or (state["judge"] in players and len(players) > 2)
        if game.id == "trou" and not state["over"] and state["judge"] and not game.options.rounds:
            judges = [round_.judge for round_ in game.deal.rounds if round_.judge]
            assert len(set(judges)) == len(judges)
        if game.id == "kartatrou":
            assert max(state["scores"].values()) <= game.options.target
            assert {p for p in players if state["scores"][p] == game.options.target} == set(state["winners"])

    def play(self, random):
        for _ in range(STEPS):
            for step in draw(self.table.loop.party, random):
                self.play_and_maybe_undo(step, random)
            party = self.table.loop.party
            if party.unfinished and party.forming is None and random.random() < 0.005:
                self.restart_and_compare()

    def play_and_maybe_undo(self, step, random):
        self.table.driver.wait(1)  # So that no timer falls between a move and its undo.
        party = self.table.loop.party
        sitting, before = party.sitting, undone_part(party)
        done = list(sitting.done) if sitting else []
        self.do(step)
        moved = sitting and party.current is sitting and sitting.done[:-1] == done != sitting.done
        if moved and not sitting.undone and self.table.intent != "redo" and random.random() < 0.4:
            after = undone_part(party)
            self.do(Reading("undo"))
            assert undone_part(party) == before or cut_a_round_short(before, after), step
            self.do(Reading("redo"))
            assert undone_part(party) == after, step

    def restart_and_compare(self):
        def everything():
            party = self.table.loop.party
            stacks = [
                [(step.label, step.board) for step in steps] for steps in (party.sitting.done, party.sitting.undone)
            ]
            return saves.write_document(party.sitting), stacks, undone_part(party)

        before = everything()
        self.table.restart()
        assert everything() == before
        assert self.table.state["paused"]

    def finish(self):
        """Plain play must always be able to end the game."""
        self.table.say("Troubadour", "on reprend", "c'est parti")
        if self.table.state["game"] == "trou":  # Its later rounds would take long, and show nothing new.
            self.do(Reading("rounds", (("number", self.table.state["round"]),)))
        for _ in range(200):
            state = self.table.loop.party.view()
            if state["over"]:
                return
            racing = [player for player in state["players"] if player not in state["winners"]]
            for step in {
                "trou": map(Reading, ["resume", "start", *["next"] * 5, "end_round"]),
                "kartatrou": [f"{racing[0]} pose cinq et cinq"],
                "jumelles": [
                    "fini",
                    *(f"{name} {0 if name != racing[0] else 36} cartes" for name in racing),
                    "tout est bon",
                    "oui",
                ],
                "mes-10": [*(f"{name}, fini" for name in racing), "trente en tout", "tout est bon"],
                "de-0-a-5": ["c'est parti", f"{racing[0]}, fini", "tout est bon"],
                "ardoise": ["on arrête", "oui"],
            }[state["game"]]:
                self.table.driver.wait(1)
                self.do(step)
        raise AssertionError(f"stuck in {state}")


def undone_part(party):
    return party.view() | {"paused": None}


def cut_a_round_short(before, after):
    """A departure can end a round, and undo never rewinds the cards."""
    ended = (before["round"], before["over"]) != (after["round"], after["over"])
    return before["game"] == "trou" and ended and len(after["players"]) < len(before["players"])


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", all_games())
def test_random_play_stays_fair_legal_and_exact_and_can_be_finished(sit, game, seed):
    random, settings = Random(f"{game}{seed}"), SETTINGS.get(game, [[]])
    players = random.sample(NAMES, 2 if game == "de-0-a-5" else random.randint(3, 7))
    evening = Evening(sit(game, ",".join(players), *settings[seed % len(settings)], seed=seed))
    evening.play(random)
    if evening.table.loop.party.unfinished:
        evening.finish()
