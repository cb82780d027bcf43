"""A long evening on the virtual clock, to see that memory stays flat: game after game, at changing tables."""

import ctypes
import gc
import tempfile
from collections.abc import Iterator
from itertools import count
from random import Random

import msgspec
import numpy as np
import psutil

from audio.sound import FRAME, RATE, Samples
from bench.hearing.corpus import Case, cases
from bench.speak import clip
from host.drivers.virtual import VirtualDriver
from host.session.loop import Opening
from host.session.opening import open_loop
from host.settings import Settings

_EARLY = 24 * 60
_GAME_SECONDS, _UTTERANCE_SECONDS = 6 * 60, 20


def measure(settings: Settings, split: str, hours: float) -> dict[str, str]:
    said = [case for case in cases(split) if case.kind in ("calls", "near misses")]
    tables, chance = sorted({case.table for case in said}), Random(0)
    resident: list[int] = []
    in_use: list[float] = []
    penalties = 0
    with (
        tempfile.TemporaryDirectory() as folder,
        open_loop(msgspec.structs.replace(settings, data_dir=folder), Opening()) as loop,
    ):
        driver = VirtualDriver(loop, settings)
        driver.start()
        for game in count():
            table = tables[game % len(tables)]
            for line in ("on joue à chacun son trou avec " + ", ".join(table), "c'est tout", "c'est parti"):
                driver.type(line)
            driver.play(_game([case for case in said if case.table == table], chance))
            penalties += sum(driver.type("on arrête").state["scores"].values())
            driver.type("oui")
            gc.collect()
            if driver.now >= min(_EARLY, hours * 3600):
                resident.append(psutil.Process().memory_info().rss >> 20)
                in_use.append(_heap_in_use() / 2**20)
            if driver.now >= hours * 3600:
                break
    assert penalties, "the evening was not played"
    return {
        "played": f"{hours:g} hours, {game + 1} games, {penalties} penalties",
        "resident after 24 minutes, and at the end": f"{resident[0]} MB, {resident[-1]} MB",
        "  least and most in between": f"{min(resident)} MB, {max(resident)} MB",
        "heap in use after 24 minutes, and at the end": f"{in_use[0]:.1f} MB, {in_use[-1]:.1f} MB",
    }


class _HeapFigures(ctypes.Structure):
    """glibc's mallinfo2."""

    _fields_ = (
        ("counts", ctypes.c_size_t * 4),
        ("mapped", ctypes.c_size_t),
        ("small", ctypes.c_size_t * 2),
        ("allocated", ctypes.c_size_t),
        ("free", ctypes.c_size_t * 2),
    )


def _heap_in_use() -> int:
    """Without the freed buffers that glibc keeps for the next decode."""
    measure_heap = ctypes.CDLL(None).mallinfo2
    measure_heap.restype = _HeapFigures
    heap = measure_heap()
    return int(heap.mapped + heap.allocated)


def _game(said: list[Case], chance: Random) -> Iterator[Samples]:
    length = _UTTERANCE_SECONDS * RATE // FRAME * FRAME
    room = np.random.default_rng(0).normal(0, 3e-4, length).astype(np.float32)
    for case in chance.choices(said, k=_GAME_SECONDS // _UTTERANCE_SECONDS):
        voice = clip(case.voice, case.text)
        yield from (room + np.pad(voice, (RATE, length - RATE - len(voice)))).reshape(-1, FRAME)
