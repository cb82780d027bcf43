"""A long evening on the virtual clock, to see that memory stays flat."""

import ctypes
import gc
from random import Random

import numpy as np
import psutil

from audio.sound import RATE
from bench.hearing.calls import Figures
from bench.hearing.sounds import QUIET
from bench.hearing.stage import Stage

HOURS = 4
_SETTLED = 24 * 60  # Seconds after which every cache has filled.
_UTTERANCES_PER_GAME, _SILENCE = 18, 16 * RATE


def evening(stage: Stage) -> Figures:
    corpus, chance = stage.corpus, Random(0)
    players = corpus.tables[0]
    cases = [case for case in corpus.call_cases() + corpus.near_miss_cases() if case.players == players]
    resident: list[int] = []
    in_use: list[float] = []
    penalties = 0
    with stage.trial("trou", players) as trial:
        began = trial.driver.now
        while (played := trial.driver.now - began) < HOURS * 3600:
            trial.driver.type("c'est parti")
            for case in chance.choices(cases, k=_UTTERANCES_PER_GAME):
                trial.hear(QUIET.around(np.pad(corpus.say(case.voice, case.text), (0, _SILENCE)), case.text))
            penalties += sum(trial.state["scores"].values())
            for line in ("on arrête", "oui", "revanche"):
                trial.driver.type(line)
            trial.reports.clear()
            gc.collect()
            if played >= _SETTLED:
                resident.append(psutil.Process().memory_info().rss >> 20)
                in_use.append(_heap_in_use() / 2**20)
    yield "Played", f"{HOURS} hours, {penalties} penalties"
    yield "Resident after 24 minutes, and at the end", f"{resident[0]} MB, {resident[-1]} MB; at most {max(resident)}"
    yield "Heap in use at the same times", f"{in_use[0]:.1f} MB, {in_use[-1]:.1f} MB"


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
