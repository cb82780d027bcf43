"""One module or package per game. Each names its class as GAME, and is found by being here."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from grammars.language import Language
from host.games.base import AnyGame


@cache
def all_games() -> dict[str, type[AnyGame]]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return {module.GAME.id: module.GAME for module in modules if hasattr(module, "GAME")}


def offered_games(language: Language) -> list[str]:
    """The ids of the games that have words in this language, in the order of the menu."""
    return sorted(
        (game for game in all_games() if game in language.files), key=lambda game: all_games()[game].menu_place
    )
