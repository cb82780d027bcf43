"""Whether calls for a first name could be trusted."""

from collections.abc import Callable

from grammars.language import Language
from grammars.phonetic.name_clash import names_clash


class SpokenNames:
    """The party's name check. Until a recogniser has loaded, any name can be heard."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._knows: Callable[[str], bool] | None = None

    def listen_with(self, knows: Callable[[str], bool]) -> None:
        self._knows = knows

    def can_hear(self, name: str) -> bool:
        return self._knows is None or self._knows(name)

    def clash(self, name: str, other: str) -> bool:
        return names_clash(self._language, name, other)
