"""How much echo the filter removes in simulated rooms, beside Speex's if libspeexdsp1 is installed."""

import ctypes
import ctypes.util
import time

import numpy as np

from audio.echo import EchoGuard
from audio.echo.canceller import HEADROOM, PARTITIONS, Canceller
from audio.echo.tracks import Played
from audio.sound import FRAME, RATE
from testkit.acoustics import ROOMS, Scene, decibels, spoken_lines

SPEEX_FRAME, SPEEX_SET_RATE = 256, 24


def simulated_rooms(*_):
    """Both filters are told the delay, and are measured without any gate, from the third line on."""
    scene = Scene(spoken_lines())
    settled = slice(round(scene.lines[2][0] * RATE), None)
    filters = {"ours": _ours} | ({"Speex": _speex} if ctypes.util.find_library("speexdsp") else {})
    for name, room in ROOMS.items():
        echo, delay = room.echo(scene.played), round(room.delay * RATE)
        removed = {
            who: -decibels(run(echo, scene.played, delay)[settled], echo[settled]) for who, run in filters.items()
        }
        yield f"Echo removed with {name}", ", ".join(f"{who} {amount:.0f} dB" for who, amount in removed.items())
    echo, began = ROOMS["a living room"].echo(scene.played), time.process_time()
    _, masked = scene.listen(EchoGuard("auto"), echo)
    share = (time.process_time() - began) / sum(len(sound) / RATE for _, sound in scene.lines)
    yield "Masked in a living room, before the filter is trusted", f"{masked.sum() / RATE:.1f} s"
    yield "Processor for echo, while the host speaks", f"{share:.1%} of a core"


def _ours(echo, played, delay):
    track = Played()
    track.put(0, played)
    canceller = Canceller(track, delay, float(echo @ echo / (played @ played)))
    return np.concatenate([canceller.cancel(echo[at : at + FRAME], at)[0] for at in range(0, len(echo), FRAME)])


def _speex(echo, played, delay):
    speex = ctypes.CDLL(ctypes.util.find_library("speexdsp"))
    speex.speex_echo_state_init.restype = ctypes.c_void_p
    state = ctypes.c_void_p(speex.speex_echo_state_init(SPEEX_FRAME, PARTITIONS * FRAME))
    speex.speex_echo_ctl(state, SPEEX_SET_RATE, ctypes.byref(ctypes.c_int(RATE)))
    tracks = [(sound * 16000).astype(np.int16) for sound in (echo, np.roll(played, delay - HEADROOM), echo)]
    for at in range(0, len(echo), SPEEX_FRAME):
        speex.speex_echo_cancellation(state, *(ctypes.c_void_p(track[at:].ctypes.data) for track in tracks))
    speex.speex_echo_state_destroy(state)
    return tracks[-1] / 16000
