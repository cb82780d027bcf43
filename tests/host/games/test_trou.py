"""Chacun son trou, as the rules describe it."""

from collections import Counter

import msgspec
import pytest

from host.events import Heard
from host.games.trou.state import Round
from host.settings import load_settings

THREE, FOUR = "Léa,Hugo,Inès", "Léa,Hugo,Inès,Tom"
MANUAL = "trou.pace=manual"


@pytest.fixture
def table(sit):
    table = sit("trou", THREE, MANUAL)
    table.say("c'est parti")
    return table


def with_deck(sit, tmp_path, cards, players, *settings):
    (tmp_path / "deck.txt").write_text("\n".join(cards))
    return sit("trou", players, f"trou.deck={tmp_path / 'deck.txt'}", *settings)


def play_round(table, *first_lines):
    table.say("c'est parti", *first_lines)
    while table.state["cards_read"]:
        table.say("suivante")


def test_the_deck_has_the_37_cards():
    kinds = Counter("two" if "," in card else card.partition(":")[0] for card in load_settings().games["trou"].deck)
    assert kinds == {"doigt": 3, "milieu": 3, "autres": 3, "chacun": 3, "pas": 5, "two": 20}


def test_a_round_is_five_cards_a_finger_from_one_shuffle(table):
    cards = []
    while table.state["cards_read"]:
        cards.append(table.state["card"])
        table.say("suivante")
    assert len(cards) == 15
    assert not Counter(cards) - Counter(load_settings().games["trou"].deck)
    assert (table.state["round"], table.state["card"]) == (2, cards[-1])


def test_the_seed_decides_the_cards(sit):
    def cards(seed):
        return sit("trou", THREE, seed=seed).say("c'est parti", "+12")

    assert cards(1) == cards(1) != cards(2)


def test_it_waits_for_the_start_and_refuses_calls_until_then(sit):
    table = sit("trou", THREE)
    assert "pas encore commencé" in table.say("+100", "pénalité pour Léa")
    assert (table.scores, table.state["cards_read"]) == ([0, 0, 0], 0)


def test_a_player_gets_one_penalty_a_card(table):
    assert table.say("pénalité pour Léa", "pénalité Léa", "Léa, pénalité").count("Déjà") == 2
    table.say("suivante", "pénalité pour Léa")
    assert table.scores == [2, 0, 0]


@pytest.mark.parametrize(("delay", "score"), [("+1", 1), ("+1.69", 1), ("+1.7", 2)])
def test_a_call_just_after_a_card_belongs_to_the_one_before(sit, delay, score):
    table = sit("trou", THREE)
    table.say("c'est parti", "pénalité pour Léa", delay, "pénalité pour Léa")
    assert (table.state["cards_read"], table.scores[0]) == (2, score)


def test_pace_is_counted_from_each_card_and_can_change(sit):
    table = sit("trou", THREE)
    table.say("c'est parti", "+6", "plus vite", "+3", "moins vite", "moins vite", "+6")
    assert [report.t for report in table.reports if report.heard is None][1:] == [4, 7, 9, 11, 15, 19]


def test_follow_ups_work_for_five_seconds(table):
    table.say("pénalité pour Léa", "+4", "et Hugo")
    assert table.scores == [1, 1, 0]
    table.say("+4.1", "Inès aussi", "non, c'était Inès")
    assert table.scores == [1, 1, 0]


def test_a_correction_replaces_only_the_wrong_name_and_can_be_undone(table):
    table.say("pénalité Léa et Hugo", "pas Léa, Inès")
    assert table.scores == [0, 1, 1]
    table.say("annule")
    assert table.scores == [1, 1, 0]


def test_a_follow_up_goes_to_the_card_of_the_call(table):
    table.say("pénalité pour Léa", "suivante", "et Hugo", "pénalité pour Hugo")
    assert table.scores == [1, 2, 0]


def test_a_nameless_call_asks_for_whom(table):
    assert table.say("pénalité") == "Pour qui ?"
    table.say("Hugo")
    assert table.scores == [0, 1, 0]


def test_the_judge_rotates_and_cannot_be_penalised(sit):
    table = sit("trou", THREE, MANUAL, "trou.judge=rotating")
    judges = []
    for _ in range(3):
        judges.append(table.state["judge"])
        assert "arbitre" in table.say("c'est parti", f"pénalité pour {judges[-1]}")
        play_round(table)
    assert (judges, table.scores, table.state["over"]) == (["Léa", "Hugo", "Inès"], [0, 0, 0], True)
    assert table.state["winners"] == ["Léa", "Hugo", "Inès"]


def test_the_next_judge_stays_the_same_when_the_last_one_leaves(sit):
    table = sit("trou", FOUR, "trou.reader=table")
    table.say("c'est parti", "fin de la manche", "Léa s'en va")
    assert "Hugo" in table.say("oui")
    assert table.state["judge"] == "Hugo"


def test_at_a_large_table_the_five_after_the_judge_play(sit):
    table = sit("trou", "Ana,Bob,Cléo,Dan,Éva,Fred,Gus,Hélène", MANUAL)
    play_round(table, "pénalité pour tout le monde")
    assert table.scores == [0, 1, 1, 1, 1, 1, 0, 0]
    assert "ne joue pas" in table.say("c'est parti", "pénalité pour Ana")


def test_unequal_play_is_ranked_by_penalties_a_card(sit):
    table = sit("trou", THREE, MANUAL, "trou.judge=rotating", "trou.rounds=2")
    play_round(table, "pénalité Hugo et Inès")
    play_round(table, "pénalité Léa")
    assert (table.scores, table.state["winners"]) == ([1, 1, 1], ["Inès"])
    assert "moyenne" in " ".join(table.reports[-1].say)


def test_cards_read_while_someone_was_away_are_not_theirs(sit):
    table = sit("trou", "Léa,Hugo,Inès", "trou.pace=manual", "trou.rounds=1")
    table.say("c'est parti", "pénalité pour tout le monde", "Léa s'en va", "oui", "suivante", "pénalité Hugo et Inès")
    table.restart()
    assert "moyenne" in table.say("on reprend", *["suivante"] * 13, "rajoute Léa", "suivante")
    assert (table.state["scores"], table.state["winners"]) == ({"Hugo": 2, "Inès": 2, "Léa": 1}, ["Hugo", "Inès"])


@pytest.mark.parametrize("groan", ["oh non, Hugo", "et alors, Hugo"])
def test_a_groan_after_a_call_is_no_correction(sit, groan):
    table = sit("trou", "Léa,Hugo", "trou.pace=manual")
    table.say("c'est parti", "pénalité Léa", groan)
    assert table.scores == [1, 0]


@pytest.mark.parametrize(
    ("answer", "scores"), [("tout le monde sauf Léa", [0, 1, 1, 1]), ("Tom, je crois", [0, 0, 0, 1])]
)
def test_who_may_be_answered_in_more_words_than_a_name(sit, tmp_path, answer, scores):
    (tmp_path / "deck.txt").write_text("pas:nez,fromage")
    table = sit("trou", "Léa,Hugo,Inès,Tom", f"trou.deck={tmp_path / 'deck.txt'}")
    table.say("c'est parti", answer)
    assert table.scores == [0, 0, 0, 0]
    assert table.say("+2") == "Qui ?"
    table.say(answer)
    assert table.scores == scores


def test_it_tells_the_round_and_its_judge(sit):
    table = sit("trou", "Léa,Hugo,Inès", "trou.reader=table")
    table.say("c'est parti", "fin de la manche")
    answer = table.say("c'est qui l'arbitre")
    assert "deux sur trois" in answer
    assert "Hugo" in answer


def test_someone_who_played_no_card_cannot_win(sit):
    table = sit("trou", THREE, MANUAL, "trou.judge=rotating", "trou.rounds=1")
    play_round(table, "pénalité Hugo et Inès")
    assert table.state["winners"] == ["Hugo", "Inès"]


def test_a_late_call_goes_to_the_last_round_and_changes_the_winner(sit):
    table = sit("trou", "Léa,Hugo", MANUAL, "trou.rounds=1")
    play_round(table)
    assert "Hugo" in table.overhear("pénalité pour Léa")
    assert (table.state["over"], table.state["winners"]) == (True, ["Hugo"])
    table.say("annule")
    assert (table.state["over"], table.state["winners"]) == (True, ["Léa", "Hugo"])


def test_undo_never_rewinds_cards(table):
    table.say("pénalité pour Léa", "suivante", "suivante")
    assert "Léa" in table.say("annule")
    assert (table.scores, table.state["cards_read"]) == ([0, 0, 0], 3)
    table.say("rétablis")
    assert table.scores == [1, 0, 0]


def test_who_is_asked_once_and_a_bare_name_then_counts(sit, tmp_path):
    table = with_deck(sit, tmp_path, ["pas:nez,fromage"], FOUR)
    table.say("c'est parti", "Léa")
    assert table.scores == [0, 0, 0, 0]
    assert table.say("+2") == "Qui ?"
    table.say("Hugo", "+2")
    assert (table.scores, table.state["cards_read"]) == ([0, 1, 0, 0], 2)


def test_who_is_no_longer_asked_once_ignored_twice_running(sit, tmp_path):
    table = with_deck(sit, tmp_path, ["pas:nez,fromage"], FOUR)
    assert table.say("c'est parti", "+20").count("Qui ?") == 2
    assert table.scores == [0, 0, 0, 0]


@pytest.mark.parametrize(
    ("card", "players", "asked"), [("milieu", FOUR, 1), ("milieu", THREE, 0), ("pas:nez", FOUR, 0)]
)
def test_who_is_asked_only_when_somebody_must_have_lost(sit, tmp_path, card, players, asked):
    assert with_deck(sit, tmp_path, [card], players).say("c'est parti", "+14").count("Qui ?") == asked


def test_a_silent_table_is_paused_after_five_cards(sit):
    table = sit("trou", THREE)
    assert table.say("c'est parti", "+16").endswith("Vous êtes toujours là ?")
    assert (table.state["paused"], table.state["cards_read"]) == (True, 5)
    card = table.state["card"]
    table.overhear("oui")
    assert (table.state["paused"], table.state["cards_read"], table.state["card"]) == (False, 5, card)


def test_laughter_keeps_the_round_going(sit):
    table = sit("trou", THREE)
    table.say("c'est parti", "+10")
    table.hear(Heard(None, (), 11, 11))
    table.say("+10")
    assert (table.state["paused"], table.state["cards_read"]) == (False, 7)


@pytest.mark.parametrize("lines", [("on la refait",), ("pause", "+60", "on reprend")])
def test_a_card_read_again_is_not_a_new_card(table, lines):
    card = table.reports[-1].say[-1]
    assert table.say("pénalité Léa", *lines).endswith(f"Les doigts à la maison ! {card}")
    table.say("pénalité Léa")
    assert (table.scores, table.state["cards_read"]) == ([1, 0, 0], 1)


def test_with_real_cards_the_same_name_counts_once_in_three_seconds(sit):
    table = sit("trou", THREE, "trou.reader=table")
    assert "Prends dix cartes" in " ".join(table.reports[0].say)
    table.say("c'est parti", "pénalité Hugo", "pénalité Hugo")
    assert table.scores == [0, 1, 0]
    table.say("encore Hugo", "+3", "pénalité Hugo", "+600")
    assert (table.scores, table.state["card"], table.state["paused"]) == ([0, 3, 0], None, False)
    table.say("fin de la manche")
    assert (table.state["round"], table.state["judge"]) == (2, "Hugo")


def test_a_practice_scores_nothing(sit):
    table = sit("trou", THREE)
    assert "je ne note rien" in table.say("on joue comment", "pénalité pour Léa", "+60")
    assert (table.scores, table.state["cards_read"], table.state["card"]) == ([0, 0, 0], 0, None)


def test_setting_a_score_needs_the_hosts_name(table):
    assert table.overhear("mets Léa à trois") == ""
    table.overhear("Troubadour, mets Léa à trois")
    assert table.scores == [3, 0, 0]
    table.say("mets Léa à 1", "enlève la pénalité de Léa", "enlève la pénalité de Léa")
    assert table.scores == [0, 0, 0]
    table.say("annule", "annule")
    assert table.scores == [3, 0, 0]


def test_options_by_voice(sit):
    table = sit("trou", THREE, MANUAL)
    table.say("une manche", "avec un arbitre")
    assert table.state["judge"] == "Léa"
    play_round(table)
    assert table.state["over"]


def test_an_option_that_needs_more_players_is_refused(sit):
    table = sit("trou", "Léa,Hugo")
    assert table.say("c'est nous qui lisons").startswith("Celui qui lit ne joue pas, il faut donc être trois.")
    table.say("c'est parti")
    assert table.state["cards_read"] == 1


def test_a_saved_round_with_an_unknown_card_is_refused():
    with pytest.raises(msgspec.ValidationError, match="pas:nex"):
        msgspec.convert({"judge": None, "players": ["Léa"], "cards": ["milieu", "pas:nex"]}, Round)
