"""Synthetic clips that an earlier release got wrong, played to a real party."""

from pathlib import Path

import pytest

from testkit.room_players import EVENING
from testkit.sounds import clip, scene

pytestmark = pytest.mark.model

CLIPS = Path(__file__).with_name("clips")
TABLE = "Camille,Julien,Nathalie,Karim,Manon"
SCORES = {
    "two-scores": {"Julien": 97, "Camille": 117},  # « Julien 97, Camille 117 »
    "two-scores-2": {"Manon": 212, "Julien": 42},  # « Manon a fait 212, et Julien 42 »
    "cent-un": {"Karim": -201},  # « Moins 201 pour Karim »
    "tu-mets": {"Julien": 36},  # « Tu mets 36 à Julien »
}


@pytest.fixture
def play(sit, open_ears, monkeypatch):
    def play(engine, game, name, *typed, players=TABLE, folder=CLIPS):
        """The table after the clip, and what the host said to it."""
        ears, table, said = open_ears(engine), sit(game, players, "trou.pace=manual"), []
        monkeypatch.setattr("host.hearing.Ears", lambda *_: ears)
        for line in typed:
            table.say(line)
        table.loop.watchers.append(lambda report: said.extend(report.say))
        table.driver.play(scene(0.3, clip(name, folder), 0.6))
        monkeypatch.setattr(table.driver, "_ears", None)  # They serve the next test too.
        return table, said

    return play


def noted(table):
    return {player: points for player, points in table.loop.party.view()["scores"].items() if points}


@pytest.mark.parametrize("engine", ["auto", "parakeet"])
@pytest.mark.parametrize("name", SCORES)
def test_parakeet_notes_scores_at_once(play, engine, name):
    assert noted(play(engine, "ardoise", name)[0]) == SCORES[name]


@pytest.mark.parametrize("name", SCORES)
def test_vosk_alone_notes_the_right_score_or_asks(play, name):
    table, said = play("vosk", "ardoise", name)
    assert noted(table) == SCORES[name] or (noted(table).items() <= SCORES[name].items() and said[-1].endswith("?"))


@pytest.mark.parametrize("engine", ["auto", "parakeet"])
def test_the_last_guess_counts(play, engine):
    """« Plus un, euh non, moins un »"""
    riddle = "c'est parti", "je devine chez Julien", "trois trous", "ma carte vaut deux"
    table, _ = play(engine, "kartatrou", "guess-restated", *riddle)
    table.driver.wait(3)
    assert table.loop.party.view()["guess"]["verdict"] == "right"


@pytest.mark.parametrize("engine", ["auto", "parakeet"])
def test_clear_words_get_the_answer_that_they_get_typed(play, sit, engine):
    typed = sit("kartatrou", TABLE)
    typed.say("c'est parti")
    _, said = play(engine, "kartatrou", "my-turn", "c'est parti")
    assert " ".join(said) == typed.say("bon à mon tour, je pose mon tas")


@pytest.mark.parametrize("engine", ["vosk", "auto", "parakeet"])
def test_a_name_that_opens_some_talk_is_no_call(play, engine):
    """« Et Karim, … il veut encore du dessert ? »"""
    table, said = play(engine, "trou", "and-name-talk", "c'est parti", "pénalité pour Julien")
    assert (noted(table), said) == ({"Julien": 1}, [])


@pytest.mark.parametrize("engine", ["auto", "parakeet"])
def test_a_name_on_no_list_is_seated(play, engine):
    table, _ = play(engine, None, "rare-name", "on joue à Chacun son trou", players=None, folder=EVENING)
    assert table.loop.party.view()["players"] == ["Philomène"]


@pytest.mark.parametrize("engine", ["vosk", "auto"])
def test_a_name_that_vosk_lacks_is_heard_in_calls(play, open_ears, engine):
    players = "Marie,Julien,Fylomaine"
    assert not open_ears("vosk").can_hear("Fylomaine")
    table, _ = play(engine, "trou", "call-rare-name-again", "c'est parti", players=players, folder=EVENING)
    assert noted(table) == {"Fylomaine": 1}
