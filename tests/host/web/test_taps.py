"""Which taps count, and what they mean."""

import msgspec
import pytest

from host.web.taps import MAX_TAP_AGE, TapRefusedError

MANUAL, REAL_CARDS = "trou.pace=manual", "trou.reader=table"


@pytest.mark.parametrize("delay", [None, 0.3], ids=["same screen", "just after"])
@pytest.mark.parametrize("button", ["remove:Léa", "undo", "next"])
def test_two_phones_that_tap_together_act_once(phones, button, delay):
    page = phones("trou", "Léa,Hugo", MANUAL)
    page.table.say("c'est parti", "pénalité pour Léa", "suivante", "pénalité pour Léa", "+2")
    before, second = page.table.state, page.touch(button, phone="other")
    once = page.tap(button).state
    with pytest.raises(TapRefusedError, match="déjà"):
        page.tap(button, phone="other", after=delay) if delay else page.send(second)
    assert before != once == page.table.state
    assert page.tap(button, phone="other", after=2).state != once


def test_two_phones_may_tap_different_players_together(phones):
    page = phones("trou", "Léa,Hugo", MANUAL)
    page.table.say("c'est parti", "+2")
    for tap in [page.touch("penalty:Léa"), page.touch("penalty:Hugo", phone="other")]:
        page.send(tap)
    assert page.table.scores == [1, 1]


@pytest.mark.parametrize(
    ("game", "before", "button", "meanwhile"),
    [
        ("kartatrou", [], "swap", ["j'échange"]),
        ("kartatrou", [], "red:Tom", ["j'échange"]),
        ("kartatrou", ["un tas pour Léa"], "undo", ["un tas pour Hugo"]),
        ("kartatrou", ["je devine chez Tom"], "holes:2", ["trois trous"]),
        ("trou", [], "next", ["+3"]),
        ("trou", ["Tom s'en va"], "yes", ["on arrête"]),
        ("trou", [], "penalty:Tom", ["Tom s'en va", "oui"]),
        ("trou", [], "penalty:Tom", ["revanche", "oui", "c'est parti"]),
        ("trou", ["pause"], "penalty:Tom", [f"+{MAX_TAP_AGE + 1}"]),
    ],
)
def test_a_stale_tap_does_nothing(phones, game, before, button, meanwhile):
    page = phones(game, "Léa,Hugo,Tom")
    page.table.say("c'est parti", *before)
    assert button in page.offered
    tap = page.touch(button)
    page.table.say(*meanwhile)
    lines = len(page.table.reports)
    with pytest.raises(TapRefusedError, match="Trop tard"):
        page.send(tap)
    assert len(page.table.reports) == lines


@pytest.mark.parametrize("button", ["undo", "pause"])
def test_a_new_card_does_not_spoil_a_tap_that_is_not_about_it(phones, button):
    page = phones("trou", "Léa,Hugo")
    page.table.say("c'est parti", "pénalité pour Léa")
    tap = page.touch(button)
    page.table.say("+3")
    assert page.table.state["cards_read"] == 2
    assert page.send(tap).intent == button


@pytest.mark.parametrize(("touched", "sent", "card"), [(2.9, 5, 0), (3.9, 3.9, 0), (4.5, 4.5, 1)])
def test_a_penalty_lands_on_the_card_that_the_finger_set_out_for(phones, touched, sent, card):
    page = phones("trou", "Léa,Hugo")
    page.table.say("c'est parti", f"+{touched}")
    tap = page.touch("penalty:Léa")
    page.table.driver.wait(sent - touched)
    page.send(tap)
    assert page.table.state["cards_read"] == 2
    assert [penalty.card for penalty in page.table.named(page.table.game.board.penalties)] == [card]


def test_two_late_penalties_both_land_on_the_card_before(phones):
    page = phones("trou", "Léa,Hugo")
    page.table.say("c'est parti", "+3")
    for player in ("Léa", "Hugo"):
        page.tap(f"penalty:{player}", after=0.5)
    assert page.table.state["cards_read"] == 2
    assert [penalty.card for penalty in page.table.named(page.table.game.board.penalties)] == [0, 0]


def test_whoever_asked_for_the_next_card_is_not_surprised_by_it(phones):
    page = phones("trou", "Léa,Hugo", MANUAL)
    for button in ("start", "penalty:Léa", "next", "penalty:Léa"):
        page.tap(button, after=0.6)
    assert page.table.scores == [2, 0]


def test_with_real_cards_a_second_penalty_is_a_second_tap_on_the_same_phone(phones):
    page = phones("trou", "Léa,Hugo,Tom", REAL_CARDS)
    page.table.say("c'est parti", "pénalité pour Tom")
    page.tap("penalty:Tom", after=0.5)
    assert page.table.scores == [0, 0, 1]
    page.tap("penalty:Tom", after=0.7)
    assert page.table.scores == [0, 0, 2]


@pytest.mark.parametrize("options", [MANUAL, REAL_CARDS])
def test_an_old_tap_does_not_make_a_shared_call_a_second_penalty(phones, options):
    page = phones("trou", "Léa,Hugo,Tom", options, "trou.rounds=1")
    page.table.say("c'est parti", "+2")
    page.tap("penalty:Hugo")
    page.table.say(*["suivante"] * 14 if options == MANUAL else ["+30"], "+2")
    page.tap("penalty:Hugo", phone="other")
    page.table.say(*["suivante"] * (options == MANUAL))
    page.tap("penalty:Hugo", after=1.7)
    assert page.table.scores == [0, 2, 0]
    page.tap("penalty:Hugo")
    assert page.table.scores == [0, 3, 0]  # On purpose.


def test_an_old_tap_does_not_double_a_spoken_call(phones):
    page = phones("trou", "Léa,Hugo,Tom", REAL_CARDS)
    page.table.say("c'est parti")
    page.tap("penalty:Hugo")
    page.table.say("+3", "pénalité pour Hugo")
    page.tap("penalty:Hugo", after=0.5)
    assert page.table.scores == [0, 2, 0]


@pytest.mark.parametrize("screen_lags", [False, True])
def test_one_player_then_another_then_the_first_again_all_count(phones, screen_lags):
    page = phones("trou", "Léa,Hugo,Tom", REAL_CARDS)
    page.table.say("c'est parti", "+2")
    touches = (page.touch(f"penalty:{player}") for player in ("Hugo", "Tom", "Hugo"))
    for tap in list(touches) if screen_lags else touches:
        page.table.driver.wait(0.4)
        page.send(tap)
    assert page.table.scores == [0, 2, 1]


def test_a_second_tap_on_a_screen_that_has_not_answered_yet_is_a_repeat(phones):
    page = phones("trou", "Léa,Hugo,Tom", REAL_CARDS)
    page.table.say("c'est parti", "+2")
    first, second = page.touch("penalty:Hugo"), page.touch("penalty:Hugo")
    page.send(first)
    with pytest.raises(TapRefusedError, match="déjà"):
        page.send(second)


@pytest.mark.parametrize(("button", "text"), [("penalty:Tom", ""), (None, "encore Tom"), ("join", "Zoé")])
def test_a_tap_sent_again_gets_the_same_reply_and_counts_once(phones, button, text):
    page = phones("trou", "Léa,Hugo,Tom", REAL_CARDS)
    page.table.say("c'est parti", "pénalité pour Tom", "+4")
    before, tap = page.table.state, page.touch(button, text)
    reply = page.send(tap)
    assert reply.state != before
    assert tap.id in page.shown["taken"]
    page.table.say("+60")
    for again in (tap, msgspec.structs.replace(page.touch(button, text), id=tap.id)):
        assert page.send(again) is reply is page.table.reports[-1]


def test_a_sentence_sent_to_an_earlier_run_of_the_host_is_not_taken(phones):
    page = phones("trou", "Léa,Hugo")
    with pytest.raises(TapRefusedError, match="Trop tard"):
        page.send(msgspec.structs.replace(page.touch(None, "c'est parti"), version=-1))


def test_a_name_left_in_the_field_is_seated_before_the_table_closes(phones):
    page = phones("trou")
    page.tap("join", "Léa, Hugo")
    with pytest.raises(TapRefusedError, match="prénom"):
        page.tap("seated", names="?!")
    page.tap("seated", names=", ".join(f"Tom {letter}" for letter in "ABCDEFGHIJK"))  # Too many.
    assert page.shown["mode"] == "seating"
    page = phones("trou")
    assert page.tap("seated", names="Léa et Hugo").state["players"] == ["Léa", "Hugo"]
    assert page.shown["mode"] == "playing"


@pytest.mark.parametrize("restarts", [False, True], ids=["the same players", "the usual ones"])
def test_a_name_left_in_the_field_joins_the_players_that_a_yes_keeps(phones, restarts):
    page = phones("trou", "Léa,Hugo")
    page.table.say("c'est parti", "pénalité pour Léa", "on arrête", "oui")
    if restarts:
        page.table.restart(resume=False)
        page = type(page)(page.table)
    page.tap("choose:trou")
    assert page.tap("yes", names="Tom").state["players"] == ["Léa", "Hugo", "Tom"]
    assert page.shown["mode"] == "playing"


@pytest.mark.parametrize("moment", [[], ["c'est parti"], ["c'est parti", "pause"], ["on arrête", "oui"]])
def test_pace_and_rounds_are_changed_in_play_and_for_a_rematch(phones, moment):
    page = phones("trou", "Léa,Hugo")
    page.table.say(*moment)
    page.tap("manual_pace")
    state = page.tap("rounds:5").state
    assert (page.table.game.options.pace, page.table.game.round_count) == ("manual", 5)
    assert (state["players"], state["over"], state["paused"]) == (["Léa", "Hugo"], False, "pause" in moment)
    assert len([*page.feed.saved.results()]) == 1 + ("oui" in moment)


def test_penalties_are_given_and_removed_in_a_pause_between_rounds_and_at_the_end(phones):
    page = phones("trou", "Léa,Hugo", MANUAL)
    for moment in (["c'est parti", "pause"], ["on reprend", *["suivante"] * 10], ["c'est parti", *["suivante"] * 10]):
        page.table.say(*moment)
        before = page.table.state
        assert page.tap("penalty:Léa").state["scores"] == {"Léa": 1, "Hugo": 0}
        assert page.tap("remove:Léa").state == before
    assert page.tap("penalty:Léa").state["winners"] == ["Hugo"]


def test_a_typed_name_is_taken_as_given(phones):
    page, names = phones("trou"), ["<b>Léa</b>", "=1+1", "Anne Sophie", "{player}", "a:b"]
    for name in names:
        page.tap("join", f" {name} ")
    for button in ("seated", "start", *(f"penalty:{name}" for name in names)):
        page.tap(button, after=0.1)
    page.table.restart()
    assert page.table.state["scores"] == dict.fromkeys(names, 1)


@pytest.mark.parametrize(
    "typed", ["Léa, Jean Paul et Juliette", "Léa;Jean Paul ; Juliette,", "Léa & Jean Paul ET Juliette"]
)
def test_a_typed_list_seats_each_name(phones, typed):
    assert phones("trou").tap("join", typed).state["players"] == ["Léa", "Jean Paul", "Juliette"]


def test_names_outlast_a_change_of_game_and_a_typed_list_adds_to_them(phones):
    page = phones("trou")
    page.tap("join", "Léa, Hugo")
    page.tap("choose:kartatrou")
    assert page.tap("join", "Tom, Zoé").state["players"] == ["Léa", "Hugo", "Tom", "Zoé"]


def test_players_join_leave_and_are_renamed_in_mid_game(phones):
    page = phones("kartatrou", "Lili,Tom")
    page.table.say("c'est parti", "un tas pour Lili")
    for tap in (("join", "Zoé"), ("rename_player:Lili", "Lily"), ("leave:Tom",), ("yes",)):
        page.tap(*tap)
    assert page.table.state["scores"] == {"Lily": 10, "Zoé": 0}


def test_what_is_no_name_is_refused(phones):
    page = phones("trou")
    for name in ["", "  ", ",", "?!", "a" * 41, "Lé\x00a", "Léa\u202e", "Hugo, ?!"]:
        with pytest.raises(TapRefusedError, match="prénom"):
            page.tap("join", name)
    assert page.table.state["players"] == []


def test_what_is_no_number_is_refused(phones):
    page = phones("jumelles", "Lili,Tom")
    page.table.say("c'est parti", "fini")
    for text in ["", "-2", "2,5", "200", "²", "9" * 5000]:
        with pytest.raises(TapRefusedError, match="nombre"):
            page.tap("count:Tom", text)
