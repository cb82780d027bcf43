"""« Je devine »: the riddle, its hints, and numbers that are hard to hear."""

from itertools import product

import pytest

from grammars.parsing.reading import Reading
from host.events import Heard

THREE = "Tom,Lili,Maman"
CARD = ("je devine chez Lili", "trois trous", "elle vaut un")


@pytest.fixture
def table(sit):
    table = sit("kartatrou", THREE)
    table.say("c'est parti")
    return table


def hear(table, text, intent=None, unsure=False, **slots):
    """From the microphone, with the reading that hearing gave it."""
    table.driver.wait(1)
    readings = (Reading(intent, tuple(slots.items()), unsure=unsure),) if intent else ()
    return table.hear(Heard(text, readings, table.driver.now, table.driver.now))


def items(table):
    guess = table.named(table.game.board.guess)
    return guess and (guess.holes, guess.value, guess.guess)


def signed(number):
    return f"c'est écrit {number:+}" if number else "il n'y a pas de calcul"


def test_every_card_gets_the_right_verdict(table):
    cards = product(range(1, 5), range(6))
    for holes, value, guess in ((h, v, g) for h, v in cards for g in sorted({v - h, h - v, v - h + 1})):
        table.say("je devine chez Lili", f"{holes} trous, ma carte vaut {value}, {signed(guess)}", "+2")
        assert table.state["guess"]["verdict"] == ("right" if guess == value - holes else "wrong")
        assert (table.scores, table.state["turn"]) == ([0, 0, 0], "Lili")
        table.say("annule")


def test_nothing_before_the_guess_depends_on_the_answer(sit):
    """The numbers that it was told are each said back alone, and all the rest is the same for every card."""
    outputs, holes_said, value_said = set(), {}, {}
    for holes, value in [(1, 0), (1, 1), (1, 5), (4, 0), (4, 1), (4, 5)]:
        table = sit("kartatrou", THREE)
        table.say("c'est parti", "je devine chez Lili")
        assert holes_said.setdefault(holes, said := table.say(f"{holes} trous")) == said
        assert value_said.setdefault(value, said := table.say(f"elle vaut {value}")) == said
        first, game = len(table.reports), table.game
        table.say("+30", *["un indice"] * 4, f"{holes} trous plus un, ça fait combien", "répète", "aide", "les scores")
        table.say(f"j'ai {holes}, il me manque combien pour faire cinq", "zorglub", "zorglub", "c'est quoi la réponse")
        shown = [(report.t, report.say, report.state) for report in table.reports[first:]]
        listening = table.loop.listening
        outputs.add(repr([shown, listening.patience, sorted(listening.awaited), game.likely_lines()]))
        assert game.board.guess.printed is None
    assert len(outputs) == 1


@pytest.mark.parametrize(
    "lines",
    [
        ["trois trous", "ma carte vaut un", "c'est écrit moins deux"],
        ["moins deux", "elle vaut un", "y en a trois"],
        ["trois", "un", "deux de moins"],
        ["trois, un, -2"],
        ["un, deux, trois, trois trous", "c'est un un", "deux", "de moins"],
        ["trois trous", "la bleue sur Lili", "un", "je devine moins deux"],
        ["elle vaut un", "trois", "deux", "moins"],
        ["trois", "un", "moins", "deux"],
        ["un, deux, trois trous", "un", "moins un, euh non, moins deux"],
        ["un, deux, trois", "quatre trous, euh non, trois", "ça fait un", "moins deux doigts"],
        ["deux", "non, trois", "un", "trois moins deux, un", "je pense que c'est moins deux"],
        ["cinq trous", "trois trous", "elle vaut sept", "un", "moins huit", "moins deux"],
        ["trois", "un", "trois moins un ça fait deux", "trois moins deux"],
        ["deux trous", "c'est une spéciale", "j'ai que des spéciales", "trois", "un", "plus deux", "non, moins deux"],
    ],
)
def test_the_dialogue_is_patient(table, lines):
    table.say("je devine chez Lili", *lines, "+1.9")
    assert table.state["guess"] == {"guesser": "Tom", "holder": "Lili", "verdict": None}
    assert "trois trous moins deux, on obtient un. Tom garde la carte, et Lili se sert." in table.say("+0.1")
    table.say("annule")
    assert (table.state["guess"], table.state["turn"]) == (None, "Tom")


@pytest.mark.parametrize(
    ("guess", "printed", "verdict", "turn"),
    [(-1, -1, "right", "Lili"), (-2, -1, "replay", "Tom"), (1, -1, "wrong", "Lili"), (-2, 0, "replay", "Tom")],
)
def test_the_printed_card_is_the_truth(table, guess, printed, verdict, turn):
    table.say("je devine chez Lili", "trois", "un", signed(guess), "+5", f"en fait {signed(printed)}")
    assert (table.state["guess"]["verdict"], table.state["turn"]) == (verdict, turn)
    table.say("annule")
    assert (table.state["guess"], table.state["turn"]) == (None, "Tom")


@pytest.mark.parametrize("read_out", ["y a marqué moins deux", "c'est écrit moins un"])
def test_reading_the_card_out_as_it_is_turned_over_makes_no_guess_right(table, read_out):
    table.say("je devine chez Lili", "trois", "un", "c'est écrit moins un", read_out, "+3")
    assert table.state["guess"]["verdict"] == "wrong"


def test_a_replay_tries_another_card_of_the_same_holder(table):
    table.say("je devine chez Maman", "trois", "un", "moins deux", "+2", "en fait c'est écrit moins un")
    table.say("deux", "deux", "sans calcul", "+2")
    assert (table.state["guess"], table.state["turn"]) == (
        {"guesser": "Tom", "holder": "Maman", "verdict": "right"},
        "Lili",
    )


def test_an_objection_comes_too_late_after_the_next_move(table):
    table.say("je devine chez Lili", "trois", "un", "moins deux", "+2", "j'échange", "en fait c'est écrit moins un")
    assert (table.state["guess"]["verdict"], table.state["turn"]) == ("right", "Maman")


def test_a_forgotten_guess_does_not_block_the_game(table):
    table.say("je devine chez Lili", "trois trous", "un tas pour Maman")
    assert (table.scores, table.state["turn"], table.state["guess"]) == ([0, 0, 10], "Tom", None)


@pytest.mark.parametrize("counted", [2, 3, 4])
def test_counting_the_holes_aloud_gives_their_number(table, counted):
    table.say("je devine chez Lili")
    count = Reading("guess", tuple(("bare", n + 1) for n in range(counted)))
    table.hear(Heard("un deux", (count,), table.driver.now, table.driver.now))
    assert items(table) == (counted, None, None)


@pytest.mark.parametrize(
    ("text", "intent", "slots"),
    [
        ("rien", "guess", {"no_sum": "none"}),
        ("y a rien", "guess", {"no_sum": "none"}),
        ("moins un", "guess", {"subtract": 1}),
        ("moins", "guess", {"sign": "minus"}),
        ("j'échange", "swap", {}),
        ("je passe", "swap", {}),
        ("j'ai dix", "pile", {}),
        ("je change une carte", "swap", {"unsure": True}),
        ("c'est écrit moins un", "guess", {"subtract": 1, "unsure": True}),
    ],
)
def test_a_misheard_value_changes_nothing(table, text, intent, slots):
    table.say("je devine chez Lili", "trois trous")
    asked = hear(table, text, intent, **slots)
    assert ("combien vaut ta carte" in asked) != ("unsure" in slots)
    table.overhear("un")
    table.say("+10")
    assert items(table) == (3, 1, None)
    assert (table.state["turn"], table.state["guess"]["verdict"]) == ("Tom", None)


def test_a_full_sentence_still_does_something_else(table):
    table.say("je devine chez Lili")
    table.overhear("c'est écrit moins deux")
    assert items(table) == (None, None, -2)
    table.overhear("je change une carte")
    assert (table.state["guess"], table.state["turn"]) == (None, "Lili")


@pytest.mark.parametrize("word", ["rien", "zéro"])
def test_a_lone_word_does_not_lose_the_riddle(table, word):
    table.say(*CARD)
    assert table.overhear(word).endswith("?")
    table.say("+15")
    assert items(table) == (3, 1, None)
    table.overhear(word)
    table.overhear("oui")
    assert items(table) == (3, 1, 0)


def test_a_guess_that_was_taken_back_is_not_read_back(table):
    table.say("je devine chez Lili", "trois trous", "elle vaut deux")
    assert table.half_hear("plus un, euh non, moins un") == "Tu as dit moins un ?"


def test_an_unsure_number_is_read_back_as_a_question(table):
    table.say("je devine chez Lili")
    assert hear(table, "trois", "number", unsure=True, number=3) == "Tu as dit trois ?"
    table.overhear("quatre")
    table.say("elle vaut un")
    assert hear(table, "moins deux", "guess", unsure=True, subtract=2) == "Tu as dit moins deux ?"
    assert items(table) == (4, 1, None)
    table.overhear("oui")
    assert items(table) == (4, 1, -2)


def test_it_asks_again_then_suggests_a_sentence_and_never_nags(table):
    table.say("je devine chez Lili")
    assert hear(table, "tu peux me passer le jus d'orange") == ""
    again, longer, _, fourth = (hear(table, "…") for _ in range(4))
    assert ("Combien de trous" in again, "« trois trous »" in longer, fourth) == (True, True, "")
    table.overhear("deux trous")
    assert "combien vaut" in hear(table, "…")


def test_a_lone_number_is_awaited_only_when_one_would_answer(table):
    awaited = []
    for line in (*CARD, "deux", "non, moins deux"):
        table.say(line)
        awaited.append("number" in table.loop.listening.awaited)
    assert awaited == [True, True, False, False, False]


def test_urging_a_player_on_does_not_end_the_riddle(table):
    table.say("je devine chez Lili", "trois trous")
    assert hear(table, "c'est à Lili", "give_turn", player="Lili") == ""
    assert (items(table), table.state["turn"]) == ((3, None, None), "Tom")


def test_hints_go_further_each_time(table):
    table.say(*CARD)
    hints = [table.say("+20"), *(table.say("je sais pas") for _ in range(3))]
    assert len(set(hints)) == 4
    assert "langue au chat" in hints[-1]
    assert table.say("+600") == ""


@pytest.mark.parametrize("lines", [["je donne ma langue au chat"], ["c'est quoi la réponse", "oui"]])
def test_the_child_can_give_up(table, lines):
    assert "moins deux" in table.say(*CARD, *lines)
    assert (table.state["guess"]["verdict"], table.state["turn"]) == ("wrong", "Lili")
    table.say("annule")
    assert (table.state["guess"], table.state["turn"]) == (None, "Tom")


def test_giving_up_needs_no_card(table):
    table.say("je devine chez Lili", "j'abandonne")
    assert table.state["turn"] == "Lili"


@pytest.mark.parametrize("wait", ["+0", "+3"])
@pytest.mark.parametrize("correction", ["non, y a quatre trous", "non, elle vaut zéro"])
def test_the_card_can_be_corrected_before_or_after_the_verdict(table, wait, correction):
    table.say(*CARD, "moins trois", wait)
    table.overhear(correction)
    table.say("+3")
    assert (table.state["guess"]["verdict"], table.state["turn"]) == ("right", "Lili")
    table.say("annule")
    assert (table.state["guess"], table.state["turn"]) == (None, "Tom")


def test_talk_after_the_verdict_corrects_nothing(table):
    table.say(*CARD, "moins deux", "+3")
    assert table.overhear("ça fait quatre") == ""
    assert table.state["guess"]["verdict"] == "right"


def test_a_run_of_right_guesses_is_noticed(table):
    guesses = ("moins deux", "moins deux", "moins deux", "plus un", "moins deux")
    said = [table.say(*CARD, guess, "+2", "c'est à Tom") for guess in guesses]
    assert ["Encore" in text for text in said] == [False, True, True, False, False]
    assert ["de suite" in text for text in said] == [False, False, True, False, False]


@pytest.mark.parametrize("wait", ["+0.5", "+5"])
def test_no_verdict_stands_while_the_value_is_being_corrected(table, wait):
    table.say(*CARD, "moins un", wait)
    (button,) = (each for each in table.game.buttons() if each.name == "retell_value")
    table.hear(Heard("…", (button.reading,), table.driver.now, table.driver.now, addressed=True, typed=True))
    table.say("+60")
    assert (table.state["guess"]["verdict"], table.state["turn"]) == (None, "Tom")
    table.say("deux", "+2")
    assert (table.state["guess"]["verdict"], table.state["turn"]) == ("right", "Lili")


@pytest.mark.parametrize(
    ("lines", "figures", "note"),
    [
        (["elle vaut cinq", "plus un", "+2"], ["3", "+2", "=", "5"], "guessed"),
        (["elle vaut trois", "plus un", "+2"], ["3", "", "=", "3"], "guessed"),
        (["elle vaut un", "je donne ma langue au chat"], ["3", "−2", "=", "1"], "target"),
    ],
)
def test_the_page_shows_the_true_card_once_the_riddle_is_over(table, lines, figures, note):
    table.say("je devine chez Lili", "trois trous", *lines)
    shown = table.game.display()
    assert ([term.figure.strip() for term in shown.terms], shown.notes[0].key) == (figures, note)


def test_a_stray_number_is_taken_back_with_the_first_guess(table):
    table.say(*CARD, "plus un deux non moins deux")
    assert items(table) == (3, 1, -2)
