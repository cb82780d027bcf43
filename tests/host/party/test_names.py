"""Names: read back, spelt, changed, refused and kept."""

import pytest

from host.errors import UsageError
from host.games import all_games


def test_a_doubtful_name_is_read_back(sit):
    table = sit("trou")
    assert table.half_hear("je m'appelle Zmaindonde") == "Tu as dit Zmaindonde ?"
    assert "épeler" in table.overhear("non")
    table.half_hear("je m'appelle Manon")
    table.overhear("oui")
    assert table.state["players"] == ["Manon"]


@pytest.mark.parametrize(
    ("lines", "players"),
    [
        (["Zmaindonde", "non"], ["Tom"]),
        (["Zmaindonde", "+15", "non"], ["Tom", "Zmaindonde"]),
        (["Zmaindonde", "non", "M A N O N"], ["Tom", "Manon"]),
        (["Zmaindonde", "ça s'écrit M-A-N-O-N"], ["Tom", "Manon"]),
        (["je m'appelle A deux N E"], ["Tom", "Anne"]),
        (["zède o e accent aigu"], ["Tom", "Zoé"]),
        (["Hugo et Léa", "non, c'est Ugo"], ["Tom", "Ugo", "Léa"]),
        (["Hugo", "non, c'est Tom"], ["Tom", "Hugo"]),
        (["Hugo", "non, c'est Ugo", "ça s'écrit H U G O"], ["Tom", "Hugo"]),
        (["Timéo", "appelle-le Titi"], ["Tom", "Titi"]),
    ],
)
def test_a_name_is_corrected_while_seating(sit, lines, players):
    table = sit("trou")
    table.say("Tom", *lines)
    assert table.state["players"] == players


def test_a_renamed_player_keeps_their_score_and_their_moves(table):
    table.say("suivante", "pénalité pour Léa")
    assert table.overhear("Léa s'appelle Léna") == ""
    table.overhear("Troubadour, Léa s'appelle Léna")
    table.restart()
    assert table.state["scores"] == {"Léna": 2, "Hugo": 0, "Inès": 0}
    assert "nom de Léa" in table.say("annule")
    assert table.state["scores"] == {"Léa": 2, "Hugo": 0, "Inès": 0}
    assert "Léa" in table.say("annule")
    assert table.state["scores"] == {"Léa": 1, "Hugo": 0, "Inès": 0}


def test_a_typed_name_may_be_spelt_as_it_sounds_unless_it_is_a_new_one(sit):
    table = sit("trou", "Chloé,Hugo", "trou.pace=manual")
    table.say("c'est parti", "pénalité pour Cloé", "Hugo s'appelle Ugo")
    assert table.state["scores"] == {"Chloé": 1, "Ugo": 0}


def test_a_nickname_for_nobody_in_particular_is_asked_about(table):
    table.say("appelle-le Titi", "Hugo")
    assert table.state["players"] == ["Léa", "Titi", "Inès"]


def test_a_name_that_is_taken_is_refused(table):
    table.say("Hugo s'appelle Ines")
    assert table.state["players"] == ["Léa", "Hugo", "Inès"]


def test_undo_never_seats_two_people_of_one_name(sit):
    table = sit("mes-10", "Léa,Hugo,Tom")
    table.say("c'est parti", "Tom s'en va", "oui", "Léa s'appelle Tom", "annule", "annule")
    assert table.state["players"] == ["Léa", "Hugo", "Tom"]


@pytest.mark.parametrize("game", all_games())
@pytest.mark.parametrize("name", ["ready", "turn"])
def test_renaming_touches_nothing_but_the_name(sit, game, name):
    table = sit(game, f"{name},Hugo")
    table.say(f"{name} s'appelle Zoé", "c'est parti")
    table.restart()
    assert table.state["players"] == ["Zoé", "Hugo"]


@pytest.mark.parametrize("name", ["Personne", "Moi", "tous", "Troubadour"])
def test_a_name_that_means_something_else_is_refused(sit, name):
    with pytest.raises(UsageError, match="nickname"):
        sit("trou", f"{name},Léa")
    table = sit("trou")
    table.say(f"je m'appelle {name}", f"avec Léa, {name} et Hugo")
    assert name.lower() not in map(str.lower, table.state["players"])


def test_seated_names_outlast_a_long_wait_and_talk_seats_nobody_meanwhile(sit):
    table = sit("trou")
    table.say("Léa et Hugo", "+600")
    table.overhear("Bernard")
    table.say("Inès")
    assert table.state["players"] == ["Léa", "Hugo", "Inès"]


@pytest.mark.parametrize("between", [[], ["on arrête"], ["tais-toi", "réveille-toi"]])
def test_seated_names_outlast_a_change_of_game(sit, between):
    table = sit("trou")
    table.say("Léa et Hugo", *between, "on fait un Kartatrou")
    assert (table.state["game"], table.state["players"]) == ("kartatrou", ["Léa", "Hugo"])
