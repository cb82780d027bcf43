"""The three variants of Kartatrou."""

import pytest


def outcome(table):
    return table.scores, table.state["over"], table.state["winners"]


def test_jumelles_ends_by_itself_once_the_counts_add_up(sit):
    table = sit("jumelles", "Tom,Lili")
    assert "Tom" in table.say("c'est parti", "fini")
    assert "par deux" in table.say("Tom, quinze cartes")
    assert "Il en manque quatre" in table.say("Tom, seize cartes", "huit paires pour Lili")
    assert outcome(table) == ([16, 16], False, [])
    table.say("Lili, vingt cartes")
    assert outcome(table) == ([16, 20], True, ["Lili"])


def test_jumelles_asks_each_player_and_shares_a_tie(sit):
    table = sit("jumelles", "Tom,Lili")
    table.say("c'est parti", "fini", "quarante", "dix-huit", "neuf paires")
    assert outcome(table) == ([18, 18], True, ["Tom", "Lili"])


@pytest.mark.parametrize("finish", ["la pioche est vide", "il n'y a plus de pioche"])
def test_jumelles_goes_on_through_commentary_until_the_deck_is_empty(sit, finish):
    table = sit("jumelles", "Tom,Lili")
    table.say("c'est parti", "une paire pour Tom")
    assert table.scores == [0, 0]
    assert "Combien de cartes" in table.say(finish)


@pytest.mark.parametrize(("game", "answer"), [("jumelles", "cartes"), ("mes-10", "total"), ("de-0-a-5", "manche")])
def test_each_game_says_how_it_is_won(sit, game, answer):
    assert answer in sit(game, "Tom,Lili").say("comment on gagne")


@pytest.mark.parametrize(("rest", "reply"), [("trois", "Vérifiez"), ("deux", "Dommage")])
def test_mes_dix_asks_for_a_last_pile_that_was_left_out(sit, rest, reply):
    table = sit("mes-10", "Tom,Lili")
    assert table.say("c'est parti", "Tom, fini", "quatre tas", "quarante-trois").endswith("il fait combien ?")
    assert reply in table.say(rest)


def test_mes_dix_is_not_settled_by_talk_during_the_check(sit):
    table = sit("mes-10", "Tom,Lili")
    table.say("c'est parti", "Lili, fini", "non, c'était Tom", "quarante", "non, quarante-deux")
    assert table.overhear("ça fait dix") + table.overhear("d'accord") + table.overhear("Lili s'est trompée") == ""
    assert outcome(table) == ([42, 0], False, [])
    assert "Dommage, Tom" in table.say("Tom s'est trompé")


def test_a_race_keeps_quiet(sit):
    table = sit("jumelles", "Tom,Lili")
    table.say("c'est parti")
    assert table.say("+600") + table.overhear("seize") + table.overhear("j'ai presque fini") == ""


def test_mes_dix_goes_to_the_first_finisher_whose_total_holds(sit):
    table = sit("mes-10", "Tom,Lili,Maman")
    table.say("c'est parti", "Tom, fini", "Lili a terminé")
    assert "Lili, combien" in table.say("quatre tas et un dernier tas de trois donc quarante-deux")
    table.say("Maman, fini", "cinquante en tout", "y a une erreur")
    assert "Vérifiez" in table.say("deux tas et un dernier tas de un, donc vingt et un")
    table.say("tout est bon")
    assert outcome(table) == ([42, 50, 21], True, ["Maman"])


def test_mes_dix_can_end_with_no_winner(sit):
    table = sit("mes-10", "Tom,Lili")
    table.say(
        "c'est parti", "fini", "Tom", "un dernier tas de trois donc quarante-quatre", "fini", "trente", "c'est faux"
    )
    assert outcome(table) == ([44, 30], True, [])


def test_mes_dix_wants_the_total_before_the_check(sit):
    table = sit("mes-10", "Tom,Lili")
    table.say("c'est parti", "Tom, fini", "tout est bon", "Lili, quarante en tout")
    assert outcome(table) == ([0, 0], False, [])


def test_de_zero_a_cinq_in_two_legs(sit):
    table = sit("de-0-a-5", "Tom,Lili")
    table.say("Tom, fini", "c'est parti", "Tom, fini", "Lili, fini")
    assert table.scores == [0, 0]
    assert "Lili prend les chiffres" in table.say("tout est bon")
    table.say("c'est parti", "Lili, fini", "y a une erreur")
    assert outcome(table) == ([2, 0], True, ["Tom"])


def test_de_zero_a_cinq_offers_a_decider(sit):
    table = sit("de-0-a-5", "Tom,Lili")
    assert "belle" in table.say("c'est parti", "Tom, fini", "c'est juste", "c'est parti", "Lili, fini", "c'est juste")
    table.say("non")
    assert outcome(table) == ([1, 1], True, ["Tom", "Lili"])
    table.say("annule", "oui", "c'est parti", "Tom, fini", "non, c'était Lili", "tout est bon")
    assert outcome(table) == ([1, 2], True, ["Lili"])
