"""Kartatrou, as the rules describe it."""

import pytest

from host.games.kartatrou import remarks

THREE = "Tom,Lili,Maman"


@pytest.fixture
def table(sit):
    table = sit("kartatrou", THREE)
    table.say("c'est parti")
    return table


def test_preparation_takes_up_to_two_piles_each(sit):
    table = sit("kartatrou", THREE)
    table.say("deux tas pour Maman", "un tas pour Tom", "un tas pour Tom", "un tas pour Tom", "un tas pour Maman")
    assert (table.scores, table.state["turn"]) == ([20, 0, 20], None)
    assert table.say("je pose un tas") == "Pour qui ?"
    table.say("Lili", "Lili commence", "c'est parti")
    assert (table.scores, table.state["turn"]) == ([20, 10, 20], "Lili")


def test_undoing_a_first_pile_does_not_undo_the_start(sit):
    table = sit("kartatrou", THREE)
    table.say("un tas pour Tom", "c'est parti", "annule")
    assert (table.scores, table.state["turn"]) == ([0, 0, 0], "Tom")


def test_a_whole_game_with_places(table):
    table.say(
        "je pose un tas", "j'ai dix", "je passe", "+10", "un tas pour Tom", "Lili a fait dix", "elle échange", "+10"
    )
    assert "confirmez" in table.say("un tas pour Tom")
    table.say("non")
    assert (table.scores, table.state["turn"]) == ([20, 20, 0], "Tom")
    table.say("un tas pour Tom", "oui")
    assert (table.state["winners"], table.state["over"], table.state["turn"]) == (["Tom"], False, "Lili")
    table.say("j'échange", "j'échange")
    assert table.state["turn"] == "Lili"
    table.say("je pose cinq et cinq")
    assert (table.state["winners"], table.state["over"], table.state["turn"]) == (["Tom", "Lili"], True, None)
    table.say("annule")
    assert (table.state["winners"], table.state["over"], table.state["turn"]) == (["Tom"], False, "Lili")


@pytest.mark.parametrize(
    ("cards", "score", "turn"),
    [
        ("cinq, trois et deux", 10, "Lili"),
        ("5 + 3 + 2", 10, "Lili"),
        ("un tas, quatre moins un, trois plus deux et deux", 10, "Lili"),
        ("un cinq, un trois et un deux", 10, "Lili"),
        ("un, cinq et quatre", 10, "Lili"),
        ("deux, deux, deux, deux et deux", 10, "Lili"),
        ("trois trous plus deux, quatre et le joker à un", 10, "Lili"),
        ("4 trous -1, un trou plus un doigt, zéro et cinq", 10, "Lili"),
        ("un cinq, un trois et le joker à deux", 10, "Lili"),
        ("un cinq, un quatre et un", 10, "Lili"),
        ("un cinq et puis un cinq", 10, "Lili"),
        ("un cinq et un autre cinq", 10, "Lili"),
        ("un cinq et trois trous plus deux", 10, "Lili"),
        ("un, quatre et trois trous plus deux", 10, "Lili"),
        ("un, un, un, deux et cinq", 10, "Lili"),
        ("un, deux, un, deux et quatre", 10, "Lili"),
        ("deux fois quatre et un deux", 10, "Lili"),
        ("cinq, quatre, euh non, trois et deux", 10, "Lili"),
        ("un quatre, un trois et le joker à un", 0, "Lili"),
        ("un, cinq et cinq", 0, "Lili"),
        ("un quatre et un quatre", 0, "Lili"),
        ("cinq et quatre", 0, "Lili"),
        ("six et quatre", 0, "Tom"),
        ("cinq trous et cinq", 0, "Tom"),
        ("quatre trous plus trois et trois", 0, "Tom"),
        ("un trou moins deux, cinq et cinq", 0, "Tom"),
        ("cinq et le joker à cinq", 0, "Tom"),
        ("un, un, deux, deux, deux et deux", 0, "Tom"),
        ("cinq", 0, "Tom"),
    ],
)
def test_spoken_piles_are_added_up(table, cards, score, turn):
    table.say(f"je pose {cards}")
    assert (table.intent, table.scores[0], table.state["turn"]) == ("pile", score, turn)


def test_a_joker_with_no_value_takes_the_one_that_makes_ten(table):
    assert "deux" in table.say("je pose cinq, trois et le joker")
    assert table.say("je pose cinq et le joker").endswith("?")
    table.say("trois")
    assert (table.scores, table.state["turn"]) == ([10, 0, 0], "Maman")


def test_a_pile_out_of_turn_moves_the_turn_on_and_spends_reds(sit):
    table = sit("kartatrou", "Tom,Lili,Maman,Papa")
    table.say("c'est parti", "rouge sur Maman", "un tas pour Papa")
    assert table.state["turn"] == "Tom"
    table.say("j'échange", "j'échange")
    assert table.state["turn"] == "Maman"


def test_a_second_pile_within_ten_seconds_is_confirmed(table):
    table.say("un tas pour Tom", "un tas pour Tom", "+10", "oui")
    assert (table.scores, table.state["turn"]) == ([10, 0, 0], "Lili")
    table.say("un tas pour Lili", "un tas pour Lili", "oui")
    assert table.scores == [10, 20, 0]


def test_the_last_move_can_go_to_someone_else(table):
    table.say("un tas pour Tom", "non, c'était Lili")
    assert (table.scores, table.state["turn"]) == ([0, 10, 0], "Maman")
    table.say("annule")
    assert (table.scores, table.state["turn"]) == ([10, 0, 0], "Lili")


def test_a_mistake_removes_the_pile_and_the_turn_stays_passed(table):
    table.say("un tas pour Tom", "y a une erreur")
    assert (table.scores, table.state["turn"]) == ([0, 0, 0], "Lili")
    table.say("un tas pour Lili", "j'échange", "ça fait pas dix")
    assert table.scores == [0, 10, 0]


@pytest.mark.parametrize(
    "lines", [["+300", "y a une erreur"], ["Lili pose cinq et quatre", "ça fait pas dix"], ["Lili s'est trompée"]]
)
def test_a_mistake_that_is_about_something_else_leaves_a_pile_alone(sit, lines):
    table = sit("kartatrou", THREE)
    table.say("un tas pour Tom", *lines)
    assert table.scores == [10, 0, 0]


def test_a_mistake_in_the_winning_pile_reopens_the_game(sit):
    table = sit("kartatrou", "Tom,Lili")
    table.say("deux tas pour Tom", "c'est parti", "je pose cinq et cinq")
    assert table.state["over"]
    table.say("y a une erreur")
    assert (table.scores, table.state["over"], table.state["turn"]) == ([20, 0], False, "Lili")


def test_red_on_the_next_player_leaves_four_seconds_for_a_green(table):
    table.say("rouge sur Lili", "+3.9")
    assert table.state["turn"] == "Lili"
    assert "Lili se repose" in table.say("+0.1")
    assert table.state["turn"] == "Maman"
    assert "aucune rouge" in table.say("carte verte")
    table.say("j'échange", "rouge sur Lili", "si, je joue", "+10")
    assert table.state["turn"] == "Lili"


def test_i_have_one_is_a_green_only_while_one_is_awaited(table):
    table.say("rouge sur Lili", "oui, j'en ai une", "+5")
    assert table.state["turn"] == "Lili"
    table.say("rouge sur Tom", "j'en ai une", "j'échange")
    assert table.state["turn"] == "Lili"


def test_red_skips_one_turn_however_far_away(table):
    turns = []
    for line in ("Maman, tu ne joues pas", *["j'échange"] * 3):
        table.say(line)
        turns.append(table.state["turn"])
    assert turns == ["Lili", "Tom", "Lili", "Maman"]


def test_undoing_a_red_takes_back_its_skip(table):
    table.say("rouge sur Lili", "+5", "annule", "+10", "j'échange")
    assert table.state["turn"] == "Lili"


def test_green_out_of_turn_costs_no_turn(table):
    table.say("rouge sur Maman", "carte verte")
    assert table.state["turn"] == "Lili"
    table.say("j'échange")
    assert table.state["turn"] == "Maman"


@pytest.mark.parametrize("move", ["rouge sur Maman", "violette sur Maman", "rouge sur Lili", "je devine chez Lili"])
def test_a_forbidden_move_is_refused_and_costs_no_turn(table, move):
    table.say("rouge sur Maman")
    before = table.state
    assert table.say(move)
    assert table.state == before


@pytest.mark.parametrize("move", ["rouge sur Lili", "violette sur Lili"])
def test_a_red_is_live_while_a_green_is_awaited(table, move):
    table.say("rouge sur Lili", move)
    assert table.state["turn"] == "Lili"


@pytest.mark.parametrize("not_made", ["un tas pour Tom", "Tom pose six et quatre"])
@pytest.mark.parametrize("protest", ["non, ça fait pas dix", "y a une erreur"])
def test_a_protest_about_a_move_not_made_leaves_the_one_before_alone(sit, not_made, protest):
    table = sit("kartatrou", THREE)
    table.say("deux tas pour Tom", "c'est parti", "un tas pour Maman", not_made, protest, "oui")
    assert table.scores == [20, 0, 10]


def test_a_refused_move_can_be_aimed_at_someone_else(table):
    table.say("un tas pour Tom", "rouge sur Lili", "non, c'était Maman", "+5")
    assert (table.scores, table.state["turn"]) == ([10, 0, 0], "Tom")


def test_a_winner_who_leaves_keeps_the_win(table):
    table.say("mets Tom à trente", "Tom s'en va", "oui")
    assert table.state["winners"] == ["Tom"]


def test_the_target_is_asked_for_only_when_there_is_a_choice(table):
    assert table.say("carte rouge") == "Sur qui ?"
    assert "se sert chez Tom" in table.say("Maman", "carte violette")


def test_the_target_score_can_be_raised(sit):
    table = sit("kartatrou", "Tom,Lili")
    assert "de dix en dix" in table.say("on va jusqu'à trente-cinq")
    table.say("on va jusqu'à quarante", "deux tas pour Tom", "c'est parti", "je pose cinq et cinq")
    assert (table.scores, table.state["over"]) == ([30, 0], False)


def test_points_only(sit):
    table = sit("kartatrou", THREE, "kartatrou.turns=false")
    assert "À toi" not in table.say("c'est parti", "un tas pour Lili", "rouge sur Tom", "je pose un tas", "Maman")
    table.say("je devine chez Tom", "deux trous", "trois", "plus un", "+2")
    assert (table.scores, table.state["turn"], table.state["guess"]["verdict"]) == ([0, 10, 10], None, "right")


def test_a_player_may_leave_on_their_turn(table):
    table.say("Tom s'en va", "oui")
    assert (table.state["players"], table.state["turn"]) == (["Lili", "Maman"], "Lili")
    table.say("annule")
    assert (table.state["players"], table.state["turn"]) == (["Tom", "Lili", "Maman"], "Tom")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("trois trous plus deux, ça fait combien", "cinq"),
        ("combien font cinq, trois et le joker à un", "neuf"),
        ("elle fait quoi, la violette", "prendre une carte"),
        ("le joker vaut combien", "son trou ne compte pas"),
        ("y a plus de pioche", "tas déjà posés"),
        ("c'est à qui", "Tom"),
        ("j'ai sept, il me manque combien ?", "trois"),
        ("j'ai quatre et cinq, il m'en faut combien", "manque un"),
        ("j'ai douze, il me manque combien", "dix de deux"),
        ("il manque combien à Lili pour gagner", "trois tas"),
    ],
)
def test_questions_get_an_answer_and_change_nothing(table, question, answer):
    before = table.state
    assert answer in table.say(question)
    assert table.state == before


@pytest.mark.parametrize("answer", ["cinq", "elle vaut cinq"])
def test_the_practice_is_a_sum(sit, answer):
    table = sit("kartatrou", THREE)
    assert "Bravo" in table.say("on joue comment", answer)
    assert table.scores == [0, 0, 0]


def test_after_a_long_silence_it_says_whose_turn_it_is_once(table):
    table.say("+30")
    table.overhear("tu peux me passer le jus d'orange")
    assert table.say("+30") == ""
    assert "Tom" in table.say("+11")
    assert table.say("+600") == ""
    table.say("j'échange")
    assert "Lili" in table.say("+41")


def test_it_notices_how_the_race_stands(sit, french):
    table = sit("kartatrou", THREE, "kartatrou.target=50")
    table.say("c'est parti")
    noticed = []
    for player in ("Tom", "Lili", "Lili", "Lili", "Lili", "Maman"):
        remark = table.named(remarks.on_pile(table.game, *table.loop.party.seats([player])))
        said = table.say(f"{player} pose cinq et cinq")
        noticed.append(remark and remark.key.removeprefix("kartatrou."))
        assert remark is None or french.phrasebook.say(remark)[0] in said
    assert noticed == ["first_pile", "draws_level", "takes_the_lead", None, "one_pile_left", None]


def test_each_wording_of_a_turn_is_rendered_ahead(sit):
    table = sit("kartatrou", THREE, "kartatrou.target=100")
    table.say("c'est parti")
    party = table.loop.party
    for line in ["j'échange", "j'ai dix", "j'échange", "j'échange"] * 4:
        table.say("+11")
        ahead = {text for say in party.likely_says() for text in party.sentences(say)}
        table.say(line)
        assert set(table.reports[-1].say) <= ahead


@pytest.mark.parametrize(
    ("before", "word"),
    [([], "tas"), (["c'est parti"], "un tas, un échange"), (["c'est parti", "rouge sur Lili"], "verte")],
)
def test_a_sentence_that_it_cannot_take_gets_what_can_be_said_now(sit, before, word):
    table = sit("kartatrou", THREE)
    table.say(*before)
    assert word in table.say("zorglub")
