"""The score sheet as the page gets it, and the taps that change it."""

import json
from random import Random

import pytest

from grammars.language import language_codes
from host.games.ardoise.state import Round
from host.web.grid import ROUNDS_SHOWN, earlier_rounds


def send(page, button, **answers):
    """Also checks that the caption, if said, would be taken for the same."""
    grammar = page.table.loop.listening.grammar
    report = page.tap(button, json.dumps({name: str(value) for name, value in answers.items()}))
    assert report.intent in {reading.intent for reading in grammar.read(report.heard).readings}, report.heard
    return report


def column(page, part):
    return [row[part] for row in page.shown["grid"]["rounds"]]


def tags(page):
    return [[tag["text"] for tag in player["tags"]] for player in page.shown["players"]]


def test_it_shows_who_deals_and_whose_cell_is_missing(phones):
    page = phones("ardoise", "Léa,Hugo,Tom")
    page.tap("dealer:Tom")
    for player, points in (("Hugo", "1 250"), ("Léa", "-3"), ("Tom", "0"), ("Tom", "7")):
        page.tap(f"points:{player}", points)
    assert column(page, "cells") == [[-3, 1250, 0], [None, None, 7]]
    assert column(page, "missing") == [[False] * 3, [True, True, False]]
    assert tags(page) == [["donne"], [], []]
    assert "points:Tom" not in page.offered


@pytest.mark.parametrize("language", language_codes())
def test_a_tap_on_any_cell_changes_that_cell_alone(phones, language):
    page, random, players = phones("ardoise", "Léa,Hugo", f"language={language}"), Random(1), ["Léa", "Hugo"]
    cells = [[5, 5] for _ in range(3)]
    for player in players * 3:
        page.tap(f"points:{player}", "5")
    for _ in range(6):
        index, seat, points = random.randrange(3), random.randrange(2), random.randint(-20, 20)
        send(page, "cell", round=index + 1, column=players[seat], points=points)
        cells[index][seat] = points
        assert column(page, "cells")[:-1] == cells
        assert page.table.scores == column(page, "totals")[-2] == [sum(each) for each in zip(*cells, strict=True)]
    send(page, "erase_cell", round=1, column="Hugo")
    send(page, "erase_round", round=2)
    assert column(page, "cells") == [[cells[0][0], None], cells[2], [None, None]]
    assert column(page, "missing")[0] == [False, True]


def test_a_visit_that_went_below_zero_is_shown_as_nothing(phones):
    page = phones("ardoise", "Léa", "ardoise.preset=301")
    page.tap("points:Léa", "180")
    page.tap("points:Léa", "140")
    assert page.shown["grid"]["before"] == [301]
    assert [column(page, part)[1] for part in ("cells", "notes", "totals")] == [[0], ["140, trop"], [121]]


@pytest.mark.parametrize("language", language_codes())
def test_belote_is_picked_while_seating_and_scored_by_its_form(phones, language):
    page = phones("ardoise", None, f"language={language}")
    page.tap("named_game:Belote")
    page.tap("join", "Léa, Hugo, Inès, Tom")
    for button in {"seated"} & set(page.offered):
        page.tap(button)
    page.tap("pair:Léa:Inès")
    us, them = page.table.state["players"]
    send(page, "belote", team=us, points=110, belote=them)
    send(page, "belote", team=us, points="outcome_dedans", belote=us)
    send(page, "belote", team=them, points="outcome_capot")
    assert column(page, "cells")[:3] == [[110, 72], [20, 162], [0, 252]]
    send(page, "cell", round=1, column=us, points=100)
    assert column(page, "cells")[0] == [100, 82]
    send(page, "change_deal", round=3, **column(page, "answers")[2] | {"belote": us})
    page.tap("yes")
    assert page.table.scores == [140, 496]


@pytest.mark.parametrize("language", language_codes())
def test_a_deal_of_tarot_opens_as_it_was_given_and_is_replaced_whole(phones, language):
    page = phones("ardoise", "Léa,Hugo,Inès,Tom,Zoé", "ardoise.preset=tarot", f"language={language}")
    deal = {"taker": "Léa", "contract": "contract_garde", "partner": "Tom", "bouts": "2", "points": "49"}
    bonuses = {"petit": "petit_attack", "poignee": "poignee_simple_double", "chelem": "chelem_missed"}
    send(page, "tarot", **deal, **bonuses)
    send(page, "tarot", **deal | {"partner": "Léa", "bouts": 1})
    worth = (25 + 8 + 10) * 2 + 20 + 30 - 200
    assert column(page, "cells") == [[2 * worth, -worth, -worth, worth, -worth], [-216, 54, 54, 54, 54]]
    assert column(page, "answers")[0] == deal | bonuses
    send(page, "change_deal", round=1, **deal)
    assert column(page, "cells") == [[132, -66, -66, 66, -66], [-216, 54, 54, 54, 54]]


def test_a_long_sheet_sends_its_latest_rounds_and_the_others_on_demand(phones):
    page = phones("ardoise", "Léa")
    game = page.table.game
    game.rounds.extend(Round({game.seats[0]: number}) for number in range(1, 120))
    page.tap("points:Léa", "120")
    assert column(page, "number") == list(range(121 - ROUNDS_SHOWN, 122))
    pages = [earlier_rounds(page.feed.saved, first, page.words) for first in (1, 51)]
    assert [row["cells"] for shown in pages for row in shown["rounds"]] == [[number] for number in range(1, 101)]
    assert pages[1]["before"] == [sum(range(51))]
    assert earlier_rounds(page.feed.saved, 999, page.words)["count"] == 120
