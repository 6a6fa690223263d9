"""A microphone or a monitor of the system's sound, through PortAudio."""

import logging
import threading
import time
from collections.abc import Generator
from contextlib import closing
from queue import Empty, Full, Queue
from typing import Any

from streamaai.audio.devices import (
    WASAPI,
    choose_device,
    com_initialised,
    hushed,
    list_devices,
    portaudio,
    rescan,
)
from streamaai.audio.health import InputHealth
from streamaai.audio.monitors import PULSE, choosing, watching
from streamaai.audio.source import BLOCK_SECONDS, Capture
from streamaai.errors import StreamaaiError
from streamaai.frontend.resampler import HIGHEST_RATE
from streamaai.kernels import Floats

_QUEUE_BLOCKS = 50
_POLL_SECONDS = 0.05
_PATIENCE_SECONDS = 3.0  # a sound server may take two to wake a device
_RETRY_SECONDS = 0.5
_MOST_CHANNELS = 2  # sound servers claim 32 or more, and pad with silence or copies

_log = logging.getLogger(__name__)


class Microphone:
    """The device stays closed until `blocks` is read. If it is lost, `blocks` waits for it.

    A replacement runs at its own rate, which its blocks carry.
    """

    def __init__(self, device: str | int | None = None) -> None:
        self._device = choose_device(list_devices(), device)
        self.name, self.is_monitor = self._device.name, self._device.is_monitor
        # By name, as numbers change when devices come and go.
        self._wanted = None if device is None else self.name
        self.sample_rate = self._rate
        self._queue: Queue[Capture] = Queue(_QUEUE_BLOCKS)
        self._lost = 0.0
        self._expected: float | None = None  # when the next block should have been captured
        self._absent = False

    @property
    def _rate(self) -> int:
        """Of the device that is in use now."""
        return min(self._device.sample_rate, HIGHEST_RATE)

    def blocks(self, stop: threading.Event) -> Generator[Capture]:
        with com_initialised():
            yield from self._persevere(stop)

    def _persevere(self, stop: threading.Event) -> Generator[Capture]:
        while not stop.is_set():
            try:
                if self._absent:
                    rescan()
                    self._device = choose_device(list_devices(), self._wanted)
                health = InputHealth(self._device.name, self._rate, self.is_monitor)
                with closing(self._record(stop)) as recorded:
                    for block in recorded:
                        yield block
                        health.observe(block.samples)
            except StreamaaiError:
                if self._expected is None:  # it never worked
                    raise
                if not self._absent:
                    _log.warning("Microphone %r is gone; waiting for it to come back.", self.name)
                self._absent = True
                # What waits in the queue may be of a source that nobody asked for.
                self._lost += self._queue.qsize() * BLOCK_SECONDS
                self._queue = Queue(_QUEUE_BLOCKS)
                stop.wait(_RETRY_SECONDS)

    def _record(self, stop: threading.Event) -> Generator[Capture]:
        sounddevice = portaudio()
        # Shared WASAPI otherwise takes only the device's own number of channels and rate.
        is_wasapi = self._device.host_api == WASAPI
        settings = sounddevice.WasapiSettings(auto_convert=True) if is_wasapi else None
        try:
            with hushed(), choosing(self._device.pulse_source):
                stream = sounddevice.InputStream(
                    device=PULSE if self._device.pulse_source else self._device.number,
                    samplerate=self._rate,
                    channels=min(self._device.channels, _MOST_CHANNELS),
                    dtype="float32",
                    blocksize=round(self._rate * BLOCK_SECONDS),
                    latency="low",
                    extra_settings=settings,
                    callback=self._on_audio,
                )
            with closing(stream), watching(self._device.pulse_source) as is_recorded:
                returning = self._absent
                stream.start()
                for block in self._drain(stream, stop):
                    if not is_recorded():
                        raise StreamaaiError(f"{self.name!r}: the sound server moved the stream")
                    if returning:
                        returning = False
                        _log.info("Microphone %r is back.", self._device.name)
                    yield block
        except sounddevice.PortAudioError as error:
            raise StreamaaiError(
                f"microphone {self.name!r}: {error.args[0]}; close other programs that use it, "
                "or pick another from `streamaai devices`"
            ) from error

    def _drain(self, stream: Any, stop: threading.Event) -> Generator[Capture]:
        waited = 0.0
        while not stop.is_set():
            try:
                yield self._queue.get(timeout=_POLL_SECONDS)
                waited = 0.0
            except Empty:
                waited += _POLL_SECONDS
                if waited > _PATIENCE_SECONDS or not stream.active:
                    raise StreamaaiError(
                        f"microphone {self.name!r}: it gives no audio; check that it is plugged in"
                    ) from None

    def _on_audio(self, samples: Floats, count: int, times: Any, status: Any) -> None:
        """Runs on PortAudio's thread, so it only stamps the block and queues it."""
        duration = count / self._rate
        # Some host APIs give no times; a block is at least as old as it is long.
        reported = times.currentTime - times.inputBufferAdcTime if times.inputBufferAdcTime else 0
        age = max(reported, duration)
        began = time.perf_counter() - age
        if (status.input_overflow or self._absent) and self._expected is not None:
            self._lost += max(began - self._expected, 0)
        self._expected, self._absent = began + duration, False
        try:
            self._queue.put_nowait(
                Capture(samples.copy(), time.time() - age, self._lost, self._rate)
            )
        except Full:
            self._lost += duration
