"""Recordings as training material: features beside the tracks, on the frame grid."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from streamaai.corpus.speech import loud_frames
from streamaai.frontend.deltas import with_deltas
from streamaai.frontend.features import extract_features
from streamaai.frontend.settings import ANALYSIS_RATE, FrontEnd
from streamaai.kernels import Floats
from streamaai.storage.shelf import picked

DELTA_REACH = 2
SAMPLED_FRAMES = 100_000  # for the statistics that more would not change


class Excerpt(NamedTuple):
    """A recording, or a piece of a long one."""

    samples: Floats
    positions: Floats  # (frames, channels), NaN where a sensor dropped out


class Observed(NamedTuple):
    """An excerpt as an HMM sees it."""

    features: Floats
    positions: Floats
    speech: Floats  # (frames,), 0 to 1

    def joint(self) -> Floats:
        return np.hstack([self.features, with_deltas(self.positions, DELTA_REACH)])


def at_most[Piece: (Excerpt, Observed)](
    items: Sequence[Piece], frames: int, seed: int
) -> Sequence[Piece]:
    """All of them, or a random choice with about that many frames if they have more."""
    order = np.random.default_rng(seed).permutation(len(items))
    lengths = np.array([len(each.positions) for each in items])[order]
    chosen = np.empty(len(items), bool)
    chosen[order] = lengths.cumsum() - lengths < frames
    return picked(items, chosen)


def observe(excerpt: Excerpt, front_end: FrontEnd) -> Observed:
    features = extract_features(front_end, excerpt.samples, ANALYSIS_RATE)
    return Observed(features, excerpt.positions, loud_frames(features[:, 0]).astype(np.float32))


def folds(count: int, parts: int, seed: int) -> NDArray[np.int64]:
    """Which part each of count excerpts falls in."""
    return np.random.default_rng(seed).permutation(count) % parts
