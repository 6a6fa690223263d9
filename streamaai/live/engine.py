"""The live engine: a producer thread makes features, and the caller's thread publishes frames."""

import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from queue import Empty, Full, Queue
from typing import Unpack

from streamaai.audio.health import PeakMeter
from streamaai.audio.source import Capture, Source
from streamaai.errors import StreamaaiError
from streamaai.frontend.pitch import QUIETEST_DB
from streamaai.frontend.settings import frame_time
from streamaai.live.clock import Clock
from streamaai.live.outputs import feeding
from streamaai.live.wire import Publisher, publishing
from streamaai.messages.addresses import DEFAULT_ENDPOINT
from streamaai.messages.fields import INCLUDE, FrameFields
from streamaai.messages.output import Message, Output
from streamaai.model.block import Block
from streamaai.model.frames import Frames
from streamaai.model.model import Model, StreamOptions

MAX_LIVE_DELAY_MS = 60_000
_QUEUE_BLOCKS = 50
_POLL_SECONDS = 0.05
_CLOSING_SECONDS = 0.3  # a device that hangs on closing is left behind

_Item = tuple[Capture, Block] | Exception | None  # None ends the stream


@dataclass
class Status:
    """How the engine is doing. Any thread may read it."""

    endpoint: str = ""
    frames: int = 0
    level: float = QUIETEST_DB  # the recent peak of the samples, in dB from full scale
    delay_ms: float = 0.0  # from the microphone to the socket, by the device's clock
    lost_seconds: float = 0.0
    latest: Message | None = None
    source_ended: bool = False  # by itself, rather than by `stop`


class Engine:
    """Publishes a source's frames. All compilation happens here, before the source opens.

    tap, if given, gets each block of audio and the frames that it completed, once they are sent.

    >>> Engine(streamaai.load(), Microphone()).run()
    """

    def __init__(
        self,
        model: Model,
        source: Source,
        *,
        freeze_after: float | None = None,
        tap: Callable[[Capture, Frames], object] | None = None,
        **options: Unpack[StreamOptions],
    ) -> None:
        self._source, self._tap = source, tap
        self._fields = FrameFields(model.channels, model.phones, model.mouth)
        self._stream = model.stream(source.sample_rate, include=INCLUDE, **options)
        self._freeze_after = math.inf if freeze_after is None else freeze_after
        self._stream.frozen = self._freeze_after <= 0
        self.delay_ms = self._stream.delay_ms
        if self.delay_ms > MAX_LIVE_DELAY_MS:
            raise StreamaaiError(
                f"a live stream's delay is at most {MAX_LIVE_DELAY_MS} ms; "
                "give a shorter lag, or use `streamaai invert` on a file"
            )
        model.compile(source.sample_rate, include=INCLUDE, **options)
        self.status = Status()
        self._clock = Clock(source.sample_rate)
        self._queue: Queue[_Item] = Queue(_QUEUE_BLOCKS)
        self._stop = threading.Event()

    def stop(self) -> None:
        """Makes `run` return. Safe from any thread, and from a signal handler."""
        self._stop.set()

    @property
    def frozen(self) -> bool:
        """As `Stream.frozen`; any thread may set it."""
        return self._stream.frozen

    @frozen.setter
    def frozen(self, frozen: bool) -> None:
        self._stream.frozen = frozen

    def run(
        self,
        endpoint: str = DEFAULT_ENDPOINT,
        on_ready: Callable[[str], object] | None = None,
        outputs: Sequence[Output] = (),
    ) -> None:
        """Blocks until the source ends or `stop` is called. An engine runs once.

        on_ready is given the bound endpoint, which tells the port that `:*` became.
        """
        with (
            publishing(endpoint) as publisher,
            feeding(outputs, publisher.subscribing, self._stop),
        ):
            try:
                self.status.endpoint = publisher.endpoint
                if on_ready:
                    on_ready(publisher.endpoint)
                self._stream_to(publisher)
            finally:
                publisher.send_end()

    def _stream_to(self, publisher: Publisher) -> None:
        producer = threading.Thread(target=self._produce, name="producer", daemon=True)
        producer.start()
        try:
            meter = PeakMeter()
            for capture, block in self._consume():
                self._clock.advance(capture)
                self.status.level = meter.push(capture.samples)
                self.status.lost_seconds = capture.lost
                frames = self._stream.decode(block)
                self._publish(frames, publisher)
                if self._tap:
                    self._tap(capture, frames)
        finally:
            self.stop()
            producer.join(_CLOSING_SECONDS)
        self._publish(self._stream.finish(), publisher)

    def _produce(self) -> None:
        try:
            with closing(self._source.blocks(self._stop)) as captures:
                for capture in captures:
                    self._stream.change_rate(capture.sample_rate or self._source.sample_rate)
                    self._offer((capture, self._stream.analyse(capture.samples)))
        except Exception as error:  # raised again on the caller's thread
            self._offer(error)
        else:
            self._offer(None)

    def _offer(self, item: _Item) -> None:
        while not self._stop.is_set():
            with suppress(Full):
                self._queue.put(item, timeout=_POLL_SECONDS)
                return

    def _consume(self) -> Iterator[tuple[Capture, Block]]:
        while not self._stop.is_set():
            try:
                item = self._queue.get(timeout=_POLL_SECONDS)
            except Empty:
                continue
            if item is None:
                self.status.source_ended = not self._stop.is_set()
                return
            if isinstance(item, Exception):
                raise item
            yield item

    def _publish(self, frames: Frames, publisher: Publisher) -> None:
        for number, fields in enumerate(self._fields(frames), frames.first):
            seconds, captured = self._clock.locate(frame_time(number))
            level = round(self.status.level, 1)
            message = {"time": seconds, "captured": captured, **fields, "level": level}
            publisher.send_frame(message)
            if seconds >= self._freeze_after:
                self._stream.frozen = True
            self.status.frames, self.status.latest = publisher.frames, message
            self.status.delay_ms = 1000 * (time.time() - captured)
