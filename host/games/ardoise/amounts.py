"""Who gets how many points, from the slots of one sentence in the order said.

`points` is a number. `sign` goes with the next number, and `sign_after` with the last one. `verb` holds for every
number until another verb, as in « enlève cinq à Léa et dix à Hugo ». `to` marks a number that comes before its names.
"""

from dataclasses import dataclass, field

from grammars.parsing.reading import Reading


@dataclass
class Amount:
    points: int
    sign: str | None  # "plus" or "minus", if the speaker gave one.
    players: list[str] = field(default_factory=list)

    @property
    def signed(self) -> int:
        return -self.points if self.sign == "minus" else self.points


def amounts(reading: Reading, seats: list[str]) -> list[Amount]:
    found: list[Amount] = []
    names: list[str] = []  # Said since the last number.
    leading: Amount | None = None  # The number that those names follow.
    sign = verb = None
    for index, (slot, value) in enumerate(reading.slots):
        if slot == "player":
            names.append(str(value))
        elif slot == "everyone":
            names += [player for player in seats if player not in reading.texts("spared")]
        elif slot == "sign":
            sign = str(value)
        elif slot == "verb":
            verb = str(value)
        elif slot == "sign_after" and found:
            found[-1].sign = str(value)
        elif slot == "points":
            amount, sign = Amount(int(value), sign or verb), None
            found.append(amount)
            following = (name for name, _ in reading.slots[index + 1 :] if name != "sign_after")
            leads = not names or next(following, None) == "to"
            if not leads:  # In « dix pour Léa et Hugo vingt », only the last name is this number's.
                amount.players, names = (names[-1:], names[:-1]) if leading else (names, [])
            if leading:
                leading.players, names = names, []
            leading = amount if leads else None
    if leading:
        leading.players = names
    return found
