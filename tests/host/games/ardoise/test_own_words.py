"""Kinds of sentence that people put in their own words, and those that must get a question."""

import pytest

TWO, FOUR = "Léa,Hugo", "Léa,Hugo,Inès,Tom"
ROUNDS = ["Léa 10, Hugo 5", "Léa 20, Hugo 6", "+90"]
DEAL = "garde de Léa, faite de dix"


def play(sit, players, preset, lines, language="fr"):
    table = sit("ardoise", players, f"language={language}", *([f"ardoise.preset={preset}"] if preset else []))
    said = [table.say(line) for line in lines]
    return table, said[-1].endswith("?")


@pytest.mark.parametrize(
    ("players", "preset", "lines", "scores"),
    [
        (TWO, "301", ["Léa a mis trois vingt, donc soixante"], [241, 301]),
        (TWO, "301", ["vingt, cinq et un, ça fait vingt-six"], [275, 301]),
        (TWO, "301", ["trois fléchettes dans le mur, zéro pour Léa", "Hugo 20"], [301, 281]),
        (TWO, None, [*ROUNDS, "Léa reste à trente"], [30, 11]),
        (TWO, None, [*ROUNDS, "Léa 22, j'avais mal compté"], [32, 11]),
        (TWO, None, [*ROUNDS, "Léa 10, non 12 pardon"], [42, 11]),
        (TWO, None, ["Léa 5", "encore 3 pour Léa, ça fait 8"], [8, 0]),
        (TWO, None, [*ROUNDS, "dix pour Léa, ça lui fait quarante"], [40, 11]),
        (TWO, None, ["Léa douze plus huit, soit vingt"], [20, 0]),
        (TWO, "scrabble", ["Léa part ça avec dix-huit"], [18, 0]),
        (TWO, "skyjo", ["Léa six", "les points de Léa sont doublés"], [12, 0]),
        (TWO, "301", ["Léa soixante", "ah non, quarante, la dernière est tombée"], [261, 301]),
        (
            FOUR,
            "tarot",
            ["garde de Léa, un bout, 50", "pour la première donne c'était 52 points, pas 50"],
            [156, -52, -52, -52],
        ),
        (TWO, None, [*ROUNDS, "Léa au tour numéro un, c'est onze"], [31, 11]),
        (TWO, None, [*ROUNDS, "pour la troisième manche, Léa c'est onze"], [41, 11]),
        (TWO, None, [*ROUNDS, "tout à l'heure j'ai dit 5 pour Hugo, c'était 7"], [30, 13]),
        (TWO, None, ["Léa douze", "non, j'ai oublié une lettre, quatorze"], [14, 0]),
        (TWO, None, ["Léa douze", "mets plutôt quatorze"], [14, 0]),
        (TWO, None, ["Léa et Hugo ont neuf tous les deux"], [9, 9]),
        (TWO, "skyjo", ["Léa, deux colonnes en moins, quatre points"], [4, 0]),
        (TWO, "301", ["double seize et un neuf pour Léa"], [260, 301]),
        (TWO, None, [*ROUNDS, "en fait Léa a vingt-cinq sur cette manche"], [35, 11]),
        (TWO, None, ["Hugo 1", "+30", "finalement Léa a deux points"], [2, 1]),
        (FOUR, "tarot", ["garde de Léa, il lui manque cinq points"], [-180, 60, 60, 60]),
        (TWO, None, [*ROUNDS, "enlève la dernière manche, elle compte pas"], [10, 5]),
        ("Nous,Eux", "belote", ["bon, première donne, on a fait quatre-vingt-seize, nous"], [96, 66]),
        (FOUR, "tarot", [DEAL, "à la première donne, Léa avait chuté de cinq, pas de dix"], [-180, 60, 60, 60]),
        ("Nous,Eux", "belote", ["nous 120 avec la belote en plus"], [140, 42]),
        ("Nous,Eux", "belote", ["nous 120 avec la belote, eux 62"], [120, 62]),
        (FOUR, "tarot", ["Léa, petite, contrat rempli de 7 avec poignée"], [156, -52, -52, -52]),
        (FOUR, "tarot", [DEAL, "c'est pas Léa qui avait pris, c'est Tom"], [-70, -70, -70, 210]),
        (FOUR, "tarot", [DEAL, "petit au bout pour Léa", "non, c'était Tom"], [150, -50, -50, -50]),
    ],
)
def test_it_counts_at_once(sit, players, preset, lines, scores):
    table, asks = play(sit, players, preset, lines)
    assert (table.scores, asks) == (scores, False)


@pytest.mark.parametrize(
    ("lines", "scores"),
    [
        (["Léa's on twenty-three for this round"], [23, 0]),
        (["Léa twenty", "oops, Léa is 29"], [29, 0]),
        (["a big fat zero for Léa", "and the rest get seven"], [0, 7]),
        (["Léa seven", "actually make Léa's seven a five"], [5, 0]),
        (["three nineteens for Léa", "Hugo three nineteen"], [57, 319]),
        (["Léa twelve plus eight, so twenty"], [20, 0]),
        ([*ROUNDS, "go back to the first round, Léa had eleven"], [31, 11]),
    ],
)
def test_it_counts_at_once_in_english(sit, lines, scores):
    table, asks = play(sit, TWO, None, lines, "en")
    assert (table.scores, asks) == (scores, False)


@pytest.mark.parametrize(
    ("players", "preset", "lines", "scores"),
    [
        (TWO, None, ["Léa douze plus huit, soit trente"], [0, 0]),
        (TWO, None, [*ROUNDS, "sur la toute première, Léa c'est 11"], [30, 11]),
        (TWO, "301", ["Léa vingt, vingt, quarante"], [301, 301]),
        (TWO, None, [*ROUNDS, "Léa 4", "+60", "Hugo 7 en fait"], [34, 11]),
        (TWO, None, [*ROUNDS, "Léa 22, pardon"], [30, 11]),
        (TWO, None, ["dix pour Léa, elle fait 25"], [0, 0]),
        (TWO, None, [*ROUNDS, "en fait, Léa vingt-cinq"], [30, 11]),
        ("Nous,Eux", "belote", ["nous 120 avec la belote"], [0, 0]),
        (FOUR, "tarot", [DEAL, "chelem"], [210, -70, -70, -70]),
        (FOUR + ",Zoé", "tarot", [DEAL + ", avec Hugo", "non, c'était Tom"], [140, 70, -70, -70, -70]),
    ],
)
def test_what_may_mean_two_totals_gets_a_question(sit, players, preset, lines, scores):
    table, asks = play(sit, players, preset, lines)
    assert (table.scores, asks) == (scores, True)


def test_a_leaver_keeps_her_line_and_does_not_win_by_absence(sit):
    lines = ["Léa 1, Hugo 5, Tom 3", "Léa s'en va", "oui", "Hugo 2, Tom 9", "on arrête", "oui"]
    table, _ = play(sit, "Léa,Hugo,Tom", "skyjo", lines)
    standings = [(it.player, it.place, it.score, it.left) for it in table.named(table.game.standings())]
    assert standings == [("Hugo", 1, 7, False), ("Tom", 2, 12, False), ("Léa", None, 1, True)]
    assert table.named(table.game.progress())[-1] == {"Hugo": 7, "Tom": 12, "Léa": 1}


@pytest.mark.parametrize(
    ("players", "preset", "lines", "scores", "asks"),
    [
        (TWO, "scrabble", ["dix-sept", "non, dix-neuf, lettre compte double"], [19, 0], False),
        (TWO, "scrabble", ["dix-sept", "non, ça fera dix-neuf pour elle"], [17, 0], True),
        (TWO, "301", ["Léa, un vingt, un cinq et un douze"], [301, 301], True),
        ("Nous,Eux", "belote", ["nous, quatre-vingt-quatre avec en plus la belote"], [0, 0], True),
    ],
)
def test_a_word_that_may_change_the_sum_is_not_passed_over(sit, players, preset, lines, scores, asks):
    table, asked = play(sit, players, preset, lines)
    assert (table.scores, asked) == (scores, asks)
