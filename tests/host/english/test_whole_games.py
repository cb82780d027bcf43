"""Each game played to its end in typed English."""


def result(table):
    return table.scores, table.state["over"], table.state["winners"]


def test_chacun_son_trou(sit):
    table = sit("trou", "Léa,Hugo", "trou.pace=manual")
    table.say("let's go", "penalty for Léa", "Hugo too", "next", "Hugo, wrong hole", *["next card"] * 9)
    table.say("we're ready", "give Hugo a penalty", "nobody", "penalty Léa", "scratch that")
    assert "Trou Trou Fort goes to Léa" in table.say(*["next"] * 9)
    assert result(table) == ([1, 3], True, ["Léa"])
    assert table.say("who won last time") == "The last game of Chacun son trou went to Léa."


def test_kartatrou(sit):
    table = sit("kartatrou", "Tom,Lili,Maman")
    table.say("two piles for Maman", "Lili starts", "let's go", "I've got ten", "I'll swap a card")
    table.say("I guess, on Lili", "two holes", "it's worth four", "plus two", "+9", "I lay four, four and two")
    table.say("Maman made ten", "yes", "red card for Lili", "yes I do play", "I lay five and five")
    assert result(table) == ([0, 30, 30], True, ["Maman", "Lili"])


def test_twin_cards(sit):
    table = sit("jumelles", "Tom,Lili")
    table.say("ready", "done", "Tom has eight pairs")
    assert "two short of thirty-six" in table.say("Lili's got 18 cards")
    table.say("no, ten pairs for Lili")
    assert result(table) == ([16, 20], True, ["Lili"])


def test_tens_and_more(sit):
    table = sit("mes-10", "Tom,Lili,Maman")
    table.say("ready", "Tom, done", "Lili has finished", "Maman's done", "forty-three in all", "there's a mistake")
    assert "I make it fifty-two, not fifty-three" in table.say("five piles and a last pile of two, so 53")
    table.say("a hundred and four altogether", "all correct")
    assert result(table) == ([43, 53, 104], True, ["Maman"])


def test_zero_to_five(sit):
    table = sit("de-0-a-5", "Tom,Lili")
    table.say("ready", "Tom, done", "all correct", "let's go", "Tom's finished", "there's a mistake")
    table.say("yes", "ready", "done, Tom", "no, it was Lili", "no mistakes")
    assert result(table) == ([1, 2], True, ["Lili"])
