"""Whether two first names are too close to be told apart across a noisy table."""

from grammars.language import Language
from grammars.phonetic.espeak import PhonemeError, pronounce


def names_clash(language: Language, first: str, second: str) -> bool:
    """True when they differ by one sound at most, as Léa and Léo do."""
    shorter, longer = sorted((_sounds(language, first), _sounds(language, second)), key=len)
    same = next((i for i, (a, b) in enumerate(zip(shorter, longer, strict=False)) if a != b), len(shorter))
    return longer[same + 1 :] in (shorter[same + 1 :], shorter[same:])


def _sounds(language: Language, name: str) -> tuple[str, ...]:
    try:
        return tuple(pronounce(name, language))
    except PhonemeError:
        return tuple("".join(language.spelling.fold(name)))
