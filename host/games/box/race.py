"""What the three races of the Kartatrou box have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Any, TypeVar

from grammars.replies import Line, line
from host.games import base
from host.games.box.game import BoxGame, card_value_lesson, practice_buttons, practice_display, shared_rows
from host.games.display import Button, Display, Lesson, button, text
from host.machine import Move, QuestionError, Row

B = TypeVar("B", bound=base.Board)


class Race(BoxGame[B, base.Deal, base.Options]):
    corrections = frozenset({"set_score", "why"})

    def seat_limits(self) -> tuple[int, int]:
        return 2, 8

    def winners(self) -> list[str]:
        return [standing.player for standing in self.standings() if standing.place == 1] if self.over else []

    def standings(self) -> list[base.Standing]:
        """Nobody has a place before someone has scored."""
        scores = self.final_scores()
        return self.ranked({player: -scores[player] for player in scores if any(scores.values())})

    def introduce(self, move: Move) -> None:
        move.explain(f"{self.id}.layout")
        self.reenter(move)

    def tell_scores(self, move: Move, players: list[str]) -> None:
        shown = [*players, *(self.leavers() if players == self.seats else ())]
        move.explain("race.scores", scores=list(map(self.score_in_words, shown)))

    def score_in_words(self, player: str) -> Line:
        return line(f"{self.id}.score", player=player, count=self.final_scores()[player])

    def tell_result(self, move: Move) -> None:
        (move.celebrate if self.winners() else move.say)("race.winners", players=self.winners())

    def reprompt(self, move: Move) -> None:
        if self.phase == "ready":
            ask_for_the_start(self, move)
        else:
            super().reprompt(move)

    def restored(self, move: Move, winners_before: list[str]) -> None:
        if self.stopped:
            self.tell_result(move)
        else:
            self.reenter(move)

    def buttons(self) -> Iterator[Button]:
        if self.phase == "ready":
            yield button("main", "start")
        yield from practice_buttons(self)
        yield from self.race_buttons()

    def display(self) -> Display:
        return practice_display(self) or self.race_display()

    def lessons(self) -> Iterator[Lesson]:
        yield Lesson(text("lesson_goal"), line(f"{self.id}.rules"), [(f"game-{self.id}",)])
        yield Lesson(text("lesson_layout"), line(f"{self.id}.layout"))
        yield card_value_lesson()
        yield Lesson(text("lesson_calls"), line(f"{self.id}.help"))

    @abstractmethod
    def race_buttons(self) -> Iterable[Button]: ...

    @abstractmethod
    def race_display(self) -> Display: ...

    def finisher(self, move: Move, still_racing: list[str]) -> list[str]:
        """Who has just finished, in order."""
        named = move.reading.texts("player")
        if not named and len(still_racing) != 1:
            raise QuestionError("player", "race.who")
        return named or still_racing


def race_rows(ready: StrEnum) -> list[Row[Any]]:
    return [Row("why", list(type(ready)), None, _tell_why, when=_is_over), *shared_rows(ready)]


def _is_over(game: Race[Any], move: Move) -> bool:
    return game.over


def _tell_why(game: Race[Any], move: Move) -> None:
    move.explain(f"{game.id}.why")
    game.tell_scores(move, game.seats)


def ask_for_the_start(_: object, move: Move) -> None:
    move.invite("race.ready")


def give_the_signal(game: Race[Any], move: Move) -> None:
    game.forget_talk()
    move.say("race.on_your_marks")
    move.announce("race.go", cue="go")


def urge_on(_: object, move: Move) -> None:
    """The prompt of a race that is taken up again. After the signal, the host keeps quiet."""
    if not any(say.cue == "go" for say in move.says):
        move.say("race.goes_on")
