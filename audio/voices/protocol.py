"""How a voice's process talks to the host: a line of JSON text in, one tagged block of bytes out."""

import json
import os
import signal
import struct
import sys
from collections.abc import Callable

HEADER = struct.Struct("<?I")  # Whether it worked, then the length of the sound file or of the error's message.

Synthesiser = Callable[[str], bytes]


def serve(load: Callable[[], Synthesiser]) -> None:
    """Answers each line of standard input with a sound file, until the input ends or the engine fails."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the host, which then ends this process.
    with os.fdopen(os.dup(1), "wb") as replies:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Engines print on standard output.
        try:
            synthesise = load()
            for line in sys.stdin.buffer:
                sound = synthesise(json.loads(line))
                replies.write(HEADER.pack(True, len(sound)) + sound)
                replies.flush()
        except Exception as error:  # Whatever an engine raises, the host gets its message.
            message = " ".join(str(error).split()).encode(errors="replace")
            replies.write(HEADER.pack(False, len(message)) + message)
