"""Data folders to test with, and ways to harm them."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from grammars.replies import line
from host.storage import database
from host.storage.history import read_history
from testkit.table import Table

RELEASE = Path(__file__).with_name("saves") / "first-release"
REAL_CARDS = ("trou", "Léa,Hugo,Inès", "trou.reader=table")


def file_in(folder, suffix=""):
    return folder / (database.FILE_NAME + suffix)


def from_release(folder, name="closed"):
    folder.mkdir(exist_ok=True)
    for part in RELEASE.glob(f"{name}.sqlite*"):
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
            table.loop._store._writer._stop_backup()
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


def wait_until(condition):
    """For the thread that keeps the copy."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
