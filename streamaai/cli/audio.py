"""The options that say how to read audio."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

import streamaai

if TYPE_CHECKING:
    from streamaai.audio.raw import RawAudio

AudioChannel = Annotated[
    int | None, Option(min=1, help="The audio channel with the speech.", show_default="all, mixed")
]
RawRate = Annotated[int | None, Option(help="For raw samples: how many a second.")]
RawEncoding = Annotated[str, Option(help="For raw samples: s16le, s16be, s32le or f32le.")]
RawChannels = Annotated[int, Option(help="For raw samples: how many audio channels.")]


def with_raw(
    paths: list[Path], rate: int | None, encoding: str, channels: int
) -> list[Path | RawAudio]:
    """The paths, with standard input in the place of - if raw samples are described."""
    from streamaai.audio.raw import STANDARD_INPUT, RawAudio

    given = {"rate": rate is not None, "encoding": encoding != "s16le", "channels": channels != 1}
    for name, is_given in given.items():
        if is_given and STANDARD_INPUT not in paths:
            raise streamaai.StreamaaiError(
                f"--{name} is for raw samples, and a file says its own; give - as the audio, or "
                "drop it"
            )
    if not any(given.values()):
        return [*paths]
    return [
        RawAudio(rate, encoding, channels) if each == STANDARD_INPUT else each for each in paths
    ]
