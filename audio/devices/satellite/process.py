"""A smart speaker, driven in a process of its own, which tells the host what a local device's would.

So its libraries are loaded only here, a reply is served at once however busy the host is, and what is heard is dated
truly even while the host stalls.
"""

import asyncio
import os
import threading
import time
from collections.abc import Callable
from itertools import count

from audio.devices.messages import MICROPHONE, RETRY, SPEAKER, Format, Kind, Message
from audio.devices.satellite import server
from audio.devices.satellite.connection import SILENCE, Connection, connect
from audio.devices.satellite.troubles import Trouble, UnusableError
from audio.native import connect_to_host
from audio.settings import satellite_address
from audio.sound import RATE

START_DELAY = 0.12  # Seconds from a file's fetching to its first sound, as measured on linux-voice-assistant.
TAIL = bytes(2 * server.RATE // 8)  # Silence after each sound, since a player drops the last 80 ms of a file.
FETCH_LIMIT = 4.0  # Seconds.
MAX_LATENESS = 3.0  # Seconds by which a player that buffers may end later than it should.
SIGN_OF_LIFE = 0.5


class Satellite:
    def __init__(self, address: str, key: str | None, send: Callable[[Message], None]) -> None:
        self._address = address
        self._key = key
        self._send = send
        self._reported: dict[str, Format | Trouble] = {}
        self._connection: Connection | None = None
        self._sound: bytes | None = None  # The next to play.
        self._is_stopped = False

    async def keep_open(self) -> None:
        while True:
            try:
                async with connect(*satellite_address(self._address), self._key) as connection:
                    await self._use(connection)
            except UnusableError as error:
                has_hung = error.trouble is Trouble.TAKES_NO_KEY and self._connection  # It took this key before.
                for role in (MICROPHONE, SPEAKER):
                    self._report(role, Trouble.ABSENT if has_hung else error.trouble)
            await asyncio.sleep(RETRY)

    async def give_signs_of_life(self) -> None:
        while True:
            self._send(Message(Kind.ALIVE))
            await asyncio.sleep(SIGN_OF_LIFE)

    def take(self, order: Message) -> None:
        self._is_stopped = order.kind == Kind.STOP
        if order.kind == Kind.PLAY:
            self._sound = order.data
        if self._connection:
            self._connection.wake()

    async def _use(self, connection: Connection) -> None:
        """Until something goes wrong. Opening the microphone and playing would each cut the other short."""
        if not connection.is_muted:
            await connection.open_microphone()  # First, as it shows whether the speaker is ours.
        self._connection, self._sound, player = connection, None, asyncio.Lock()
        tasks = [asyncio.create_task(job(connection, player)) for job in (self._listen, self._speak)]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()

    def _report(self, role: str, state: Format | Trouble) -> None:
        if self._reported.get(role) == state:
            return
        self._reported[role] = state
        if isinstance(state, Trouble):
            self._send(Message(Kind.UNUSABLE, data=state.cause(self._address), role=role))
        else:
            self._send(Message(Kind.OPENED, data=state, role=role))
            self._send(Message(Kind.ALIVE, role=role))

    async def _listen(self, connection: Connection, player: asyncio.Lock) -> None:
        blocks = count()

        def forward(sound: bytes) -> None:
            self._report(MICROPHONE, Format(connection.name, RATE, 1))
            self._send(Message(Kind.HEARD, next(blocks), time.monotonic(), sound, MICROPHONE))

        connection.on_sound = forward
        while True:
            await connection.follow_microphone()
            if connection.is_muted:
                self._report(MICROPHONE, Trouble.MUTED)
                await connection.until(lambda: not connection.is_muted)
            async with player:
                blocks = count()
                await connection.open_microphone()

    async def _speak(self, connection: Connection, player: asyncio.Lock) -> None:
        def state() -> Format | Trouble:
            return Trouble.SILENCED if connection.is_silenced else Format(connection.name, server.RATE, 1)

        while True:
            self._report(SPEAKER, state())
            await connection.until(lambda: self._sound or state() != self._reported[SPEAKER])
            if sound := self._sound:
                self._sound = None
                async with player:
                    await self._play(connection, sound)

    async def _play(self, connection: Connection, sound: bytes) -> None:
        has_music, times_idle = connection.is_playing, connection.times_idle

        def is_idle() -> bool:
            return connection.times_idle > times_idle

        with connection.server.offering(sound + TAIL) as offer:
            connection.play(offer.url)
            if not await connection.until(lambda: offer.is_fetched, FETCH_LIMIT):
                await connection.check_alive()
                raise UnusableError(Trouble.CANNOT_FETCH)
            began = time.monotonic() + START_DELAY
            ends = began + len(sound) / 2 / server.RATE
            self._send(Message(Kind.STARTED, None, began, role=SPEAKER))
            # linux-voice-assistant is idle once the end is in its buffer. An order would then only hold up its
            # microphone until that has played. ESPHome is idle at the true end, which may be late.
            if not await connection.until(lambda: self._is_stopped and not is_idle(), ends - time.monotonic()):
                await connection.until(lambda: has_music or is_idle() or self._is_stopped, MAX_LATENESS)
        if self._is_stopped and not is_idle():
            with connection.server.offering(SILENCE) as offer:  # A stop command does not stop an announcement.
                connection.play(offer.url)
                self._send(Message(Kind.ENDED, None, time.monotonic() + START_DELAY, role=SPEAKER))
                await connection.until(lambda: offer.is_fetched and (has_music or is_idle()), FETCH_LIMIT)
        else:
            self._send(Message(Kind.ENDED, None, time.monotonic(), role=SPEAKER))


async def main() -> None:
    from_host, to_host = connect_to_host()
    address, key = from_host.recv()
    satellite, loop = Satellite(address, key, to_host.send), asyncio.get_running_loop()

    def take_orders() -> None:
        try:
            while True:
                loop.call_soon_threadsafe(satellite.take, from_host.recv())
        finally:
            os._exit(0)  # The host is gone. The speaker closes its microphone when the connection ends.

    threading.Thread(target=take_orders, daemon=True).start()
    await asyncio.gather(satellite.keep_open(), satellite.give_signs_of_life())


if __name__ == "__main__":
    asyncio.run(main())
