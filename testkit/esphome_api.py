"""The device's side of ESPHome's API: framing, with or without encryption."""

import asyncio
import base64
import struct
from contextlib import closing, suppress

from aioesphomeapi._frame_helper.packets import make_plain_text_packets
from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from cryptography.exceptions import InvalidTag
from noise.connection import NoiseConnection

TYPES = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}
PLAIN, ENCRYPTED = b"\0", b"\1"


class Client:
    def __init__(self, reader, writer, key):
        self.writer = writer
        self._reader = reader
        self._key = key
        self._noise = None

    async def messages(self):
        """Until it hangs up, or fails the handshake."""
        with closing(self.writer), suppress(asyncio.IncompleteReadError, ConnectionError):
            if self._key:
                await self._shake_hands()
            while True:
                yield await self._receive()

    def send(self, message):
        kind, body = TYPES[type(message)], message.SerializeToString()
        if self._noise:
            self._send_frame(self._noise.encrypt(struct.pack(">HH", kind, len(body)) + body))
        else:
            self.writer.write(b"".join(make_plain_text_packets([(kind, body)])))

    async def _receive(self):
        if self._noise:
            packet = self._noise.decrypt(await self._frame())
            return MESSAGE_TYPE_TO_PROTO[int.from_bytes(packet[:2])].FromString(packet[4:])
        if await self._reader.readexactly(1) != PLAIN:
            self.writer.write(PLAIN + b"Bad indicator byte")
            raise ConnectionError
        length, kind = await self._number(), await self._number()
        return MESSAGE_TYPE_TO_PROTO[kind].FromString(await self._reader.readexactly(length))

    async def _number(self):
        (byte,) = await self._reader.readexactly(1)
        return byte if byte < 128 else byte - 128 + 128 * await self._number()

    async def _shake_hands(self):
        noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
        noise.set_as_responder()
        noise.set_psks(base64.b64decode(self._key))
        noise.set_prologue(b"NoiseAPIInit\0\0")
        noise.start_handshake()
        await self._frame()
        self._send_frame(b"\1kitchen\0")
        try:
            noise.read_message((await self._frame())[1:])
        except InvalidTag:
            self._send_frame(b"\1Handshake MAC failure")
            raise ConnectionError from None
        self._send_frame(b"\0" + noise.write_message())
        self._noise = noise

    async def _frame(self):
        if await self._reader.readexactly(1) != ENCRYPTED:
            self._send_frame(b"\1Bad indicator byte")
            raise ConnectionError
        return await self._reader.readexactly(int.from_bytes(await self._reader.readexactly(2)))

    def _send_frame(self, frame):
        self.writer.write(ENCRYPTED + len(frame).to_bytes(2) + frame)
