"""Kartatrou, as the party sees it."""

from collections.abc import Iterator
from math import inf

from grammars.replies import Line, line
from host.events import Say, Wait, WaitKind
from host.games.box.card_values import HOLES, VALUES, tell_sum
from host.games.box.game import NumberQuestion, practice_buttons, practice_display
from host.games.display import Button, Display, Lesson
from host.games.kartatrou import display, guessing, lessons, remarks, setup, swaps, turns
from host.games.kartatrou.rows import GUESSING, OVER, PREPARATION, ROWS, THREATENED, TURN
from host.games.kartatrou.state import PILE, Board, Deal, KartatrouState, Options
from host.machine import Move

# In seconds.
GREEN_WAIT = 4.0
SUSPENSE = 2.0
HINT_AFTER = 20.0
NUDGE_AFTER = 40.0
CHILDS_PAUSE = 2.5


class Kartatrou(KartatrouState):
    id = "kartatrou"
    board_type, deal_type, options_type = Board, Deal, Options
    menu_place = 2
    own_moves = frozenset({"pile"})
    rows = ROWS
    anywhere = {"sum": tell_sum}
    prompts = {
        PREPARATION: lambda game, move: game.give_help(move),
        TURN: turns.call_player,
        THREATENED: turns.ask_for_green,
        GUESSING: guessing.prompt,
        OVER: turns.tell_places,
    }

    @classmethod
    def fixed_lines(cls) -> list[Line]:
        return [
            *(line("kartatrou.holes_noted", count=holes) for holes in HOLES),
            *(line("kartatrou.value_noted", value=value) for value in VALUES),
        ]

    def wait(self) -> Wait | None:
        if self.phase == THREATENED:
            return Wait(GREEN_WAIT)
        if self.phase == TURN and self.turn:
            return Wait(self.talked_for + NUDGE_AFTER, WaitKind.PACE)
        if self.phase != GUESSING:
            return None
        if self.guess.complete:
            return Wait(SUSPENSE, WaitKind.DRAMATIC)
        return None if self.guess.hinted else Wait(HINT_AFTER, WaitKind.PACE)

    def spoken(self, say: Say, at: float) -> None:
        super().spoken(say, at)
        if say.timed:
            self.called_at = at
        self.draw_asked_at = at if say.line.key == swaps.QUESTION else -inf
        self.note_talk(at)

    def patience(self) -> float | None:
        return CHILDS_PAUSE if self.phase == GUESSING else None

    def number_question(self) -> NumberQuestion | None:
        if self.phase == PREPARATION:
            return super().number_question()
        return guessing.question(self.guess) if self.phase == GUESSING else None

    def awaited(self) -> frozenset[str]:
        if self.phase == GUESSING:
            return guessing.awaited(self.guess)
        if self.phase == PREPARATION:
            return super().awaited()
        if self.phase == THREATENED:
            return frozenset({"green", "has_one"})
        return frozenset({"yes", "no"} if self.draw_asked_at > -inf else ())

    def likely_lines(self) -> list[Line]:
        """Those of the player who is up come first."""
        lines = guessing.likely_lines(self.guess) if self.phase == GUESSING else []
        order, scores = [self.turn, *self.after(self.turn)[:-1]] if self.turn else self.seats, self.scores()
        order = [player for player in order if player in self.active]
        for player, following in zip(order, order[1:] + order[:1], strict=True):
            lines += [
                line("kartatrou.swap", player=player),
                line("kartatrou.pile", player=player, score=scores[player] + PILE),
                line("kartatrou.turn", player=following),
                *filter(None, [remarks.on_pile(self, player)]),
            ]
        lines += [line("kartatrou.ask_holes", holder=player) for player in order]
        for target in self.board.reds:
            lines += [line(f"kartatrou.{key}", player=target) for key in ("green", "skipped")]
        return lines

    def buttons(self) -> Iterator[Button]:
        yield from display.in_play(self)
        if self.phase == PREPARATION:
            yield from practice_buttons(self)

    def option_buttons(self) -> Iterator[Button]:
        return display.for_options(self)

    def lessons(self) -> Iterator[Lesson]:
        return lessons.for_table(self)

    def display(self) -> Display:
        return (self.phase == PREPARATION and practice_display(self)) or display.display(self)

    def ask_names(self, move: Move) -> None:
        move.explain("kartatrou.ask_names")

    def introduce(self, move: Move) -> None:
        move.invite("kartatrou.prepare", target=self.options.target)

    def give_help(self, move: Move) -> None:
        by_phase = {PREPARATION: "kartatrou.help_preparation", GUESSING: "kartatrou.help_guess"}
        move.explain(by_phase.get(self.phase, "kartatrou.help"))

    def reprompt(self, move: Move) -> None:
        if self.phase == GUESSING:
            move.explain("kartatrou.turn_it_over")  # Before that, the row for a missed number has asked again.
        elif self.phase == TURN and self.turn is None:
            move.explain("kartatrou.reprompt_no_turns")
        else:
            move.explain(f"kartatrou.reprompt_{self.phase}", player=self.turn)

    def restored(self, move: Move, winners_before: list[str]) -> None:
        if not self.stopped:
            turns.settle(self, move)

    def add_player(self, name: str, move: Move) -> None:
        setup.seat(self, name)

    def remove_player(self, name: str, move: Move) -> None:
        setup.unseat(self, name, move)

    def former_players(self) -> list[str]:
        return list(self.board.away)
