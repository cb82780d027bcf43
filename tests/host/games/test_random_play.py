"""Seeded random play of every game, with seating, renames, stops, leavers, option changes and changes of game.

Whatever is said, a refusal changes nothing, undo then redo changes nothing, and a restart shows what was announced.

Readings are drawn from the grammar itself. TROUBADOUR_TEST_SEEDS=100 plays that many evenings of each game.
"""

import os
from random import Random

import pytest
from msgspec import structs

from grammars.language import DECOY
from grammars.parsing.reading import Reading
from grammars.templates.sampler import sample
from host.events import Heard
from host.games import all_games
from host.machine import RefusalError
from host.party import moves
from host.storage import recovery

SEEDS = int(os.environ.get("TROUBADOUR_TEST_SEEDS", "2"))
STEPS = 150
RESTARTS = float(os.environ.get("TROUBADOUR_TEST_RESTARTS", "0.05"))  # The share of lines that one follows.
NAMES = ["Tom", "Lili", "Maman", "Jean-Pierre", "Violette", "N'Golo", "Zoé"]
RARELY = ["erase", "choose", "game_named", "rematch", "sleep", "games", "usual", "drop_game"]
CHANGES = ["choose", "choose", "rematch", "resume_game", "resume_game", "drop_game", "seated", "usual"]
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
        return player in game.merits()
    if game.id == "mes-10":  # It is won whatever the total.
        return player in game.board.totals
    return player in game.board.counts if game.id == "jumelles" else game.scores()[player] > 0


def draw(party, random):
    """A few things in a row: readings, sentences to parse, or seconds to wait."""
    roll, grammar = random.random(), party.grammar
    someone = (("player", random.choice(grammar.players)),) if grammar.players else ()
    if party.is_seating and roll < 0.5:
        return [Reading("seated") if roll < 0.25 else Reading("introduce", (("name", random.choice(NAMES)),))]
    if roll < 0.03:
        named = tuple(("name", name) for name in random.sample(NAMES, random.choice([0, 0, 1, 3])))
        slots = (("game", random.choice([*all_games(), grammar.game or "trou"])), *named)
        return [Reading(random.choice(CHANGES), slots), Reading("yes")]
    if roll < 0.045 and someone:
        return [Reading("rename_player", (*someone, ("name", random.choice(NAMES)))), Reading(random.choice(FLOW))]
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
    def __init__(self, table, monkeypatch):
        self.table, self.refusals, make = table, 0, moves._make

        def watched(party, move, for_game):
            """Sees each refusal, which the party itself turns into a line."""
            before = everything(table.loop.party)
            try:
                make(party, move, for_game)
            except RefusalError:
                self.refusals += 1
                self.before_refusal = before
                raise

        monkeypatch.setattr(moves, "_make", watched)

    def do(self, step):
        table, now, refusals = self.table, self.table.driver.now, self.refusals
        if isinstance(step, int | float):
            table.driver.wait(step)
        else:
            readings = table.loop.party.grammar.read(step).readings if isinstance(step, str) else (step,)
            said = table.hear(Heard(str(step), readings, now, now, addressed=True, typed=True))
            assert "<s" not in said + str(table.state)
        if self.refusals > refusals:
            assert everything(table.loop.party) == self.before_refusal, step
        self.check()

    def check(self):
        party = self.table.loop.party
        state = party.view()
        assert list(state["scores"]) == state["players"]
        assert len(set(state["players"])) == len(state["players"])
        if party.table is None or party.is_seating:
            return
        game = party.game
        self.check_table_is_legal(game, game.public_state())
        places = {standing.player: standing.place for standing in game.standings()}
        assert all(has_played(game, winner) and places[winner] for winner in game.winners())
        assert all(places[champion] == 1 for champion in game.champions())

    @staticmethod
    def check_table_is_legal(game, state):
        players, (fewest, most) = game.seats, game.seat_limits()
        assert set(state["winners"]) <= set(state["players"])
        assert fewest <= len(players) <= most
        assert game.id == "ardoise" or all(score >= 0 for score in state["scores"].values())
        assert state["turn"] is None or (state["turn"] in players and state["turn"] not in state["winners"])
        assert state["judge"] is None or state["over"] or (state["judge"] in players and len(players) > 2)
        if (
            game.id == "trou"
            and not state["over"]
            and state["judge"]
            and not game.options.rounds
            and not game.board.named_judge
        ):
            judges = [round_.judge for round_ in game.deal.rounds if round_.judge]
            assert len(set(judges)) == len(judges)
        if game.id == "kartatrou":
            assert max(game.scores().values()) <= game.options.target
            assert {p for p in players if state["scores"][p] == game.options.target} == set(state["winners"])

    def play(self, random):
        for _ in range(STEPS):
            for step in draw(self.table.loop.party, random):
                self.play_and_maybe_undo(step, random)
            if random.random() < RESTARTS:
                self.restart_and_compare()

    def play_and_maybe_undo(self, step, random):
        self.table.driver.wait(1)  # So that no timer falls between a move and its undo.
        party = self.table.loop.party
        before, saved = undone_part(party), party.saved
        self.do(step)
        if is_one_more_move(saved, party.saved) and self.table.intent != "redo" and random.random() < 0.4:
            after = undone_part(party)
            if party.question:  # Or undo would only decline it.
                self.do(Reading("score"))
            self.do(Reading("undo"))
            if saved.latest.id == party.saved.latest.id and before[0]["game"]:
                assert undone_part(party) == before or cut_a_round_short(before[0], after[0]), step
            self.do(Reading("redo"))
            assert undone_part(party) == after, step

    def restart_and_compare(self):
        party, folder = self.table.loop.party, self.table.settings.data_folder
        saved, shown, is_open = party.saved, party.view(), party.unfinished or party.is_seating
        is_open = is_open and party.sitting is saved.latest
        assert kept(recovery.recover(folder).saved) == kept(saved)
        self.table.restart()
        assert kept(self.table.loop.party.saved) == kept(saved)
        if is_open:
            assert self.table.state == shown | {"paused": not party.is_seating}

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
                "ardoise": ["on arrête", "oui", "oui"],
            }[state["game"]]:
                self.table.driver.wait(1)
                self.do(step)
        raise AssertionError(f"stuck in {state}")


def kept(saved):
    """A closed game may be held open or as JSON."""
    return [*saved.every_game()], structs.replace(saved, games={}, past={}, erasures=0)


def everything(party):
    return party.saved, party.phase, party.view(), party.table and party.table.pieces(), party.volume


def undone_part(party):
    """What the table sees: the game, its rules, and the history."""
    games = {game.id: (game.fate, party.saved.names(game).get("<s1>")) for game, _ in party.saved.results()}
    return party.view() | {"paused": None}, party.table and structs.asdict(party.game.options), games


def is_one_more_move(before, after):
    was, now = before.latest, after.latest
    if not (was and now and now.done):
        return False
    return len(now.done) == len(was.done) + 1 if now.id == was.id else now.done[-1].leads_to == was.id


def cut_a_round_short(before, after):
    """A departure can end a round, and undo never rewinds the cards."""
    ended = (before["round"], before["over"]) != (after["round"], after["over"])
    return before["game"] == "trou" and ended and len(after["players"]) < len(before["players"])


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("game", all_games())
def test_random_play_stays_fair_legal_and_exact_and_can_be_finished(sit, monkeypatch, game, seed):
    random, settings = Random(f"{game}{seed}"), SETTINGS.get(game, [[]])
    players = random.sample(NAMES, 2 if game == "de-0-a-5" else random.randint(3, 7))
    evening = Evening(sit(game, ",".join(players), *settings[seed % len(settings)], seed=seed), monkeypatch)
    evening.play(random)
    assert evening.refusals
    if evening.table.loop.party.unfinished:
        evening.finish()
