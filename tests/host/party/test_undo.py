"""One undo takes back the last move, whatever its kind."""

import pytest

from host.storage.history import read_history

REAL_CARDS = ("trou", "Léa,Hugo,Inès", "trou.reader=table")
CALL, SCORE = ["c'est parti", "pénalité pour Hugo"], ["dix points pour Léa", "vingt points pour Hugo"]


def seen(table):
    games = read_history(table.settings.data_folder).games
    return table.state | {"paused": None}, table.game.options, [(it.id, it.scores, it.winners) for it in games]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("game", "before", "move"),
    [
        (REAL_CARDS, CALL, ["Hugo s'appelle Noah"]),
        (REAL_CARDS, CALL, ["fin de la manche"]),
        (REAL_CARDS, CALL, ["fin de la manche", "c'est parti"]),
        ((*REAL_CARDS, "trou.rounds=1"), CALL, ["fin de la manche"]),
        (REAL_CARDS, CALL, ["rajoute Tom"]),
        (REAL_CARDS, CALL, ["cinq manches"]),
        (REAL_CARDS, CALL, ["on arrête", "oui"]),
        (REAL_CARDS, CALL, ["revanche", "oui"]),
        (REAL_CARDS, CALL, ["on fait un Kartatrou", "oui"]),
        (REAL_CARDS, [*CALL, "on arrête", "oui"], ["revanche"]),
        (REAL_CARDS, [*CALL, "on arrête", "oui"], ["rajoute Zoé"]),
        (("trou", "Léa,Hugo", "trou.pace=30"), CALL, ["plus vite"]),
        (("kartatrou", "Léa,Hugo"), ["un tas pour Léa"], ["Hugo commence"]),
        (("kartatrou", "Léa,Hugo,Tom"), ["c'est parti", "un tas pour Léa"], ["Tom s'en va", "oui"]),
        (("ardoise", "Léa,Hugo"), SCORE, ["le plus petit score gagne"]),
    ],
)
def test_undo_takes_back_this_move_and_no_other_and_redo_makes_it_again(sit, game, before, move, restart):
    table = sit(*game)
    table.say(*before)
    was = seen(table)
    table.say(*move)
    made = seen(table)
    if restart:
        table.restart()
    table.say("les scores", "annule")
    assert seen(table) == was != made or "commence" in move[0]
    table.say("rétablis")
    assert seen(table) == made


def test_undo_takes_back_who_starts(sit):
    table = sit("kartatrou", "Léa,Hugo")
    table.say("un tas pour Léa", "Hugo commence", "annule", "c'est parti")
    assert (table.state["turn"], table.scores) == ("Léa", [10, 0])


def test_it_goes_back_through_a_rematch_into_the_game_before(sit):
    table = sit("kartatrou", "Léa,Hugo")
    table.say("un tas pour Léa", "on arrête", "oui", "revanche", "un tas pour Hugo", *["annule"] * 4)
    assert (table.scores, table.state["over"]) == ([0, 0], False)
    assert len(read_history(table.settings.data_folder).games) == 1
    table.say(*["rétablis"] * 4)
    assert [game.scores for game in read_history(table.settings.data_folder).games] == [
        {"Léa": 10, "Hugo": 0},
        {"Léa": 0, "Hugo": 10},
    ]
