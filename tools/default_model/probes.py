"""Linear probes, which read articulators off the teacher's rows.

The teacher's layer follows real articulators closely, in any voice and language. So a ridge
regression from it to the table's tracks is nearer to real sensors than those tracks are, and one
to a single speaker's filmed lips carries over to other speakers.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from streamaai.corpus.recordings import read_corpus
from streamaai.frontend.settings import frame_count, frame_times
from streamaai.kernels import Doubles, Floats
from streamaai.mouth.geometry import CHANNELS
from tools.default_model.teacher import Rows, on_frames, rows_of

_COMPONENTS = 160  # more change nothing
_CONTEXT = (-6, -3, 0, 3, 6)  # frames


class Probe(NamedTuple):
    weights: Floats  # (inputs, tracks)

    @classmethod
    def fit(cls, examples: Iterable[tuple[Floats, Doubles | Floats]], ridge: float) -> Probe:
        """From inputs and their tracks; each track uses the frames in which it is not NaN."""
        inputs, tracks = (np.concatenate(each)[::2] for each in zip(*examples, strict=True))
        weights = np.zeros((inputs.shape[1], tracks.shape[1]), np.float32)
        known = np.isfinite(tracks)
        for pattern in np.unique(known[:, known.any(axis=0)], axis=1).T:
            columns = (known == pattern[:, None]).all(axis=0)
            x = inputs[pattern] - inputs[pattern].mean(axis=0)
            normal = x.T @ x / len(x) + ridge * np.eye(x.shape[1])
            weights[:, columns] = np.linalg.solve(
                normal, x.T @ tracks[pattern][:, columns] / len(x)
            )
        return cls(weights)


def probe_inputs(rows: Rows | Floats, centre: Floats, frames: int) -> Floats:
    """(frames, inputs). The centre is the mean of the speaker's rows in speech."""
    centred = (rows - centre)[:, :_COMPONENTS]
    return np.hstack(
        [on_frames(centred, np.arange(frames, dtype=np.float64) + each) for each in _CONTEXT]
    )


def sensor_examples(corpora: Sequence[Path]) -> Iterable[tuple[Floats, Doubles]]:
    """Each corpus is one speaker's, and is standardised. Channels that it lacks are NaN."""
    for corpus in corpora:
        recordings = list(read_corpus(corpus))
        rows = [rows_of(each.samples) for each in recordings]
        centre = np.concatenate(rows).mean(axis=0, dtype=np.float32)
        tracks = [
            each.tracks.at(frame_times(0, frame_count(len(each.samples))), CHANNELS)
            for each in recordings
        ]
        known = np.ma.masked_invalid(np.concatenate(tracks))
        mean, spread = known.mean(axis=0).filled(0), known.std(axis=0).filled(1)
        for own, measured in zip(rows, tracks, strict=True):
            yield probe_inputs(own, centre, len(measured)), (measured - mean) / spread
