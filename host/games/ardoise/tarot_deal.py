"""The arithmetic of one deal of tarot, by the rules of the Fédération Française de Tarot."""

from msgspec import Struct

CARD_POINTS = 91
NEEDED = (56, 51, 41, 36)  # By the number of bouts.
BASE = 25
MULTIPLIERS = {"prise": 1, "garde": 2, "garde_sans": 4, "garde_contre": 6}
PETIT_AU_BOUT = {"attack": 10, "defence": -10}
POIGNEES = {"simple": 20, "double": 30, "triple": 40}
CHELEMS = {"announced": 400, "made": 200, "missed": -200, "defence": -200}
EXCUSE = 5  # Its worth, rounded up: all that a side with no trick can hold.
WITH_PARTNER = 5  # Players.


class TarotDeal(Struct, omit_defaults=True):
    taker: str | None = None
    contract: str | None = None
    bouts: int | None = None
    points: int | None = None  # The taker's.
    gap: int | None = None  # Given instead of the bouts and the points. Below zero, the contract failed.
    partner: str | None = None  # The taker too, when alone.
    petit: str | None = None  # The side that took it, or "unknown".
    poignees: list[str] = []
    chelem: str | None = None
    round: int | None = None  # While it is a draft: the index of the round that it will replace.

    def lacks(self, players: int) -> str | None:
        """The first thing to ask for."""
        lacking = {
            "taker": self.taker is None,
            "contract": self.contract is None,
            "bouts": self.gap is None and self.bouts is None,
            "points": self.gap is None and self.points is None,
            "partner": players == WITH_PARTNER and self.partner is None,
            "petit": self.petit == "unknown",
        }
        return next((what for what, is_lacking in lacking.items() if is_lacking), None)

    def margin(self) -> int:
        return (self.points or 0) - NEEDED[self.bouts or 0] if self.gap is None else self.gap

    def belies_its_chelem(self) -> bool:
        """Whether the count shows a trick for the side that is said to have none."""
        if self.chelem == "defence":
            return self.margin() > EXCUSE - NEEDED[1]
        is_made = self.chelem == "made" or (self.chelem == "announced" and self.margin() >= 0)
        return is_made and self.margin() < CARD_POINTS - EXCUSE - NEEDED[2]

    def value(self) -> int:
        """What each defender pays."""
        margin, multiplier = self.margin(), MULTIPLIERS[self.contract or "prise"]
        stake = (BASE + abs(margin)) * multiplier + sum(POIGNEES[poignee] for poignee in self.poignees)
        chelem = "missed" if self.chelem == "announced" and margin < 0 else self.chelem
        bonuses = PETIT_AU_BOUT.get(self.petit or "", 0) * multiplier + CHELEMS.get(chelem or "", 0)
        return (stake if margin >= 0 else -stake) + bonuses

    def cells(self, players: list[str]) -> dict[str, int]:
        assert self.taker is not None
        value = self.value()
        cells = {player: value if player == self.partner else -value for player in players if player != self.taker}
        cells[self.taker] = -sum(cells.values())
        return {player: cells[player] for player in players}
