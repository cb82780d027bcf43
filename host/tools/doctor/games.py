"""The data folder and the games in it. Nothing there is changed, and a host may be running."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from host.errors import UsageError
from host.settings import Settings
from host.storage import database, recovery
from host.tools.doctor import Finding, fault, fine, warning

MIN_FREE_BYTES = 200 * 10**6  # Rendered speech alone may take half of it.


def check(settings: Settings) -> Iterator[Finding]:
    folder = settings.data_folder
    nearest = next(place for place in (folder, *folder.parents) if os.path.lexists(place))
    try:
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as trial:
            trial.write(bytes(4096))
            os.fsync(trial.fileno())
    except OSError as error:
        yield fault(
            f"games cannot be saved in {folder}: {error.strerror}",
            "make it a folder that you may write to, on a disk with free space, or pass another --data-dir",
        )
    else:
        yield fine(f"games can be saved in {folder}")
        if (free := shutil.disk_usage(nearest).free) < MIN_FREE_BYTES:
            yield warning(f"only {free // 10**6} MB are free there", "make room on the disk")
    if os.path.exists(path := folder / database.FILE_NAME):  # noqa: PTH110 - pathlib's raises in a forbidden folder
        yield _check_database(path)
        try:
            os.close(database.lock_folder(folder))
        except UsageError:
            yield warning(
                "a host is running on these games, and may be holding the microphone and the speaker",
                "if they are not found below, stop it first: systemctl --user stop troubadour",
            )


def _check_database(path: Path) -> Finding:
    try:
        saved, main, _ = recovery.recover(path.parent)
    except database.FAILURES as error:
        return fault(f"{path} cannot be read: {error}", "make yourself its owner")
    if main.damage:
        return fault(f"{path} is damaged: {main.damage}", "start the host, which recovers what it can")
    if not os.access(path, os.W_OK):
        return fault(f"{path} cannot be written", "make yourself its owner, and do not play through sudo")
    return fine(f"{path.name} is sound; games stored: {saved.history_size}")
