"""How far apart two sounds are."""

from functools import cache, lru_cache

Phonemes = tuple[str, ...]

NASAL = "\u0303"

# Height, backness and rounding.
_VOWELS = {
    **{"i": (0, 0, 0), "ɪ": (0.5, 0.2, 0), "ᵻ": (0.5, 0.5, 0), "y": (0, 0.3, 1), "ɯ": (0, 2, 0), "u": (0, 2, 1)},
    **{"ʊ": (0.5, 1.8, 1), "e": (1.3, 0, 0), "ɛ": (1.7, 0, 0), "ø": (1.3, 0.8, 1), "œ": (1.7, 0.8, 0.8)},
    **{"ə": (1.5, 0.8, 0.7), "ɚ": (1.5, 1, 0.5), "ɜ": (1.8, 1, 0.5), "o": (1.3, 2, 1), "ɔ": (1.7, 2, 1)},
    **{"ʌ": (2.2, 1.5, 0), "æ": (2.6, 0.4, 0), "ɐ": (2.6, 1, 0), "a": (3, 1, 0), "ɑ": (3, 1.5, 0.2), "ɒ": (2.3, 2, 1)},
}
_NASALS = {
    "ɛ̃": (2.5, 0.6, 0),
    "œ̃": (2.5, 0.7, 0.1),
    "ɑ̃": (2.7, 1.7, 0.4),
    "ɔ̃": (1.7, 2, 1),
}  # More open than their letters.
_GLIDES = {"j": "i", "ɥ": "y", "w": "u"}
# By manner, then by place from the lips back: the voiceless one, and the voiced.
_MANNERS: dict[str, dict[float, str]] = {
    "stop": {0: "pb", 1: "td", 2: "kɡ"},
    "fricative": {0: "fv", 0.5: "θð", 1: "sz", 1.5: "ʃʒ", 2.2: "xʁ", 2.5: "h"},
    "nasal": {0: " m", 1: " n", 1.5: " ɲ", 2: " ŋ"},
    "liquid": {1: " l", 1.2: " ɾ", 1.9: " r", 2: " ɹ"},
}
_CONSONANTS = {
    symbol: (place, manner, voiced)
    for manner, places in _MANNERS.items()
    for place, pair in places.items()
    for voiced, symbol in enumerate(pair)
}
_FAINT = {"ə": 0.3, "h": 0.3, "j": 0.5, "w": 0.6, "ɥ": 0.5, "ʁ": 0.6, "ɹ": 0.6, "l": 0.7, "n": 0.7, "z": 0.7}


@cache
def distance(one: str, other: str) -> float:
    """From 0 for the same sound to a little over 1 for sounds that nobody confuses."""
    if one == other:
        return 0.0
    vowels = [_NASALS.get(sound) or _VOWELS.get(_GLIDES.get(sound, sound[0])) for sound in (one, other)]
    if vowels[0] and vowels[1]:
        height, backness, rounding = (abs(a - b) for a, b in zip(vowels[0], vowels[1], strict=True))
        apart = 0.28 * height + 0.25 * backness + 0.2 * rounding
        if one.endswith(NASAL) and other.endswith(NASAL):
            return min(0.1 + 0.5 * apart, 0.45)
        apart += 0.25 * (one.endswith(NASAL) != other.endswith(NASAL)) + 0.15 * ((one in _GLIDES) != (other in _GLIDES))
        return min(apart, 1.0)
    if one in _CONSONANTS and other in _CONSONANTS:
        (place, manner, voiced), (other_place, other_manner, other_voiced) = _CONSONANTS[one], _CONSONANTS[other]
        apart = (
            0.4 * min(abs(place - other_place), 1.2) + 0.4 * (manner != other_manner) + 0.3 * (voiced != other_voiced)
        )
        return min(apart, 1.0)
    return 1.0 if one in _GLIDES or other in _GLIDES else 1.3


def weight(phoneme: str) -> float:
    """What it costs for a sound to be added or lost."""
    return _FAINT.get(phoneme, 1.0 if phoneme[0] in _VOWELS else 0.8)


def cost_between(one: Phonemes, other: Phonemes) -> float:
    """The edit distance. What they share at either end is left out first, which is most of them."""
    while one and other and one[-1] == other[-1]:
        one, other = one[:-1], other[:-1]
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    return cost_within(one, other, 1.0)


@lru_cache(maxsize=256)
def cost_within(part: Phonemes, whole: Phonemes, skipped: float = 0.0) -> float:
    """The edit distance from `part` to the run of `whole` that is most like it, and `skipped` for each phoneme left."""
    if part == whole:
        return 0.0
    added = [weight(sound) for sound in whole]
    costs = [skipped * index for index in range(len(whole) + 1)]
    for sound in part:
        lost = weight(sound)
        row = [costs[0] + lost]
        for index, heard in enumerate(whole):
            row.append(min(costs[index] + distance(sound, heard), costs[index + 1] + lost, row[-1] + added[index]))
        costs = row
    return min(cost + skipped * left for left, cost in enumerate(reversed(costs)))
