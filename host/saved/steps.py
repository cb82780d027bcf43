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
    """Undoes or redoes the latest game's next step."""
    left = saved.latest
    assert left is not None
    source, target = ("done", "undone") if undoing else ("undone", "done")
    step: Step = getattr(left, source)[-1]
    sitting = replace(left, players=left.players | step.players, **{source: getattr(left, source)[:-1]})
    back = replace(
        step,
        players={seat: left.players[seat] for seat in step.players},
        people={person: saved.people[person] for person in step.people},
    )
    if step.pieces is not None:
        with_deal = any(map(_is_of_the_deal, step.pieces))
        kept = {key: text for key, text in left.pieces.items() if not (with_deal and _is_of_the_deal(key))}
        sitting = replace(sitting, pieces=patched(kept, step.pieces), details={})
        back = replace(back, pieces=_way_back(sitting.pieces, left.pieces, with_deal))
    if step.leads_to is not None:
        saved = saved.with_game(sitting, status="undone" if undoing else "kept")
        sitting, back = replace(saved.games[step.leads_to], status="kept"), replace(back, leads_to=left.id)
    saved = saved.with_latest(replace(sitting, **{target: (*getattr(sitting, target), back)}))
    if step.drops is not None:
        saved = saved.with_game(saved.games[step.drops], status="kept" if undoing else "dropped")
    return replace(saved, people=tuple(step.people.get(person, name) for person, name in enumerate(saved.people)))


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
