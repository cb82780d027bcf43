"""One sound device, driven through sounddevice in a process of its own: input|output|list [NAME [MICROPHONE]].

PortAudio blocks for ever on a frozen device, can abort on an unplugged one, and lists devices only when it starts.
A process can be killed and started again, and the host's work never makes it late. It stays small: no numpy.
"""

import fcntl
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from audio.devices.choice import SOUND_SERVERS, preferred_card, ranked
from audio.devices.messages import OUTPUT_BLOCK, RETRY, Device, Format, Kind, Message
from audio.errors import AudioError
from audio.native import connect_to_host, import_sounddevice

SAMPLE = 2  # Bytes: 16 bits.
INPUT_BLOCK = 0.032  # Seconds.
INPUT_LATENCY = 0.096  # A sound server given more than this delivers several blocks at once, late.
OUTPUT_LATENCY = 0.08
BLOCKS_PER_CHECK = 25  # How often it gives a sign of life, and looks for a better card.
MAX_STALL = 1.5  # Seconds.
MAX_LOCK_WAIT = 3.0

Send = Callable[[Message], None]


def main(direction: str, wanted: str = "", microphone: str = "") -> None:
    from_host, to_host = connect_to_host()
    send = to_host.send
    orders: deque[Message] = deque()
    threading.Thread(target=_take_orders, args=(from_host.recv, orders), daemon=True).start()
    try:
        card = preferred_card(direction)  # Before PortAudio makes its list, so that no later change goes unseen.
        with _one_at_a_time():
            sounddevice = import_sounddevice()
    except AudioError as error:
        return send(Message(Kind.FATAL, data=str(error)))
    if direction == "list":
        return send(Message(Kind.LISTED, data=_devices(sounddevice)))
    while True:
        try:
            with _one_at_a_time():
                stream, name = _open(sounddevice, direction, wanted, microphone)
            break
        except LookupError as error:
            send(Message(Kind.MISSING, data=str(error)))
        time.sleep(RETRY)
        card = preferred_card(direction)
        with _one_at_a_time():
            sounddevice._terminate()  # The only way to have PortAudio list the devices again.
            sounddevice._initialize()
    send(Message(Kind.OPENED, data=Format(name, round(stream.samplerate), stream.channels)))
    may_move = not wanted and name not in SOUND_SERVERS  # A sound server moves its streams by itself.
    for block in _record(stream, send) if direction == "input" else _play(stream, orders, send):
        if block % BLOCKS_PER_CHECK == 0 and may_move and preferred_card(direction) not in (card, None):
            break
    return send(Message(Kind.SUPERSEDED))


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """PortAudio opens each ALSA card to list it, and leaves out one that the other device's process has open."""
    with ExitStack() as stack:
        with suppress(OSError):  # No /proc, and so no ALSA.
            host = os.open(f"/proc/{os.getppid()}", os.O_RDONLY)
            stack.callback(os.close, host)
            give_up = time.monotonic() + MAX_LOCK_WAIT
            while not _lock(host) and time.monotonic() < give_up:
                time.sleep(0.01)
        yield


def _lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _take_orders(receive: Callable[[], Message], orders: deque[Message]) -> None:
    try:
        while True:
            orders.append(receive())
    finally:
        os._exit(0)  # The host is gone, and the main thread may be stuck in PortAudio.


def _devices(sounddevice: Any) -> list[Device]:
    return [
        Device(
            device["name"],
            device["max_input_channels"],
            device["max_output_channels"],
            round(device["default_samplerate"]),
            default_input=index == sounddevice.default.device[0],
            default_output=index == sounddevice.default.device[1],
        )
        for index, device in enumerate(sounddevice.query_devices())
    ]


def _open(sounddevice: Any, direction: str, wanted: str, microphone: str) -> tuple[Any, str]:
    recording = direction == "input"
    role = "microphone" if recording else "speaker"
    devices = _devices(sounddevice)
    candidates = ranked(devices, direction, wanted, microphone)
    if not candidates:
        others = "; ".join(devices[index].name for index in ranked(devices, direction))
        others = others and f" (there is: {others})"
        raise LookupError(f"no {role} has “{wanted}” in its name{others}" if wanted else f"no {role} was found")
    refusals = []
    for index in candidates:
        device = devices[index]
        most = device.inputs if recording else device.outputs
        # Two channels where there are two: asked for one, PortAudio takes the first, which may be the dead one.
        for channels in dict.fromkeys([min(2, most), most, 1]):
            for rate in dict.fromkeys([16000 if recording else 48000, device.rate, 48000, 44100, 32000, 16000]):
                try:
                    return _start(sounddevice, recording, index, rate, channels), device.name
                except sounddevice.PortAudioError as error:
                    refusals.append(f"the {role} {device.name} cannot be opened: {error.args[0]}")
    raise LookupError(refusals[0])


def _start(sounddevice: Any, recording: bool, index: int, rate: int, channels: int) -> Any:
    stream = (sounddevice.RawInputStream if recording else sounddevice.RawOutputStream)(
        samplerate=rate,
        blocksize=round(rate * (INPUT_BLOCK if recording else OUTPUT_BLOCK)),
        device=index,
        channels=channels,
        dtype="int16",
        latency=INPUT_LATENCY if recording else OUTPUT_LATENCY,
    )
    try:
        stream.start()
    except sounddevice.PortAudioError:
        stream.close()
        raise
    return stream


def _record(stream: Any, send: Send) -> Iterator[int]:
    """Yields each block's number."""
    last = time.monotonic()
    for block in range(sys.maxsize):
        sound, _ = stream.read(stream.blocksize)
        now = time.monotonic()
        if now - last > MAX_STALL:  # What a sound server has kept since then would pass for new.
            stream.abort()
            stream.start()
            now = time.monotonic()
        else:
            send(Message(Kind.HEARD, block, now, bytes(sound)))
        last = now
        yield block


def _play(stream: Any, orders: deque[Message], send: Send) -> Iterator[int]:
    """Yields each block's number. It plays silence between sounds, as HDMI swallows the start of each new stream."""
    size = stream.blocksize * stream.channels * SAMPLE
    rest = memoryview(b"")
    for block in range(sys.maxsize):
        starting, playing = False, bool(rest)
        while orders:
            order = orders.popleft()
            if order.kind == Kind.PLAY:
                rest, starting, playing = memoryview(order.data), True, True
            else:
                rest = rest[:0]
        stream.write(bytes(rest[:size]).ljust(size, b"\0"))
        last_block = block if rest else block - 1
        rest = rest[size:]
        heard_until = time.monotonic() + stream.latency
        if starting:
            send(Message(Kind.STARTED, block, heard_until - OUTPUT_BLOCK))
        if playing and not rest:
            send(Message(Kind.ENDED, last_block + 1, heard_until))
        if block % BLOCKS_PER_CHECK == 0:
            send(Message(Kind.ALIVE, block))
        yield block


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    finally:
        os._exit(0)  # Not through sounddevice's exit handler, which can block.
