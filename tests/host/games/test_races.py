"""The three variants of Kartatrou."""

import pytest

from grammars.language import Language
from grammars.parsing.reading import Reading
from host.events import Heard
from host.games import all_games
from host.machine import Move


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
    assert "combien de cartes" in table.say(finish)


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
    assert "départager" in table.say(
        "c'est parti", "Tom, fini", "c'est juste", "c'est parti", "Lili, fini", "c'est juste"
    )
    table.say("non")
    assert outcome(table) == ([1, 1], True, ["Tom", "Lili"])
    table.say("annule", "oui", "c'est parti", "Tom, fini", "non, c'était Lili", "tout est bon")
    assert outcome(table) == ([1, 2], True, ["Lili"])


def places(table):
    return [(standing.player, standing.place, standing.out) for standing in table.named(table.game.standings())]


def records(table):
    return table.named(table.game.records())


@pytest.mark.parametrize("game", ["jumelles", "mes-10", "de-0-a-5"])
def test_a_race_stopped_before_any_result_has_no_winner(sit, game):
    table = sit(game, "Tom,Lili")
    table.say("c'est parti", "Tom, fini", "seize", "on arrête", "oui")
    assert (table.state["over"], table.state["winners"], records(table)) == (True, [], {})
    assert places(table) == [("Tom", None, False), ("Lili", None, False)]


@pytest.mark.parametrize(
    "lines", [["on a perdu deux cartes"], ["tout est bon"], ["on a recompté"], ["Tom, seize cartes", "oui"]]
)
def test_a_box_that_has_lost_cards_can_finish_jumelles(sit, lines):
    table = sit("jumelles", "Tom,Lili")
    table.say("c'est parti", "fini", "seize", "il manque des cartes")
    assert not table.state["over"]
    table.say("dix-huit", *lines)
    assert outcome(table) == ([16, 18], True, ["Lili"])
    table.say("annule")
    assert outcome(table) == ([16, 18], False, [])


@pytest.mark.parametrize("ending", ["tout est bon", "on arrête"])
@pytest.mark.parametrize("counts", [("trente", "vingt et un"), ("vingt", "dix-huit"), ("dix-neuf", "dix-sept")])
def test_jumelles_counts_that_cannot_be_right_name_no_winner_until_they_are_mended(sit, counts, ending):
    table = sit("jumelles", "Tom,Lili")
    assert table.say("c'est parti", "fini", *counts, ending).endswith("?")
    table.say("oui")
    assert (table.state["over"], table.state["winners"], records(table)) == (True, [], {})
    table.say("Tom vingt cartes et Lili seize cartes")
    assert outcome(table) == ([20, 16], True, ["Tom"])


def test_jumelles_stopped_while_cards_are_missing_has_no_winner(sit):
    table = sit("jumelles", "Tom,Lili")
    table.say("c'est parti", "fini", "vingt", "dix", "on arrête", "oui")
    assert outcome(table) == ([20, 10], True, [])


def test_the_decider_waits_for_the_cards_to_be_swapped(sit):
    table = sit("de-0-a-5", "Tom,Lili")
    table.say("c'est parti", "Tom, fini", "c'est juste", "c'est parti", "Lili, fini", "c'est juste")
    assert [button.name for button in table.game.buttons() if button.name in ("start", "decider")] == ["decider"]
    assert "Tom prend les chiffres" in table.say("c'est parti")
    assert table.game.phase == "ready"


def test_a_count_can_go_to_someone_else(sit):
    table = sit("jumelles", "Tom,Lili")
    table.say("c'est parti", "fini", "seize", "non, c'était Lili")
    assert table.scores == [0, 16]
    table.say("dix-huit", "Tom, vingt cartes", "non, c'était Lili")
    assert outcome(table) == ([18, 20], False, [])


def test_jumelles_keeps_the_cards_of_someone_who_leaves(sit):
    table = sit("jumelles", "Inès,Tom,Lili")
    table.say("c'est parti", "fini", "vingt", "Inès s'en va", "oui", "rajoute Ines")
    assert table.state["scores"] == {"Inès": 20, "Tom": 0, "Lili": 0}
    table.say("Inès s'en va", "oui", "dix", "six")
    assert outcome(table) == ([10, 6, 20], True, ["Inès"])


def test_a_total_ruled_wrong_is_out_and_no_record(sit):
    table = sit("mes-10", "Tom,Lili,Maman,Papa")
    table.say("c'est parti", "Tom, fini", "Maman, fini", "Lili, fini", "quatre-vingt-dix", "y a une erreur")
    shown = table.named(table.game.display())
    assert (shown.active, shown.headline.values["player"], shown.resting) == ("Maman", "Maman", ["Tom"])
    assert [shown.tags[player][0].text.values.get("count") for player in ("Tom", "Maman", "Lili")] == [None, 2, 3]
    table.say("deux tas et un dernier tas de trois", "tout est bon")
    assert places(table) == [("Maman", 1, False), ("Lili", 2, False), ("Papa", None, False), ("Tom", None, True)]
    assert records(table) == {"Maman": 23}


def test_leaving_mes_dix_and_coming_back_gives_no_second_chance(sit):
    table = sit("mes-10", "Inès,Tom,Lili")
    table.say("c'est parti", "Inès, fini", "trente", "c'est faux", "Inès s'en va", "oui", "rajoute Ines")
    table.say("Inès, fini", "quarante", "tout est bon")
    assert (table.state["winners"], places(table)[-1]) == ([], ("Inès", None, True))


def test_a_lone_word_puts_nobody_out_while_a_total_is_awaited(sit):
    table = sit("mes-10", "Tom,Lili")
    table.say("c'est parti", "Tom, fini")
    assert "Tom, combien" in table.overhear("erreur")
    assert "« points »" in table.overhear("zorglub")
    table.overhear("trente points")
    assert (table.scores, places(table)[0]) == ([30, 0], ("Tom", None, False))


@pytest.mark.parametrize(("game", "intent"), [("jumelles", "number"), ("mes-10", "number"), ("mes-10", "total")])
def test_an_unsure_count_is_asked_about(sit, game, intent):
    table = sit(game, "Tom,Lili")
    table.say("c'est parti", "Tom, fini")
    reading = Reading(intent, (("number", 16),), unsure=True)
    asked = table.hear(Heard("seize", (reading,), table.driver.now, table.driver.now))
    assert ("seize" in asked, asked[-1], table.scores) == (True, "?", [0, 0])
    table.overhear("oui")
    assert table.scores == [16, 0]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_each_phase_of_each_race_can_say_what_it_waits_for(language):
    phrasebook = Language(language).phrasebook
    for kind in map(all_games().get, ("jumelles", "mes-10", "de-0-a-5")):
        # Once over, the party answers. While a total is awaited, the game asks for it again.
        for phase in set(type(kind.board_type().phase)) - {"over", "announcing"}:
            board, move = kind.board_type(seats=["Tom", "Lili"], phase=phase), Move(Reading("help"), 0, 0)
            kind(kind.options_type(), board, kind.deal_type()).reprompt(move)
            assert phrasebook.say(move.says[0].line)


def test_a_win_with_the_smaller_total_is_explained(sit):
    table = sit("mes-10", "Tom,Lili")
    table.say("c'est parti", "Tom, fini", "Lili, fini", "cinquante", "c'est faux", "quarante")
    assert table.overhear("pourquoi c'est Lili qui gagne") == ""
    table.say("tout est bon")
    assert table.overhear("pourquoi ?").endswith("petit total. Au compteur : Tom hors course, quarante chez Lili.")
