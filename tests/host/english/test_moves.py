"""What each kind of English sentence does to a game."""

import pytest


@pytest.mark.parametrize(
    ("lines", "scores"),
    [
        (["penalty for Léa"], [1, 0, 0]),
        (["Léa and Hugo, penalty"], [1, 1, 0]),
        (["penalty for everyone but Léa"], [0, 1, 1]),
        (["everyone gets a penalty except Hugo and Inès"], [1, 0, 0]),
        (["um, okay, give Inès a penalty please"], [0, 0, 1]),
        (["thats a penalty for HUGO, he didnt move"], [0, 1, 0]),
        (["penalty Léa, she did not move her finger"], [1, 0, 0]),
        (["Hugo was last, give him a penalty"], [0, 1, 0]),
        (["penalty for Hugo, he used two fingers"], [0, 1, 0]),
        (["wrong finger, Léa"], [1, 0, 0]),
        (["penalty for Léa, not Hugo"], [1, 0, 0]),
        (["penalty for Léa", "Hugo too"], [1, 1, 0]),
        (["penalty for Léa", "not Léa, Hugo"], [0, 1, 0]),
        (["penalty for Léa", "no, it was Inès"], [0, 0, 1]),
        (["penalty for Léa and Hugo", "take Léa's back"], [0, 1, 0]),
        (["penalty for Inès and Hugo", "take Inès’ penalty away"], [0, 1, 0]),
        (["penalty", "Hugo"], [0, 1, 0]),
    ],
    ids=str,
)
def test_calls(trou, lines, scores):
    trou.say(*lines)
    assert trou.scores == scores


@pytest.mark.parametrize("sentence", ["next card", "nobody"])
def test_on_to_the_next_card(trou, sentence):
    trou.say(sentence)
    assert (trou.state["cards_read"], trou.scores) == (2, [0, 0, 0])


def test_real_cards(sit):
    table = sit("trou", "Léa,Hugo,Inès")
    table.say("just keep score", "ready", "penalty for Hugo", "Hugo again", "end of round")
    assert (table.scores, table.state["round"], table.state["judge"]) == ([0, 2, 0], 2, "Hugo")


def test_a_player_may_be_called_violet(sit):
    table = sit("kartatrou", "Tom,Violet,Mark")
    assert "Violet's hand" in table.say("ready", "violet on Violet")
    table.say("Violet made ten")
    assert table.scores == [0, 10, 0]


@pytest.mark.parametrize(
    ("lines", "scores", "turn"),
    [
        (["Tom made ten"], [10, 0, 0], "Lili"),
        (["a pile for Lili"], [0, 10, 0], "Maman"),
        (["I lay five, three and two"], [10, 0, 0], "Lili"),
        (["I'm putting down 3 holes + 2, a four and the joker as one"], [10, 0, 0], "Lili"),
        (["I lay five, three and one"], [0, 0, 0], "Lili"),
        (["what's three holes plus two"], [0, 0, 0], "Tom"),
        (["Tom made ten", "that's not ten"], [0, 0, 0], "Lili"),
        (["Tom made ten", "no, it was Lili"], [0, 10, 0], "Maman"),
        (["swap"], [0, 0, 0], "Lili"),
        (["pass"], [0, 0, 0], "Lili"),
        (["swap", "red card for Tom", "pass", "+5"], [0, 0, 0], "Lili"),
        (["swap", "red card for Tom", "yes I do play", "pass", "+5"], [0, 0, 0], "Tom"),
        (["Lili, you don't play", "green card", "+5"], [0, 0, 0], "Lili"),
        (["swap", "purple on Tom"], [0, 0, 0], "Maman"),
        (["it's Maman's turn"], [0, 0, 0], "Maman"),
    ],
    ids=str,
)
def test_turns(kartatrou, lines, scores, turn):
    kartatrou.say(*lines)
    assert (kartatrou.scores, kartatrou.state["turn"]) == (scores, turn)


def test_whose_turn_is_it(kartatrou):
    assert kartatrou.say("whose turn is it") in ("You're up, Tom!", "Tom, you're next!", "Tom, you're on!")


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        (["three holes", "my card is worth one", "it says minus two"], "right"),
        (["three holes", "my card is worth one", "I guess minus two"], "right"),
        (["three", "one", "take away one, um no, take away two"], "right"),
        (["2 holes, worth 3, +1"], "right"),
        (["three holes", "it's worth three", "there is no sum"], "right"),
        (["three holes", "my card is worth one", "there is no sum"], "wrong"),
        (["one hole", "it's a special", "four holes", "two", "two less"], "right"),
        (["three holes", "my card is worth one", "hint"], None),
        (["three holes", "my card is worth one", "minus one", "+3", "it really says minus one"], "right"),
        (["three holes", "my card is worth one", "minus two", "+3", "it really says minus one"], "replay"),
    ],
    ids=str,
)
def test_guessing(kartatrou, lines, verdict):
    kartatrou.say("swap", "I guess, on Tom", *lines, "+3")
    assert kartatrou.state["guess"] == {"guesser": "Lili", "holder": "Tom", "verdict": verdict}


def test_a_hint_gives_the_method_alone(kartatrou):
    kartatrou.say("I guess, on Lili", "three holes", "my card is worth one")
    hint = kartatrou.say("hint")
    assert "fingers" in hint
    assert "two" not in hint


TALK_AT_TROU = """
no penalty for Léa
no, no penalties for Hugo
Léa doesn't get a penalty
don't give Hugo a penalty
don't take Inès's back
you should have had a penalty
that deserves a penalty, Hugo
if you move, penalty, Hugo
penalty for Hugo if he moves
careful Léa, you're going to get a penalty
why a penalty for Hugo
was that a penalty for Hugo
penalty for Hugo, right
penalty for Hugo, he didn't do anything
Léa already has three penalties
he said penalty Léa
Léa, pass the crisps
a glass of red for Hugo
give Hugo a biscuit
take Inès's bag
I cancelled the restaurant
I'm starving
not again, Hugo
one, two, three, four
"""

TALK_AT_KARTATROU = """
no pile for Lili
no red card for Maman
Lili didn't make ten
did Lili make ten
Tom has ten points
Lili is ten
Lili's ten
there's a pile of laundry
a glass of red for Maman
pass the salt
I guess so
yeah, I guess
five and three, eight
I nearly have ten
if I play the red
should I swap
one, two, three, four
"""

TALK_AT_A_RACE = """
well done, Tom
Lili's nearly done
I'm not done
are you done, Lili
is Lili finished
is that correct
one, two, three, four
"""


@pytest.mark.parametrize(
    ("game", "players", "lines", "talk"),
    [
        ("trou", "Léa,Hugo,Inès", ["penalty for Inès"], TALK_AT_TROU),
        ("kartatrou", "Tom,Lili,Maman", ["Tom made ten"], TALK_AT_KARTATROU),
        ("jumelles", "Tom,Lili", [], TALK_AT_A_RACE),
        ("mes-10", "Tom,Lili", [], TALK_AT_A_RACE),
        ("de-0-a-5", "Tom,Lili", [], TALK_AT_A_RACE),
    ],
    ids=lambda value: value if value in ("trou", "kartatrou", "jumelles", "mes-10", "de-0-a-5") else "",
)
def test_talk_changes_nothing(sit, game, players, lines, talk):
    table = sit(game, players, "trou.pace=manual")
    table.say("ready", *lines)
    state = table.state
    for sentence in talk.strip().splitlines():
        table.say(sentence)
        assert (sentence, table.intent, table.state) == (sentence, None, state)
        assert table.overhear(sentence) == ""
