"""One sound device, driven through sounddevice in a process of its own: device_process.py input|output [NAME].

PortAudio blocks for ever on a frozen device, can abort on an unplugged one, and lists devices only when it starts.
A process can be killed and started again, and the host's work never makes it late. It stays small: no numpy.
"""

import fcntl
import json
import os
import signal
import struct
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import IntEnum
from typing import Any, BinaryIO, NamedTuple

SAMPLE = 2  # Bytes: 16 bits.
INPUT_BLOCK = 0.032  # Seconds.
OUTPUT_BLOCK = 0.02  # A whole number of samples at every usual rate, which keeps the echo's reference aligned.
INPUT_LATENCY = 0.096  # A sound server given more than this delivers several blocks at once, late.
OUTPUT_LATENCY = 0.08
BLOCKS_PER_SIGN_OF_LIFE = 25
RETRY = 1.0
LONGEST_STALL = 1.5
LONGEST_TURN = 3.0
NO_PORTAUDIO = "PortAudio is missing: install the package libportaudio2"


class Kind(IntEnum):
    OPENED = 1  # With JSON: the device's name, rate and channels.
    MISSING = 2  # With the reason. The process keeps looking.
    HOPELESS = 3  # With the reason. The process ends.
    LISTED = 4  # With JSON: every device.
    HEARD = 5  # With a block of sound.
    ALIVE = 6
    STARTED = 7
    ENDED = 8
    PLAY = 9  # From the host, with the sound.
    STOP = 10  # From the host.


class Message(NamedTuple):
    kind: int
    block: int = 0  # How many blocks the device took or gave before.
    at: float = 0.0  # On the monotonic clock, which processes share.
    data: bytes = b""

    def encode(self) -> bytes:
        return HEADER.pack(self.kind, self.block, self.at, len(self.data)) + self.data


HEADER = struct.Struct("<BQdI")
Send = Callable[[Message], None]


def main(direction: str, wanted: str = "") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the host, which then ends this process.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(message: Message) -> None:
        replies.write(message.encode())
        replies.flush()

    orders: deque[Message] = deque()
    threading.Thread(target=_take_orders, args=(os.fdopen(os.dup(0), "rb"), orders), daemon=True).start()
    try:
        with _one_at_a_time():
            import sounddevice
    except OSError:
        return send(Message(Kind.HOPELESS, data=NO_PORTAUDIO.encode()))
    if direction == "list":
        return send(Message(Kind.LISTED, data=json.dumps(_devices(sounddevice)).encode()))
    stream = _wait_for_device(sounddevice, direction, wanted, send)
    return _record(stream, send) if direction == "input" else _play(stream, orders, send)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """PortAudio opens each ALSA card to list it, and leaves out one that the other device's process has open."""
    with ExitStack() as stack:
        with suppress(OSError):  # No /proc, and so no ALSA.
            host = os.open(f"/proc/{os.getppid()}", os.O_RDONLY)
            stack.callback(os.close, host)
            give_up = time.monotonic() + LONGEST_TURN
            while not _lock(host) and time.monotonic() < give_up:
                time.sleep(0.01)
        yield


def _lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _take_orders(source: BinaryIO, orders: deque[Message]) -> None:
    while len(header := source.read(HEADER.size)) == HEADER.size:
        kind, block, at, length = HEADER.unpack(header)
        orders.append(Message(kind, block, at, source.read(length)))
    os._exit(0)  # The host is gone, and the main thread may be stuck in PortAudio.


def _devices(sounddevice: Any) -> list[dict[str, Any]]:
    return [
        {
            "name": device["name"],
            "inputs": device["max_input_channels"],
            "outputs": device["max_output_channels"],
            "rate": round(device["default_samplerate"]),
            "default_input": index == sounddevice.default.device[0],
            "default_output": index == sounddevice.default.device[1],
        }
        for index, device in enumerate(sounddevice.query_devices())
    ]


def _wait_for_device(sounddevice: Any, direction: str, wanted: str, send: Send) -> Any:
    while True:
        try:
            with _one_at_a_time():
                stream, name = _open(sounddevice, direction, wanted)
        except LookupError as error:
            send(Message(Kind.MISSING, data=str(error).encode(errors="replace")))
        else:
            opened = {"name": name, "rate": round(stream.samplerate), "channels": stream.channels}
            send(Message(Kind.OPENED, data=json.dumps(opened).encode()))
            return stream
        time.sleep(RETRY)
        with _one_at_a_time():
            sounddevice._terminate()  # The only way to have PortAudio list the devices again.
            sounddevice._initialize()


def _open(sounddevice: Any, direction: str, wanted: str) -> tuple[Any, str]:
    recording = direction == "input"
    role = "microphone" if recording else "speaker"
    usable = [(index, device) for index, device in enumerate(_devices(sounddevice)) if device[f"{direction}s"]]
    matching = [(index, device) for index, device in usable if wanted.casefold() in device["name"].casefold()]
    if not matching:
        others = f" (there is: {'; '.join(device['name'] for _, device in usable)})" if usable else ""
        raise LookupError(f"no {role} has “{wanted}” in its name{others}" if wanted else f"no {role} was found")
    matching.sort(
        key=lambda item: (item[1]["name"].casefold() != wanted.casefold(), not item[1][f"default_{direction}"])
    )
    refusals = []
    for index, device in matching:
        most = device[f"{direction}s"]
        # Two channels where there are two: asked for one, PortAudio takes the first, which may be the dead one.
        for channels in dict.fromkeys([min(2, most), most, 1]):
            for rate in dict.fromkeys([16000 if recording else 48000, device["rate"], 48000, 44100, 32000, 16000]):
                try:
                    return _start(sounddevice, recording, index, rate, channels), device["name"]
                except sounddevice.PortAudioError as error:
                    refusals.append(f"the {role} {device['name']} cannot be opened: {error.args[0]}")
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


def _record(stream: Any, send: Send) -> None:
    last = time.monotonic()
    for block in range(sys.maxsize):
        sound, _ = stream.read(stream.blocksize)
        now = time.monotonic()
        if now - last > LONGEST_STALL:  # What a sound server has kept since then would pass for new.
            stream.abort()
            stream.start()
            now = time.monotonic()
        else:
            send(Message(Kind.HEARD, block, now, bytes(sound)))
        last = now


def _play(stream: Any, orders: deque[Message], send: Send) -> None:
    """Silence between sounds keeps the output awake: HDMI swallows the start of each new stream."""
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
        if block % BLOCKS_PER_SIGN_OF_LIFE == 0:
            send(Message(Kind.ALIVE, block))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    finally:
        os._exit(0)  # Not through sounddevice's exit handler, which can block.
