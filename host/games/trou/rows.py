"""The rulebook of Chacun son trou, as rows of the state machine, and what is said on entering each phase."""

from host.games.trou import calls, options, results, rounds, seats, teaching
from host.games.trou.seats import SEATS_CHANGED
from host.games.trou.state import IN_ROUND, READING, Phase, TrouState
from host.machine import TIMEOUT, Action, Row, says

READY, PRACTICE, JUDGING, ASKING, REAL_CARDS, OVER = Phase
SCORING = (READY, *IN_ROUND, OVER)  # A late call goes to the round just played, even the last.
UNFINISHED = (READY, PRACTICE, *IN_ROUND)
NEXT = ("next", TIMEOUT)
OPTIONS: dict[str, Action] = {
    "faster": options.go_faster,
    "slower": options.go_slower,
    "manual_pace": options.wait_for_next,
    "timed_pace": options.keep_the_pace,
    "rounds": options.set_rounds,
    **dict.fromkeys(options.ROLES, options.change_roles),
}

PROMPTS: dict[Phase, Action] = {
    READY: rounds.present_round,
    PRACTICE: rounds.read_card,
    JUDGING: rounds.read_card,
    ASKING: rounds.ask_who,
    REAL_CARDS: rounds.hand_over_to_judge,
    OVER: lambda game, move: game.tell_result(move),
}

ROWS: list[Row[TrouState]] = [
    # A round
    Row("start", [READY, PRACTICE], REAL_CARDS, rounds.deal_round, when=rounds.table_reads, flow=True),
    Row("start", [READY, PRACTICE], JUDGING, rounds.deal_round, flow=True),
    Row(TIMEOUT, [JUDGING], ASKING, rounds.note_question, when=rounds.a_call_is_missing),
    Row(TIMEOUT, READING, None, rounds.ask_for_pause, when=rounds.table_is_silent),
    *(Row(on, READING, JUDGING, rounds.draw_card, when=rounds.cards_remain, flow=True) for on in NEXT),
    *(Row(on, READING, READY, rounds.close_round, when=rounds.rounds_remain, flow=True) for on in NEXT),
    *(Row(on, READING, OVER, says("trou.game_over"), flow=True) for on in NEXT),
    Row("nobody", READING, None, rounds.hear_nobody, flow=True),
    Row("replay", READING, JUDGING, says("trou.fingers_home"), flow=True),
    Row("end_round", [REAL_CARDS], READY, rounds.end_round, when=rounds.rounds_remain),
    Row("end_round", [REAL_CARDS], OVER, rounds.end_round),
    # Calls
    Row("penalty", SCORING, None, calls.penalise),
    Row("nameless_penalty", IN_ROUND, None, calls.ask_for_whom),
    Row("confess", SCORING, None, calls.withdraw_call, when=calls.follows_a_call_on_this_card),
    Row("confess", SCORING, None, calls.ask_for_whom, when=calls.play_has_begun),
    Row("players", READING, None, calls.penalise, when=calls.answers_who),
    Row("culprits", READING, None, calls.penalise, when=calls.answers_who),
    Row("also", SCORING, None, calls.add_names, when=calls.follows_a_call),
    Row("correct", SCORING, None, calls.replace_names, when=calls.follows_a_call),
    Row("remove", list(Phase), None, calls.remove),
    Row("set_score", list(Phase), None, calls.set_score, needs_name=True),
    # Someone comes or goes
    Row(SEATS_CHANGED, IN_ROUND, READY, seats.cut_round_short, when=seats.too_few_fingers_and_rounds_remain),
    Row(SEATS_CHANGED, IN_ROUND, OVER, seats.cut_round_short, when=seats.too_few_fingers),
    Row(SEATS_CHANGED, [READY, PRACTICE], OVER, says("trou.all_judged"), when=seats.everyone_has_judged),
    Row(SEATS_CHANGED, [READY], READY),
    Row(SEATS_CHANGED, [OVER], READY, when=rounds.rounds_remain),
    # Questions
    Row("which_card", SCORING, None, rounds.tell_card),
    Row("which_round", UNFINISHED, None, rounds.tell_round),
    Row("cards_left", list(Phase), None, rounds.tell_cards_left),
    Row("why", SCORING, None, results.tell_why, when=results.ranking_is_in_question),
    # Practice
    Row("teach", [READY], PRACTICE, teaching.begin_practice),
    *(Row(on, [PRACTICE], None, says("trou.practice_call")) for on in ("penalty", "nameless_penalty", "confess")),
    Row(TIMEOUT, [PRACTICE], None, teaching.give_answer, when=teaching.answer_is_due),
    *(
        Row(on, [PRACTICE], PRACTICE, teaching.draw_practice_card, when=teaching.practice_remains, flow=True)
        for on in NEXT
    ),
    *(Row(on, [PRACTICE], READY, teaching.end_practice, flow=True) for on in NEXT),
    Row("replay", [PRACTICE], PRACTICE, teaching.replay_card, flow=True),
    # Options
    *(Row(on, list(Phase), None, change, when=options.is_meant, option=True) for on, change in OPTIONS.items()),
    Row("name_judge", UNFINISHED, None, options.name_judge, when=options.is_meant, option=True),
]
