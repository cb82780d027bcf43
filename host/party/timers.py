"""When the next timeout is due. Each answer follows from the party's state, and is infinite for never."""

from math import inf

from host.events import WaitKind
from host.party import rows
from host.party.state import Phase, State

DOUBT_HOLD = 4.0  # Seconds for which the cards wait after the host has doubted a call. A later yes still counts.
LOSES_INTEREST = 180.0  # Seconds. With no game under way, it then needs its name again.


def question_due(party: State) -> float:
    return party.question.asked_at + party.question.lapse if party.question else inf


def game_due(party: State) -> float:
    if (clock := party.talk.clock) is None or party.phase not in rows.AT_TABLE or not party.unfinished:
        return inf
    wait = party.game.wait()
    if wait is None:
        return inf
    if party.phase == Phase.PAUSED and wait.kind != WaitKind.DRAMATIC:
        return inf
    if party.answers_only and wait.kind != WaitKind.PLAIN:
        return max(clock, _held_until(party, wait.kind)) if wait.kind == WaitKind.DRAMATIC else inf
    return max(clock + wait.seconds, _held_until(party, wait.kind))


def _held_until(party: State, kind: WaitKind) -> float:
    """The game waits for a yes or a no. A doubt about a typed line never delays a card."""
    if (question := party.question) is None or question.wants != "yes":
        return -inf
    if question.is_doubt and question.move.typed and kind == WaitKind.PACE:
        return -inf
    return question.asked_at + DOUBT_HOLD if question.is_doubt else inf


def interest_due(party: State) -> float:
    resting = party.phase in (Phase.IDLE, Phase.ASLEEP) or (party.phase in rows.AT_TABLE and party.unfinished)
    return inf if resting or party.talk.is_left_alone or party.answers_only else party.talk.quiet_since + LOSES_INTEREST
