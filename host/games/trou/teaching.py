"""Teaching the game: a practice with one card of each kind, and the lessons of the page's help."""

from collections.abc import Iterator

from grammars.replies import line
from host.games.display import Lesson, text
from host.games.trou import cards
from host.games.trou.state import MAX_FINGERS, MIN_FINGERS, TrouState
from host.machine import Move


def begin_practice(game: TrouState, move: Move) -> None:
    game.deal.practice_card, game.deal.practice_is_answered = 0, False
    move.explain("trou.rules")
    move.explain("trou.practice")


def practice_remains(game: TrouState, move: Move) -> bool:
    return game.deal.practice_card + 1 < len(cards.PRACTICE)


def answer_is_due(game: TrouState, move: Move) -> bool:
    return not game.deal.practice_is_answered


def give_answer(game: TrouState, move: Move) -> None:
    """The card stays on the page meanwhile."""
    game.deal.practice_is_answered = True
    move.announce(_answer(game))


def draw_practice_card(game: TrouState, move: Move) -> None:
    _leave_card(game, move)
    game.deal.practice_card += 1


def end_practice(game: TrouState, move: Move) -> None:
    _leave_card(game, move)
    move.say("trou.practice_over")


def replay_card(game: TrouState, move: Move) -> None:
    game.deal.practice_is_answered = False
    move.say("trou.fingers_home")


def _leave_card(game: TrouState, move: Move) -> None:
    if answer_is_due(game, move):
        move.say(_answer(game))
    game.deal.practice_is_answered = False


def _answer(game: TrouState) -> str:
    return f"trou.right_{cards.kind(cards.PRACTICE[game.deal.practice_card])}"


def lessons(game: TrouState) -> Iterator[Lesson]:
    yield Lesson(text("lesson_goal"), text("goal"), [("game-trou",)])
    fingers = len(game.next_lineup()[1])
    layout = line("trou.layout", count=MAX_FINGERS - fingers) if fingers >= MIN_FINGERS else text("any_layout")
    heading = text("lesson_layout_for", count=fingers) if fingers >= MIN_FINGERS else text("lesson_layout")
    yield Lesson(heading, layout, [("chacun",)])
    for card in cards.PRACTICE:
        yield Lesson(cards.wording(card), text(f"rule_{cards.kind(card)}"), cards.pictures(card), cards.tone(card))
    yield Lesson(text("lesson_penalty"), line("trou.about.penalite"))
    yield Lesson(text("lesson_calls"), text("calls_real_cards" if game.options.reader == "table" else "calls"))
