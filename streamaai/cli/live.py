"""The commands run, listen and devices."""

import gc
import json
import sys
import threading
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

import streamaai
from streamaai.cli.audio import RawChannels, RawEncoding, RawRate, with_raw
from streamaai.cli.options import (
    Commands,
    Compensation,
    Endpoint,
    Generate,
    Json,
    LagMs,
    ModelPath,
    Port,
    ShapeMapPath,
    Shapes,
    Targets,
)
from streamaai.cli.terminal import on_interrupt, print_table, say, show
from streamaai.messages.addresses import DEFAULT_ENDPOINT, DEFAULT_PORT
from streamaai.waiting import wait_for

if TYPE_CHECKING:
    from streamaai.messages.output import Message
    from streamaai.model.model import StreamOptions


def run(
    audio: Annotated[
        Path | None,
        Argument(help="A file to pace like a microphone; - for a pipe.", show_default=False),
    ] = None,
    model: ModelPath = None,
    device: Annotated[
        str | None,
        Option(
            help="A microphone's number or name; `system` for what the computer plays.",
            show_default="the default microphone",
        ),
    ] = None,
    bind: Annotated[str, Option(help="The ZeroMQ endpoint to publish on.")] = DEFAULT_ENDPOINT,
    demo: Annotated[
        bool, Option("--demo", help="Stream a short recording that is included.")
    ] = False,
    view: Annotated[bool, Option("--view", help="Show the vocal tract in a browser.")] = False,
    port: Port = DEFAULT_PORT,
    to: Targets = None,
    shapes: Shapes = None,
    shape_map: ShapeMapPath = None,
    record: Annotated[
        Path | None, Option(help="A new file for the tracks (.csv) or the messages (.jsonl).")
    ] = None,
    freeze_after: Annotated[
        float | None, Option(min=0, metavar="SECONDS", help="Stop adapting after this long.")
    ] = None,
    rate: RawRate = None,
    encoding: RawEncoding = "s16le",
    channels: RawChannels = 1,
    lag_ms: LagMs = None,
    compensation: Compensation = "auto",
    generate: Generate = None,
) -> None:
    """Publish live estimates from the microphone, or from a file."""
    if (audio is not None) + (device is not None) + demo > 1:
        raise streamaai.StreamaaiError("AUDIO, --device and --demo each name a source; give one")
    on_interrupt(None)
    gc.set_threshold(20_000)  # starting makes many objects, and little garbage
    from streamaai.audio.source import DEMO_CLIP
    from streamaai.cli.status import showing_status

    played = with_raw([DEMO_CLIP] if demo else [audio] if audio else [], rate, encoding, channels)
    source = streamaai.PacedFile(*played) if played else streamaai.Microphone(device)
    outputs = [streamaai.renderer(url, shapes=shapes, shape_map=shape_map) for url in to or []]
    loaded = streamaai.load(model)
    options: StreamOptions = {"lag_ms": lag_ms, "compensation": compensation, "generate": generate}
    engine = streamaai.Engine(loaded, source, freeze_after=freeze_after, **options)
    with ExitStack() as stack:
        if view:
            from streamaai.cli.viewing import view_of_run

            page = view_of_run(loaded, source, outputs, port, demo=demo, browse=sys.stderr.isatty())
            outputs.append(stack.enter_context(page))
        gc.freeze()  # a full collection of the compiler's objects would hold up several frames
        on_interrupt(engine.stop)
        if record:
            about = {"source": source.name, "model": loaded.describe(), "options": options}
            outputs.append(stack.enter_context(closing(streamaai.Recorder(record, about))))
        with showing_status(loaded, engine.status, source.name) as on_ready:
            engine.run(bind, on_ready, outputs)
        lost_ms = 1000 * engine.status.lost_seconds
        say(f"Sent {engine.status.frames} frames; {lost_ms:.0f} ms of audio dropped.")
        if demo and view and engine.status.source_ended:
            on_interrupt((interrupted := threading.Event()).set)
            say("The view stays open, and can use your microphone. Ctrl-C stops it.")
            wait_for(interrupted)


def listen(
    endpoint: Endpoint = DEFAULT_ENDPOINT,
    count: Annotated[int | None, Option(min=0, help="Stop after this many frames.")] = None,
    as_json: Json = False,
) -> None:
    """Print a running engine's frames until it ends."""
    say(f"Listening to {endpoint}")
    for message in streamaai.listen(endpoint, count):
        if as_json:
            show(json.dumps(message))
        elif message["type"] == "frame":
            show(_describe(message))


def devices() -> None:
    """List the microphones, and the inputs that hear what the computer plays."""
    found = streamaai.list_devices()
    if not found:
        say("No microphone was found.")
    print_table(
        (
            str(each.number),
            each.name,
            f"{each.sample_rate} Hz",
            each.host_api,
            "(default)" * each.is_default + "(what the computer plays)" * each.is_monitor,
        )
        for each in found
    )


def _describe(frame: Message) -> str:
    estimates = (
        f"{name} {x:5.1f}±{frame['std'][name]:.1f}" for name, x in frame["position"].items()
    )
    heading = f"{frame['time']:8.2f} s  speech {frame['speech']:.2f} {frame.get('phone', ''):<3}"
    return "  ".join([heading, *estimates])


COMMANDS: Commands = {each.__name__: each for each in (run, listen, devices)}
