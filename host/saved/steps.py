"""The undo stack. A step holds only the pieces that differ on its other side, and nothing is ever replayed."""

from msgspec.structs import replace

from host.games.pieces import Patch, Pieces, difference, patched
from host.machine import Record
from host.saved.values import Saved, Sitting, Step


def pushed(sitting: Sitting, step: Step) -> Sitting:
    return replace(sitting, done=(*sitting.done, step), undone=())


def changed(sitting: Sitting, pieces: Pieces, record: Record | None) -> Sitting:
    """What changes with no move, such as a verdict that falls, goes with the last move when that is undone."""
    before, last = sitting.pieces, sitting.done[-1] if sitting.done else None
    back = _way_back(pieces, before, with_deal=record is not None and record.with_deal)
    sitting = replace(sitting, pieces=pieces, details={})
    if not before:  # It is new, so there is nothing to go back to.
        return sitting
    if record and not (record.joins and last and last.label.key == record.label.key):
        return pushed(sitting, Step(record.label, back))
    done = _widened(sitting.done, back)
    if record:
        return replace(sitting, done=(*done[:-1], replace(done[-1], label=record.label)), undone=())
    return replace(sitting, done=done, undone=_widened(sitting.undone, back))


def crossed(saved: Saved, undoing: bool) -> Saved:
    """Undoes or redoes the latest game's next step, whose way back goes on the other stack."""
    left = saved.latest
    assert left is not None
    step = (left.done if undoing else left.undone)[-1]
    sitting = replace(left, done=left.done[:-1]) if undoing else replace(left, undone=left.undone[:-1])
    sitting, back = _applied(sitting, step)
    back = replace(back, people={person: saved.people[person] for person in step.people})
    if step.leads_to is not None:
        saved = saved.with_game(sitting, fate="undone" if undoing else "kept")
        sitting, back = replace(saved.games[step.leads_to], fate="kept"), replace(back, leads_to=left.id)
    done, undone = (sitting.done, (*sitting.undone, back)) if undoing else ((*sitting.done, back), sitting.undone)
    saved = saved.with_latest(replace(sitting, done=done, undone=undone))
    if step.drops in saved.games:
        saved = saved.with_game(saved.games[step.drops], fate="kept" if undoing else "dropped")
    return replace(saved, people=tuple(step.people.get(person, name) for person, name in enumerate(saved.people)))


def _applied(before: Sitting, step: Step) -> tuple[Sitting, Step]:
    """The game on the step's other side, and the step that leads back."""
    after = replace(before, players=before.players | step.players)
    back = replace(step, players={seat: before.players[seat] for seat in step.players})
    if step.pieces is None:
        return after, back
    with_deal = any(map(_is_of_the_deal, step.pieces))
    kept = {key: text for key, text in before.pieces.items() if not (with_deal and _is_of_the_deal(key))}
    pieces = patched(kept, step.pieces)
    return replace(after, pieces=pieces, details={}), replace(back, pieces=_way_back(pieces, before.pieces, with_deal))


def _way_back(after: Pieces, before: Pieces, with_deal: bool) -> Patch:
    """Undo leaves the deal alone, or else restores all of it."""
    back = {key: text for key, text in difference(after, before).items() if not _is_of_the_deal(key)}
    return back | {key: text for key, text in before.items() if _is_of_the_deal(key)} if with_deal else back


def _is_of_the_deal(key: str) -> bool:
    return key.startswith("deal.")


def _widened(steps: tuple[Step, ...], back: Patch) -> tuple[Step, ...]:
    for place in reversed(range(len(steps) if back else 0)):
        if (own := steps[place].pieces) is not None:
            return (*steps[:place], replace(steps[place], pieces=back | own), *steps[place + 1 :])
    return steps
