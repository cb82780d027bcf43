"""The arithmetic of belote and tarot."""

import pytest

FOUR = "Léa,Hugo,Inès,Tom"
NEXT = "+30"


@pytest.fixture
def belote(sit):
    return sit("ardoise", "Nous,Eux", "ardoise.preset=belote")


@pytest.fixture
def tarot(sit):
    return sit("ardoise", FOUR, "ardoise.preset=tarot")


@pytest.mark.parametrize(
    ("lines", "sheet"),
    [
        (["cent dix pour nous", "cinquante-deux pour eux"], [(110, 52)]),
        (["cent dix pour nous, le reste pour eux"], [(110, 52)]),
        (["110 pour nous", "90 pour eux"], [(110, 52)]),
        (["110 pour nous", "90 pour eux", "oui"], [(110, 52), (72, 90)]),
        (["110 pour nous", "+11", "110 pour nous"], [(110, 52)] * 2),
        (["110 pour nous", "manche suivante", "90 pour eux"], [(110, 52), (72, 90)]),
        (["110 pour nous", "belote pour eux", "belote pour eux"], [(110, 72)]),
        (["belote pour eux", NEXT, "on fait 110"], [(110, 72)]),
        (["110 pour nous, belote comprise"], [(110, 72)]),
        (["110 pour nous", "+65", "52 pour eux"], [(110, 52)]),
        (["110 pour nous", "+15", "nous 110, eux 52"], [(110, 52)]),
        (["110 pour nous", "belote pour nous", "+40", "110 pour nous"], [(130, 52), (110, 52)]),
        (["100 pour nous", "belote pour nous", "non, 90 pour nous"], [(110, 72)]),
        (["on a pris, on fait 75", "belote pour nous"], [(95, 87)]),
        (["110 pour nous", "vingt de plus pour nous, la belote"], [(130, 52)]),
        (["110 pour nous", "ils ont une tierce"], [(110, 72)]),
        (["110 pour nous", "un belote pour nous"], [(130, 52)]),
        (["on perd avec 60"], []),
        (["capot contre nous"], [(0, 252)]),
        (["capot pour eux"], [(0, 252)]),
        (["ils sont capot"], [(252, 0)]),
        (["on est dedans mais on a la belote"], [(20, 162)]),
        (["on a pris et on fait 70"], [(0, 162)]),
        (["110 pour nous et la belote", "non, 120"], [(140, 42)]),
        (["110 pour nous", "non, c'était pour eux"], [(52, 110)]),
        (["110 pour nous", NEXT, "capot pour eux", "corrige la première donne, eux 62"], [(100, 62), (0, 252)]),
        (["nous 110, eux 60"], []),
        (["170 pour nous"], []),
    ],
)
def test_a_deal_of_belote(belote, lines, sheet):
    belote.say(*lines)
    assert [(row["Nous"], row["Eux"]) for row in belote.state["sheet"]] == sheet


def test_a_belote_from_the_first_word_to_the_winner(sit):
    table, counts = sit(), [110, 45, 97, 162, 81, 140, 133, 120, 118]
    table.say("on joue à la belote, Papi et Mamie contre Julien et Camille", "c'est tout")
    assert "cinquante-deux" in table.say("110 pour Mamie")
    table.say(*(line for count in counts[1:] for line in (NEXT, f"{count} pour Papi")), "oui")
    assert table.state["scores"] == {"Papi et Mamie": sum(counts), "Julien et Camille": 162 * len(counts) - sum(counts)}
    assert table.state["winners"] == ["Papi et Mamie"]


def test_a_doubted_count_is_read_back_before_any_other_question(belote):
    belote.say("110 pour nous")
    assert "quatre-vingt-dix pour Eux" in belote.half_hear("90 pour eux")
    assert belote.overhear("oui").endswith("autre donne ?")


def test_two_teams_are_a_full_table(sit):
    table = sit()
    table.say("on joue à la belote", "nous contre eux", "cent dix pour nous", "rajoute Zoé")
    assert table.state["scores"] == {"Nous": 110, "Eux": 52}


@pytest.mark.parametrize(
    "lines", [["+200", "chelem annoncé"], ["une poignée"], ["garde de Léa, faite de dix, poignée"]]
)
def test_what_may_not_belong_to_the_last_deal_gets_a_question(tarot, lines):
    assert tarot.say("garde de Léa, faite de dix, poignée", *lines).endswith("?")
    assert tarot.scores == [270, -90, -90, -90]


def test_four_at_belote_are_asked_for_their_teams(sit):
    table = sit("ardoise", FOUR, "ardoise.preset=belote")
    assert table.say("110 pour Léa").endswith("avec qui ?")
    table.say("Léa joue avec Inès", "110 pour Léa")
    assert table.state["scores"] == {"Léa et Inès": 110, "Hugo et Tom": 52}


# The figures of the worked examples in the Fédération Française de Tarot's official rules, of June 2012.
@pytest.mark.parametrize(
    ("lines", "defender"),
    [
        (
            ["Léa a pris une garde, deux bouts, quarante-neuf points", "avec une poignée", "petit au bout pour Léa"],
            -106,
        ),
        (["garde sans de Léa, faite de quatre, petit au bout pour la défense"], -76),
        (["Léa chute sa prise de sept, avec une poignée et le petit au bout"], 42),
        (["Léa, garde, deux bouts, 87 points, chelem annoncé, poignée, petit au bout"], -582),
    ],
)
def test_the_federations_examples(tarot, lines, defender):
    tarot.say(*lines)
    assert tarot.state["sheet"] == [{"Léa": -3 * defender, "Hugo": defender, "Inès": defender, "Tom": defender}]


def test_a_tarot_asks_for_what_is_missing_and_is_played_to_its_end(tarot):
    steps = {"Hugo a pris": "Quel contrat ?", "garde contre": "Combien de bouts ?", "zéro": "Combien de points"}
    assert [said for said, asked in steps.items() if asked not in tarot.overhear(said)] == []
    tarot.overhear("cinquante-six")
    tarot.say("petite de Tom, un bout, 50 points", "non, c'était deux bouts", "double poignée pour la défense")
    tarot.say(
        "Inès garde, trois bouts, 91 points", "chelem", "Léa garde sans, chutée de 2", "annule", "on arrête", "oui"
    )
    values = {"Hugo": 25 * 6, "Tom": 25 + 9 + 30, "Inès": (25 + 55) * 2 + 200, "Léa": 0}
    assert tarot.state["scores"] == {name: 4 * values[name] - sum(values.values()) for name in FOUR.split(",")}
    assert tarot.state["winners"] == ["Inès"]


@pytest.mark.parametrize(("answer", "shares"), [("Hugo", [2, 1, -1, -1, -1]), ("elle est seule", [4, -1, -1, -1, -1])])
def test_at_five_the_partner_has_one_share(sit, answer, shares):
    table = sit("ardoise", f"{FOUR},Zoé", "ardoise.preset=tarot")
    assert table.say("petite de Léa, faite de quinze").endswith("?")
    table.say(answer)
    assert table.scores == [40 * share for share in shares]


def test_an_impossible_deal_is_refused_with_the_limit(tarot):
    assert "quatre-vingt-onze" in tarot.say("Léa a pris une garde, deux bouts, 92 points")
    assert "trois" in tarot.say("Léa a pris une garde, quatre bouts, 50 points")
    assert tarot.say("Léa 90, les autres moins 25").endswith("quand même ?")
    assert tarot.state["sheet"] == []


def test_a_tarot_in_english(sit):
    table = sit("ardoise", "Léa,Hugo,Inès", "ardoise.preset=tarot", "language=en")
    table.say("Léa took a guard, two bouts, forty-nine points", "guard by Hugo, down by seven")
    assert table.scores == [132 + 64, -66 - 128, -66 + 64]


def test_tarot_takes_no_fixed_teams(sit):
    table = sit("ardoise", "Léa,Hugo,Inès,Tom", "ardoise.preset=tarot")
    table.say("Léa et Hugo contre Inès et Tom")
    assert table.state["players"] == ["Léa", "Hugo", "Inès", "Tom"]
