"""The action cards, by id: milieu, doigt:pouce, pas:nez, pas:nez,fromage."""

from itertools import permutations

from grammars.replies import Line, line
from host.games.display import Tone

HOLES = ("noir", "nez", "serrure", "souris", "fromage")
FINGERS = ("pouce", "majeur", "auriculaire")
PLACES = ("milieu", "autres", "chacun")

KNOWN_CARDS = (
    *PLACES,
    *(f"doigt:{finger}" for finger in FINGERS),
    *(f"pas:{hole}" for hole in HOLES),
    *(f"pas:{first},{second}" for first, second in permutations(HOLES, 2)),
)
PRACTICE = ("milieu", "autres", "chacun", "doigt:pouce", "pas:nez", "pas:souris,fromage")  # One of each kind.
MIN_CROWDED_FINGERS = 4  # From this many fingers, some cards leave too few holes.


def require_known(cards: list[str]) -> None:
    """A damaged save is then refused when it is read, and does not fail in mid-round."""
    if unknown := set(cards) - set(KNOWN_CARDS):
        raise ValueError(f"unknown cards {sorted(unknown)}")


def forbidden_holes(card: str) -> list[str]:
    return card.removeprefix("pas:").split(",") if card.startswith("pas:") else []


def wording(card: str) -> Line:
    match forbidden_holes(card):
        case [hole]:
            return line("trou.card_not_one", hole=line(f"trou.hole_{hole}"))
        case [first, second]:
            return line("trou.card_not_two", first=line(f"trou.short_{first}"), second=line(f"trou.short_{second}"))
    return line(f"trou.card_{card.removeprefix('doigt:')}")


def kind(card: str) -> str:
    """Cards of one kind have one rule."""
    return (card.partition(":")[0], "not_one", "not_two")[len(forbidden_holes(card))]


def pictures(card: str) -> list[tuple[str, ...]]:
    return [(hole, "struck") for hole in forbidden_holes(card)] or [(card.removeprefix("doigt:"),)]


def tone(card: str) -> Tone:
    """Its colour in the box."""
    return "orange" if forbidden_holes(card) else "green"


def must_cost_a_penalty(card: str, previous: str | None, fingers: int) -> bool:
    return fingers >= MIN_CROWDED_FINGERS and (
        len(forbidden_holes(card)) == 2 or (card == "milieu" and previous != card)
    )
