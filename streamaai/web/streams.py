"""/v1/stream: samples in and frames out, one utterance after another."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, field

import numpy as np
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from streamaai.audio.raw import RawAudio
from streamaai.errors import StreamaaiError
from streamaai.messages.columns import DEFAULT_FIELDS, FIELDS, FORMATS, Columns
from streamaai.messages.output import VERSION
from streamaai.model.frames import Frames
from streamaai.model.stream import Stream
from streamaai.web.batching import SLICE_SECONDS
from streamaai.web.limits import Refusal
from streamaai.web.query import check_names, choice, included, number
from streamaai.web.sockets import Connection, socket_route

_ENCODINGS = {"s16le": "<i2", "f32le": "<f4"}
_PARAMETERS = ("rate", "encoding", "channels", "lag_ms", "include", "format")
_MOST_UTTERANCES = 256  # waiting; beyond that the socket is not read
_USUAL_RATES = 25  # they are multiples of this; any other needs a long resampling filter


@dataclass(slots=True)
class _Utterance:
    number: int
    audio: bytearray = field(default_factory=bytearray)  # received, and not yet pushed
    arrived: float | None = None  # when that began to wait
    stream: Stream | None = None
    frames: int = 0  # sent
    has_begun: bool = False
    is_over: bool = False
    is_cancelled: bool = False


class _Session:
    """One task reads ahead while another answers, so that a `cancel` overtakes waiting audio."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._service = connection, connection.service
        query, limit = connection.query, connection.service.limits.lag_ms
        check_names(query, _PARAMETERS)
        if (rate := number(query, "rate", int)) is None:
            raise StreamaaiError("the query has no rate; add the samples', as in ?rate=24000")
        encoding, channels = choice(query, "encoding", _ENCODINGS), number(query, "channels", int)
        self._raw = RawAudio(rate, encoding, 1 if channels is None else channels)
        self._lag_ms = number(query, "lag_ms", float)
        if not 0 <= (self._lag_ms or 0) <= limit:
            raise StreamaaiError(f"lag_ms is {self._lag_ms:g}; give 0 to {limit:g}")
        self._columns = Columns(self._service.model, included(query, FIELDS) or DEFAULT_FIELDS)
        self._dtype = np.dtype(_ENCODINGS[encoding])
        self._step = self._dtype.itemsize * self._raw.channels  # bytes
        self._slice = self._step * int(SLICE_SECONDS * rate)
        self._utterances = deque([_Utterance(0)])  # answered from the left, received on the right
        self._waiting = 0  # bytes
        self._has_work, self._has_room = asyncio.Event(), asyncio.Event()

    async def run(self) -> None:
        stream = self._utterances[0].stream = await self._new_stream()
        start = {"v": VERSION, "type": "start", "delay_ms": stream.delay_ms}
        await self._connection.send(start | self._columns.names)
        reading, answering = tasks = [
            asyncio.create_task(each) for each in (self._read(), self._answer())
        ]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            if reading in done and (refusal := reading.result()):
                await answering
                raise refusal
            answering.result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _read(self) -> Refusal:
        """Ends when the server does, or the client is idle. What has come is still answered."""
        try:
            while True:
                await self._read_message()
        except Refusal as refusal:
            if refusal.reason not in ("stopping", "idle"):
                raise
            last = self._utterances[-1]
            last.is_over = True
            if not last.has_begun:
                self._utterances.pop()
            self._has_work.set()
            return refusal

    async def _read_message(self) -> None:
        limit = self._service.limits.waiting_bytes
        while self._waiting > limit or len(self._utterances) > _MOST_UTTERANCES:
            self._has_room.clear()
            await self._has_room.wait()
        message, utterance = await self._connection.receive(), self._utterances[-1]
        if isinstance(message, bytes):
            utterance.audio += message
            self._waiting += len(message)
            if message and utterance.arrived is None:
                utterance.arrived, utterance.has_begun = time.perf_counter(), True
        elif message.get("type") in ("end", "cancel"):
            utterance.is_over, utterance.is_cancelled = True, message["type"] == "cancel"
            self._utterances.append(_Utterance(utterance.number + 1))
        else:
            raise StreamaaiError('a text message is {"type": "end"} or {"type": "cancel"}')
        self._has_work.set()

    async def _answer(self) -> None:
        while self._utterances:
            utterance = self._utterances[0]
            if len(utterance.audio) >= self._step and not utterance.is_cancelled:
                await self._push(utterance)
            elif utterance.is_over:
                await self._end(utterance)
            else:
                self._has_work.clear()
                await self._has_work.wait()

    async def _push(self, utterance: _Utterance) -> None:
        utterance.stream = utterance.stream or await self._new_stream()
        size = min(len(utterance.audio) // self._step * self._step, self._slice)
        samples: np.ndarray = np.frombuffer(utterance.audio[:size], self._dtype)
        self._drop(utterance, size)
        if self._raw.channels > 1:
            samples = samples.reshape(-1, self._raw.channels)
        is_urgent = size < self._slice or not utterance.frames
        arrived, utterance.arrived = utterance.arrived, None
        frames = await self._service.batcher.push(utterance.stream, samples, is_urgent)
        await self._send(utterance, frames)
        if arrived:
            self._service.metrics.delay.observe(time.perf_counter() - arrived)

    async def _end(self, utterance: _Utterance) -> None:
        if utterance.stream and not utterance.is_cancelled:
            await self._send(utterance, utterance.stream.finish())
        self._utterances.popleft()
        self._drop(utterance, len(utterance.audio))
        await self._connection.send(
            {"v": VERSION, "type": "end", "utterance": utterance.number, "frames": utterance.frames}
        )
        await asyncio.sleep(0)  # a run of empty utterances must not keep the loop to itself

    async def _send(self, utterance: _Utterance, frames: Frames) -> None:
        if len(frames) and not utterance.is_cancelled:
            utterance.frames += len(frames)
            head = {"v": VERSION, "type": "frames", "utterance": utterance.number}
            await self._connection.send(head | self._columns(frames))
            self._service.metrics.frames.inc(len(frames))

    def _drop(self, utterance: _Utterance, size: int) -> None:
        del utterance.audio[:size]
        self._waiting -= size
        self._has_room.set()

    async def _new_stream(self) -> Stream:
        def make() -> Stream:
            rate, include = self._raw.sample_rate, self._columns.needs
            return self._service.model.stream(rate, lag_ms=self._lag_ms, include=include)

        return await asyncio.to_thread(make) if self._raw.sample_rate % _USUAL_RATES else make()


def _choose_format(connection: Connection) -> None:
    connection.pack = FORMATS["msgpack"]  # for the error, if the choice is wrong
    connection.pack = FORMATS[choice(connection.query, "format", FORMATS)]


async def _explain(request: Request) -> Response:
    """A browser is not told why a WebSocket was refused, so the client module asks here."""
    return Response("this is a WebSocket; if a proxy is between, let it pass upgrades on\n", 426)


ROUTES = [
    socket_route("/v1/stream", lambda connection: _Session(connection).run(), _choose_format),
    Route("/v1/stream", _explain),
]
