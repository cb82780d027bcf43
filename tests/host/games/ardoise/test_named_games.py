"""A whole game of each named game, against arithmetic of the test's own, and the presets that users add."""

from itertools import cycle
from random import Random

import pytest

from host.errors import UsageError
from host.settings import load_settings
from host.storage.history import read_history
from testkit.table import Table
from tests.host.storage.folders import from_release

NAMES = ["Léa", "Hugo", "Inès"]
THREE = ",".join(NAMES)


def is_offered_the_end(table):
    return table.reports[-1].say[-1] == "Je désigne le gagnant ?"


def share(total, random):
    low, high = sorted(random.randint(0, total) for _ in range(2))
    return [low, high - low, total - high]


def one_scorer(most, random):
    return random.sample([random.randint(1, most), None, None], 3)


@pytest.mark.parametrize(
    ("wish", "title", "best", "target", "deal"),
    [
        ("on joue au Skyjo", "Skyjo", min, 100, lambda random: random.choices(range(-5, 45), k=3)),
        ("on joue à 6 qui prend", "6 qui prend", min, 66, lambda random: random.choices(range(25), k=3)),
        ("on fait une dame de pique", "Dame de pique", min, 100, lambda random: share(26, random)),
        ("on joue au rami", "Rami", min, None, lambda random: random.choices(range(100), k=3)),
        ("on joue au Uno", "Uno", max, 500, lambda random: one_scorer(200, random)),
        ("on fait une pétanque", "Pétanque", max, 13, lambda random: one_scorer(6, random)),
        ("on joue au Scrabble", "Scrabble", max, None, lambda random: random.choices(range(90), k=3)),
        ("on joue au Yahtzee", "Yams", max, None, lambda random: random.choices(range(51), k=3)),
    ],
)
def test_a_game_of_sums_is_played_to_its_end(sit, wish, title, best, target, deal):
    table, random, totals = sit("ardoise", THREE), Random(title), dict.fromkeys(NAMES, 0)
    assert ("plus petit" if best is min else "plus grand") in table.say(wish)
    while max(totals.values()) < target if target else len(table.state["sheet"]) < 4:
        assert not is_offered_the_end(table)
        for name, points in zip(NAMES, deal(random), strict=True):
            if points is not None:
                table.say(str(points) if table.state["turn"] == name else f"{name} {points}")
                totals[name] += points
    assert is_offered_the_end(table) == bool(target)
    table.say(*([] if target else ["on arrête"]), "oui")
    winners = [name for name in NAMES if totals[name] == best(totals.values())]
    assert [table.state[it] for it in ("title", "scores", "winners")] == [title, totals, winners]


@pytest.mark.parametrize("start", [301, 501])
def test_darts_count_down_to_exactly_zero(sit, start):
    table, random = sit("ardoise", THREE, f"ardoise.preset={start}"), Random(start)
    left, busts = dict.fromkeys(NAMES, start), 0
    for name in cycle(NAMES):
        assert (table.state["turn"], table.state["scores"]) == (name, left)
        darts = [random.randint(1, 20) for _ in range(3)]
        visit = left[name] if busts > 1 and left[name] <= 180 else 3 * darts[0] + darts[1] + 2 * darts[2]
        table.overhear(str(visit) if visit == left[name] else "triple {}, {} et double {}".format(*darts))
        busts += visit > left[name]
        left[name] -= visit if visit <= left[name] else 0
        if not left[name]:
            break
    table.say("oui")
    assert (table.state["scores"], table.state["winners"]) == (left, [name])
    assert table.scores == [start - sum(row.get(it, 0) for row in table.state["sheet"]) for it in NAMES]


def test_three_darts_are_added_up(sit):
    table = sit("ardoise", "Léa", "ardoise.preset=501")
    visits = {
        "triple vingt, cinq et un": 66,
        "double vingt, cinq, un": 46,
        "vingt, un, cinq": 26,
        "un, vingt, bulle": 71,
    }
    visits |= {"triple dix, sept et un": 38, "dix-neuf trois fois": 57}
    table.say(*visits)
    assert [row["Léa"] for row in table.state["sheet"]] == list(visits.values())
    assert table.say("trois vingt").endswith("?")
    assert table.say("vingt, un, triple cinq").endswith("?")
    assert table.say("on va jusqu'à cent").endswith("voulu ?")


def test_the_names_of_unos_cards_get_a_question(sit):
    table = sit("ardoise", THREE, "ardoise.preset=uno")
    assert table.overhear("plus quatre pour Hugo").endswith("?")
    assert table.state["sheet"] == []


def test_a_correction_revives_a_visit_that_went_bust(sit):
    table = sit("ardoise", "Léa", "ardoise.preset=301")
    table.say("triple vingt, triple vingt, triple vingt", "140")
    assert table.scores == [121]
    table.say("corrige la première manche, Léa 80")
    assert table.scores == [81]


def test_molkky_falls_back_to_25_and_puts_out_whoever_misses_three_times(sit):
    table = sit("ardoise", THREE, "ardoise.preset=molkky")
    table.say(*["12", "10", "raté"] * 3, "12", "10")
    assert (table.scores, table.state["turn"]) == ([48, 40, 0], "Léa")
    table.say("3", "10", "oui")
    assert (table.state["title"], table.scores, table.state["winners"]) == ("Mölkky", [25, 50, 0], ["Hugo"])


def test_coinche_takes_any_numbers(sit):
    table = sit("ardoise", "Nous,Eux", "ardoise.preset=coinche")
    table.say("nous 640, eux 0", "eux 250, nous 72", "belote pour nous", "1 300 pour nous et rien pour eux", "oui")
    assert (table.scores, table.state["winners"]) == ([2032, 250], ["Nous"])


@pytest.mark.parametrize(
    ("preset", "score", "limit"),
    [("molkky", "13", "douze"), ("petanque", "Léa 7", "six"), ("301", "181", "cent quatre-vingts")],
)
def test_an_impossible_score_is_refused_with_the_limit(sit, preset, score, limit):
    table = sit("ardoise", THREE, f"ardoise.preset={preset}")
    assert f" {limit} " in table.say(score)
    assert table.state["sheet"] == []


def test_a_round_of_hearts_adds_up_to_26(sit):
    table = sit("ardoise", THREE, "ardoise.preset=dame de pique")
    table.say("Léa 13, Hugo 4, le reste pour Inès", "Hugo fait le grand chelem")
    assert table.scores == [39, 4, 35]
    assert table.say("Léa 13, Hugo 4", "Inès 8").endswith("quand même ?")
    table.say("oui")
    assert table.scores == [52, 8, 43]


def test_skyjo_doubles_a_cell(sit):
    table = sit("ardoise", THREE, "ardoise.preset=skyjo")
    table.say("Léa 12, Hugo 5", "Léa double", "Inès double", "sept")
    assert table.state["sheet"] == [{"Léa": 24, "Hugo": 5, "Inès": 14}]


def test_a_sheet_put_aside_comes_back_by_its_name_after_a_restart(tmp_path):
    with Table(tmp_path, "ardoise", "Nous,Eux", "ardoise.preset=belote") as table:
        table.say("110 pour nous", "+20", "90 pour eux")
        table.restart(resume=False)
        table.say(
            "non", "on joue au Kartatrou avec Léa et Hugo", "c'est parti", "un tas pour Léa", "on reprend la belote"
        )
        assert (table.state["title"], table.scores) == ("Belote", [182, 142])
        table.say("annule")
        assert table.scores == [110, 52]
    sheet = next(game for game in read_history(tmp_path).games if game.game == "ardoise")
    assert (sheet.title, sheet.sheet) == ("Belote", [{"Nous": 110, "Eux": 52}])


@pytest.mark.parametrize(
    ("wish", "other_name"),
    [(["on joue au Yahtzee"], "Yams"), (["on joue au 301"], "trois cent un"), (["on joue à Azul", "oui"], "Azul")],
)
def test_a_sheet_answers_to_each_of_its_names(sit, wish, other_name):
    table = sit("ardoise", THREE)
    table.say(*wish, "Léa 20, Hugo 10, Inès 5")
    state = table.state
    table.say(
        "on joue au Skyjo", "oui", "oui", "Léa 1, Hugo 0, Inès 9", "on arrête", "oui", f"on reprend le {other_name}"
    )
    assert table.state == state
    table.say("on arrête", "oui")
    assert "Léa" in (most := table.say(f"qui a gagné le plus au {other_name} ?"))
    assert "Hugo" not in most


def test_a_users_preset_is_sayable_and_its_sheet_outlives_the_file(tmp_path):
    presets = tmp_path / "games.yaml"
    presets.write_text("Le Cochon qui rit:\r\n\twinner: lowest\r\n\ttarget: 30\r\n\tmost: 20\r\n", encoding="utf-16")
    with Table(tmp_path, None, None, f"ardoise.presets={presets}") as table:
        table.say("on joue au Cochon qui rit avec Léa et Hugo", "c'est tout", "Léa 20, Hugo 5")
    with Table(tmp_path, resume=True) as table:
        table.say("on reprend", "Léa 21", "Léa 10, Hugo 5", "oui")
        assert [table.state[it] for it in ("title", "winners")] == ["Le Cochon qui rit", ["Hugo"]]
        assert table.scores == [30, 10]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Azul: {targt: 5}", "did you mean target"),
        ("Azul: {target: beaucoup}", "target"),
        ("Azul: {back_to: 25}", "needs a target"),
        ("Azul: lowest", "key: value"),
        ("Azul: {winner: hi}", "highest or lowest"),
        ("Azul:\nAzul:", "twice"),
        ("- Azul", "Name:"),
        ("Azul: {", "not valid YAML"),
    ],
)
def test_a_faulty_preset_file_gets_one_line_with_its_name_and_the_cause(tmp_path, text, cause):
    (path := tmp_path / "games.yaml").write_text(text)
    with pytest.raises(UsageError, match=rf"^{path}[^\n]*{cause}[^\n]*$"):
        load_settings(assignments=[f"ardoise.presets={path}"])


def test_an_unknown_preset_gets_the_nearest_name():
    with pytest.raises(UsageError, match="did you mean Belote"):
        load_settings(assignments=["ardoise.preset=belotte"])


def test_a_sheet_of_the_second_release_opens_in_rounds_with_its_undo(tmp_path):
    with Table(from_release(tmp_path, "second-closed"), resume=True) as table:
        assert table.state["sheet"][0] == {"Léa": 20, "Hugo": 35, "Zoé": 5}
        assert table.state["scores"] == {"Léa": 30, "Hugo": 40, "Tom": 7}
        table.say("on reprend", *["annule"] * 8)
        assert table.state["sheet"] == []
