"""Setting up, and what can be said during any game."""

import re

import pytest

GAMES = {
    "trou": ("Léa,Hugo", ["penalty for Léa"]),
    "kartatrou": ("Léa,Hugo", ["Léa made ten"]),
    "jumelles": ("Léa,Hugo", ["Léa has eight pairs"]),
    "mes-10": ("Léa,Hugo", ["Léa, done", "forty-three in all"]),
    "de-0-a-5": ("Léa,Hugo", ["Léa, done", "all correct"]),
}


@pytest.fixture(params=GAMES)
def table(request, sit):
    """Each game, just after Léa's first score."""
    players, lines = GAMES[request.param]
    table = sit(request.param, players, "trou.pace=manual")
    table.say("ready", *lines)
    assert table.scores[0] > 0
    return table


def test_undo_and_redo(table):
    scores = table.scores
    for undo in ("undo", "scratch that"):
        assert re.match(r"I've (undone|crossed out) .*Léa", table.say(undo))
        assert table.scores == [0, 0]
        table.say("redo")
        assert table.scores == scores


def test_pause_and_carry_on(table):
    table.say("pause")
    assert table.state["paused"]
    table.say("carry on")
    assert not table.state["paused"]


def test_questions_are_answered_and_change_nothing(table):
    state = table.state
    scores = table.say("what's the score")
    assert "Hugo zero" in scores
    assert table.say("say that again") == scores
    assert "Léa" in table.say("what did you record")
    assert "ask me to undo" in table.say("help")
    assert table.say("how do we play").count(".") >= 3
    assert "from someone's hand" in table.say("what does the purple card do")
    assert table.say("what's three holes plus two") == "My answer is five."
    assert table.state == state


def test_ending_is_confirmed(table):
    table.say("end the game", "no")
    assert not table.state["over"]
    table.say("end the game", "yes")
    assert table.state["over"]
    table.say("rematch")
    assert (table.scores, table.state["over"]) == ([0, 0], False)


def test_asleep_it_takes_no_call(trou):
    trou.say("stop listening")
    trou.overhear("penalty for Léa")
    assert trou.scores == [0, 0, 0]
    trou.overhear("carry on")
    trou.overhear("penalty for Léa")
    assert trou.scores == [1, 0, 0]


def test_forget_us(trou):
    trou.say("forget us", "yes")
    assert trou.state["players"] == []


def test_louder_and_quieter(trou):
    party = trou.loop.party
    before = party.volume
    trou.say("louder")
    assert party.volume == before + 1
    trou.say("turn it down", "quieter")
    assert party.volume == before - 1


def test_slower_leaves_longer_for_calls(sit):
    table = sit("trou", "Léa,Hugo")
    table.say("slower", "let's go", "+3.5")
    assert table.state["cards_read"] == 1
    table.say("+1")
    assert table.state["cards_read"] == 2


@pytest.mark.parametrize(
    ("sentence", "score"),
    [("set Léa to three", 3), ("change Léa's score to 12", 12), ("set Léa to one hundred and ten", 110)],
)
def test_setting_a_score_needs_the_hosts_name(trou, sentence, score):
    trou.overhear(sentence)
    assert trou.scores == [0, 0, 0]
    trou.overhear(f"Hey Troubadour, {sentence}")
    assert trou.scores == [score, 0, 0]


@pytest.mark.parametrize(
    ("sentence", "game"),
    [
        ("let's play Kartatrou", "kartatrou"),
        ("can we play Chacun son trou", "trou"),
        ("each to their own", "trou"),
        ("we want to play twin cards", "jumelles"),
        ("let's play mes 10 et plus", "mes-10"),
        ("tens and more", "mes-10"),
        ("how about zero to five", "de-0-a-5"),
    ],
)
def test_a_table_is_set_up_by_talking(sit, sentence, game):
    table = sit()
    table.say(sentence, "I'm Léa", "my name's Will", "that's everyone")
    assert (table.state["game"], table.state["players"]) == (game, ["Léa", "Will"])


def test_players_come_and_go(sit):
    table = sit()
    table.say("let's play Kartatrou with Mary-Jane, Mum and Uncle Bob", "that's everyone", "add O'Neill")
    table.say("Mum's leaving", "yes")
    assert table.state["players"] == ["Mary-Jane", "Uncle Bob", "O'Neill"]


def test_three_rounds(sit):
    table = sit("trou", "Léa,Hugo", "trou.pace=manual")
    table.say("three rounds", *["ready", *["next card"] * 10] * 2)
    assert (table.state["round"], table.state["over"]) == (3, False)


def test_play_to_forty(sit):
    table = sit("kartatrou", "Tom,Lili")
    table.say("play to forty", "two piles for Tom", "ready", "I lay five and five")
    assert (table.scores, table.state["winners"]) == ([30, 0], [])
