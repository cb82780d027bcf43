"""The rulebook of Chacun son trou, as a table."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from grammars.replies import Line
from host.games.display import Button, Display
from host.games.trou import calls, cards, deck, display, options, rounds
from host.games.trou.state import IN_ROUND, READING, Board, Deal, Options, Phase, TrouState
from host.machine import TIMEOUT, Move, Row, says

READY, PRACTICE, JUDGING, ASKING, REAL_CARDS, OVER = Phase
SCORING = (READY, *IN_ROUND, OVER)  # A late call goes to the round just played, even the last.
UNFINISHED = (READY, PRACTICE, *IN_ROUND)
NEXT_CARD = ("next", TIMEOUT)

ROWS: list[Row[TrouState]] = [
    # A round
    Row("start", [READY, PRACTICE], REAL_CARDS, rounds.deal_round, when=rounds.table_reads, flow=True),
    Row("start", [READY, PRACTICE], JUDGING, rounds.deal_round, flow=True),
    Row(TIMEOUT, [JUDGING], ASKING, rounds.note_question, when=rounds.a_call_is_missing),
    Row(TIMEOUT, READING, None, rounds.ask_for_pause, when=rounds.table_is_silent),
    *(Row(on, READING, JUDGING, rounds.draw_card, when=rounds.cards_remain, flow=True) for on in NEXT_CARD),
    *(Row(on, READING, READY, rounds.close_round, when=rounds.rounds_remain, flow=True) for on in NEXT_CARD),
    *(Row(on, READING, OVER, rounds.close_round, flow=True) for on in NEXT_CARD),
    Row("nobody", READING, None, rounds.hear_nobody, flow=True),
    Row("replay", READING, JUDGING, says("trou.fingers_home"), flow=True),
    Row("which_card", SCORING, None, rounds.recall_card),
    Row("which_round", UNFINISHED, None, rounds.recall_round),
    Row("end_round", [REAL_CARDS], READY, rounds.close_round, when=rounds.rounds_remain),
    Row("end_round", [REAL_CARDS], OVER, rounds.close_round),
    # Calls
    Row("penalty", SCORING, None, calls.penalise),
    Row("nameless_penalty", IN_ROUND, None, calls.ask_for_whom),
    Row("players", READING, None, calls.penalise, when=calls.answers_who),
    Row("culprits", READING, None, calls.penalise, when=calls.answers_who),
    Row("also", SCORING, None, calls.add_names, when=calls.follows_a_call),
    Row("correct", SCORING, None, calls.replace_names, when=calls.follows_a_call),
    Row("remove", SCORING, None, calls.remove),
    Row("set_score", list(Phase), None, calls.set_score, needs_name=True),
    # Practice
    Row("teach", [READY], PRACTICE, rounds.begin_practice),
    Row("penalty", [PRACTICE], None, calls.acknowledge_practice_call),
    *(
        Row(on, [PRACTICE], PRACTICE, rounds.draw_practice_card, when=rounds.practice_remains, flow=True)
        for on in NEXT_CARD
    ),
    *(Row(on, [PRACTICE], READY, rounds.end_practice, flow=True) for on in NEXT_CARD),
    Row("replay", [PRACTICE], PRACTICE, says("trou.fingers_home"), flow=True),
    # Options
    Row("faster", UNFINISHED, None, options.go_faster, option=True),
    Row("slower", UNFINISHED, None, options.go_slower, option=True),
    Row("manual_pace", UNFINISHED, None, options.wait_for_next, option=True),
    Row("timed_pace", UNFINISHED, None, options.keep_the_pace, option=True),
    Row("rounds", UNFINISHED, None, options.set_rounds, when=options.may_be_changed, option=True),
    *(
        Row(roles, UNFINISHED, None, options.change_roles, when=options.may_be_changed, option=True)
        for roles in ("host_reads", "table_reads", "with_judge", "without_judge")
    ),
]


class Trou(TrouState):
    id = "trou"
    board_type, deal_type, options_type = Board, Deal, Options
    fewest_wins = True
    menu_place = 1
    option_files = {"deck": deck.BUILT_IN}
    rows = ROWS
    prompts = {
        READY: rounds.ask_for_start,
        PRACTICE: rounds.read_card,
        JUDGING: rounds.read_card,
        ASKING: rounds.ask_who,
        REAL_CARDS: rounds.hand_over_to_judge,
        OVER: TrouState.tell_result,
    }

    @classmethod
    def load_options(cls, values: Mapping[str, Any]) -> Options:
        return msgspec.convert({**values, "deck": deck.read_cards(values["deck"])}, Options)

    @classmethod
    def untimed(cls, options: Options) -> Options:
        return replace(options, pace="manual")

    @classmethod
    def fixed_lines(cls) -> list[Line]:
        return [cards.wording(card) for card in cards.KNOWN_CARDS]

    def buttons(self) -> Iterator[Button]:
        return display.in_play(self)

    def option_buttons(self) -> Iterator[Button]:
        return display.for_options(self)

    def display(self) -> Display:
        return display.display(self)

    def introduce(self, move: Move) -> None:
        rounds.present_round(self, move)
        self.reenter(move)

    def seats_changed(self, move: Move) -> None:
        if self.deal.seated and self.phase == READY:
            self.introduce(move)

    def resume(self, move: Move) -> None:
        if self.phase == READY:
            rounds.present_lineup(self, move)
            self.reenter(move)
        else:
            self.fire("replay", move)
