"""The report's figures."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from streamaai.evaluation.accuracy import Comparison
from streamaai.frontend.settings import FRAME_MS, frame_times
from streamaai.inference.calibration import INTERVAL_90
from streamaai.inference.hmm import Hmm
from streamaai.kernels import Doubles

LEAST_DRAWN_TRANSITION = 0.01
LONGEST_SECONDS = 15
_BLUE = "#0b63b6"


def plot_tracks(
    comparison: Comparison, channels: list[str], same_coordinates: bool
) -> Iterator[Figure]:
    """A figure for each axis, so that a phone can show them one below the other."""
    for axis in dict.fromkeys(name[-1] for name in channels):
        columns = [column for column, name in enumerate(channels) if name[-1] == axis]
        figure = Figure(figsize=(5.5, 0.8 + 1.1 * len(columns)), layout="constrained")
        axes = figure.subplots(len(columns), sharex=True, squeeze=False).ravel()
        for column, ax in zip(columns, axes, strict=True):
            _plot_channel(ax, comparison, column, same_coordinates)
            unit = "mm" if same_coordinates else "z"
            ax.set_ylabel(f"{channels[column]} ({unit})", parse_math=False)
        axes[-1].set_xlabel("time (s)")
        figure.align_ylabels()
        figure.legend(*axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
        yield figure


def _plot_channel(ax: Axes, comparison: Comparison, column: int, same_coordinates: bool) -> None:
    """Tracks in different coordinates are each standardised, so that their shapes compare."""
    shown = round(LONGEST_SECONDS * 1000 / FRAME_MS)
    measured, estimated, std = (np.ma.masked_invalid(x[:shown, column]) for x in comparison[1:4])
    time = frame_times(0, len(measured))
    if same_coordinates:
        low, high = estimated - INTERVAL_90 * std, estimated + INTERVAL_90 * std
        ax.fill_between(time, low, high, color=_BLUE, alpha=0.15, lw=0, label="90 % interval")
    else:
        measured, estimated = ((x - x.mean()) / (x.std() + 1e-9) for x in (measured, estimated))
    ax.plot(time, measured, "k--", lw=1, label="measured")
    ax.plot(time, estimated, color=_BLUE, lw=1.4, label="estimated")
    ax.spines[["top", "right"]].set_visible(False)
    ax.margins(x=0)


def plot_topology(hmm: Hmm) -> Figure:
    """States as discs, darker for speech, with an arrow for each likely transition."""
    drawn = (hmm.transitions > LEAST_DRAWN_TRANSITION) & ~np.eye(hmm.states, dtype=bool)
    places = _layout(hmm.transitions * drawn)
    figure = Figure(figsize=(11, 9), layout="constrained")
    ax = figure.subplots()
    source, target = np.nonzero(drawn)
    if len(source):
        steps = places[target] - places[source]
        steps *= np.maximum(1 - 0.03 / np.linalg.norm(steps, axis=1, keepdims=True), 0.1)
        ink = np.zeros((len(source), 4))
        ink[:, 3] = np.clip(0.12 + 3 * hmm.transitions[source, target], 0, 0.9)
        arrows: dict[str, Any] = {
            "angles": "xy",
            "scale_units": "xy",
            "scale": 1,
            "width": 0.001,
            "headwidth": 6,
        }
        ax.quiver(*places[source].T, *steps.T, color=ink, headlength=8, headaxislength=7, **arrows)
    discs = ax.scatter(
        places[:, 0], places[:, 1], 230, hmm.speech, cmap="Blues", vmin=0, vmax=1, edgecolors="k"
    )
    for state, (x, y) in enumerate(places):
        colour = "w" if hmm.speech[state] > 0.6 else "k"
        ax.text(x, y, str(state), color=colour, size=6.5, ha="center", va="center")
    figure.colorbar(discs, ax=ax, shrink=0.4, label="share of the state's frames that are speech")
    ax.set_axis_off()
    return figure


def _layout(links: Doubles, rounds: int = 200) -> Doubles:
    """Fruchterman and Reingold's springs: linked states attract, and all states repel."""
    pull = np.sqrt(links + links.T) + 0.02 / len(links)
    places = np.random.default_rng(0).normal(size=len(links)) + 0j
    places += 1j * np.random.default_rng(1).normal(size=len(links))
    for heat in np.linspace(0.3, 0.002, rounds):
        apart = places[:, None] - places
        distance = np.maximum(abs(apart), 0.01)
        push = (apart * (0.05 / distance**2 + 0.004 / distance**4 - pull * distance)).sum(axis=1)
        places += push * np.minimum(1, heat / np.maximum(abs(push), 1e-9))
    places -= places.mean()
    return np.column_stack([places.real, places.imag]) / np.abs(places).max(initial=1e-9)
