"""What is saved, as JSON documents by key, and what can be made of them again when some are missing.

| `root`                             | The format, a count of commits, and what belongs to no game |
| `person/N`                         | A name                                                      |
| `game/N`                           | A game's players and result                                 |
| `game/N/piece/KEY`                 | A piece of its state                                        |
| `game/N/done/I`, `game/N/undone/I` | A step of its undo stack                                    |
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, takewhile, zip_longest
from typing import NamedTuple
from zlib import crc32

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from host.games.pieces import Pieces, difference
from host.saved import KEPT_OPEN, Past, Saved, Sitting, Step

FORMAT = 2
STACKS = ("done", "undone")
SPARE = "spare/"  # Names and results are written twice, far apart in the file.

Documents = dict[str, bytes]
Changes = dict[str, bytes | None]  # None deletes.


class Root(Struct, frozen=True):
    format: int = FORMAT
    identity: int = 0  # Random. It tells this database from one that a user puts in its place.
    commits: int = 0
    games: int = 0
    people: int = 0
    waiting: tuple[str, ...] = ()
    volume: int | None = None


class _Header(Struct, gc=False):
    sitting: Raw  # With no pieces and no steps.
    pieces: int = 0  # Their checksum.
    steps: tuple[int, int] = (0, 0)


class _Title(Struct, frozen=True, gc=False):
    title: str | None = None


class _Brief(Struct, gc=False):
    """All that is read of a closed game at the start."""

    id: int
    order: int
    result: _Title = _Title()


class Found(NamedTuple):
    """What could be read in one file."""

    saved: Saved = Saved()
    root: Root | None = None
    damage: str | None = None


def changes(old: Saved, new: Saved, root: Root) -> Changes:
    """Values are immutable, so what is still the same object is not encoded again."""
    root = replace(root, games=_count(new), people=len(new.people), waiting=new.waiting, volume=new.volume)
    found: Changes = {"root": msgspec.json.encode(root)}
    if old.people is not new.people:
        names = enumerate(zip_longest(old.people, new.people))
        found |= {f"person/{n}": msgspec.json.encode(name) if name else None for n, (was, name) in names if was != name}
    for number in {number for number, game in new.games.items() if old.games.get(number) is not game}.union(
        old.games.keys() - new.games.keys()
    ):
        found |= _game_changes(f"game/{number}", old.games.get(number), new.games.get(number))
    for number in () if old.past is new.past else new.past.keys() - old.past.keys():
        found[f"game/{number}"] = msgspec.json.encode(_Header(new.past[number].sitting))
    return found | {SPARE + key: body for key, body in found.items() if key.count("/") < 2}


def _count(saved: Saved) -> int:
    return len(saved.games) + len(saved.past)


def _game_changes(key: str, old: Sitting | None, new: Sitting | None) -> Iterator[tuple[str, bytes | None]]:
    if new:
        bare = Raw(msgspec.json.encode(replace(new, pieces={}, done=(), undone=())))
        yield key, msgspec.json.encode(_Header(bare, *_sizes(new)))
    else:
        yield key, None
    for name, text in difference(old.pieces if old else {}, new.pieces if new else {}).items():
        yield f"{key}/piece/{name}", text.encode() if text else None
    for stack in STACKS:
        before, after = getattr(old, stack, ()), getattr(new, stack, ())
        below = max(min(len(before), len(after)) - 1, 0)  # Most moves change only the top of a stack.
        start = below if before[:below] == after[:below] else 0
        for place, (was, step) in enumerate(zip_longest(before[start:], after[start:]), start):
            if was is not step:
                yield f"{key}/{stack}/{place}", step and msgspec.json.encode(step)


def _checksum(pieces: Pieces) -> int:
    return sum(map(crc32, map(str.encode, pieces.values())))


def load(documents: Documents) -> Found:
    """Each document is sound, as its checksum was right."""
    groups: defaultdict[str, Documents] = defaultdict(dict)
    for key, body in documents.items():
        kind, _, name = key.removeprefix(SPARE).partition("/")
        owner, _, part = name.partition("/")
        groups[f"game/{owner}" if part else kind][part or owner] = body
    root = msgspec.json.decode(groups["root"][""], type=Root) if groups["root"] else None
    headers = map(msgspec.json.Decoder(_Header).decode, groups["game"].values())
    briefs = [(msgspec.json.decode(header.sitting, type=_Brief), header) for header in headers]
    saved, is_harmed = Saved(), False
    for place, (brief, header) in enumerate(sorted(briefs, key=lambda pair: pair[0].order)):
        if header.pieces or place >= len(briefs) - KEPT_OPEN:
            saved.games[brief.id] = game = _game(header, groups[f"game/{brief.id}"])
            is_harmed |= _sizes(game) != (header.pieces, header.steps)
        else:
            saved.past[brief.id] = Past(brief.order, brief.result.title, header.sitting)
    seated = (person for game in saved.every_game() for person in game.players.values())
    size = root.people if root else 1 + max([-1, *seated, *map(int, groups["person"])])
    people = tuple(msgspec.json.decode(groups["person"].get(str(n), b'""'), type=str) for n in range(size))
    saved = replace(saved, people=people, waiting=root.waiting if root else (), volume=root and root.volume)
    is_whole = root and root.games == _count(saved) and all(people) and not is_harmed
    return Found(saved, root, None if is_whole else "a part of it is missing")


def _game(header: _Header, parts: Documents) -> Sitting:
    """With a piece missing, only its result is left. With a step missing, undo stops there."""
    pieces = {key.removeprefix("piece/"): body.decode() for key, body in parts.items() if key.startswith("piece/")}
    sitting = msgspec.json.decode(header.sitting, type=Sitting)
    if not pieces or _checksum(pieces) != header.pieces:
        return sitting
    done, undone = (
        tuple(map(_step, _top_of(stack, size, parts))) for stack, size in zip(STACKS, header.steps, strict=True)
    )
    return replace(sitting, pieces=pieces, done=done, undone=undone)


def _step(body: bytes) -> Step:
    step = msgspec.json.decode(body, type=Step)
    return replace(step, label=step.label.revived())


def _top_of(stack: str, size: int, parts: Documents) -> list[bytes]:
    keys = (f"{stack}/{place}" for place in count(size - 1, -1))
    return [parts[key] for key in takewhile(parts.__contains__, keys)][::-1]


def _sizes(game: Sitting) -> tuple[int, tuple[int, int]]:
    return _checksum(game.pieces), (len(game.done), len(game.undone))
