"""What the engine listens to, and what may stand in for a microphone."""

import os
import threading
import time
from collections.abc import Generator
from pathlib import Path
from typing import NamedTuple, Protocol

from streamaai.audio.file import AudioFile
from streamaai.audio.raw import RawAudio
from streamaai.kernels import Floats

BLOCK_SECONDS = 0.01
DEMO_CLIP = Path(__file__).with_name("demo.flac")


class Capture(NamedTuple):
    """A block of samples, with when it was heard."""

    samples: Floats
    captured: float  # the Unix time of the first sample
    lost: float  # seconds of audio lost before this block, since the start
    sample_rate: int | None = None  # unless it is the source's, as after a change of microphone


class Source(Protocol):
    name: str
    sample_rate: int

    def blocks(self, stop: threading.Event) -> Generator[Capture]:
        """Opens the source and yields audio as it happens, until it ends or stop is set."""
        ...


class PacedFile:
    """Never faster than speech. A pipe's samples that come late are passed on as they come."""

    def __init__(self, audio: str | os.PathLike[str] | RawAudio) -> None:
        self._audio = AudioFile(audio if isinstance(audio, RawAudio) else Path(audio), live=True)
        self.name = Path(self._audio.name).name
        self.sample_rate, self.is_piped = self._audio.sample_rate, self._audio.is_piped

    def blocks(self, stop: threading.Event) -> Generator[Capture]:
        began, began_unix, sent = time.perf_counter(), time.time(), 0
        for samples in self._audio.blocks(BLOCK_SECONDS):
            due = (sent + len(samples)) / self.sample_rate
            late = time.perf_counter() - began - due
            # Sleeping is more exact than waiting on the event, by 15 ms on Windows.
            time.sleep(max(0, -late))
            if stop.is_set():
                return
            captured = began_unix + sent / self.sample_rate
            if self.is_piped:  # its sender may have started late, or paused
                captured += max(0, late)
            sent += len(samples)
            yield Capture(samples, captured, 0.0)
