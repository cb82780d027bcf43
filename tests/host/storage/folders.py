"""Data folders to test with, and ways to harm them."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from grammars.replies import line
from host.storage import database
from host.storage.history import read_history
from testkit.table import Table

SAVES = Path(__file__).with_name("saves")
RELEASES = {
    "closed": "first-release",
    "with-log": "first-release",
    "second-closed": "second-release",
    "second-unplugged": "second-release",
}
REAL_CARDS = ("trou", "Léa,Hugo,Inès", "trou.reader=table")


def file_in(folder, suffix=""):
    return folder / (database.FILE_NAME + suffix)


def from_release(folder, name="closed"):
    """A folder as 1.0.0 or 1.1.0 left it."""
    if RELEASES[name] == "second-release":
        return shutil.copytree(SAVES / RELEASES[name] / name.removeprefix("second-"), folder, dirs_exist_ok=True)
    folder.mkdir(exist_ok=True)
    for part in (SAVES / RELEASES[name]).glob(f"{name}.sqlite*"):
        shutil.copy(part, folder / part.name.replace(name, "games"))
    return folder


def sql(folder, statement, *values):
    with closing(sqlite3.connect(file_in(folder))) as connection, connection:
        return connection.execute(statement, values).fetchall()


def play(folder, penalties, *, stop=False, unplug_into=None):
    """A game in which Hugo gets this many penalties. `unplug_into` gets the folder as a pulled plug leaves it."""
    with Table(folder, *REAL_CARDS) as table:
        table.say("c'est parti", *["encore Hugo"] * penalties, *(["on arrête", "oui"] if stop else []))
        if unplug_into:
            shutil.copytree(folder, unplug_into)


def hugos_scores(folder):
    return [game.scores["Hugo"] for game in read_history(folder).games]


def flip(path, bit):
    data = bytearray(path.read_bytes())
    data[bit // 8] ^= 1 << bit % 8
    path.write_bytes(data)


def warnings_of(table):
    """The keys of the warnings about storage that the host has said."""
    phrasebook, said = table.loop.language.phrasebook, [text for report in table.reports for text in report.say]
    keys = {phrasebook.say(line(f"party.{key}"))[0]: key for key in ("cannot_save", "saves_damaged", "saves_deleted")}
    return [keys[text] for text in said if text in keys]


def spoil(folder, pattern):
    """Changes the documents whose keys match, and not their checksums."""
    assert sql(folder, "UPDATE documents SET body = body || ' ' WHERE CAST(key AS TEXT) GLOB ? RETURNING 1", pattern)
