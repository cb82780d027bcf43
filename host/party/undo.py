"""« Annule » and « rétablis », for every kind of move."""

from math import inf

from grammars.replies import Line
from host.machine import Move, RefusalError
from host.party import seating
from host.party.state import Phase, Question, State
from host.saved import Step, named, steps

CLEARED, AT_TABLE_AGAIN = "table_cleared", "at_table_again"


def is_repeated(party: State, move: Move) -> bool:
    """Several people say « annule » at once, and mean one undo."""
    return not move.typed and move.began < party.talk.undo_answer[1]


def is_meant(party: State, move: Move) -> bool:
    """Overheard, « je me suis trompé » is only about a move just made, and « annule » not about a game put aside."""
    if not (party.table or (party.saved.latest and party.saved.latest.can_open)):
        return False
    is_in_view = party.table is not None and move.reading.intent != "confess" and party.phase != Phase.CHOOSING
    return move.addressed or is_in_view or move.began <= party.talk.moved_at + Question.lapse


def tell_last_move(party: State, move: Move) -> None:
    move.say("party.noted", move=_label(party, undoing=True, refusal="party.nothing_noted"))


def undo(party: State, move: Move) -> None:
    move.say("party.undone", move=_label(party, undoing=True, refusal="party.nothing_to_undo"))
    party.talk.undo_answer = (move.says[-1].line, inf)
    _cross(party, move, undoing=True)


def redo(party: State, move: Move) -> None:
    move.say("party.redone", move=_label(party, undoing=False, refusal="party.nothing_to_redo"))
    _cross(party, move, undoing=False)


def next_step(party: State, undoing: bool) -> Step | None:
    """It is the latest game's, even if that is not in view. A rematch stands once its cards have been read."""
    sitting = party.sitting if party.table else party.saved.latest
    step = next(reversed(sitting.done if undoing else sitting.undone), None) if sitting else None
    return None if sitting and step and undoing and step.leads_to and sitting.open().has_dealt() else step


def _label(party: State, undoing: bool, refusal: str) -> Line:
    """A stored move may outlive the wording that it names."""
    if (step := next_step(party, undoing)) is None or (latest := party.saved.latest) is None:
        raise RefusalError(refusal)
    label = party.named(step.label) if party.table else named(step.label, party.saved.names(latest))
    return label if party.language.phrasebook.can_say(label) else Line("party.move_unknown")


def _cross(party: State, move: Move, undoing: bool) -> None:
    if party.table is None:
        party.show(party.saved.latest)
    game, left = party.game, party.sitting
    winners, was_over, was_stopped = game.winners(), game.over, game.stopped
    party.saved = steps.crossed(party.saved.on_table(left), undoing)
    reached = party.saved.latest
    assert reached is not None
    if reached.id == left.id and reached.fate == left.fate:
        game.restore(reached.pieces)
    else:
        party.show(reached if reached.fate == "kept" else None)
    if party.table is None:
        party.fire(CLEARED, move)
    elif party.is_seating:
        party.fire(seating.GAME_CHOSEN, move)
    elif party.table is game and game.stopped == was_stopped:
        if reached.pieces != left.pieces:
            game.restored(move, winners)
        if was_over and not game.over and party.phase in (Phase.IDLE, Phase.CHOOSING):
            party.fire(AT_TABLE_AGAIN, move)
    else:
        take_up(party, move)


def take_up(party: State, move: Move) -> None:
    """Says where the game on the table stands, and plays on."""
    party.fire(AT_TABLE_AGAIN, move)
    party.saved = party.saved.on_table(party.sitting)
    party.talk.clock, party.talk.players_are_here = move.ended, True
    party.game.tell_result(move) if party.game.over else party.game.resume(move)
