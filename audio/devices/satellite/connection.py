"""One connection to a smart speaker: what it reports, and how its microphone is opened and kept open.

The microphone streams for as long as a conversation lasts, and a conversation lasts until the client says what it
heard. So the host starts one, and never sends an event.
"""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress

from aioesphomeapi import core, model
from aioesphomeapi.client import APIClient
from aioesphomeapi.host_resolver import async_resolve_host
from aioesphomeapi.model import VoiceAssistantFeature

from audio.devices.satellite.server import RATE, SoundServer
from audio.devices.satellite.troubles import Trouble, UnusableError

CONNECTING_LIMIT = 5.0  # Seconds, as all these are.
ANSWER_LIMIT = 2.0
ANNOUNCING_LIMIT = 3.0  # ESPHome ends an announcement that it cannot play after 2 s.
SILENT_LIMIT = 2.5  # Without a block of sound. Wi-Fi may hold them up for a second.
KEEPALIVE = 2.0  # For while it is muted, and sends nothing. The library gives up after 4.5 of these.
SILENCE = bytes(2 * RATE // 5)
NEEDED = VoiceAssistantFeature.API_AUDIO | VoiceAssistantFeature.START_CONVERSATION


@asynccontextmanager
async def connect(host: str, port: int, key: str | None) -> AsyncIterator["Connection"]:
    """Raises UnusableError, also for whatever goes wrong with the network later."""
    address = await _resolve(host, port)
    client = APIClient(address, port, client_info="Troubadour", noise_psk=key, keepalive=KEEPALIVE)
    connection, unanswered = Connection(client), Trouble.ABSENT
    try:
        async with asyncio.timeout(CONNECTING_LIMIT):
            await client.start_resolve_host(connection.note_closed)
            await client.start_connection()
            unanswered = Trouble.TAKES_NO_KEY if key else unanswered  # linux-voice-assistant ignores the handshake.
            await client.finish_connection(login=True)
            unanswered = Trouble.ABSENT
            await connection.subscribe()
        with closing(connection.serve(address)):
            yield connection
    except core.RequiresEncryptionAPIError:
        raise UnusableError(Trouble.NEEDS_KEY) from None
    except core.InvalidEncryptionKeyAPIError:
        raise UnusableError(Trouble.WRONG_KEY) from None
    except core.EncryptionPlaintextAPIError:
        raise UnusableError(Trouble.TAKES_NO_KEY) from None
    except (core.APIConnectionError, OSError):
        raise UnusableError(unanswered) from None
    finally:
        await client.disconnect(force=True)


async def _resolve(host: str, port: int) -> str:
    """IPv4 if it has that: it could not fetch from an IPv6 address that is local to the link, as its own often is."""
    try:
        found = await async_resolve_host([host], port, timeout=CONNECTING_LIMIT)
    except (core.APIConnectionError, UnicodeError):
        raise UnusableError(Trouble.ABSENT) from None
    return min(found, key=lambda one: one.family != socket.AF_INET).sockaddr.address


class Connection:
    def __init__(self, client: APIClient) -> None:
        self.name = ""
        self.on_sound: Callable[[bytes], None] = lambda _: None  # Blocks of 16-bit samples, mono, at 16 kHz.
        self.is_muted = False  # Its microphone.
        self.is_silenced = False  # Its speaker.
        self.is_playing = False
        self.times_idle = 0
        self._client = client
        self._news = asyncio.Event()
        self._is_closed = self._is_streaming = False
        self._blocks = 0
        self._knows_mute = False

    async def subscribe(self) -> None:
        device = await self._client.device_info()
        entities, _ = await self._client.list_entities_services()
        players = [entity.key for entity in entities if isinstance(entity, model.MediaPlayerInfo)]
        if not players or NEEDED not in VoiceAssistantFeature(device.voice_assistant_feature_flags):
            raise UnusableError(Trouble.NO_SPEAKER)
        self.name, self._player = device.friendly_name or device.name, players[0]
        switches = (entity for entity in entities if isinstance(entity, model.SwitchInfo))
        self._mute = next((switch.key for switch in switches if switch.name.lower().startswith("mute")), None)
        self._client.subscribe_states(self._note_state)
        self._client.subscribe_voice_assistant(
            handle_start=self._note_start, handle_stop=self._note_stop, handle_audio=self._note_sound
        )
        await self.until(lambda: self._mute is None or self._knows_mute)  # A muted microphone is never asked for.

    def serve(self, address: str) -> SoundServer:
        loop = asyncio.get_running_loop()
        self.server = SoundServer(address, lambda: loop.call_soon_threadsafe(self.wake))
        return self.server

    async def until(self, is_met: Callable[[], object], limit: float | None = None) -> bool:
        """False after `limit` seconds. It looks again at each `wake`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(limit):
                while not (self._is_closed or is_met()):
                    self._news.clear()
                    await self._news.wait()
        if self._is_closed:
            raise UnusableError(Trouble.ABSENT)
        return bool(is_met())

    def wake(self) -> None:
        self._news.set()

    def play(self, url: str) -> None:
        """In place of what is playing. As an announcement, since other sound is turned down during a conversation."""
        self._client.media_player_command(self._player, media_url=url, announcement=True)

    async def open_microphone(self) -> None:
        """By announcing silence, which cuts short whatever is playing. Returns once sound comes, or it is muted."""
        self._is_streaming, blocks = False, self._blocks
        with self.server.offering(SILENCE) as offer:
            try:
                await self._client.send_voice_assistant_announcement_await_response(
                    offer.url, ANNOUNCING_LIMIT, start_conversation=True
                )
            except core.TimeoutAPIError:
                await self.check_alive()
                is_ours = not offer.is_fetched and await self._serves_us()
                raise UnusableError(Trouble.CANNOT_FETCH if is_ours else Trouble.TAKEN) from None
        if not (offer.is_fetched or self.is_muted):
            raise UnusableError(Trouble.CANNOT_FETCH)
        await self._expect(lambda: self._blocks > blocks or self.is_muted)

    async def follow_microphone(self) -> None:
        """Returns when it is muted, or when its button or wake word has ended the conversation."""
        while self._is_streaming and not self.is_muted:
            blocks = self._blocks
            await self._expect(lambda: self._blocks > blocks or not self._is_streaming or self.is_muted)  # noqa: B023

    async def check_alive(self) -> None:
        """One whose plug is pulled closes nothing, so this comes before any other cause is named."""
        await asyncio.wait_for(self._client.device_info(), ANSWER_LIMIT)

    async def note_closed(self, _: bool) -> None:
        self._is_closed = True
        self.wake()

    async def _expect(self, is_met: Callable[[], bool]) -> None:
        """A speaker that has given its microphone to another client does not say so. It only sends nothing."""
        if not await self.until(is_met, SILENT_LIMIT):
            await self.check_alive()
            if not is_met():
                raise UnusableError(Trouble.TAKEN)

    async def _serves_us(self) -> bool:
        """ESPHome ignores the announcements of any client but its first, and gives the others an empty set-up."""
        with suppress(core.TimeoutAPIError):
            return (await self._client.get_voice_assistant_configuration(ANSWER_LIMIT)).max_active_wake_words > 0
        return False

    def _note_state(self, state: model.EntityState) -> None:
        if isinstance(state, model.SwitchState) and state.key == self._mute:
            self.is_muted, self._knows_mute = state.state, True
        elif isinstance(state, model.MediaPlayerEntityState) and state.key == self._player:
            self.is_silenced = state.muted
            self.is_playing = state.state in (model.MediaPlayerState.PLAYING, model.MediaPlayerState.ANNOUNCING)
            self.times_idle += not self.is_playing
        self.wake()

    async def _note_start(self, *_: object) -> int:
        self._is_streaming = True
        return 0  # No port: the sound comes by this connection.

    async def _note_stop(self, _: bool) -> None:
        self._is_streaming = False
        self.wake()

    async def _note_sound(self, sound: bytes, _second_channel: bytes | None = None) -> None:
        if self._is_streaming and not self.is_muted:
            self._blocks += 1
            self.on_sound(sound)
            self.wake()
