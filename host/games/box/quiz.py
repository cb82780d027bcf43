"""The practice for the games of the Kartatrou box: the rules, then one card to add up."""

from enum import StrEnum
from typing import Any

from host.games.base import B, D, Game, S
from host.machine import Move, Row

HOLES, ADDED = 3, 2


class QuizGame(Game[B, D, S]):
    quizzing = False


def quiz_rows(before_play: StrEnum) -> list[Row[Any]]:
    return [Row("teach", [before_play], None, _ask), Row("number", [before_play], None, _mark, when=_is_quizzing)]


def _ask(game: QuizGame[Any, Any, Any], move: Move) -> None:
    game.quizzing = True
    move.explain(f"{game.id}.rules")
    move.explain("kartatrou.quiz", holes=HOLES, added=ADDED)


def _is_quizzing(game: QuizGame[Any, Any, Any], move: Move) -> bool:
    return game.quizzing


def _mark(game: QuizGame[Any, Any, Any], move: Move) -> None:
    game.quizzing = False
    right = move.reading.number("number") == HOLES + ADDED
    move.say("kartatrou.quiz_right" if right else "kartatrou.quiz_wrong", holes=HOLES, added=ADDED, total=HOLES + ADDED)
