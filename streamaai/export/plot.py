"""A picture of the estimated tracks, each inside its 90 % interval."""

import threading
from pathlib import PurePath
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from streamaai.export.estimates import Estimates
from streamaai.export.textgrid import phone_intervals
from streamaai.frontend.settings import frame_times
from streamaai.inference.calibration import INTERVAL_90
from streamaai.kernels import Doubles

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_POINTS = 2000  # along the time axis; more would fall on the same pixels
_LONGEST_LABELLED = 10  # seconds whose phones have room
_COLOURS = {"x": "#b35900", "y": "#0b63b6", "z": "#3b7d3b"}
_DRAWING = threading.Lock()  # matplotlib's figures share their fonts


def write_plot(file: BinaryIO, estimates: Estimates) -> None:
    with _DRAWING:
        metadata = {"Description": estimates.origin_json}
        _draw(estimates).savefig(file, format="png", dpi=110, metadata=metadata)


def _draw(estimates: Estimates) -> Figure:
    from matplotlib.figure import Figure

    channels = estimates.model.channels
    step = -(-estimates.count // _POINTS)
    time, mean, low, high = _outline(estimates, step)
    figure = Figure(figsize=(14, 1.4 + 0.8 * len(channels)), layout="constrained")
    axes = figure.subplots(len(channels), sharex=True, squeeze=False).ravel()
    for column, (name, ax) in enumerate(zip(channels, axes, strict=True)):
        colour = _COLOURS.get(name[-1], "k")
        ax.fill_between(time, low[:, column], high[:, column], color=colour, alpha=0.18, lw=0)
        ax.plot(time, mean[:, column], color=colour, lw=1.2)
        ax.set_ylabel(name, parse_math=False)
        ax.spines[["top", "right"]].set_visible(False)
    axes[-1].set(xlim=(0, estimates.seconds), xlabel="time (s)")
    figure.align_ylabels()
    if estimates.model.phones and estimates.seconds <= _LONGEST_LABELLED:
        spoken = [(a, b, phone) for a, b, phone in phone_intervals(estimates) if phone]
        strip = axes[0].secondary_xaxis("top")
        places = [(start + end) / 2 for start, end, _ in spoken]
        strip.set_xticks(places, [phone for *_, phone in spoken], size=7, rotation=90)
        strip.set_xlabel("model-labelled phones", size="small")
    pooled = f" Each point is the mean of {step} frames; the band spans them all."
    name = _drawable(PurePath(estimates.origin["source"]).name)
    figure.suptitle(
        f"{name}: positions estimated from audio, not measured\n"
        f"In mm, x forward and y up, with 90 % intervals.{pooled if step > 1 else ''}",
        parse_math=False,
    )
    return figure


def _drawable(text: str) -> str:
    """matplotlib warns of each letter that its font lacks, as in a Chinese name."""
    from matplotlib.font_manager import FontProperties, findfont, get_font

    letters = get_font(findfont(FontProperties())).get_charmap()
    return "".join(letter if ord(letter) in letters else "?" for letter in text)


def _outline(estimates: Estimates, step: int) -> tuple[Doubles, Doubles, Doubles, Doubles]:
    """For each step frames: their time, mean position, and their intervals' extremes."""
    shape = (-(-estimates.count // step), len(estimates.model.channels))
    total, low, high = np.zeros(shape), np.full(shape, np.inf), np.full(shape, -np.inf)
    for part in estimates.parts:
        points = (part.first + np.arange(len(part))) // step
        np.add.at(total, points, part.position)
        np.minimum.at(low, points, part.position - INTERVAL_90 * part.std)
        np.maximum.at(high, points, part.position + INTERVAL_90 * part.std)
    firsts = step * np.arange(shape[0])
    counts = np.minimum(step, estimates.count - firsts)
    start, second = frame_times(0, 2)
    time = start + (second - start) * (firsts + (counts - 1) / 2)
    return time, total / counts[:, None], low, high
