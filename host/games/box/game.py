"""What every game of the Kartatrou box does: ask again for a number that it missed, and hold a practice."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from grammars.replies import Line, line
from host.events import Say
from host.games.base import B, D, Game, S
from host.games.box.card_values import VALUES
from host.games.box.readings import confirm_if_unsure, is_short
from host.games.display import Button, Display, Lesson, Term, button, number_buttons, text
from host.machine import NOT_UNDERSTOOD, Move, Row

MAX_RETRIES = 3  # Past this many, short words that are no answer are taken for table talk.
PRACTICE_HOLES, PRACTICE_ADDED = 3, 2


class NumberQuestion(NamedTuple):
    ask: Line
    longer_form: Line  # Suggested after two misses, as a sentence is easier to hear than a lone word.


class BoxGame(Game[B, D, S]):
    def forget_talk(self) -> None:
        self.practising = False
        self.practice_mark: str | None = None  # Once it is answered: right or wrong.
        self.misses = 0

    def number_question(self) -> NumberQuestion | None:
        """The question to which a number is awaited."""
        return NumberQuestion(line("kartatrou.quiz_ask"), line("kartatrou.say_value")) if self.practising else None

    def awaited(self) -> frozenset[str]:
        return frozenset({"start", "number"} if self.practising else {"start"})

    def spoken(self, say: Say, at: float) -> None:
        if (question := self.number_question()) and say.line == question.ask:
            self.misses = 0

    def reprompt(self, move: Move) -> None:
        move.explain(f"{self.id}.reprompt_{self.phase}")


AnyBoxGame = BoxGame[Any, Any, Any]


def shared_rows(before_play: StrEnum) -> list[Row[Any]]:
    return [
        Row(NOT_UNDERSTOOD, list(type(before_play)), None, _ask_again, when=_may_be_a_missed_number),
        Row("teach", [before_play], None, _begin_practice),
        Row("number", [before_play], None, mark_practice, when=is_practising),
    ]


def _may_be_a_missed_number(game: AnyBoxGame, move: Move) -> bool:
    return game.number_question() is not None and (move.addressed or (is_short(move) and game.misses < MAX_RETRIES))


def _ask_again(game: AnyBoxGame, move: Move) -> None:
    question = game.number_question()
    assert question is not None
    game.misses += 1
    if game.misses % 2:
        move.explain("kartatrou.ask_again", question=question.ask)
    else:
        move.explain("kartatrou.suggest", form=question.longer_form)


def _begin_practice(game: AnyBoxGame, move: Move) -> None:
    game.practising, game.practice_mark = True, None
    move.explain(f"{game.id}.rules")
    move.explain("kartatrou.quiz", holes=PRACTICE_HOLES, added=PRACTICE_ADDED)
    move.explain("kartatrou.quiz_ask")


def is_practising(game: AnyBoxGame, move: Move) -> bool:
    return game.practising and _answer(move) is not None


def mark_practice(game: AnyBoxGame, move: Move) -> None:
    confirm_if_unsure(move, _answer(move))
    game.practising, total = False, PRACTICE_HOLES + PRACTICE_ADDED
    game.practice_mark = "right" if _answer(move) == total else "wrong"
    move.say(f"kartatrou.quiz_{game.practice_mark}", holes=PRACTICE_HOLES, added=PRACTICE_ADDED, total=total)


def _answer(move: Move) -> int | None:
    slots = reversed(move.reading.slots)
    return next((int(said) for slot, said in slots if slot in ("number", "value", "bare")), None)


def practice_buttons(game: AnyBoxGame) -> Iterator[Button]:
    if game.practising:
        yield from number_buttons("practice", "number", "number", VALUES)
    else:
        yield button("main", "teach", name="try_it", tone="plain")


def practice_display(game: AnyBoxGame) -> Display | None:
    """The question, and then its answer until play starts."""
    if not game.practising and game.practice_mark is None:
        return None
    terms = [
        Term(str(PRACTICE_HOLES), text("holes", count=PRACTICE_HOLES)),
        Term(f"{PRACTICE_ADDED:+}", text("printed"), boxed=True),
        Term("="),
        Term(str(PRACTICE_HOLES + PRACTICE_ADDED) if game.practice_mark else "?", text("worth")),
    ]
    pictures, method = [(f"holes-{PRACTICE_HOLES}",)], line("kartatrou.about.valeur")
    headline = text(game.practice_mark or "practice")
    return Display(headline, tone="blue", pictures=pictures, terms=terms, explanation=method)


def card_value_lesson() -> Lesson:
    example = text("card_value", holes=PRACTICE_HOLES, added=PRACTICE_ADDED, total=PRACTICE_HOLES + PRACTICE_ADDED)
    return Lesson(text("lesson_card_value"), example, [(f"holes-{PRACTICE_HOLES}",)])
