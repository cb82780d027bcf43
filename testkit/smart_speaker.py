"""A smart speaker on loopback, in a simulated room, on the real clock. It announces nothing on the network.

Where ESPHome and linux-voice-assistant differ, it does as ESPHome's source: the first voice client wins, mute streams
zeros, an announcement closes the microphone, and it plays only FLAC at 48 kHz, mono.
"""

import asyncio
import io
import os
import threading
import time
from contextlib import suppress
from urllib.request import ProxyHandler, build_opener

import numpy as np
import soundfile
import soxr
from aioesphomeapi import MediaPlayerState, VoiceAssistantFeature
from aioesphomeapi import api_pb2 as api

from audio.sound import FRAME, RATE
from testkit.acoustics import Acoustics
from testkit.esphome_api import Client
from testkit.room import Processes, Recorder

PLAYER, MUTE = 11, 22
LONGEST_RUN = 300 * RATE
FEATURES = VoiceAssistantFeature.API_AUDIO | VoiceAssistantFeature.ANNOUNCE | VoiceAssistantFeature.START_CONVERSATION


class SmartSpeaker(Processes):
    """It also stands for a Room: players speak into it, and listen to it."""

    def __init__(self, key=None, echo=False, buffering=0.0, features=FEATURES):
        super().__init__()
        self.key, self.buffering, self.features = key, buffering, features
        self.port = 0
        self.reaches_host = True
        self.is_frozen = self.is_muted = self.is_silenced = self.is_streaming = False
        self.urls, self.received = [], []
        self.voice_client = None  # Any other object stands for Home Assistant.
        self._clients, self._tapes, self._playing = [], [], None
        self._voices, self._output = np.zeros((2, LONGEST_RUN), np.float32)
        self._response = Acoustics(delay=0, gain=0.5 * echo, noise=0).echo(np.eye(1, RATE // 4)[0])
        self._random = np.random.default_rng(0)
        self._heard = len(self._response)
        self._loop = asyncio.new_event_loop()
        thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        thread.start()
        self.callback(lambda: (self._loop.call_soon_threadsafe(self._loop.stop), thread.join(), self._loop.close()))
        self.callback(lambda: self._run(self._finish()))
        self.plug_in()
        self._ticking = asyncio.run_coroutine_threadsafe(self._keep_time(), self._loop)

    @property
    def address(self):
        return f"esphome://127.0.0.1:{self.port}"

    def say(self, sound):
        start = self._heard + FRAME
        self._voices[start : start + len(sound)] += sound
        while self._heard < start + len(sound):
            time.sleep(0.02)

    def listen_to(self, _sink):
        out, into = os.pipe()
        self._tapes.append(open(into, "wb", buffering=0))  # noqa: PTH123, SIM115 - closed with the loop
        return Recorder(open(out, "rb"))  # noqa: PTH123

    def plug_in(self):
        self._server = self._run(asyncio.start_server(self._serve, "127.0.0.1", self.port))
        self.port = self._server.sockets[0].getsockname()[1]

    def unplug(self):
        self._loop.call_soon_threadsafe(self._hang_up)

    def switch(self, **states):
        """Mutes the microphone, or the volume."""
        vars(self).update(states)
        self._loop.call_soon_threadsafe(self._publish)

    def press_button(self):
        self.is_streaming = False
        self._loop.call_soon_threadsafe(self.voice_client.send, api.VoiceAssistantRequest(start=False))

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def _hang_up(self):
        self._server.close()
        self._output[self._heard :] = 0
        for client in self._clients:
            client.writer.transport.abort()

    async def _finish(self):
        self._hang_up()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.wait(others)
        for tape in self._tapes:
            tape.close()

    async def _keep_time(self):
        origin = time.monotonic() - self._heard / RATE
        while True:
            now, end = self._heard, self._heard + FRAME
            await asyncio.sleep(origin + end / RATE - time.monotonic())
            echo = np.convolve(self._output[now - len(self._response) + 1 : end], self._response, "valid")
            sound = (self._voices[now:end] + echo + self._random.normal(0, 3e-4, FRAME)) * (not self.is_muted)
            if self.is_streaming and not self.is_frozen:
                samples = (sound.clip(-1, 1) * 32767).astype("<i2")
                self.voice_client.send(api.VoiceAssistantAudio(data=samples.tobytes()))
            for tape in self._tapes:
                tape.write(self._output[now:end].tobytes())
            self._heard = end

    async def _serve(self, reader, writer):
        client = Client(reader, writer, self.key)
        self._clients.append(client)
        with suppress(asyncio.CancelledError):
            async for message in client.messages():
                self.received.append(message)
                for answer in () if self.is_frozen else self._answer(client, message):
                    client.send(answer)
        self._clients.remove(client)
        if client is self.voice_client:
            self.voice_client, self.is_streaming = None, False

    def _answer(self, client, message):
        is_voice_client = client is self.voice_client
        match message:
            case api.HelloRequest():
                yield api.HelloResponse(api_version_major=1, api_version_minor=12, name="kitchen")
            case api.PingRequest():
                yield api.PingResponse()
            case api.DeviceInfoRequest():
                yield api.DeviceInfoResponse(name="kitchen", voice_assistant_feature_flags=self.features)
            case api.ListEntitiesRequest():
                yield api.ListEntitiesSwitchResponse(key=1, object_id="wake_sound", name="Wake sound")
                yield api.ListEntitiesSwitchResponse(key=MUTE, object_id="mute", name="Mute")
                yield api.ListEntitiesMediaPlayerResponse(key=PLAYER, object_id="media_player", name="Media Player")
                yield api.ListEntitiesDoneResponse()
            case api.SubscribeStatesRequest():
                self._loop.call_later(0.05, self._publish)  # ESPHome sends them one by one, from its main loop.
            case api.SubscribeVoiceAssistantRequest() if self.voice_client is None:
                self.voice_client = client
            case api.VoiceAssistantConfigurationRequest():
                yield api.VoiceAssistantConfigurationResponse(max_active_wake_words=int(is_voice_client))
            case api.VoiceAssistantAnnounceRequest() if is_voice_client:
                self.is_streaming = False
                self._play(message.media_id).add_done_callback(lambda _: self._end_announcement(client, message))
            case api.VoiceAssistantResponse() if is_voice_client:
                self.is_streaming = True
            case api.VoiceAssistantEventResponse() if is_voice_client:
                self.is_streaming = False
            case api.MediaPlayerCommandRequest(key=key, has_media_url=True, announcement=True) if key == PLAYER:
                self._play(message.media_url)

    def _end_announcement(self, client, request):
        client.send(api.VoiceAssistantAnnounceFinished(success=True))
        if request.start_conversation:
            client.send(api.VoiceAssistantRequest(start=True))

    def _publish(self):
        state = MediaPlayerState.PLAYING if self._playing else MediaPlayerState.IDLE
        for client in self._clients:
            client.send(api.SwitchStateResponse(key=MUTE, state=self.is_muted))
            client.send(api.MediaPlayerStateResponse(key=PLAYER, state=state, volume=0.5, muted=self.is_silenced))

    def _play(self, url):
        self.urls.append(url)
        if self._playing:
            self._playing.cancel()
        self._playing = asyncio.create_task(self._sound(url))
        self._publish()
        return self._playing

    async def _sound(self, url):
        self._output[self._heard + 2 * FRAME :] = 0
        with suppress(OSError):  # It reports nothing.
            sound = await asyncio.to_thread(self._fetch, url)
            lead = np.zeros(round(48000 * (self.buffering + self._random.uniform(0.04, 0.17))))
            sound = soxr.resample(np.concatenate([lead, sound[: -48 * 80]]), 48000, RATE)
            end = self._heard + len(sound)
            self._output[self._heard : end] += sound
            while self._heard < end:
                await asyncio.sleep(0.02)
        self._playing = None
        self._publish()

    def _fetch(self, url):
        if not self.reaches_host:
            raise ConnectionRefusedError
        with build_opener(ProxyHandler({})).open(url) as answer, soundfile.SoundFile(io.BytesIO(answer.read())) as file:
            kind = (answer.headers["Content-Type"], file.format, file.samplerate, file.channels)
            assert kind == ("audio/flac", "FLAC", 48000, 1)
            return file.read()
