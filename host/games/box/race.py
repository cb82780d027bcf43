"""What the three races of the Kartatrou box have in common."""

from typing import TypeVar

from grammars.replies import line
from host.games import base
from host.games.box.quiz import QuizGame
from host.machine import Move, QuestionError

B = TypeVar("B", bound=base.Board)


class Race(QuizGame[B, base.Deal, base.Options]):
    def seat_limits(self) -> tuple[int, int]:
        return 2, 8

    def winners(self) -> list[str]:
        scores = self.scores()
        best = max(scores.values(), default=0)
        return [player for player, score in scores.items() if score == best] if self.over and best else []

    def introduce(self, move: Move) -> None:
        move.explain(f"{self.id}.layout")
        move.explain("race.ready")

    def tell_scores(self, move: Move, players: list[str]) -> None:
        scores = self.scores()
        move.explain("race.scores", scores=[line(f"{self.id}.score", player=p, count=scores[p]) for p in players])

    def tell_result(self, move: Move) -> None:
        move.celebrate("race.winners", players=self.winners())

    def restored(self, move: Move, winners_before: list[str]) -> None:
        if self.stopped:
            self.tell_result(move)
        else:
            self.reenter(move)

    def finisher(self, move: Move, still_racing: list[str]) -> list[str]:
        """Who has just finished, in order."""
        named = move.reading.texts("player")
        if not named and len(still_racing) != 1:
            raise QuestionError("player", "race.who")
        return named or still_racing


def give_the_signal(_: object, move: Move) -> None:
    move.say("race.on_your_marks")
    move.announce("race.go", cue="go")


def ask_for_the_start(_: object, move: Move) -> None:
    move.explain("race.ready")
