"""The page's help."""

from collections.abc import Iterator

from grammars.replies import line
from host.games.box.game import card_value_lesson
from host.games.display import Lesson, Tone, text
from host.games.kartatrou.state import PILE, KartatrouState

SPECIALS: dict[Tone, str] = {"orange": "joker", "blue": "bleue", "red": "rouge", "green": "verte", "violet": "violette"}


def for_table(game: KartatrouState) -> Iterator[Lesson]:
    target = game.options.target
    yield Lesson(text("lesson_goal"), text("goal", target=target, piles=target // PILE), [("game-kartatrou",)])
    yield Lesson(text("lesson_layout"), text("layout"))
    yield card_value_lesson()
    yield Lesson(text("lesson_turn"), text("a_turn"), [("game-mes-10",)])
    for colour, topic in SPECIALS.items():
        yield Lesson(text(f"lesson_{colour}"), line(f"kartatrou.about.{topic}"), [(f"{colour}-card",)], colour)
