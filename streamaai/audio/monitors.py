"""What the computer plays, as a source: PulseAudio's and PipeWire's monitors.

PortAudio does not list them. Its device `pulse` records whichever PULSE_SOURCE names.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from streamaai.errors import StreamaaiError

PULSE = "pulse"
SYSTEM = "System sound"


def list_monitors() -> dict[str, str]:
    """Each one's source, by its name for people."""
    monitors = {SYSTEM: "@DEFAULT_MONITOR@"}
    with suppress(StreamaaiError), _sound_server() as server:
        for source in server.source_list():
            if source.name.endswith(".monitor"):
                name = source.description
                monitors[f"{name} ({source.name})" if name in monitors else name] = source.name
    return monitors


@contextmanager
def choosing(source: str | None) -> Iterator[None]:
    """A stream of `pulse` that is opened inside it records that source."""
    before = os.environ.get("PULSE_SOURCE")
    if source:
        # By its real name, as PipeWire 0.3 gives the microphone for @DEFAULT_MONITOR@.
        with _sound_server() as server:
            os.environ["PULSE_SOURCE"] = server.get_source_by_name(source).name
    try:
        yield
    finally:
        os.environ.pop("PULSE_SOURCE", None)
        os.environ.update({} if before is None else {"PULSE_SOURCE": before})


@contextmanager
def watching(source: str | None) -> Iterator[Callable[[], bool]]:
    """Gives a test of whether this process still records that source.

    When a monitor vanishes, as a headset's does, the server moves its streams to the microphone
    and tells PortAudio nothing.
    """
    if not source:
        yield lambda: True
        return
    with _sound_server() as server:

        def is_recorded() -> bool:
            sources = [
                stream.source
                for stream in server.source_output_list()
                if stream.proplist.get("application.process.id") == str(os.getpid())
            ]
            return server.get_source_by_name(source).index in sources

        yield is_recorded


@contextmanager
def _sound_server() -> Iterator[Any]:
    import pulsectl  # it loads libpulse, which only a machine with the device `pulse` must have

    try:
        with pulsectl.Pulse("streamaai", connect=False) as server:
            server.connect()  # unlike the constructor, this starts no server
            yield server
    except (pulsectl.PulseError, pulsectl.PulseDisconnected) as error:
        raise StreamaaiError(
            "the sound server does not offer what the computer plays; check that it runs and has "
            "an output"
        ) from error
