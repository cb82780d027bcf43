"""When the next timeout is due. Each answer follows from the party's state, and is infinite for never."""

from math import inf

from host.events import WaitKind
from host.party import rows
from host.party.state import Phase, State

LOSES_INTEREST = 180.0  # With no game under way, it then needs its name again.


def question_due(party: State) -> float:
    return party.question.asked_at + party.question.lapse if party.question else inf


def game_due(party: State) -> float:
    if party.clock is None or party.phase not in rows.AT_TABLE or not party.unfinished:
        return inf
    wait = party.game.wait()
    if wait is None:
        return inf
    confirming = party.question.move if party.question and party.question.wants == "yes" else None
    if confirming and not (confirming.typed and wait.kind == WaitKind.PACE):  # Typed lines never delay a card.
        return inf
    if party.phase == Phase.PAUSED and wait.kind != WaitKind.DRAMATIC:
        return inf
    if party.answers_only and wait.kind != WaitKind.PLAIN:
        return party.clock if wait.kind == WaitKind.DRAMATIC else inf
    return party.clock + wait.seconds


def interest_due(party: State) -> float:
    resting = party.phase in (Phase.IDLE, Phase.ASLEEP) or (party.phase in rows.AT_TABLE and party.unfinished)
    return inf if resting or party.answers_only else party.quiet_since + LOSES_INTEREST
