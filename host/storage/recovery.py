"""Reads the database and its copy, of any format, and makes the most of them. Nothing is changed."""

from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from host.errors import UsageError
from host.saved import Saved, Sitting
from host.storage import database, documents
from host.storage.documents import FORMAT, Found, Root

COPY = ".copy"
_ROLLBACK_JOURNAL, _WRITE_AHEAD_LOG = b"\1\1", b"\2\2"  # https://www.sqlite.org/fileformat2.html#the_database_header


class Recovered(NamedTuple):
    saved: Saved
    main: Found  # With no root and no damage if there is no such file yet.
    copy: Found

    @property
    def root(self) -> Root | None:
        """The one from which the count of commits goes on."""
        return self.copy.root if self.main.damage and _commits(self.copy) > _commits(self.main) else self.main.root


def recover(folder: Path) -> Recovered:
    """Raises one of `database.FAILURES` if the database is there and cannot be read, as against being damaged."""
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"the data folder {folder} is a file")
    path = folder / database.FILE_NAME
    try:  # The copy first, as a running host writes it last.
        copy = _read(database.beside(path, COPY), Found())
    except (*database.FAILURES, UsageError) as error:
        copy = Found(damage=str(error))
    main = _read(path, copy)
    if main == Found() != copy:
        main = Found(damage="it is missing")
    is_a_pair = copy.root and (main.root is None or main.root.identity == copy.root.identity)
    if is_a_pair and not main.damage and _commits(main) < _commits(copy):
        if main.root and copy.root and main.root.format < copy.root.format and not copy.damage:  # In mid-migration.
            return Recovered(copy.saved, main._replace(root=replace(copy.root, format=main.root.format)), copy)
        main = main._replace(damage="its latest changes are missing")
    if not main.damage:
        return Recovered(main.saved, main, copy)
    saved = _merged(main, copy) if is_a_pair or copy.root is None else main.saved
    return Recovered(_consistent(saved), main, copy)


def _read(path: Path, other: Found) -> Found:
    """`other` is what the other file holds, whose people keep their numbers."""
    if not path.exists():
        return Found()
    with path.open("rb") as file:
        header = file.read(100)
    journal, version, damage = header[18:20], int.from_bytes(header[60:64]), list[str]()
    if journal not in (_ROLLBACK_JOURNAL, _WRITE_AHEAD_LOG):  # SQLite would take it for new, or only read it.
        damage.append("its header is wrong" if header else "it is empty")
    try:
        if version == 1 or (journal == _WRITE_AHEAD_LOG and version != FORMAT):
            from host.storage import format_1

            found = format_1.read(path, other.saved.people if other.root and other.root.format == 1 else (), damage)
        else:
            found = _load(path, database.read(path, damage))
    except database.FAILURES as error:
        if not database.is_damage(error):
            raise
        found = Found(damage=str(error))
    return found._replace(damage=next(iter(damage), found.damage))


def _load(path: Path, stored: documents.Documents) -> Found:
    written_as = msgspec.json.decode(stored["root"])["format"] if "root" in stored else 0
    if written_as > FORMAT:
        raise database.newer(path, written_as)
    return documents.load(stored)


def _commits(found: Found) -> int:
    return found.root.commits if found.root else 0


def _merged(main: Found, copy: Found) -> Saved:
    """Each game comes whole from one file: the newer, unless only the other can still play it."""
    if main.root and copy.root and main.root.format != copy.root.format:  # The plug was pulled in mid-migration.
        return main.saved if copy.damage else copy.saved
    newer, older = (copy, main) if copy.root and _commits(copy) >= _commits(main) else (main, copy)
    if not newer.damage:
        return newer.saved

    def merit(found: Found, game: Sitting) -> tuple[bool, int, int]:
        return bool(game.pieces or game.details), _commits(found), len(game.done) + len(game.undone)

    versions = [(merit(found, game), game) for found in (older, newer) for game in found.saved.every_game()]
    best = {game.id: game for _, game in sorted(versions, key=lambda version: version[0])}
    games = {game.id: game for game in sorted(best.values(), key=lambda game: game.order)}
    size = max(len(newer.saved.people), len(older.saved.people))
    names = [(*found.saved.people, *[""] * size)[:size] for found in (newer, older)]
    people = tuple(new or old for new, old in zip(*names, strict=True))
    return replace(newer.saved, games=games, past={}, people=people).archived()


def _consistent(saved: Saved) -> Saved:
    """A lost name becomes a number, and undo stops short of a lost game."""
    playable = {None, *(number for number, game in saved.games.items() if game.pieces)}
    games = {
        number: game if all(step.leads_to in playable for step in game.done + game.undone) else game.left()
        for number, game in saved.games.items()
    }
    return replace(saved, games=games, people=tuple(name or f"#{n + 1}" for n, name in enumerate(saved.people)))
