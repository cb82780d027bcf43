"""One module or package per game. Each names its class as GAME, and is found by being here."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from host.games.base import AnyGame


@cache
def all_games() -> dict[str, type[AnyGame]]:
    modules = (import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__))
    return {module.GAME.id: module.GAME for module in modules if hasattr(module, "GAME")}
