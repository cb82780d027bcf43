"""What the host of Chacun son trou says around the score."""

from itertools import pairwise

import pytest

from grammars.parsing.reading import Reading
from host.events import Heard
from host.games.trou.state import Phase

MANUAL = "trou.pace=manual"
NAMES = ["Léa", "Hugo", "Inès", "Tom"]


def remarks_of(table):
    """The keys of the remarks that the host makes from now on."""
    keys, compere = [], table.loop.party.compere
    word = compere.word

    def watched(says):
        worded = word(says)
        keys.extend(say.line.key.removeprefix("trou.") for say in worded if say.remark)
        return worded

    compere.word = watched
    return keys


def play_round(table, *calls):
    """Each call is for one card, from the first."""
    table.say("c'est parti")
    for call in calls:
        table.say(*([f"pénalité pour {call}"] if call else []), "suivante")
    while table.state["cards_read"]:
        table.say("suivante")


@pytest.mark.parametrize(
    ("language", "start", "call", "next_"),
    [("fr", "c'est parti", "pénalité pour", "suivante"), ("en", "let's go", "penalty for", "next card")],
)
def test_forty_penalties_are_acknowledged_briefly_and_in_many_ways(sit, language, start, call, next_):
    table = sit("trou", ",".join(NAMES), MANUAL, f"language={language}")
    spelling, wordings, words = table.loop.party.language.spelling, [], 0
    for number in range(40):
        name = NAMES[number * number % 7 % 4]
        table.say(next_)
        if not table.state["cards_read"]:
            table.say(start)
        words += len(table.say(f"{call} {name}").rstrip(" !").split())
        first, count = table.reports[-1].say[0], spelling.number(table.state["scores"][name], language == "fr")
        assert first.startswith(name)
        assert f" {count}" in first
        wordings.append(first.removeprefix(name).replace(f" {count}", " N", 1))
    assert len(set(wordings)) >= 8
    assert all(one != other for one, other in pairwise(wordings))
    assert words / 40 <= 8


def test_it_notices_what_a_person_would(sit):
    table = sit("trou", "Léa,Hugo", MANUAL, "trou.rounds=3")
    remarks = remarks_of(table)
    play_round(table, "Léa", "Léa", "Léa")
    assert remarks == ["streak", "final_card", "clean_round", "new_leader"]
    remarks.clear()
    play_round(table, None, "Hugo", None, "Hugo", None, "Hugo")
    assert remarks == ["level", "final_card", "clean_round", "tied_lead"]
    remarks.clear()
    play_round(table, "Léa")
    assert remarks == ["final_card", "close_finish"]


def test_a_first_penalty_after_the_others_have_had_some_is_noticed_and_was_rendered_ahead(sit):
    table = sit("trou", "Léa,Hugo,Inès", MANUAL)
    remarks, party = remarks_of(table), table.loop.party
    table.say("c'est parti", "pénalité Léa et Hugo", "suivante")
    ahead = {text for say in party.likely_says() for text in party.sentences(say)}
    table.say("pénalité Inès")
    assert remarks == ["first_penalty"]
    assert set(table.reports[-1].say) <= ahead


def test_a_terse_host_keeps_to_one_wording_and_makes_no_remark(sit):
    table = sit("trou", "Léa,Hugo", MANUAL)
    remarks = remarks_of(table)
    table.say("parle moins")
    play_round(table, "Léa", "Léa", "Léa")
    assert [report.say for report in table.reports if report.intent == "penalty"] == [
        [f"Léa en a {count}."] for count in ("une", "deux", "trois")
    ]
    assert remarks == []


def test_a_table_that_has_just_played_hears_a_third_less_before_the_first_card(sit):
    table = sit("trou", "Léa,Hugo,Inès", MANUAL, "trou.rounds=1")
    first = " ".join(table.reports[0].say)
    play_round(table)
    assert len(table.say("revanche")) < len(first) * 2 / 3


def test_it_tells_how_many_cards_are_left(sit):
    table = sit("trou", "Léa,Hugo", MANUAL)
    assert "dix" in table.say("il reste combien de cartes")
    table.say("c'est parti", "suivante", "suivante")
    assert "sept" in table.say("il reste combien de cartes")
    assert table.state["cards_read"] == 3


def test_every_phase_has_words_for_what_can_be_said(french):
    assert {f"trou.reprompt_{phase}" for phase in Phase} <= french.phrasebook.wordings.keys()


def test_an_unsure_call_is_asked_about_by_name(sit):
    table = sit("trou", "Léa,Hugo", MANUAL)
    table.say("c'est parti")
    unsure = Reading("penalty", (("player", "Hugo"),), unsure=True)
    assert (table.hear(Heard("Hugo, aïe", (unsure,), 2, 3)), table.scores) == ("Tu as dit pénalité pour Hugo ?", [0, 0])
    table.say("oui")
    assert table.scores == [0, 1]
