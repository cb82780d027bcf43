"""An evening around the games: choosing, seating, questions, pause, sleep and erasing."""

import pytest

from grammars.parsing.reading import Reading
from host.events import Heard
from host.storage.history import read_history


def overhear_all(table, *lines):
    return " ".join(table.overhear(line) for line in lines).strip()


def test_a_game_is_set_up_by_speech_alone(sit):
    table = sit()
    assert "Bonjour" in table.reports[0].say[0]
    overhear_all(
        table, "on fait un Kartatrou", "moi c'est Maëlwenn", "passe-moi le sel", "avec N'Golo, Tata Zoé et Ben"
    )
    overhear_all(table, "rajoute Mamie", "on va jusqu'à quarante", "Ben commence", "c'est tout", "c'est parti")
    assert table.state["players"] == ["Maëlwenn", "N'Golo", "Tata Zoé", "Ben", "Mamie"]
    assert (table.state["game"], table.state["turn"]) == ("kartatrou", "Ben")


@pytest.mark.parametrize(
    ("title", "game"),
    [
        ("on joue à Chacun son trou", "trou"),
        ("les jumelles", "jumelles"),
        ("mes 10 et plus", "mes-10"),
        ("de zéro à cinq", "de-0-a-5"),
    ],
)
def test_each_game_can_be_chosen(sit, title, game):
    table = sit()
    table.say(title, "avec lili et jean-pierre", "c'est tout")
    assert (table.state["game"], table.state["players"]) == (game, ["Lili", "Jean-Pierre"])


def test_a_misheard_name_can_be_replaced_or_undone(sit):
    table = sit("trou")
    table.say("Léa", "Ugo", "non, c'est Hugo", "Bob", "annule")
    assert table.state["players"] == ["Léa", "Hugo"]


@pytest.mark.parametrize(
    ("lines", "players"),
    [
        (["asseyez-vous", "bon appétit", "Marie-Lou"], ["Marie-Lou"]),
        (["papi jean", "mamie tom et léa"], ["Papi Jean", "Mamie", "Tom", "Léa"]),
        (["Léa et Hugo", "non, c'est Léna, pas Léa"], ["Léna", "Hugo"]),
        (["Léa, Hugo et Tom", "enlève Léa", "Tom joue pas"], ["Hugo"]),
        (["Moi c'est Seb, enfin Sébastien", "Tom euh non Thomas et Léa"], ["Sébastien", "Thomas", "Léa"]),
        (["Léa, Hugo et enfin Tom"], ["Léa", "Hugo", "Tom"]),
        (["ajoute Dan", "rajoute pat"], ["Dan", "Pat"]),
        (["Léa et Hugo", "je suis prêt", "Inès"], ["Léa", "Hugo", "Inès"]),
    ],
)
def test_seating_amid_talk_and_corrections(sit, lines, players):
    table = sit()
    table.say("on joue à chacun son trou", *lines)
    assert (table.state["players"], table.state["cards_read"]) == (players, 0)


def test_a_start_during_seating_is_not_asked_for_again(sit):
    table = sit()
    assert "dites-moi" not in table.say("on joue à chacun son trou", "Léa et Hugo", "c'est parti").split("Bienvenue")[1]
    assert table.state["cards_read"] == 1


def test_a_newcomer_after_the_end_joins_the_next_game(sit):
    table = sit("kartatrou", "Léa,Hugo", "kartatrou.target=40")
    assert table.say("mets Léa à quarante", "qui a gagné").endswith("Victoire pour Léa !")
    assert "quarante" in table.say("rajoute Zoé", "c'est tout")
    assert (table.state["scores"], table.state["over"]) == ({"Léa": 0, "Hugo": 0, "Zoé": 0}, False)


def test_the_table_has_limits(sit):
    table = sit("de-0-a-5")
    assert "au moins deux" in table.say("Léa", "c'est tout")
    assert "déjà" in table.say("moi c'est LEA")
    assert "pleine" in table.say("Hugo", "Inès")
    assert table.state["players"] == ["Léa", "Hugo"]


def test_spoken_names_that_sound_alike_get_a_nickname(sit):
    table = sit("trou")
    assert "Capitaine" in overhear_all(table, "moi c'est Léa", "moi c'est Léo", "moi c'est Hugo")
    table.say("Léo")
    assert table.state["players"] == ["Léa", "Capitaine", "Hugo", "Léo"]


def test_a_name_that_cannot_be_heard_gets_a_nickname_after_two_tries(sit):
    table = sit("trou")
    table.loop.names.listen_with(lambda name: name != "Xolotl")
    assert "redire" in table.overhear("je m'appelle Xolotl")
    assert "Capitaine" in table.overhear("je m'appelle Xolotl")
    table.overhear("oui")
    assert table.state["players"] == ["Capitaine"]


def test_the_usual_table_is_remembered_across_a_restart(table):
    table.say("on arrête", "oui")
    table.restart(resume=False)
    assert table.state["game"] is None
    assert "Hugo et Inès" in table.say("qui a gagné la dernière fois")
    table.say("on fait un Kartatrou", "comme d'habitude", "c'est parti")
    assert (table.state["players"], table.state["turn"]) == (["Léa", "Hugo", "Inès"], "Léa")


def test_joining_and_leaving_in_mid_game(table):
    overhear_all(table, "rajoute Mamie", "Hugo s'en va")
    assert table.state["players"] == ["Léa", "Hugo", "Inès", "Mamie"]
    assert "ne joue pas" in overhear_all(table, "oui", "pénalité pour Mamie")
    assert table.state["scores"] == {"Léa": 1, "Inès": 0, "Mamie": 0}


@pytest.mark.parametrize("between", [["non"], ["+9"], ["pénalité pour Hugo"], ["non, on continue"]])
def test_a_question_lapses(table, between):
    table.say("on arrête", *between, "oui")
    assert not table.state["over"]


def test_undo_during_a_question_drops_the_question_alone(table):
    table.say("on arrête", "non, je me suis trompé", "oui")
    assert (table.scores, table.state["over"]) == ([1, 0, 0], False)


def test_talk_seats_nobody_in_mid_game(table):
    table.say("je suis crevée", "avec modération", "y a Paul")
    assert table.state["players"] == ["Léa", "Hugo", "Inès"]


def test_ending_needs_the_hosts_name_and_a_yes(table):
    assert overhear_all(table, "on arrête", "oui", "revanche", "on joue à Kartatrou", "oublie-nous", "tais-toi") == ""
    overhear_all(table, "dis Troubadour, on arrête", "oui")
    assert (table.state["over"], table.state["winners"]) == (True, ["Hugo", "Inès"])
    table.overhear("revanche")
    assert (table.state["over"], table.scores) == (False, [0, 0, 0])


def test_the_hosts_name_alone_addresses_the_next_sentence(table):
    overhear_all(table, "Troubadour", "mets Hugo à deux", "mets Inès à deux")
    assert table.scores == [1, 2, 0]


def test_only_addressed_speech_gets_a_hint(table):
    assert table.overhear("passe-moi le plat de lasagnes") == ""
    assert table.overhear("Troubadour, passe-moi le plat de lasagnes").startswith("Je n'ai pas compris")
    assert table.intent is None


def test_a_pause_needs_the_hosts_name_except_to_end_it(table):
    assert overhear_all(table, "pause", "pénalité pour Hugo", "les scores", "suivante") == "Je vous attends."
    table.overhear("Troubadour, pénalité pour Hugo")
    assert (table.scores, table.state["paused"]) == ([1, 1, 0], True)
    table.overhear("on reprend")
    assert (table.state["paused"], table.state["cards_read"]) == (False, 1)


def test_asleep_it_hears_only_its_name(table):
    table.say("tais-toi")
    assert overhear_all(table, "pénalité pour Hugo", "les scores", "aide") + table.say("pénalité pour Hugo") == ""
    assert table.overhear("Troubadour") == "Je vous écoute."
    assert (table.scores, table.state["paused"]) == ([1, 0, 0], True)


def test_left_alone_it_needs_its_name_again(sit):
    table = sit()
    table.say("+600")
    assert table.overhear("on joue à Kartatrou") == ""
    assert "Qui joue" in table.overhear("Troubadour, on joue à Kartatrou")


def test_the_card_chacun_son_trou_does_not_restart_the_game(table):
    table.say("chacun son trou", "oui")
    assert table.scores == [1, 0, 0]


def test_changing_game_is_confirmed(table):
    table.say("on fait un Kartatrou")
    assert table.state["game"] == "trou"
    table.say("oui", "les mêmes")
    assert (table.state["game"], table.scores) == ("kartatrou", [0, 0, 0])


def test_an_undo_begun_during_the_answer_to_another_is_the_same_undo(table):
    table.say("pénalité pour Hugo", "+10")
    table.overhear("annule")
    table.hear(Heard("annule", (Reading("undo"),), table.driver.now - 0.2, table.driver.now))
    assert table.scores == [1, 0, 0]
    table.overhear("annule")
    assert table.scores == [0, 0, 0]


def test_repeat_and_what_was_noted(table):
    assert table.say("bla bla", "répète").endswith("Léa en a une.")
    assert "Léa" in table.say("t'as noté quoi")


def test_the_unfinished_game_is_offered_paused_with_the_scores(table):
    table.restart(resume=False)
    assert "Léa une" in " ".join(table.reports[-1].say)
    assert (table.state["paused"], table.scores) == (True, [1, 0, 0])
    overhear_all(table, "oui", "annule")
    assert (table.state["paused"], table.scores) == (False, [0, 0, 0])


def test_declining_the_offer_leads_to_another_game(table):
    table.restart(resume=False)
    overhear_all(table, "non", "Kartatrou", "comme d'habitude")
    assert table.state["game"] == "kartatrou"


@pytest.mark.parametrize("sentence", ["non, on fait un Kartatrou", "non merci, plutôt un Kartatrou"])
def test_the_offer_is_declined_and_another_game_chosen_in_one_breath(table, sentence):
    table.restart(resume=False)
    table.overhear(sentence)
    assert table.state["game"] == "kartatrou"


def test_someone_is_taken_off_after_seating_in_the_words_of_seating(sit):
    table = sit("kartatrou", "Léa,Hugo,Sébastien")
    assert table.overhear("enlève Sébastien") == ""
    table.say("enlève Sébastien", "oui")
    assert table.state["players"] == ["Léa", "Hugo"]


@pytest.mark.parametrize(("sentence", "is_clear"), [("oui", False), ("Léa", False), ("fin de la manche", True)])
def test_only_a_sentence_that_was_understood_is_said_to_come_at_the_wrong_time(table, sentence, is_clear):
    assert ("pas le moment" in table.say(sentence)) == is_clear


def test_cards_wait_under_the_question_to_stop(sit):
    table = sit("trou", "Léa,Hugo")
    table.say("c'est parti", "on arrête", "+8")
    assert table.state["cards_read"] == 1
    table.say("non", "+1")
    assert table.state["cards_read"] == 2


def test_the_volume_is_kept(table):
    table.say("plus fort", "plus fort", "moins fort")
    table.restart()
    assert table.loop.party.volume == table.settings.audio.volume + 1


def test_erasing_leaves_no_name_on_the_disk(table, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    rendered = tmp_path / "troubadour/speech/line.pcm"
    rendered.parent.mkdir(parents=True)
    rendered.touch()
    table.say("oublie-nous", "oui")
    assert table.state["game"] is None
    assert not rendered.exists()
    assert not any(b"Hugo" in path.read_bytes() for path in table.settings.data_folder.iterdir())
    assert "pas encore" in table.say("on fait un Kartatrou", "comme d'habitude")


@pytest.mark.parametrize(
    "sentence",
    [
        "on joue à Kartatrou, jusqu'à quarante",
        "on joue à Kartatrou, jusqu'à quarante, plus fort",
        "on joue à Kartatrou, on joue comment",
    ],
)
def test_a_sentence_of_several_steps_ends_by_asking_once_who_plays(sit, sentence):
    table = sit()
    assert table.say(sentence).count("Qui joue ?") == 1
    assert table.reports[-1].say[-1].startswith("Qui joue ?")


@pytest.mark.parametrize(("hear", "answers"), [("overhear", []), ("half_hear", ["oui"])])
def test_seating_that_was_left_alone_is_taken_up_without_the_hosts_name(sit, hear, answers):
    table = sit("trou")
    table.say("Léa", "+600")
    assert overhear_all(table, "moi c'est Tom", "zorglub", "c'est tout") == ""
    assert "Quelqu'un d'autre" in getattr(table, hear)("on reprend") + overhear_all(table, *answers)
    table.overhear("moi c'est Hugo")
    assert table.state["players"] == ["Léa", "Hugo"]


def test_a_game_put_aside_is_resumed_from_seating_that_was_left_alone(table):
    table.restart(resume=False)
    table.say("non", "Kartatrou", "moi c'est Tom", "+600")
    table.overhear("on reprend")
    assert (table.state["game"], table.state["paused"], table.scores) == ("trou", False, [1, 0, 0])


def test_a_rematch_in_mid_game_can_be_undone(table):
    before = table.state
    table.say("revanche", "oui", "plus fort")
    assert table.scores == [0, 0, 0]
    table.overhear("annule")
    assert table.state == before
    assert "Personne n'a encore gagné" in table.say("qui a gagné le plus")
    assert table.loop.party.volume == table.settings.audio.volume + 1
    table.say("pénalité pour Hugo")
    table.restart()
    games = read_history(table.settings.data_folder).games
    assert [(game.status, sum(game.scores.values())) for game in games] == [("unfinished", 2)]
    table.say("annule", "annule")
    assert (table.scores, table.state["cards_read"]) == ([0, 0, 0], 1)


def test_a_rematch_stands_once_cards_have_been_read(table):
    assert table.say("revanche", "oui", "c'est parti", "annule").endswith("Il n'y a rien à annuler.")
    assert table.scores == [0, 0, 0]
