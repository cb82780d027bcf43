"""Whether a machine has the memory and the disk for a model."""

import os
import shutil
from pathlib import Path

from audio.models.catalogue import Model

GB = 10**9
RESERVED = 0.1  # The share of its memory that a machine's firmware and kernel may keep out of the count.


def shortage(model: Model, downloads: Path) -> str | None:
    """What has already arrived in the folder `downloads` needs no more room."""
    if (memory := total_memory() / GB) < model.memory_gb * (1 - RESERVED):
        return f"{model.name} needs a machine with {model.memory_gb:g} GB of memory, and this one has {memory:.1f}."
    disk = next(folder for folder in downloads.absolute().parents if os.path.isdir(folder))  # noqa: PTH112 - never raises
    free = (shutil.disk_usage(disk).free + sum(file.stat().st_size for file in downloads.glob("*"))) / GB
    if free < (needed := model.download_gb + model.converted_gb):
        return (
            f"{model.name} needs {needed:.1f} GB of disk while it is installed, and {disk} has {free:.1f}."
            " Make room, or set models.folder."
        )
    return None


def total_memory() -> int:
    return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
